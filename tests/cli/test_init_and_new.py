"""`twocents init` and `twocents new`."""

import pytest

from drafting import PASSAGE, checked, reviews, site, write
from twocents.draft import parse_draft
from twocents.settings.load import load_settings
from twocents.settings.model import Settings
from twocents.template import draft_template


def test_init_adopts_a_site_as_it_is(tmp_path, twocents):
    past = reviews("p20", [f"{PASSAGE} Write to kim@example.com"], "Larkfield P20")
    body = "\n---\nThe zoom is smooth and the pictures are sharp."
    files = {
        "site/content/kit/a.md": "---\nsku: p20" + body,
        "site/content/kit/b/index.md": "---\ntitle: Larkfield P20 review" + body,
        "site/content/kit/teapot.md": "---\ntitle: A teapot" + body,
        "site/content/kit/_index.md": "---\ntitle: Kit" + body,
        "site/content/about.md": "---\ntitle: About us" + body,
    }
    write(tmp_path, files | {"past.jsonl": past})
    twocents("corpus", "add", "past.jsonl")
    root = tmp_path / "site"
    said = twocents("init", "--export", cwd=root).stdout
    assert "Found 3 reviews" in said
    assert "\n  content/kit/teapot.md\n" in said
    assert f"Proposed min-coverage = {load_settings(root).min_coverage}," in said
    assert "kim@" not in (root / "twocents-reviews.jsonl").read_text()

    elsewhere = checked(twocents, cwd=root, env={"TWOCENTS_HOME": str(tmp_path / "ci")})
    assert [entry["product"] for entry in elsewhere.values()] == ["p20", "p20", None]

    written = (root / "twocents.toml").read_text()
    assert '# "teapot" = "PRODUCT-ID"' in written
    assert "is unchanged" in twocents("init", cwd=root).stdout
    assert (root / "twocents.toml").read_text() == written


def test_init_works_in_an_empty_folder(tmp_path, twocents):
    assert twocents("init").returncode == 0
    assert load_settings(tmp_path).min_coverage == Settings().min_coverage


def test_new_starts_a_draft_that_covers_nothing_and_never_overwrites(tmp_path, twocents):
    site(tmp_path)
    assert twocents("new", "Larkfield", "P20").stdout == "larkfield-p20.review.md\n"
    (entry,) = checked(twocents).values()
    assert (entry["product"], entry["coverage"]) == ("lark-p20", 0)
    write(tmp_path, {"larkfield-p20.review.md": "Mine."})
    assert twocents("new", "Larkfield P20").returncode == 2
    assert (tmp_path / "larkfield-p20.review.md").read_text() == "Mine."


@pytest.mark.parametrize("name", ["0123", "null", "A: b # c", '7" "tablet"', "- [x]", "Café 😀"])
def test_any_name_survives_the_template(name):
    draft = parse_draft(draft_template(name), None, Settings())
    assert (draft.product.text, draft.problems) == (name, ())
