"""Cold profiles are mined by other processes, with the same result."""

import os

import pytest

from drafting import reviews, site
from twocents.checking import run
from twocents.checking.collect import Collector
from twocents.mining.topics import mining
from twocents.session import worker


@pytest.fixture
def check(tmp_path, monkeypatch):
    """Checks drafts of two products on two cores, and gives the leading topic of each."""
    past = reviews("a", [f"Zoom is {'so ' * n}slow." for n in range(30)])
    past += reviews("b", [f"The flash is {'so ' * n}harsh." for n in range(30)])
    drafts = {f"{name}.md": f"---\nproduct: {name}\n---\n" for name in "ab"}
    monkeypatch.chdir(site(tmp_path, files={"past.jsonl": past, **drafts}))
    monkeypatch.setattr(run, "_REVIEWS_A_WORKER", 1)
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: {0, 1}, raising=False)

    def leading():
        collector = Collector()
        collector.add_paths(drafts)
        return [
            r.suggestions[0].name for r in run.check_documents(collector.reviews.values(), print)
        ]

    return leading


@pytest.mark.parametrize("writable", [True, False])
def test_workers_do_the_mining_and_run_no_code_of_the_folder(
    check, tmp_path, home, monkeypatch, writable
):
    if not writable:
        (home / "cache").touch()
    (tmp_path / "queue.py").write_text("open('ran', 'w').close()")
    monkeypatch.delattr(mining, "mine_topics")
    assert check() == ["zoom", "flash"]
    assert not (tmp_path / "ran").exists()


def test_where_no_worker_starts_the_result_is_the_same(check, monkeypatch):
    monkeypatch.setattr(worker, "COMMAND", ("no-such-program",))
    assert check() == ["zoom", "flash"]
