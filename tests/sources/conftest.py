"""Reading a file that a test writes. Every review in these tests is model-written."""

import pytest

from twocents.sources.reading import read_source
from twocents.sources.report import Report
from twocents.sources.request import Request


@pytest.fixture
def report():
    return Report()


@pytest.fixture
def read(tmp_path, report, monkeypatch):
    """Writes a file and gives all that is read from it."""
    monkeypatch.chdir(tmp_path)

    def run(name, content=None, columns=(), **request):
        if content is not None:
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        asked = Request(tuple(dict(columns).items()), **request)
        return list(read_source(str(tmp_path / name), asked, report))

    return run
