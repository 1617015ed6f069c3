"""Words for writing request bodies. The probe adds `model` and `stream`."""

from conformance.protocol.documents import Json, Object, as_text
from conformance.protocol.reply import Reply

# Roomy, because the newest models always think first.
MAX_TOKENS = 1024


def chat(*turns: Object, **fields: Json) -> Object:
    return {"max_tokens": MAX_TOKENS, "messages": list(turns), **fields}


def ask(question: Json, **fields: Json) -> Object:
    return chat(user(question), **fields)


def user(content: Json) -> Object:
    return {"role": "user", "content": content}


def assistant(content: Json) -> Object:
    return {"role": "assistant", "content": content}


def text(words: str, **fields: Json) -> Object:
    return {"type": "text", "text": words, **fields}


def document(words: str, **fields: Json) -> Object:
    return {"type": "document", "source": {"type": "text", "media_type": "text/plain", "data": words}, **fields}


def tool_use(id: str, name: str, **arguments: Json) -> Object:
    return {"type": "tool_use", "id": id, "name": name, "input": arguments}


def tool_result(id: str, content: Json, **fields: Json) -> Object:
    return {"type": "tool_result", "tool_use_id": id, "content": content, **fields}


def tool(name: str, description: str, **properties: Json) -> Object:
    schema = {"type": "object", "properties": properties, "required": list(properties)}
    return {"name": name, "description": description, "input_schema": schema}


def echo(reply: Reply) -> Object:
    """A reply as the next request's assistant turn, less the text that the API would refuse there."""
    last_call = max(reply.calls, default=len(reply.blocks))
    return assistant(
        [
            block
            for at, block in enumerate(reply.blocks)
            if block.get("type") != "text" or (as_text(block.get("text")).strip() and at < last_call)
        ]
    )


def repeat(words: str) -> str:
    return f"Repeat the text between the tags exactly, and write nothing else.\n<text>{words}</text>"


def filler(length: int) -> str:
    """Common words, each one token or more in any tokenizer, in sentences that ask for nothing."""
    people = ["farmer", "teacher", "child", "doctor", "sailor", "driver", "baker"]
    deeds = ["walked past", "looked at", "came to", "stood near", "waited by"]
    sights = ["river", "garden", "market", "bridge", "school", "forest", "house", "field", "road", "hill", "lake"]
    sentences = [f"The {people[n % 7]} {deeds[n % 5]} the {sights[n % 11]}." for n in range(length // 6)]
    return " ".join(sentences)


STRING = {"type": "string"}
CACHED = {"cache_control": {"type": "ephemeral"}}
WEATHER = tool("get_weather", "Get the current weather in a city.", city=STRING)
TIME = tool("get_time", "Get the current time in a city.", city=STRING)
HELLO = "Say hello."
GREETING = ask(HELLO, max_tokens=16)  # shows whether an endpoint serves at all
ONE_CITY = "What is the weather in Paris?"
TWO_CITIES = "What is the weather in Paris and Tokyo?"
