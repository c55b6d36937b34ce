"""A session with a client that is no editor."""

from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from drafting import site
from twocents.session.session import Session


@pytest.fixture
async def session(tmp_path):
    panels, warnings = {}, []
    client = SimpleNamespace(
        folder=lambda: tmp_path,
        show_findings=lambda *_: None,
        show_panel=panels.__setitem__,
        show_progress=lambda job: nullcontext(lambda *_: None),
        show_warning=warnings.append,
        refreshed=lambda: None,
    )
    site(tmp_path, 'must-cover = ["warranty"]')
    opened = Session(client)
    opened.panels, opened.warnings = panels, warnings
    yield opened
    await opened.stop()
