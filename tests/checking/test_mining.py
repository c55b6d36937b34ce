"""Cold profiles are mined by other processes, with the same result."""

import os

from drafting import reviews, site
from twocents.checking import mining
from twocents.drafts.draft import parse_draft
from twocents.settings.load import load_settings
from twocents.workspace import Workspace


def test_workers_do_the_mining(tmp_path, monkeypatch):
    past = "".join(reviews(name, [f"The zoom on {name} is smooth."]) for name in "ab")
    settings = load_settings(site(tmp_path, files={"past.jsonl": past}))
    workspace = Workspace(settings)
    drafts = (parse_draft(f"---\nproduct: {name}\n---\n", None, settings) for name in "ab")
    subjects = [workspace.resolve(draft, settings)[0] for draft in drafts]
    monkeypatch.setattr(mining, "_REVIEWS_A_WORKER", 1)
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: {0, 1}, raising=False)
    given = mining.mined(subjects, workspace, settings, None)
    # Only a worker can have mined a subject by the time it is given back.
    assert [workspace.profiles.is_mined(subject) for subject in given] == [True, True]


def test_workers_run_no_code_of_the_folder_being_checked(tmp_path, monkeypatch):
    (tmp_path / "multiprocessing.py").write_text("open('ran', 'w').close()")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONSAFEPATH", "")
    test_workers_do_the_mining(tmp_path, monkeypatch)
    assert not (tmp_path / "ran").exists()
