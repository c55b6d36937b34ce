"""Real processes, killed, starved of space or run at once, never cost a stored review."""

import json
import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from twocents.library import database
from twocents.library.store import Library, library_path
from twocents.library.writer import Added, Writer
from twocents.review import Review

COUNT = 3000
# The real command, with batches small enough that a short import has many.
SMALL_BATCHES = """
from twocents.library import writer
writer._BATCH_ROWS = 100
from twocents.cli.main import main
main()
"""


@pytest.fixture
def file(tmp_path):
    """A file to import into a library that holds one earlier review."""
    with Writer(library_path()) as writer:
        writer.add("/earlier.csv", [Review("earlier", "Stored long ago.")], Added())
    rows = (
        {"product": f"P{n % 7}", "category": "hotel", "text": f"Stay {n}. " * 20}
        for n in range(COUNT)
    )
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return tmp_path / "a.jsonl"


def start(file, **options):
    command = [sys.executable, "-c", SMALL_BATCHES, "corpus", "add", str(file)]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, cwd=file.parent, **options)


def held():
    """How many reviews came from the file, in a library that must be sound."""
    with closing(Library()) as library:
        library.verify()
        assert library.reviews(["earlier"])[0].text == "Stored long ago."
        count = sum(product.reviews for product in library.products())
        assert count == len(list(library.every_review()))
        return count - 1


def test_a_killed_import_is_finished_by_the_next(file):
    library, pauses, cut_short = Library(), random.Random(0), 0
    for _ in range(4):
        version = library.version()
        with start(file) as process:
            while library.version() == version and process.poll() is None:
                time.sleep(0.001)
            time.sleep(pauses.uniform(0, 0.03))
            process.kill()
        cut_short += 0 < held() < COUNT
    assert cut_short
    start(file).communicate()
    assert held() == COUNT


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot cap a process's files")
def test_a_full_disk_loses_nothing(file):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_FSIZE, (600_000, 600_000))

    process = start(file, preexec_fn=cap)
    assert "The disk may be full" in process.communicate()[1]
    assert process.returncode == 2
    assert held() < COUNT
    start(file).communicate()
    assert held() == COUNT


def test_imports_at_once_into_a_new_library(file):
    library_path().unlink()
    (file.parent / "b.jsonl").write_text('{"product": "earlier", "text": "Stored long ago."}')
    processes = [start(file), start(file.parent / "b.jsonl"), start(file)]
    messages = [process.communicate()[1] for process in processes]
    assert [process.returncode for process in processes] == [0, 0, 0], messages
    assert sum(int(message.split()[0].replace(",", "")) for message in messages) == COUNT + 1
    assert held() == COUNT


def test_check_reads_while_a_write_is_open(file, twocents):
    with closing(database.open_to_write(library_path())) as writing:
        writing.execute("BEGIN EXCLUSIVE")
        writing.execute("DELETE FROM products")
        done = twocents("check", "-", "--product", "earlier", "--format", "json", stdin="Fine.")
    assert json.loads(done.stdout)["files"][0]["product"] == "earlier"


def newer(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")


def foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


def overwritten(path):
    data = path.read_bytes()
    path.write_bytes(data[:40_000] + b"\xff" * (len(data) - 40_000))


HARMS = {
    "newer": (newer, "from a newer release"),
    "foreign": (foreign, "not a twocents library"),
    "junk": (lambda path: path.write_bytes(b"junk" * 9000), "is damaged"),
    "cut": (lambda path: path.write_bytes(path.read_bytes()[:50_000]), "is damaged"),
    "overwritten": (overwritten, "is damaged"),
}


@pytest.mark.parametrize("harm", HARMS)
def test_an_unusable_library_is_reported_and_left_untouched(file, twocents, harm):
    spoil, message = HARMS[harm]
    spoil(library_path())
    before = library_path().read_bytes()
    for command in (("add", file), ("list",)):
        done = twocents("corpus", *command)
        assert (done.returncode, message in done.stderr) == (2, True), done.stderr
    assert library_path().read_bytes() == before


@pytest.mark.skipif(
    sys.platform == "win32" or os.geteuid() == 0, reason="needs permissions to bind"
)
def test_a_read_only_folder_can_be_read(file, home, twocents):
    home.chmod(0o500)
    try:
        assert held() == 0
        assert "Check its permissions" in twocents("corpus", "add", file).stderr
    finally:
        home.chmod(0o700)


def test_a_writer_waits_for_the_file_lock(file):
    with database.locked(library_path()):
        process = start(file)
        assert "Waiting for another import" in process.stderr.readline()
        assert held() == 0
    process.communicate()
    assert held() == COUNT
