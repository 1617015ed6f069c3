"""The official SDKs work against the reference server, and react to its faults as the rules say that they do."""

import json
import os
import subprocess
import warnings
from dataclasses import replace
from pathlib import Path

import anthropic
import pytest

from conformance.cases.bodies import TWO_CITIES, WEATHER, ask, repeat
from conformance.reference.faults import FAULTS
from conformance.reference.server import serving
from conformance.reference.service import Service
from conformance.rules.clients import CLAUDE_CODE_EFFECTS, SDK_EFFECTS, Effect
from conformance.rules.rule import RULES
from tests.conftest import lacking

MODULES = Path(__file__).parents[2] / ".servers/typescript-sdk/node_modules"
REQUESTS = [
    body | {"model": "toy", "stream": stream}
    for stream in (False, True)
    for body in [
        ask(repeat("A café in 杭州")),
        ask(repeat("Hello"), thinking={"type": "adaptive"}),
        ask(TWO_CITIES, tools=[WEATHER]),
        ask(repeat("one HALT two"), stop_sequences=["HALT"]),
        ask(repeat("HALT"), stop_sequences=["HALT"]),
        ask([]),
    ]
]


@pytest.fixture(scope="module")
def url():
    """The first step of a path names the fault."""

    def handle(call):
        _, name, path = call.path.split("/", 2)
        return Service([FAULTS[name]] if name in FAULTS else [])(replace(call, path=f"/{path}"))

    with serving(handle) as url:
        yield url


def python_sdk(calls):
    sdk = anthropic.Anthropic(base_url=calls[0][0], api_key="key", max_retries=0)

    def call(url, stream, **body):
        messages = sdk.with_options(base_url=url).messages
        try:
            if not stream:
                message = messages.create(**body)
            else:
                with messages.stream(**body) as events:
                    message = events.get_final_message()
        except Exception as error:
            envelope = getattr(error, "body", None)
            kind = envelope["error"]["type"] if isinstance(envelope, dict) else None
            return {"raised": type(error).__name__, "type": kind}
        with warnings.catch_warnings(action="ignore"):
            return {"returned": message.to_dict() if hasattr(message, "to_dict") else message}

    return [call(url, **body) for url, body in calls]


def typescript_sdk(calls):
    if not MODULES.is_dir():
        lacking("the TypeScript SDK is not installed; `make typescript-sdk` does that")
    script, environment = Path(__file__).with_name("feed.cjs"), os.environ | {"NODE_PATH": str(MODULES)}
    node = subprocess.run(
        ["node", script], input=json.dumps(calls).encode(), env=environment, capture_output=True, check=True
    )
    return json.loads(node.stdout)


def gist(result):
    """What a program would use of a result."""
    message = result.get("returned")
    if not isinstance(message, dict) or not isinstance(message.get("content"), list):
        return result
    keys = ("type", "text", "thinking", "signature", "name", "input")
    blocks = [{key: (block or {}).get(key) for key in keys} for block in message["content"]]
    counts = [(message.get("usage") or {}).get(key) for key in ("input_tokens", "output_tokens")]
    return blocks, counts, [message.get(key) for key in ("role", "stop_reason", "stop_sequence")]


def effect(healthy, faulty):
    if "raised" in faulty and "raised" not in healthy:
        return Effect.RAISES
    return Effect.COPES if gist(healthy) == gist(faulty) else Effect.WRONG


@pytest.mark.parametrize("sdk", [python_sdk, typescript_sdk])
def test_an_sdk_gets_the_same_right_answers_plain_and_streamed(sdk, url):
    results = sdk([(f"{url}/healthy", body) for body in REQUESTS])
    plain, streamed = results[: len(results) // 2], results[len(results) // 2 :]
    assert list(map(gist, plain)) == list(map(gist, streamed))
    text, _, calls, *_, refusal = plain
    assert text["returned"]["content"][0]["text"] == "A café in 杭州"
    assert [block["input"] for block in calls["returned"]["content"][1:]] == [{"city": "Paris"}, {"city": "Tokyo"}]
    assert refusal == {"raised": "BadRequestError", "type": "invalid_request_error"}


def worst(effects):
    return max(effects, key=list(Effect).index)


def measure(sdk, url, rules):
    """For each rule, the worst that its faults do."""
    names = ["healthy", *(name for name, fault in FAULTS.items() if len(fault.trips) == 1 and fault.trips <= rules)]
    results = iter(sdk([(f"{url}/{name}", body) for name in names for body in REQUESTS]))
    healthy, *faulty = ([next(results) for _ in REQUESTS] for _ in names)
    effects = {name: worst(map(effect, healthy, each)) for name, each in zip(names[1:], faulty, strict=True)}
    return {rule: worst(each for name, each in effects.items() if rule in FAULTS[name].trips) for rule in rules}


@pytest.mark.parametrize(("column", "sdk"), [(0, python_sdk), (1, typescript_sdk)])
def test_what_the_rules_say_of_an_sdk_is_what_it_does(column, sdk, url):
    assert measure(sdk, url, SDK_EFFECTS.keys()) == {rule: row[column] for rule, row in SDK_EFFECTS.items()}


def test_claude_code_effects_name_rules():
    assert CLAUDE_CODE_EFFECTS.keys() <= RULES.keys()
