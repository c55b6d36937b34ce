"""The `corpus` commands, as a user runs them. The reviews are model-written."""

import json

import pytest

ONE = "The room faced the garden and we slept well with the window open all night."
TWO = "Breakfast stops at nine, which is early, so come down before the tour groups do."
THREE = "Ask for the top floor if stairs do not bother you, because it is much quieter."
CSV = f"""sku,product name,author,title,body,stars
H1,Pier House Hotel,Ada Quen,Quiet,{ONE},5
H1,Pier House Hotel,Bo Marl,,"{TWO}",3
H2,Dune Lodge,Cy Dunn,,"{THREE} Ring me on 555-010-0199.",4
H2,Dune Lodge,Di Roe,No words,,4
"""


@pytest.fixture
def corpus(twocents, tmp_path):
    """Runs a subcommand, which must succeed unless `status` says otherwise."""
    (tmp_path / "a.csv").write_text(CSV)

    def run(*args, status=0, **options):
        done = twocents("corpus", *args, **options)
        assert done.returncode == status, done.stderr
        return json.loads(done.stdout) if "json" in args else done

    return run


def counts(corpus):
    return {p["product"]: p["reviews"] for p in corpus("list", "--format", "json")["products"]}


def test_adding_reports_its_choices_and_counts(corpus, home):
    assert corpus("add", "a.csv", "--category", "hotels").stderr.splitlines() == [
        "note: a.csv: columns text=body, title=title, product=sku, product_name=product name, "
        "rating=stars",
        "a.csv:5: skipped, no text",
        "3 added, 0 already held, 1 skipped (1 no text); 2 products.",
    ]
    assert "0 added, 3 already held" in corpus("add", "*.csv", "--category", "hotel").stderr
    assert corpus("list", "--format", "json")["products"][0] == {
        "product": "H1",
        "name": "Pier House Hotel",
        "category": "hotel",
        "category_guessed": False,
        "reviews": 2,
    }
    assert not any(b"Quen" in path.read_bytes() for path in home.glob("library*"))


def test_export_round_trips_and_redacts(corpus, tmp_path):
    corpus("add", "a.csv")
    exported = corpus("export").stdout
    other = {"TWOCENTS_HOME": str(tmp_path / "other")}
    corpus("add", "-", stdin=exported, env=other)
    assert corpus("export", env=other).stdout == exported
    redacted = corpus("export", "--redact", "--product", "dune lodge").stdout
    assert json.loads(redacted)["text"] == f"{THREE} Ring me on [phone]."


def test_a_changed_file_loses_nothing_unless_asked(corpus, tmp_path):
    corpus("add", "a.csv")
    (tmp_path / "a.csv").write_text("sku,body\nH3,New.\n")
    assert "3 of the reviews that it held before" in corpus("add", "a.csv").stderr
    assert counts(corpus) == {"H1": 2, "H2": 1, "H3": 1}
    assert "3 removed" in corpus("add", "a.csv", "--replace").stderr
    assert counts(corpus) == {"H3": 1}


def test_an_edited_review_replaces_itself_but_not_another_products(corpus, tmp_path):
    for product, text in (("H1", ONE), ("H1", TWO), ("H2", THREE)):
        (tmp_path / "mine.md").write_text(f"---\nproduct: {product}\n---\n{text}")
        corpus("add", "mine.md")
    assert [json.loads(line)["text"] for line in corpus("export").stdout.splitlines()] == [
        TWO,
        THREE,
    ]


def page(*texts):
    return "".join(f"Ada Quen\n3 reviews\n2 months ago\n{text}\nLike\nShare\n" for text in texts)


def test_overlapping_pastes_add_each_review_once(corpus, home):
    def paste(text, *flags):
        done = corpus("add", "-", "--product", "Pier", "--format", "json", *flags, stdin=text)
        return done["added"], done["held"]

    first = page(ONE, TWO[:60] + "… More")
    assert paste(first, "--dry-run") == (2, 0)
    assert not list(home.glob("library*"))
    assert paste(first) == (2, 0)
    assert paste(page(TWO, THREE), "--dry-run") == paste(page(TWO, THREE)) == (1, 1)
    assert paste(first + page(THREE)) == (0, 3)
    assert {json.loads(line)["text"] for line in corpus("export").stdout.splitlines()} == {
        ONE,
        TWO,
        THREE,
    }


def test_a_product_is_joined_only_by_its_id_or_whole_name(corpus):
    corpus("add", "a.csv")
    corpus("add", "-", "--product", "pier house hotel", stdin="Lovely.")
    assert "--product 'H1'" in corpus("add", "-", "--product", "Pier", stdin="Long.").stderr
    assert counts(corpus) == {"H1": 3, "H2": 1, "Pier": 1}


def test_bad_sources(corpus, tmp_path, home):
    assert corpus("add", "a.csv", "b.csv", status=2).stderr == "error: b.csv: no such file\n"
    (tmp_path / "b.jsonl").write_text("{broken\n")
    assert "b.jsonl:1: skipped, broken JSON" in corpus("add", "b.jsonl", status=2).stderr
    assert not list(home.glob("library*"))
    (tmp_path / "c.csv").write_text(f"text\n{ONE}\n")
    done = corpus("add", ".", "--format", "json", status=2)
    assert (done["added"], len(done["errors"])) == (3, 1)
    assert "Give --product NAME" in done["errors"][0]


def test_it_says_when_drafts_here_will_not_use_the_library(corpus, tmp_path):
    (tmp_path / "twocents.toml").write_text('corpus = ["a.csv"]')
    assert "not your library" in corpus("add", "-", "--product", "X", stdin="Fine.").stderr
    assert counts(corpus) == {"H1": 2, "H2": 1}


def test_search(corpus):
    corpus("add", "a.csv")
    found = corpus("search", "peir hous", "--format", "json")
    assert [product["product"] for product in found["products"]] == ["H1"]
    found = corpus("search", 'STAIR "top floor"', "--format", "json")
    assert (found["products"], [r["product"] for r in found["reviews"]]) == ([], ["H2"])
    assert corpus("search", "the", "--product", "H1").stdout.count("Pier House") == 2


def test_remove_asks_first(corpus, tmp_path):
    (tmp_path / "b.csv").write_text(f'sku,body\nH1,"{TWO}"\nH3,Other.\n')
    corpus("add", "a.csv", "b.csv")
    for answer in ("n\n", ""):
        assert "nothing was changed" in corpus("remove", "H1", stdin=answer, status=2).stderr
    assert "whole name" in corpus("remove", "pier", "--yes", status=2).stderr
    (tmp_path / "a.csv").unlink()
    assert "2 reviews removed" in corpus("remove", "a.csv", stdin="y\n").stderr
    assert counts(corpus) == {"H1": 1, "H3": 1}
    corpus("remove", "--product", "H3", "--yes")
    assert "is sound, with 1 review" in corpus("verify").stderr


def test_a_found_review_is_no_command_to_a_ci_runner(corpus, tmp_path):
    (tmp_path / "b.csv").write_text(f"product,text\n::error::x,::error::{ONE}\n")
    corpus("add", "b.csv", "--category", "hotel")
    assert corpus("search", "garden").stdout == f"\n∶:error::x\n  ∶:error::{ONE}\n"


def test_an_editor_is_given_a_question_in_place_of_an_option(corpus, tmp_path):
    for name in ("b.csv", "c.csv"):
        (tmp_path / name).write_text(f'alpha,beta\n"{ONE}","{TWO}"\n"{THREE}","{ONE}"\n')
    (asked,) = corpus("add", "b.csv", "c.csv", "--format", "json", status=2)["questions"]
    assert (asked["text"], len(asked["sources"])) == ("Which column holds the reviews?", 2)
    (beta,) = [answer for answer in asked["answers"] if answer["label"] == "beta"]
    assert beta["sample"] == TWO

    again = ("add", *asked["sources"], beta["option"], "--format", "json")
    assert [asked["takes_product"] for asked in corpus(*again, status=2)["questions"]] == [True]
    assert corpus(*again, "--product=Dune Lodge")["added"] == 2


def test_undo_can_be_held_to_one_change(corpus):
    first = corpus("add", "a.csv", "--format", "json")["change"]
    second = corpus("add", "-", "--product=H3", "--format", "json", stdin=ONE)["change"]
    assert "has changed since" in corpus("undo", f"--change={first}", status=2).stderr
    corpus("undo", f"--change={second}")
    assert counts(corpus) == {"H1": 2, "H2": 1}


@pytest.mark.parametrize(
    "pasted", ["Home\nShop\nBasket\nSign in\n" * 5, f"---\nproduct: a\n---\n{ONE}"]
)
def test_a_refused_paste_can_be_forced_by_an_answer(corpus, pasted):
    add = ("add", "-", "--product=a", "--format", "json")
    (asked,) = corpus(*add, stdin=pasted, status=2)["questions"]
    assert corpus(*add, asked["answers"][-1]["option"], stdin=pasted)["added"] == 1
