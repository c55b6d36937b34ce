"""A bare client that can send anything, and that costs next to nothing to measure with."""

import itertools
import json
import queue
import subprocess
import sys
import tempfile
import threading
import time

SERVE = (sys.executable, "-m", "twocents", "serve", "--stdio")
PATIENCE = 120
DIAGNOSTICS = "textDocument/publishDiagnostics"
ASSESSMENT = "twocents/assessment"


class Wire:
    """Keeps the last diagnostics and assessment of each document, and grants every request."""

    def __init__(self, command=SERVE, **options):
        self._stderr = tempfile.TemporaryFile()  # noqa: SIM115
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=self._stderr, **options
        )
        self.diagnostics, self.assessments, self.versions = {}, {}, {}
        self.responses, self.shown, self.progress = {}, [], []
        self.edits, self.selections = [], []
        self._ids = itertools.count(1)
        self._inbox = queue.SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.stdin.close()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()

    def log(self):
        self._stderr.seek(0)
        return self._stderr.read().decode()

    def write(self, body):
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def send(self, **message):
        self.write(json.dumps({"jsonrpc": "2.0", **message}).encode())

    def ask(self, method, params=None):
        """Sends a request, and gives its id."""
        self.send(id=(number := next(self._ids)), method=method, params=params)
        return number

    def answer(self, number):
        self.until(lambda: number in self.responses)
        return self.responses.pop(number)

    def request(self, method, params=None):
        response = self.answer(self.ask(method, params))
        assert "error" not in response, response
        return response["result"]

    def initialize(self, **params):
        result = self.request("initialize", {"processId": None, "capabilities": {}, **params})
        self.send(method="initialized", params={})
        return result

    def open(self, uri, text):
        self.versions[uri] = 1
        document = {"uri": uri, "languageId": "markdown", "version": 1, "text": text}
        self.send(method="textDocument/didOpen", params={"textDocument": document})

    def change(self, uri, text, **place):
        self.versions[uri] += 1
        document = {"uri": uri, "version": self.versions[uri]}
        params = {"textDocument": document, "contentChanges": [{"text": text, **place}]}
        self.send(method="textDocument/didChange", params=params)

    def close(self, uri):
        self.send(method="textDocument/didClose", params={"textDocument": {"uri": uri}})

    def published(self, uri):
        """Waits for the diagnostics of the last version sent."""
        self.until(lambda: self.diagnostics.get(uri, {}).get("version") == self.versions[uri])
        return self.diagnostics[uri]["diagnostics"]

    def assessed(self, uri, condition=lambda assessment: True):
        """Waits for an assessment that rests on the past reviews, and meets a condition."""
        self.until(
            lambda: (a := self.assessments.get(uri)) and not a["provisional"] and condition(a)
        )
        return self.assessments[uri]

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            try:
                message = self._inbox.get(timeout=max(0, deadline - time.monotonic()))
            except queue.Empty:
                raise AssertionError(f"waited in vain: {self.assessments} {self.log()}") from None
            assert message is not None, f"the server stopped: {self.log()}"
            self._take(json.loads(message))

    def _take(self, message):
        method, params = message.get("method"), message.get("params")
        if method is None:
            self.responses[message["id"]] = message
        elif "id" in message:
            if method == "workspace/applyEdit":
                self.edits.append(params["edit"])
            elif method == "window/showDocument":
                self.selections.append(params["selection"])
            results = {
                "workspace/applyEdit": {"applied": True},
                "window/showDocument": {"success": True},
                "workspace/configuration": [{}],
            }
            self.send(id=message["id"], result=results.get(method))
        elif method == DIAGNOSTICS:
            self.diagnostics[params["uri"]] = params
        elif method == ASSESSMENT:
            self.assessments[params["uri"]] = params["assessment"]
        elif method == "window/showMessage":
            self.shown.append(params["message"])
        elif method == "$/progress":
            self.progress.append(params)

    def _read(self):
        stream, length = self.process.stdout, 0
        while line := stream.readline():
            if line.startswith(b"Content-Length"):
                length = int(line.split(b":")[1])
            elif line == b"\r\n":
                self._inbox.put(stream.read(length))
        self._inbox.put(None)
