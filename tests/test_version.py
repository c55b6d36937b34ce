"""An upgrade needs no step by the user: what older code left in the cache is not used."""

import json
import shutil

import pytest

from twocents.paths import PACKAGE


@pytest.mark.parametrize(
    ("command", "file", "change"),
    [
        ("tips", "tips/selection.py", "THRESHOLD = 2"),
        ("topics", "profiles.py", "SAMPLE = 1"),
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
