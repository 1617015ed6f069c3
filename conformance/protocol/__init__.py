"""The protocol itself, with no input or output: exchanges, SSE framing, the stream grammar, schemas."""
