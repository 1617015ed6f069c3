"""The backend on its own. If it sent what the official SDKs refuse, a gateway would be blamed for our bug."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from fnmatch import filter as matching

import anthropic
import openai
import pytest
import requests
from openai.lib.streaming.chat import ChatCompletionStreamState

from conformance.cases.bodies import HELLO, ONE_CITY, WEATHER, ask, text
from conformance.cases.case import CASES
from conformance.cases.gateway import meaning, pacing
from conformance.cases.gateway.downstream import BELL, CALLS, TEXT, THOUGHT
from conformance.engine.network import Network
from conformance.reference.backend.backend import Backend
from conformance.reference.backend.protocols import protocols
from conformance.reference.backend.script import Failure, Form, Script, marked
from conformance.reference.generation import CutInput
from conformance.reference.server import serving
from conformance.rules.rule import RULES
from tests.gateway.harness import run_through
from tests.gateway.proxy import Proxy

STRICT = {"api_key": "any", "max_retries": 0, "_strict_response_validation": True}
BODY = marked(ask(HELLO, model="toy"), 1)


@pytest.fixture(scope="module")
def served():
    backend = Backend()
    with serving(backend) as url:
        yield backend, url


@pytest.fixture(scope="module", params=["openai", "anthropic"])
def sdk(request, served):
    """Gives the blocks and the total usage that an SDK makes of the backend's reply."""
    if request.param == "openai":
        with openai.OpenAI(base_url=f"{served[1]}/v1", **STRICT) as client:
            yield lambda body, stream: ask_openai(client, body, stream)
    else:
        with anthropic.Anthropic(base_url=served[1], **STRICT) as client:
            yield lambda body, stream: ask_anthropic(client, body, stream)


def ask_openai(client, body, stream):
    if stream:
        state = ChatCompletionStreamState()
        for chunk in client.chat.completions.create(**body, stream=True, stream_options={"include_usage": True}):
            state.handle_chunk(chunk)
        completion = state.current_completion_snapshot
    else:
        completion = client.chat.completions.create(**body)
    message = completion.choices[0].message
    blocks = [{"type": "thinking", "thinking": getattr(message, "reasoning_content", "")}, text(message.content)]
    for call in message.tool_calls or []:
        is_cut = completion.choices[0].finish_reason == "length"
        arguments = {} if is_cut else json.loads(call.function.arguments or "{}")
        blocks.append({"type": "tool_use", "name": call.function.name, "input": arguments})
    return blocks, completion.usage.prompt_tokens


def ask_anthropic(client, body, stream):
    if stream:
        with client.messages.stream(**body) as events:
            message = events.get_final_message()
    else:
        message = client.messages.create(**body)
    usage = message.usage
    total = usage.input_tokens + usage.cache_creation_input_tokens + usage.cache_read_input_tokens
    return [block.model_dump() for block in message.content], total


@pytest.fixture(scope="module")
def scripts():
    """Those of the cases, and one with everything in each form."""
    seen, send = [], Network.send
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Network, "send", lambda self, request, script: seen.append(script) or send(self, request, script))
        run_through(Proxy, ["upstream.*", "downstream.*"])
    assert any(script and script.pace == pacing.PACE for script in seen)
    seen += [Script([THOUGHT, TEXT, *CALLS, BELL], "tool_use", form) for form in Form]
    return list({repr(script): replace(script, pause=0, pace=0) for script in seen if script}.values())


@pytest.mark.parametrize("stream", [False, True], ids=["plain", "streamed"])
def test_the_sdks_accept_every_script_in_every_form(served, sdk, scripts, stream):
    for script in scripts:
        with served[0].expecting(json.dumps(BODY).encode(), script):
            blocks, tokens = sdk(BODY, stream)
        is_cut = any(isinstance(block.get("input"), CutInput) for block in script.content)
        whole = slice(-1 if is_cut else None)
        assert meaning.answer(blocks)[whole] == meaning.answer(script.content)[whole], script
        assert meaning.thought(blocks) == meaning.thought(script.content), script
        assert tokens == script.input_tokens + script.written_tokens + script.cached_tokens, script


@pytest.mark.parametrize("stream", [False, True], ids=["plain", "streamed"])
def test_the_sdks_accept_the_toy_model(served, stream):
    function = {"name": "get_weather", "parameters": WEATHER["input_schema"]}
    body = ask(ONE_CITY, model="toy")
    with openai.OpenAI(base_url=served[1], **STRICT) as one, anthropic.Anthropic(base_url=served[1], **STRICT) as other:
        replies = [
            ask_openai(one, body | {"tools": [{"type": "function", "function": function}]}, stream),
            ask_anthropic(other, body | {"tools": [WEATHER]}, stream),
        ]
    for blocks, _ in replies:
        assert meaning.answer(blocks)[-1] == {"name": "get_weather", "input": {"city": "Paris"}}


@pytest.mark.parametrize("failure", [each for each in Failure if each.value[0] != 200])
def test_the_sdks_raise_their_own_error_for_a_scripted_one(served, sdk, failure):
    with (
        served[0].expecting(json.dumps(BODY).encode(), Script([TEXT], failure=failure)),
        pytest.raises((openai.APIError, anthropic.APIError), match=r"scripted backend|250000 tokens"),
    ):
        sdk(BODY, True)


def test_each_sdk_gets_the_model_list_in_its_own_format(served):
    with (
        openai.OpenAI(base_url=f"{served[1]}/v1", **STRICT) as one,
        anthropic.Anthropic(base_url=served[1], **STRICT) as other,
    ):
        assert one.models.list().data[0].object == other.models.list().data[0].type == "model"


def test_concurrent_requests_get_their_own_scripts_and_visits(served):
    backend, url = served
    bodies = [json.dumps(marked(ask(HELLO, model="toy"), number)).encode() for number in range(1, 120)]
    with ExitStack() as stack, ThreadPoolExecutor(16) as pool:
        visits = [stack.enter_context(backend.expecting(body, Script([text(body.decode())]))) for body in bodies]
        replies = list(pool.map(lambda body: requests.post(f"{url}/v1/messages", body, timeout=60).json(), bodies))
    assert [reply["content"][0]["text"].encode() for reply in replies] == bodies
    assert [[visit.call.body for visit in each] for each in visits] == [[body] for body in bodies]


@pytest.mark.parametrize("name", protocols())
def test_an_excuse_names_rules_and_cases_that_exist(name):
    for rules, patterns in protocols()[name].excuses.items():
        assert matching(RULES, rules), rules
        assert all(matching(CASES, pattern) for pattern in patterns), patterns
