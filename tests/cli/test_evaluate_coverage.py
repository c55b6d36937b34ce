"""`twocents evaluate coverage`, on model-written texts in each format."""

import json

import pytest

OPOSUM = """Battery|None|Price|Size_Fit

P1-0000
It died in an afternoon,\t0
and the price is steep.\t2

P2-0000
My cat approves.\t0
I paid $40.\t1
"""
SEMEVAL = """<sentences>
<sentence id="1"><text>The waiter was rude.</text>
  <aspectCategories><aspectCategory category="service"/></aspectCategories></sentence>
<sentence id="2"><text>The soup was a bargain.</text>
  <Opinions><Opinion category="FOOD#PRICES"/></Opinions></sentence>
<sentence id="3"><text>We went on Friday.</text>
  <aspectCategories><aspectCategory category="anecdotes/miscellaneous"/></aspectCategories>
</sentence>
</sentences>"""


@pytest.fixture
def evaluate(twocents, tmp_path):
    def run(name, text, *args):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return twocents("evaluate", "coverage", name, *args)

    return run


def test_oposum_is_scored_by_review(evaluate):
    result = json.loads(evaluate("a.asp", OPOSUM, "--format", "json", "--mistakes").stdout)
    assert (result["labelled"], result["precision"], result["recall"]) == (3, 2 / 3, 2 / 3)
    assert (result["baseline_precision"], result["baseline_recall"]) == (1, 1 / 3)
    wrong = [(each["topic"], each["words"]) for each in result["mistakes"]]
    assert wrong == [("battery", []), ("price", ["I paid", "$40"])]


def test_semeval_labels_of_both_years(evaluate):
    rows = [line.split() for line in evaluate("a.xml", SEMEVAL).stdout.splitlines()]
    assert [row[0] for row in rows[1:]] == ["a.xml", "food", "price", "service", "all"]
    assert rows[-1] == ["all", "3", "1.00", "1.00", "-", "0.00"]


def test_the_halves_share_out_the_texts(evaluate):
    rows = "\n".join(json.dumps({"text": f"It cost ${n}.", "topics": ["Price"]}) for n in range(20))
    counts = [
        json.loads(evaluate("a.jsonl", rows, "--half", half, "--format", "json").stdout)["labelled"]
        for half in ("tuning", "held-out")
    ]
    assert sum(counts) == 20
    assert min(counts) > 0


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "text", "expected OpoSum"),
        ("a.xml", "<sentences>", "a.xml: no element found"),
        ("a.xml", "<sentences/>", "found no text"),
        ("a.asp", "Price\nP1-0\nCheap.\t7", "line 3"),
        ("a.asp", "Price\nP1-0\nVery cheap.", "line 3"),
        ("a.jsonl", '\n{"text": "Fine."}', 'line 2 needs a "text" and a list of "topics"'),
    ],
)
def test_bad_input(evaluate, name, text, message):
    done = evaluate(name, text)
    assert done.returncode == 2
    assert message in done.stderr
