"""Hostile files are refused with their cause, in a process whose memory and processor time are capped."""

import base64
import gzip
import json
import subprocess
import sys

import brotli
import pytest

from conformance.traffic.captures.limits import MAX_BYTES, MAX_YAML_DEPTH, MIB
from tests.recordings import EXPECTED, VCRPY, cassette, har, har_entry, interaction, read, zstd

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux resource limits")

READ_UNDER_CAPS = """
import json, resource, sys
resource.setrlimit(resource.RLIMIT_AS, (800 << 20, 800 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from conformance.traffic.captures import read_paths
print(json.dumps([capture.problem for capture in read_paths(sys.argv[1:])]))
"""


def problems_under_caps(path):
    command = [sys.executable, "-c", READ_UNDER_CAPS, str(path)]
    return json.loads(subprocess.run(command, capture_output=True, check=True, timeout=120).stdout)


def gzip_bomb(mebibytes, start=b"", filler=b" "):
    return gzip.compress(start) + gzip.compress(filler * (MIB // len(filler))) * mebibytes


def brotli_bomb():
    compressor = brotli.Compressor(quality=1)
    return b"".join(compressor.process(bytes(MIB)) for _ in range(1024)) + compressor.finish()


def har_of(body, coding, copies=1):
    content = {"text": base64.b64encode(body).decode(), "encoding": "base64"}
    return har(*[har_entry(content=content, headers=[{"name": "content-encoding", "value": coding}])] * copies)


def alias_bomb(leaf, levels):
    lines = [f"- &a{level + 1} [{', '.join([f'*a{level}'] * 9)}]\n" for level in range(levels)]
    return f"interactions:\n- &a0 {leaf}\n" + "".join(lines)


def deep_by_aliases():
    lines = [f"- &a{level + 1} {'[' * 100}*a{level}{']' * 100}\n" for level in range(200)]
    recorded = cassette(interaction(parsed_body="HERE")).replace("HERE", "*a200")
    return "metadata:\n- &a0 x\n" + "".join(lines) + recorded


HOSTILE = {
    "gzip file": (lambda: gzip_bomb(4096, b"interactions:"), "decompresses to more than 256 MiB"),
    "gzip body": (lambda: har_of(gzip_bomb(4096), "gzip"), "decompresses to more"),
    "brotli body": (lambda: har_of(brotli_bomb(), "br"), "decompresses to more"),
    "zstd body": (lambda: har_of(zstd.compress(bytes(MIB)) * 4096, "zstd"), "decompresses to more"),
    "many bodies": (lambda: har_of(gzip_bomb(20), "gzip", 200), "decompresses to more"),
    "many damaged bodies": (lambda: har_of(gzip_bomb(20)[:-4], "gzip", 200), "decompresses to more"),
    "many aliases": (lambda: alias_bomb("[]", 30), "aliases expanded"),
    "long aliases": (lambda: alias_bomb("x" * MIB, 4), "aliases expanded"),
    "alias of itself": (lambda: "interactions: &a [*a]", "has no anchor"),
    "deep by aliases": (deep_by_aliases, "cannot be written as JSON"),
    "deep flow": (lambda: "interactions: " + "[" * MIB, "nest"),  # some builds of libyaml refuse it first
    "deep block": (lambda: "interactions:\n" + "- " * MIB, "nested more than 200 deep"),
    "directives": (lambda: VCRPY + "...\n" + "".join(f"%TAG !t{n}! x\n" for n in range(300_000)) + "---\n", "%TAG"),
    "deep JSON": (lambda: '{"log": {"entries": ' + "[" * MIB, "nested too deep"),
    "wide JSON": (lambda: gzip_bomb(100, b'{"log": {"entries": [', b"{},"), "commas and opening brackets"),
    "long number": (lambda: '{"log": {"entries": ' + "9" * MIB, "number that is too long"),
}


@pytest.mark.parametrize("kind", HOSTILE)
def test_a_hostile_file_is_refused(kind, tmp_path):
    make, cause = HOSTILE[kind]
    content = make()
    (tmp_path / "hostile").write_bytes(content.encode() if isinstance(content, str) else content)
    [problem] = problems_under_caps(tmp_path)
    assert cause in problem


def test_a_huge_file_matters_only_if_it_is_a_recording(tmp_path):
    for name, start in {"a": b"interactions:\n", "b": b"GGUF", "c": b'{"rows": ['}.items():
        with (tmp_path / name).open("wb") as file:
            file.write(start)
            file.truncate(16 * MAX_BYTES)  # sparse, so it takes no disk
    assert problems_under_caps(tmp_path) == [f"Cannot read {tmp_path}/a: it is larger than 256 MiB.", None, None]


def test_input_within_the_limits_is_read():
    depth = MAX_YAML_DEPTH - 1
    assert read(f"{VCRPY}deep: {'[' * depth}{']' * depth}\n").exchanges == [EXPECTED]
    assert read(f"{VCRPY}note: about %TAG ! directives\n").exchanges == [EXPECTED]
    assert read(cassette(*[interaction()] * 2000)).exchanges == [EXPECTED] * 2000  # written with aliases
