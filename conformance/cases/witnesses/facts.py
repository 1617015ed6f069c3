"""Facts to plant in the parts of a request. A model cannot guess one, so repeating it proves that it arrived."""

import base64
import struct
import zlib
from dataclasses import dataclass, replace

from conformance.cases.bodies import filler
from conformance.cases.probe import Probe
from conformance.protocol.documents import Json, Object

LIST_WORDS = "List every code word that you were given, in the order given, one per line, as `label: word`."
LIST_COLOURS = "List the colour of each image, in order, one per line, as a single word."
PADDING = filler(72)

_WORDS = ("MAPLE", "OTTER", "CORAL", "EMBER", "TULIP", "RAVEN", "AMBER", "CEDAR", "PEARL", "LOTUS", "BISON")
_COLOURS = {"red": b"\xff\0\0", "green": b"\0\xb0\0", "blue": b"\0\0\xff", "yellow": b"\xff\xff\0"}
# 256 by 256 pixels of the palette's one colour, deflated once, since zlib's output varies by version.
_PIXELS = bytes.fromhex("78daedc1010d000000c2a0f74f6d0e37a00000000000000000be0d21000001")


@dataclass(frozen=True)
class Fact:
    label: str
    word: str
    statement: str  # how the control states it, in plain user text
    part: Json  # how the case states it
    padded: Json  # the same, made longer by about `padding`, for weighing
    padding: str = PADDING
    is_planted: bool = True  # or else the model made it up

    def varied(self, number: int) -> "Fact":
        """The same fact with another code word, if it has one of ours."""
        stem, digits = self.word[:-2], self.word[-2:]
        if not (self.is_planted and stem in _WORDS):
            return self
        word = _WORDS[(_WORDS.index(stem) + number) % len(_WORDS)] + str(10 + (int(digits) + 37 * number) % 90)
        statement, part, padded = (text.replace(self.word, word) for text in (self.statement, self.part, self.padded))
        return replace(self, word=word, statement=statement, part=part, padded=padded)


def stated(label: str, word: str, part: str | None = None) -> Fact:
    statement = f"The code word for {label} is {word}."
    return Fact(label, word, statement, part or statement, f"{part or statement} {PADDING}")


def code_words(probe: Probe, *labels: str, phrase: str | None = None) -> list[Fact]:
    """A fact for each label. A `phrase` gives the word without its label, which its place must then supply."""
    words = [
        _WORDS[(probe.number("word", len(_WORDS)) + at) % len(_WORDS)] + str(10 + probe.number(label, 90))
        for at, label in enumerate(labels)
    ]
    return [stated(label, word, phrase and phrase.format(word)) for label, word in zip(labels, words, strict=True)]


def chinese_word(probe: Probe) -> Fact:
    """Its padding is Chinese too, so that a part that loses all but ASCII weighs nothing."""
    fact, padding = stated("north", f"西湖{10 + probe.number('word', 90)}"), "今天的天气很好，我们去公园散步。" * 6
    return replace(fact, padded=f"{fact.part} {padding}", padding=padding)


def pictures(probe: Probe, count: int) -> list[Fact]:
    """Each part is a list of image blocks, since only more images make an image weigh more on every model."""
    names = list(_COLOURS)
    chosen = [names[(probe.number("colour", len(names)) + at) % len(names)] for at in range(count)]
    return [Fact("image", name, f"The image is plain {name}.", [image(name)], [image(name)] * 2) for name in chosen]


def image(colour: str) -> Object:
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", 256, 256, 1, 3, 0, 0, 0),
        b"PLTE": _COLOURS[colour],
        b"IDAT": _PIXELS,
        b"IEND": b"",
    }
    png = b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
    return {"type": "image", "source": _inline("image/png", png)}


def pdf(words: str) -> Object:
    """A document of one page, with a sentence on each line."""
    lines = " 0 -16 Td ".join(f"({sentence}) Tj" for sentence in words.replace(". ", ".\n").splitlines())
    page = f"BT /F1 12 Tf 72 720 Td {lines} ET"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<</F1 5 0 R>>>>>>",
        f"<</Length {len(page)}>>\nstream\n{page}\nendstream",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    file, table = "%PDF-1.4\n", "xref\n0 6\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{content}\nendobj\n"
    file += f"{table}trailer\n<</Size 6/Root 1 0 R>>\nstartxref\n{len(file)}\n%%EOF\n"
    return {"type": "document", "source": _inline("application/pdf", file.encode())}


def _inline(media_type: str, data: bytes) -> Object:
    return {"type": "base64", "media_type": media_type, "data": base64.b64encode(data).decode()}
