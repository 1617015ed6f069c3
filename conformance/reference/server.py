"""Serving a handler over HTTP, with aiohttp."""

import asyncio
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import web

from conformance.errors import NoVerdict
from conformance.reference.web import Answer, Call, Handler

MAX_REQUEST_BYTES = 128 * 2**20


async def _write(request: web.Request, answer: Answer, began: float, latency: float) -> web.StreamResponse:
    response = web.StreamResponse(status=answer.status, headers=answer.headers)
    if len(answer.chunks) == 1 and not answer.drops:
        response.content_length = len(answer.chunks[0])
    written, hung_up = 0, True
    try:
        for due, data in answer.timeline(latency):
            await asyncio.sleep(began + due - asyncio.get_running_loop().time())
            await response.prepare(request)
            await response.write(data)
            written += len(data)
        hung_up = False
    except ConnectionError:
        pass
    finally:
        if answer.on_end:
            answer.on_end(written, hung_up)
    if answer.drops and request.transport:
        request.transport.close()
    return response


async def _listen(handler: Handler, host: str, port: int, latency: float) -> web.AppRunner:
    async def respond(request: web.Request) -> web.StreamResponse:
        began = asyncio.get_running_loop().time()
        headers = {name.lower(): value for name, value in request.headers.items()}
        call = Call(request.method, request.path, dict(request.query), headers, await request.read())
        return await _write(request, handler(call), began, latency)

    app = web.Application(client_max_size=MAX_REQUEST_BYTES)
    app.router.add_route("*", "/{path:.*}", respond)
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        await runner.cleanup()
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise NoVerdict(f"Cannot listen on {host} port {port}: {cause}.") from error
    return runner


@contextmanager
def serving(handler: Handler, host: str = "127.0.0.1", port: int = 0, latency: float = 0) -> Iterator[str]:
    """Serve in a background thread, and give the base URL. Port 0 takes a free port."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        runner = asyncio.run_coroutine_threadsafe(_listen(handler, host, port, latency), loop).result()
        try:
            yield f"http://{f'[{host}]' if ':' in host else host}:{runner.addresses[0][1]}"
        finally:
            asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
