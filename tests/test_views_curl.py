import shutil
import subprocess

import pytest

from conformance.reports.views.curl import curl_command
from tests import sample_report as sample

pytestmark = pytest.mark.skipif(not shutil.which("bash"), reason="there is no bash to read the commands")


def arguments(**changes):
    """What bash would hand to curl, after the options that are always there. Nothing is sent."""
    command = curl_command(sample.exchange()["request"] | changes)
    assert command.replace("\n", "").isprintable()
    script = f"WIRECHECK_API_KEY='a key' BASE_URL=http://base\ncurl() {{ printf '%s\\0' \"$@\"; }}\n{command}"
    output = subprocess.run(["bash"], input=script.encode(), capture_output=True, check=True).stdout
    return output.decode().split("\0")[3:-1]


def test_the_key_comes_from_the_environment():
    headers = {"x-api-key": "REDACTED", "authorization": "Bearer REDACTED", "content-length": "2"}
    assert arguments(headers=headers, body="{}") == [
        *("-X", "POST", "http://localhost:4000/v1/messages"),
        *("-H", "x-api-key: a key", "-H", "authorization: Bearer a key", "--data-raw", "{}"),
    ]


@pytest.mark.parametrize("text", ["it's $(echo no) `echo no` \\ \"", "@file", "a\n\x1b[2J\u202e'; echo no! \\"])
def test_the_shell_passes_any_text_on_unchanged(text):
    assert arguments(method=text, url=f"http://host/{text}", headers={"x-a": text}, body=text) == [
        *("-X", text, f"http://host/{text}", "-H", f"x-a: {text}", "--data-raw", text)
    ]


@pytest.mark.parametrize("url", ["/v1/messages", "--output=x", "file:///x"])
def test_a_recording_cannot_make_curl_touch_files(url):
    found = arguments(url=url, headers={"@file": "", ":authority": "host"}, body="")
    assert found == ["-X", "POST", f"http://base/{url.removeprefix('/')}"]
