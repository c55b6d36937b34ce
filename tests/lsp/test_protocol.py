"""The life of a server, and what it does with messages that it should never have been sent."""

import json
import random
import subprocess
import sys

import pytest

from lsp.wire import PATIENCE, SERVE, Wire

PARSE, INVALID, NO_METHOD, BAD_PARAMS, TOO_EARLY = -32700, -32600, -32601, -32602, -32002
PIECES = [
    *["---\n", "+++\n", "product: ", "category: camera\n", "must-cover: [", "ignore-topics: ", "]"],
    *["Larkfield P20\n", "The battery ", "zoom is good. ", "<!--", "-->", "```", "> ", "# ", '"'],
    *["\n", "\r\n", "\r", "\u2028", "\f", "😀", "\ud83d", "\0", "\ufeff", "İ", ", ", "- ", "="],
]
REQUESTS = ["hover", "completion", "documentHighlight", "codeAction", "codeLens"]


def code(server, number):
    return server.answer(number)["error"]["code"]


def test_every_request_is_answered_from_first_to_last(server):
    assert code(server, server.ask("shutdown")) == TOO_EARLY
    assert code(server, server.ask("initialize", {"capabilities": 3})) == BAD_PARAMS
    server.initialize()
    assert code(server, server.ask("initialize", {"capabilities": {}})) == INVALID
    assert code(server, server.ask("textDocument/rename", {})) == NO_METHOD
    assert code(server, server.ask("$/anything")) == NO_METHOD
    assert code(server, server.ask("textDocument/hover", {"position": "here"})) == BAD_PARAMS
    assert code(server, server.ask("workspace/executeCommand", {"command": "x"})) == BAD_PARAMS
    assert code(server, server.ask("exit")) == INVALID
    for body, wanted in [(b"{", PARSE), (b"\xff", PARSE), (b"[" * 10**5, PARSE), (b"[]", INVALID)]:
        server.write(body)
        assert code(server, None) == wanted
    assert server.request("shutdown") is None
    assert code(server, server.ask("shutdown")) == INVALID
    server.send(method="exit")
    assert server.process.wait(PATIENCE) == 0


def test_an_editor_of_a_later_protocol_is_served(server, tmp_path):
    later = {
        "workspace": {"symbol": {"symbolKind": {"valueSet": [1, 99]}}},
        "textDocument": {
            "hover": {"contentFormat": ["html", "markdown"]},
            "publishDiagnostics": {"tagSupport": {"valueSet": [1, 9]}},
        },
    }
    server.initialize(capabilities=later, trace="compact")
    uri = (tmp_path / "a.review.md").as_uri()
    server.open(uri, "---\ncategory: camera\n---\nzoom is smooth. The batt")
    place = {"textDocument": {"uri": uri}, "position": {"line": 3, "character": 1}}
    assert server.request("textDocument/hover", place)["contents"]["kind"] == "markdown"
    place |= {"position": {"line": 3, "character": 24}, "context": {"triggerKind": 9}}
    items = server.request("textDocument/completion", place)["items"]
    assert [item["label"] for item in items] == ["battery"]


def test_a_fault_in_a_request_quotes_no_draft(tmp_path):
    faulty = (
        "from twocents.lsp.positions import Positions; from twocents.cli.main import main\n"
        "Positions.offset = lambda self, position: {}[self._text]; main()"
    )
    with Wire((sys.executable, "-c", faulty, "serve")) as server:
        server.initialize()
        server.open(uri := (tmp_path / "a.review.md").as_uri(), "My private words.")
        place = {"textDocument": {"uri": uri}, "position": {"line": 0, "character": 1}}
        error = server.answer(server.ask("textDocument/hover", place))["error"]
        assert error == {"code": -32603, "message": "KeyError. The log says where."}
        assert "KeyError" in server.log() and "private" not in server.log()


def test_exit_without_shutdown_is_a_failure(server):
    server.send(method="exit")
    assert server.process.wait(PATIENCE) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="there only the end of stdin tells")
def test_it_exits_with_its_editor_even_if_the_pipe_stays_open(server):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as editor:
        server.initialize(processId=editor.pid)
        editor.kill()
    assert server.process.wait(PATIENCE) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="there only the end of stdin tells")
def test_the_command_line_may_name_the_editor():
    editor = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    with editor, Wire((*SERVE, f"--clientProcessId={editor.pid}")) as server:
        assert server.initialize()["capabilities"]
        editor.kill()
        editor.wait()
        assert server.process.wait(PATIENCE) == 1


def test_headers_are_read_in_any_case_and_order(server):
    body = b'{"jsonrpc": "2.0", "id": "a", "method": "initialize", "params": {"capabilities": {}}}'
    headers = b"Content-Type: application/vscode-jsonrpc\r\ncontent-length:%d\r\n\r\n" % len(body)
    server.process.stdin.write(headers + body)
    server.process.stdin.flush()
    assert server.answer("a")["result"]["capabilities"]


def test_every_quick_change_gets_diagnostics_and_slow_ones_do_not_queue(server, tmp_path):
    server.initialize()
    uri = (tmp_path / "a.review.md").as_uri()
    server.open(uri, "---\ncategory: camera\n---\n")
    for count in range(5):
        server.change(uri, "---\ncategory: camera\n---\nIt is" + " very" * count)
    for version in range(1, 7):
        server.until(
            lambda wanted=version: server.diagnostics.get(uri, {}).get("version") == wanted
        )
    for count in range(20):
        server.change(uri, "".join(f"The zoom is {count} of {n}. " for n in range(12_000)))
    seen = set()
    server.until(lambda: seen.add(server.diagnostics[uri]["version"]) or 26 in seen)
    assert len(seen) < 20


def test_a_random_session(server, examples):
    storm(server, examples, seed=1, steps=400)


def storm(server, folder, seed, steps):
    """Edits, requests, cancellations and damaged messages, after which the server still works."""
    rng = random.Random(seed)
    literals = {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}}
    capabilities = {
        "general": {"positionEncodings": [rng.choice(["utf-8", "utf-16", "utf-32"])]},
        "textDocument": {"codeAction": literals if seed % 2 else {}},
    }
    server.initialize(capabilities=capabilities, rootUri=folder.as_uri())
    uris = [(folder / name).as_uri() for name in ("a.review.md", "b.md")]
    uris += ["untitled:1", "file:///c%3A/a%00.review", "file://[", ""]
    asked = []

    def position():
        return {"line": rng.randrange(6), "character": rng.choice([0, 3, 9, 14, 10**6])}

    def text(most):
        return "".join(rng.choices(PIECES, k=rng.randrange(most)))

    for _ in range(steps):
        uri, step = rng.choice(uris), rng.random()
        place = {"start": position(), "end": position()}
        params = {"textDocument": {"uri": uri}, "position": position(), "range": place}
        if uri not in server.versions or step < 0.1:
            server.open(uri, rng.choice(["", "---\n", "---\nproduct: Larkfield P20\n"]) + text(30))
        elif step < 0.4:
            server.change(uri, text(4), range=place)
        elif step < 0.75:
            context = {"context": {"diagnostics": [], "triggerKind": 1}}
            asked.append(server.ask(f"textDocument/{rng.choice(REQUESTS)}", params | context))
        elif step < 0.8:
            command = "twocents.server." + rng.choice(["writeAbout", "ignoreTopic", "markCovered"])
            arguments = {"command": command, "arguments": [uri, "price"]}
            asked.append(server.ask("workspace/executeCommand", arguments))
        elif step < 0.88:
            server.send(method="$/cancelRequest", params={"id": asked[-1] if asked else 0})
        elif step < 0.9:
            server.close(uri)
        else:
            method = rng.choice(["textDocument/didChange", "textDocument/didOpen", "$/setTrace"])
            junk = rng.choice([None, [], {}, 7, params, {"textDocument": {"uri": 1}}])
            body = json.dumps(
                {"jsonrpc": "2.0", rng.choice(["method", "result"]): method, "params": junk}
            )
            server.write(body[: rng.choice([None, 20])].encode())
    for number in asked:
        response = server.answer(number)
        assert "result" in response or response["error"]["code"] == -32800, response
    uri = (folder / "last.review.md").as_uri()
    server.open(uri, "---\nproduct: Larkfield P20\n---\nThe battery lasted two days.")
    assert [topic["topic"] for topic in server.assessed(uri)["covered"]] == ["battery"]
