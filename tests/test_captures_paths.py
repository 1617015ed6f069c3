"""Which files of a folder are read, and which are skipped."""

import csv
import gzip
import io
import os
import sys

import pytest

from conformance.traffic.captures import Capture, read_paths
from tests.recordings import (
    ASK,
    EXPECTED,
    REPLY,
    STREAM,
    VCRPY,
    read_in_folder,
)

UNRELATED = {
    "README.md": f"# Fixtures\n\n```yaml\n{VCRPY}```\n\n```\n{STREAM}```\n",
    "package.json": '{"name": "app", "type": "module", "scripts": {}}',
    "tool.request.json": ASK,
    "broken.request.json": ASK[:-5],
    "tsconfig.json": '{\n  // strict\n  "compilerOptions": {}\n}',
    "logging.json": '{"log": {"level": "info"}, "entries": 3}',
    "pact.json": '{"consumer": {}, "interactions": [{"request": {"path": "/"}, "response": {}}]}',
    "replies.jsonl": f"{REPLY}\n{REPLY}\n",
    "uv.lock": 'version = 1\n\n[[package]]\nname = "x"\n',
    "configmap.yaml": "data:\n  event: message_start\n",
    "logo.png": b"\x89PNG\r\n\x1a\n\x00\xff",
    "odd.bin": b"\xff\xfe\x00",
    "source.tar.gz": gzip.compress(bytes(999)),
    ".gitkeep": "",
}


@pytest.mark.parametrize("name", UNRELATED)
def test_an_unrelated_file_is_skipped_in_a_folder_and_a_problem_when_named(name, tmp_path):
    found = read_in_folder(tmp_path, name, UNRELATED[name])
    assert found == Capture((tmp_path / name).as_posix(), skipped=1)
    [named] = read_paths([str(tmp_path), str(tmp_path / name)])
    assert not named.exchanges
    assert named.problem.startswith(f"Cannot read {found.name}: it is ")


def test_folders_are_read_in_order_and_each_file_once(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("top/b", "top/a/z", "top/.git/object", "top/c"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(STREAM.encode())
    (tmp_path / "top/a/loop").symlink_to(tmp_path / "top")
    names = [capture.name for capture in read_paths(["top/c", "top/", "./top/b"])]
    assert names == ["top/c", "top/a/z", "top/b"]


def test_files_are_read_one_at_a_time(tmp_path):
    for name in "ab":
        (tmp_path / name).touch()
    captures = read_paths([str(tmp_path)])
    next(captures)
    (tmp_path / "b").write_bytes(VCRPY.encode())
    assert next(captures).exchanges == [EXPECTED]


@pytest.mark.skipif(sys.platform != "linux", reason="needs named pipes and file names of any bytes")
def test_odd_things_in_a_folder_neither_block_nor_spoil_the_report(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "dangling").symlink_to("nowhere")
    (tmp_path / os.fsdecode(b"z\xff")).touch()
    names = ("dangling", "pipe", "z\ufffd")
    assert list(read_paths([str(tmp_path)])) == [Capture(f"{tmp_path}/{name}", skipped=1) for name in names]


@pytest.mark.parametrize("path", ["no/such.har", ""])
def test_a_missing_path_is_a_problem(path):
    assert list(read_paths([path])) == [Capture(path, problem=f"Cannot read {path}: no such file or directory.")]


@pytest.mark.parametrize(
    ("content", "expected"),
    [(VCRPY, Capture("-", [EXPECTED])), ("\n", Capture("-", problem="Cannot read standard input: it is empty."))],
)
def test_standard_input_is_read_once(content, expected, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content.encode())))
    assert list(read_paths(["-", "-"])) == [expected]


def test_all_real_traffic_is_found(shared, monkeypatch):
    monkeypatch.chdir(shared / "real-traffic")
    with (shared / "real-traffic/counts.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    expected = {row["file"]: (int(row["messages_exchanges"]), int(row["streams"]), None) for row in rows}
    found = {}
    for capture in read_paths(["anthropic"]):
        streams = sum(exchange.response.body.startswith(b"event:") for exchange in capture.exchanges)
        found[capture.name] = (len(capture.exchanges), streams, capture.problem)
    assert found == expected
    assert sum(count for count, _, _ in found.values()) == 1827


@pytest.mark.parametrize(
    ("folder", "pattern"),
    [
        ("real-traffic/rare", "*/*"),
        ("real-traffic/other-servers", "*/*"),
        ("fault-samples", "*.har"),
        ("real-servers", "captures/*/*.response.txt"),
    ],
)
def test_other_samples_are_found_and_their_neighbours_skipped(shared, folder, pattern):
    captures = list(read_paths([str(shared / folder)]))
    assert not any(capture.problem for capture in captures)
    expected = {path.as_posix() for path in (shared / folder).glob(pattern)}
    assert {capture.name for capture in captures if capture.exchanges} == expected != set()
