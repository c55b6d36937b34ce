import json


def test_a_products_topics_come_best_first(twocents, examples):
    done = twocents("topics", "--product", "hotel marlinspur", "--format", "json", cwd=examples)
    topics = json.loads(done.stdout)["topics"]
    shares = [topic["share"] for topic in topics]
    assert len(topics) == 10
    assert shares == sorted(shares, reverse=True)
    assert "receptionist" in next(t for t in topics if t["topic"] == "staff")["terms"]


def test_a_category_needs_no_reviews(twocents):
    done = twocents("topics", "--category", "Earbuds", "-n", "3")
    assert done.returncode == 0
    assert "sound" in done.stdout
    assert len(done.stdout.splitlines()) == 3


def test_an_unknown_product_gets_a_guide_and_a_word_on_why(twocents):
    done = twocents("topics", "--product", "Ostrander Air Fryer")
    assert done.returncode == 0
    assert "corpus add" in done.stderr
    assert "air-fryer guide" in done.stderr


def test_bad_requests_name_their_cause(twocents, examples):
    for args, cause in (
        ([], "--product or --category"),
        (["--category", "zzyzx"], "no guide for the category 'zzyzx'"),
        (["--product", "Hotel Marlinspru"], "hotel-marlinspur"),
        (["--category", "car", "--strategy", "ra-n"], "need past reviews"),
    ):
        done = twocents("topics", *args, cwd=examples)
        assert (done.returncode, done.stdout) == (2, "")
        assert cause in done.stderr


def test_a_products_name_cannot_steer_the_terminal(twocents, tmp_path):
    rows = [
        {"product": p, "product_name": f"Lamp \x1b[2J{p}", "text": f"The {p} shade is lovely."}
        for p in ("red", "green")
    ]
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    twocents("corpus", "add", "rows.jsonl")
    done = twocents("topics", "--product", "lamp")
    assert "matches several products" in done.stderr
    assert "\x1b" not in done.stderr
