import os
import shutil
import subprocess
import sys

from twocents.cache.store import Cache


def test_values_are_shared_by_kind_and_key():
    many = {str(n): bytes([n % 256]) for n in range(1200)}
    Cache().put_many("scores", many)
    Cache().put("topics", "1", b"")
    cache = Cache()
    assert cache.get_many("scores", [*many, "other"]) == many
    assert (cache.get("topics", "1"), cache.get("topics", "2")) == (b"", None)


def test_it_is_bounded_and_keeps_what_is_recent(home):
    cache = Cache(most_bytes=300_000)
    for n in range(100):
        cache.put("tips", str(n), os.urandom(20_000))
    assert cache.get("tips", "99")
    assert not cache.get("tips", "0")
    cache.close()
    assert sum(path.stat().st_size for path in (home / "cache").iterdir()) < 400_000


def test_damage_is_a_miss(home):
    cache = Cache()
    cache.put("tips", "a", b"sound value")
    cache.close()
    (path,) = (home / "cache").iterdir()
    path.write_bytes(path.read_bytes().replace(b"sound value", b"wrong value"))
    assert cache.get("tips", "a") is None
    cache.close()
    path.write_bytes(b"junk" * 5000)
    cache.put("tips", "a", b"again")
    assert Cache().get("tips", "a") == b"again"


def test_it_outlives_its_folder(home):
    cache = Cache()
    cache.put("tips", "a", b"1")
    shutil.rmtree(home / "cache", ignore_errors=True)
    cache.put("tips", "b", b"2")
    assert Cache().get("tips", "b") == b"2"


def test_it_works_where_it_cannot_write(home):
    (home / "cache").write_text("in the way")
    cache = Cache()
    cache.put("tips", "a", b"1")
    assert cache.get("tips", "a") == b"1"


def test_processes_write_at_once():
    code = "import sys; from twocents.cache.store import Cache; cache = Cache()\n"
    code += "for n in range(100): cache.put(sys.argv[1], str(n), b'x')"
    writers = [subprocess.Popen([sys.executable, "-c", code, kind]) for kind in "abc"]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert [len(Cache().get_many(kind, map(str, range(100)))) for kind in "abc"] == [100] * 3
