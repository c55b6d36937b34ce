"""Fixtures for the library's tests."""

import io

import pytest

from twocents.library.backing_up import back_up
from twocents.library.store import Library


@pytest.fixture
def corpus(twocents):
    """Runs a `corpus` command, which must end with `status`."""

    def run(*args, status=0, **options):
        done = twocents("corpus", *args, **options)
        assert done.returncode == status, done.stderr
        return done

    return run


@pytest.fixture
def write(tmp_path):
    """Writes a file beside the commands, and gives its name."""

    def run(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return name

    return run


@pytest.fixture
def texts():
    """The texts that the library holds, in order."""
    return lambda: sorted(review.text for review in Library().every_review())


@pytest.fixture(scope="session")
def everything():
    """All that a library says: its products, sources, and each source's copy of each review."""

    def read(path=None):
        library, stream = Library(path), io.StringIO()
        library.verify()
        back_up(library, stream)
        found = library.products(), library.sources(), stream.getvalue()
        library.close()
        return found

    return read
