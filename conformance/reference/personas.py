"""Honest but awkward models. A server around any of them is correct, so none may get an error."""

from random import Random

from conformance.reference.model import Reading, text
from conformance.reference.web import Object, Refusal


class Persona:
    """The toy model as it is."""

    def __init__(self, seed: int = 0) -> None:
        self.random = Random(seed)

    def vet(self, body: Object) -> None:
        """Refuse what this model does not support."""

    def thinking(self, body: Object) -> Object:
        """The thinking configuration in force."""
        return body.get("thinking") or {"type": "disabled"}

    def answer(self, reading: Reading) -> list[Object]:
        # No model has a say in forced calls or in an output format: the server enforces those.
        enforced = reading.is_forced or reading.output_schema
        return reading.answer() if enforced else self.rephrase(reading.answer())

    def rephrase(self, answer: list[Object]) -> list[Object]:
        return answer


class Newest(Persona):
    """Always thinks first, and refuses forced tools, prefill and sampling values."""

    def vet(self, body: Object) -> None:
        if (body.get("tool_choice") or {}).get("type") in ("any", "tool"):
            raise Refusal("tool_choice: forced tool use is not supported for this model.")
        if body["messages"][-1]["role"] == "assistant":
            raise Refusal("This model does not support assistant message prefill.")
        if (kind := (body.get("thinking") or {}).get("type")) in ("enabled", "disabled"):
            raise Refusal(f'"thinking.type.{kind}" is not supported for this model.')
        for name in ("temperature", "top_p", "top_k"):
            if name in body:
                raise Refusal(f"{name}: this parameter is not supported for this model.")

    def thinking(self, body: Object) -> Object:
        return {"type": "adaptive", "display": "omitted"} | (body.get("thinking") or {})


class Stubborn(Persona):
    """Ignores instructions and tools."""

    def rephrase(self, answer: list[Object]) -> list[Object]:
        return [text(self.random.choice(["I would rather talk about the sea.", "The sea is very deep, they tell me."]))]


class Varied(Persona):
    """Words its answer differently each time."""

    def rephrase(self, answer: list[Object]) -> list[Object]:
        opening = self.random.choice(["", "Sure! ", "Here you go:\n", "Of course. ", "All right, then. "])
        if answer[0]["type"] != "text" or not opening:
            return answer
        return [answer[0] | {"text": opening + answer[0]["text"]}, *answer[1:]]


class TwoMinded(Persona):
    """Picks between the right answer and one that leaves out its end."""

    def rephrase(self, answer: list[Object]) -> list[Object]:
        if self.random.random() < 0.5:
            return answer
        if len(answer) > 1:
            return answer[:-1]
        words = answer[0].get("text", "")
        return [text(words[: len(words) // 2] or "Hm.")]


PERSONAS: dict[str, type[Persona]] = {
    "obedient": Persona,
    "newest": Newest,
    "stubborn": Stubborn,
    "varied": Varied,
    "two-minded": TwoMinded,
}
