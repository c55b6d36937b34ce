"""Changes that the server must notice, and damage that it must survive."""

import json
import os
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from lsp.wire import PATIENCE, Wire
from twocents.paths import PACKAGE

CAMERA = "---\nproduct: Larkfield P20\n---\nThe zoom is smooth."
REVIEW = json.dumps({"product": "larkfield-p20", "text": "The tripod socket is off centre."})


@pytest.fixture
def folder(tmp_path, examples):
    return shutil.copytree(examples, tmp_path / "corpus")


def start(server, folder, text=CAMERA, **params):
    server.initialize(**params)
    server.open(uri := (folder / "a.review.md").as_uri(), text)
    return uri


def required(assessment):
    return [topic["topic"] for topic in assessment["suggestions"] if topic["required"]]


def workers(server):
    """Waits until the server has a worker."""
    deadline = time.monotonic() + PATIENCE
    while not (found := psutil.Process(server.process.pid).children()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def test_it_follows_the_settings_file_and_the_editors_settings(server, tmp_path):
    uri = start(server, tmp_path)
    assert required(server.assessed(uri)) == []
    settings = tmp_path / "twocents.toml"
    settings.write_text('must-cover = ["price"]')
    server.assessed(uri, lambda a: required(a) == ["price"])

    settings.write_text("must-cover = [")
    assert required(server.assessed(uri, lambda a: a["problem"])) == ["price"]
    server.until(lambda: server.shown)
    assert "twocents.toml" in server.shown[0]

    settings.write_text('min-coverage = 10\ninclude = ["*.md"]')
    server.open(other := (tmp_path / "post.txt").as_uri(), "It is fine.")
    pinned = {"twocents": {"min-coverage": 90}}
    server.send(method="workspace/didChangeConfiguration", params={"settings": pinned})
    server.assessed(uri, lambda a: a["minCoverage"] == 90 and not a["problem"])
    assert other not in server.assessments
    settings.write_text('include = ["*.txt"]')
    server.assessed(other)


def test_a_topic_that_the_settings_require_cannot_be_marked_as_covered(server, tmp_path):
    (tmp_path / "twocents.toml").write_text('must-cover = ["price"]')
    uri = start(server, tmp_path, "---\ncategory: camera\n---\nHello.")
    for topic in ("zoom", "price"):
        command = {"command": "twocents.server.markCovered", "arguments": [uri, topic]}
        server.request("workspace/executeCommand", command)
    assert [edit["changes"][uri][0]["newText"] for edit in server.edits] == ["covered: [zoom]\n"]
    assert "The settings require price" in server.shown[0]


def test_each_folder_has_its_own_settings(server, tmp_path):
    server.initialize()
    for topic in ("price", "warranty"):
        (tmp_path / topic).mkdir()
        (tmp_path / topic / "twocents.toml").write_text(f'must-cover = ["{topic}"]')
        server.open(uri := (tmp_path / topic / "a.review.md").as_uri(), "It is fine.")
        assert required(server.assessed(uri)) == [topic]


def test_it_follows_a_library_that_another_process_fills_or_damages(
    server, tmp_path, examples, twocents, home
):
    uri = start(server, tmp_path)
    assert server.assessed(uri)["reviews"] == 0
    twocents("corpus", "add", examples / "reviews" / "larkfield-p20.jsonl")
    server.assessed(uri, lambda a: a["reviews"] == 30)
    for file in home.glob("library.sqlite*"):
        file.unlink()
    (home / "library.sqlite").write_bytes(b"no database" * 1000)
    assert server.assessed(uri, lambda a: a["problem"])["suggestions"]


def test_it_follows_the_corpus_and_outlives_its_workers_and_its_cache(server, folder, home):
    uri = start(server, folder)
    workers(server)[0].kill()
    server.assessed(uri, lambda a: a["reviews"] == 30)

    shutil.rmtree(home / "cache", ignore_errors=True)
    server.change(uri, CAMERA + " The battery lasted two days.")
    assert server.assessed(uri, lambda a: len(a["covered"]) == 2)["reviews"] == 30

    shutil.rmtree(home / "cache", ignore_errors=True)
    (folder / "reviews" / "more.jsonl").write_text(REVIEW)
    server.assessed(uri, lambda a: a["reviews"] == 31)
    assert server.shown == []


def test_it_says_that_its_workers_were_killed_and_tries_again(server, folder):
    uri = start(server, folder)
    place = {"textDocument": {"uri": uri}, "position": {"line": 1, "character": 12}}

    def hover():
        return server.request("textDocument/hover", place)["contents"]["value"]

    while not server.shown:
        assert "no reviews added" not in hover()
        for worker in psutil.Process(server.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                worker.kill()
    assert "keeps stopping" in hover()
    server.assessed(uri, lambda a: a["reviews"] == 30 and not a["problem"])
    assert "30 reviews" in hover()


def test_it_works_where_no_cache_can_be_written(server, folder, home):
    # A file in the folder's place stops root too, which permissions would not.
    (home / "cache").touch()
    assessment = server.assessed(start(server, folder), lambda a: a["tips"])
    assert (assessment["reviews"], assessment["problem"]) == (30, None)


def test_a_slow_rule_is_merged_in(server, tmp_path):
    options = {"twocents": {"rules": {"no-tip": "info"}}}
    uri = start(server, tmp_path, initializationOptions=options)

    def asks_for_a_tip(assessment):
        return "no-tip" in [finding["rule"] for finding in assessment["findings"]]

    server.assessed(uri, asks_for_a_tip)
    server.change(uri, CAMERA + " Make sure to buy a spare battery, as it does not come with one.")
    server.assessed(uri, lambda a: not asks_for_a_tip(a))


@pytest.mark.parametrize("ending", ["stdin", "terminate", "kill"])
def test_no_worker_is_left_behind(server, folder, ending):
    start(server, folder)
    children = workers(server)
    server.process.stdin.close() if ending == "stdin" else getattr(server.process, ending)()
    server.process.wait(PATIENCE)
    deadline = time.monotonic() + PATIENCE
    while any(map(is_alive, children)):
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_worker_runs_no_code_from_the_folder(folder):
    (folder / "pickle.py").write_text("open('ran', 'w')")
    command = [sys.executable, "-P", "-m", "twocents", "serve"]
    with Wire(command, cwd=folder) as server:
        assert server.assessed(start(server, folder))["reviews"] == 30
    assert not (folder / "ran").exists()


def test_topics_do_not_depend_on_the_tip_model(folder, tmp_path):
    def without(parent, names):
        return names if parent == str(PACKAGE / "models" / "tips") else ["__pycache__"]

    shutil.copytree(PACKAGE, tmp_path / "damaged" / "twocents", ignore=without)
    with Wire(env=os.environ | {"PYTHONPATH": str(tmp_path / "damaged")}) as server:
        assessment = server.assessed(start(server, folder), lambda each: each["problem"])
        assert (assessment["reviews"], assessment["tips"]) == (30, [])
        assert str(Path("models", "tips")) in assessment["problem"]
