import json
from dataclasses import asdict

import pytest

from twocents.session.sitting import Record

SHORT = Record("camera", 9, "aspects", 40, ["a", "b", "c", "d"], ["a", "e"], 10, 5, 2, 30, 0, 0)
LONG = Record("camera", 9, "ra-n", 121, [], ["a"], 20, 40, 10, 50, 25, 44, simulated=True)


@pytest.fixture
def log(home):
    (home / "writing-log").mkdir()
    for number, record in enumerate((SHORT, LONG)):
        (home / "writing-log" / f"{number}.json").write_text(json.dumps(asdict(record)))
    return home / "writing-log"


def test_figures_6_and_7(twocents, log, tmp_path):
    done = twocents("evaluate", "sessions", "--plot", "study.svg")
    assert [" ".join(line.split()) for line in done.stdout.splitlines() if line] == [
        "A simulation: 1 of 2 reviews were replayed.",
        "Suggestions that were written about (Figure 6)",
        "words reviews noun precision noun recall topic precision topic recall",
        "up to 40 1 20.0% 40.0% 25.0% 50.0%",
        "over 120 1 50.0% 25.0% - -",
        "all 2 35.0% 32.5% 25.0% 50.0%",
        "Mean seconds of writing (Figure 7)",
        "reviews nouns phrases nouns again",
        "kept to nouns 1 30 0 0",
        "used phrases 1 50 25 44",
    ]
    assert "Suggestion relevance" in (tmp_path / "study.svg").read_text()


def test_a_log_that_is_given_twice_counts_once(twocents, log):
    done = twocents("evaluate", "sessions", log, log / "0.json", "--format", "json")
    assert json.loads(done.stdout)["overall"]["reviews"] == 2


@pytest.mark.parametrize("text", ["{", "[]", json.dumps(asdict(SHORT) | {"words": "many"})])
def test_another_file_is_named(twocents, log, text):
    (log / "odd.json").write_text(text)
    done = twocents("evaluate", "sessions")
    assert (done.returncode, "odd.json: this is no sitting" in done.stderr) == (2, True)
