"""Fixtures that every test may use."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty library and cache for each test."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TWOCENTS_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def examples():
    """The folder of example reviews and drafts."""
    return Path(__file__).parent.parent / "corpus"


@pytest.fixture
def twocents(tmp_path):
    """Runs the real command, by default in `tmp_path`. A traceback fails the test."""

    def run(*args, stdin=None, cwd=tmp_path, env=None):
        done = subprocess.run(
            [sys.executable, "-m", "twocents", *map(str, args)],
            input=stdin or "",
            cwd=cwd,
            env=os.environ | (env or {}),
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run
