"""The GitHub Action's check step, run by bash in a real repository, and the pre-commit hook."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from drafting import GOOD, THIN, write
from twocents.checking.walk import DOCUMENTS

pytestmark = pytest.mark.skipif(
    sys.platform == "win32" or not shutil.which("git"), reason="needs bash and git"
)


@pytest.fixture
def step(examples, tmp_path):
    action = yaml.safe_load((examples.parent / "action.yml").read_text("utf-8"))
    (script,) = [s["run"] for s in action["runs"]["steps"] if s.get("name") == "Check reviews"]
    repository = tmp_path / "site"
    write(repository, {"old.review.md": THIN, "gone.review.md": THIN})
    commit = "git add -A; git -c user.name=a -c user.email=a@example.com commit -qm a"
    subprocess.run(["bash", "-ec", f"git init -q; {commit}"], cwd=repository, check=True)
    write(repository, {"-new $(one).review.md": GOOD, "README.md": "Hello"})
    subprocess.run(["bash", "-ec", f"rm gone*; {commit}"], cwd=repository, check=True)

    def run(**inputs):
        given = {"PATHS": ".", "MIN_COVERAGE": "", "CHANGED_SINCE": ""} | inputs
        runner = {
            "RUNNER_TEMP": str(tmp_path),
            "GITHUB_STEP_SUMMARY": str(tmp_path / "summary"),
            "TWOCENTS": str(Path(sys.executable).with_name("twocents")),
        }
        command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script]
        env = os.environ | runner | given
        return subprocess.run(command, cwd=repository, env=env, capture_output=True, text=True)

    return run


def test_it_checks_everything_or_only_what_changed(step):
    everything, changed = step(), step(CHANGED_SINCE="HEAD^")
    assert (everything.returncode, "file=old.review.md" in everything.stdout) == (1, True)
    assert (changed.returncode, "file=-new $(one).review.md" in changed.stdout) == (0, True)
    assert step(CHANGED_SINCE="HEAD^", MIN_COVERAGE="100").returncode == 1
    assert step(CHANGED_SINCE="HEAD").returncode == 0


def test_an_unknown_commit_fails_rather_than_checking_nothing(step):
    done = step(CHANGED_SINCE="HEAD~5")
    assert (done.returncode, "fetch-depth" in done.stdout) == (2, True)


@pytest.mark.parametrize("since", ["", "HEAD^", "HEAD"])
@pytest.mark.parametrize("path", ["reveiws", "*.md"])
def test_a_path_that_does_not_exist_fails_rather_than_checking_nothing(step, path, since):
    done = step(PATHS=path, CHANGED_SINCE=since)
    assert (done.returncode != 0, path in done.stderr) == (True, True)


@pytest.fixture
def hook(examples):
    (only,) = yaml.safe_load((examples.parent / ".pre-commit-hooks.yaml").read_text("utf-8"))
    return only


def test_the_hook_takes_any_file_name_and_a_sites_own_args(hook, tmp_path, twocents):
    write(tmp_path, {"-a.review.md": GOOD, "b.review.md": GOOD, "README.md": "Hello"})
    # pre-commit runs the entry, then the site's args or else the hook's, then the files.
    entry = hook["entry"].split()[1:]
    assert twocents(*entry, *hook["args"], "-a.review.md", "README.md").returncode == 0
    assert twocents(*entry, "--min-coverage", "100", "b.review.md").returncode == 1


def test_the_hook_is_given_every_kind_of_document(hook):
    assert [kind for kind in DOCUMENTS if not re.search(hook["files"], f"a{kind}")] == []
