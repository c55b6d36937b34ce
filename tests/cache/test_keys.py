"""An upgrade needs no step by the user: what older code left in the cache is not used."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from twocents.paths import PACKAGE


@pytest.mark.parametrize(
    ("command", "file", "change"),
    [
        ("tips", "mining/tips/selection.py", "THRESHOLD = 2"),
        ("topics", "profiles/store.py", "SAMPLE = 1"),
    ],
)
def test_changed_code_mines_again(twocents, tmp_path, examples, command, file, change):
    package = shutil.copytree(PACKAGE, tmp_path / "site" / "twocents")

    def shown():
        asked = (command, "--product", "larkfield-p20", "--format", "json")
        done = twocents(*asked, cwd=examples, env={"PYTHONPATH": str(package.parent)})
        return json.loads(done.stdout)[command]

    before = shown()
    with (package / file).open("a", encoding="utf-8") as source:
        source.write(f"{change}\n")
    assert shown() != before


def test_a_key_covers_subfolders_and_every_byte(tmp_path):
    package = shutil.copytree(
        PACKAGE, tmp_path / "twocents", ignore=shutil.ignore_patterns("*.bin")
    )
    code = "from twocents.cache.keys import PROFILES, cache_key; print(cache_key(PROFILES))"

    def key():
        found = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.check_output([sys.executable, "-c", code], env=found)

    keys = [key(), key()]
    for file in ("guides/categories/hotel.toml", "models/words/vectors.npy"):
        data = (package / file).read_bytes()
        (package / file).write_bytes(data[:-1] + bytes([data[-1] ^ 1]))
        keys.append(key())
    assert keys[0] == keys[1]
    assert len(set(keys)) == 3
