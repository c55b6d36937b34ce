"""`twocents evaluate topics`, and the paper's strategies through the other commands."""

import json

import pytest

from twocents.settings.model import STRATEGIES


def test_every_strategy_at_every_level_with_a_plot(twocents, examples, tmp_path):
    reviews = examples / "reviews" / "hotel-marlinspur.jsonl"
    done = twocents("evaluate", "topics", reviews, "--format=json", "--targets=4", "--plot=a.svg")
    rows = json.loads(done.stdout)["rows"]
    assert [(row["strategy"], row["level"], row["targets"]) for row in rows] == [
        (name, level, 4) for name in STRATEGIES for level in (20, 40, 60, 80)
    ]
    last = {row["strategy"]: row for row in rows}
    assert last["gw-np"]["nouns"]["precision_min"] <= last["gw-np"]["nouns"]["precision_max"]
    assert last["aspects"]["aspects"]["new"] > last["ra-ans-n"]["aspects"]["new"] > 0
    figure = (tmp_path / "a.svg").read_text(encoding="utf-8")
    assert "Precision by exact nouns" in figure
    assert "Recall by aspect" in figure


def test_sparse_products_are_pooled_and_judged_by_a_list_of_ones_own(twocents, tmp_path):
    text = "{} " + "and then we were there again " * 4 + "with the kettle."
    rows = [{"product": f"p{n}", "text": text.format(n)} for n in range(12)]
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (tmp_path / "mine.yaml").write_text("boiling: kettle")
    done = twocents("evaluate", "topics", "a.jsonl", "--strategy=ra-df", "--aspects=mine.yaml")
    lines = done.stdout.splitlines()
    assert lines[0] == "12 target reviews, by category (1)"
    assert lines[-1].split() == ["ra-df", "80%", "10.0%", "100.0%", "1.0", "10.0%", "100.0%"]


@pytest.mark.parametrize(
    ("count", "options", "message"),
    [
        (3, [], "has the 10 reviews"),
        (12, [], "25 words"),
        (12, ["--plot=a.txt"], ".png"),
        (12, ["--plot=nowhere/a.png"], "no folder nowhere"),
    ],
)
def test_what_cannot_be_evaluated(twocents, tmp_path, count, options, message):
    rows = [{"product": "kettle", "text": f"It boiled {n} times."} for n in range(count)]
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    done = twocents("evaluate", "topics", "a.jsonl", *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_phrases_for_a_product(twocents, examples):
    options = ["--product=Larkfield P20", "--strategy=gw-np", "--format=json"]
    topics = json.loads(twocents("topics", *options, cwd=examples).stdout)["topics"]
    assert len(topics) == 10
    assert all(" " in topic["topic"] and topic["share"] > 0 for topic in topics)
