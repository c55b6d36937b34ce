import re
from pathlib import Path

import pytest

SAVED = Path(__file__).parent / "saved"
DRAFT = "---\nproduct: Pier\n---\nThe room faced the garden and we slept well.\n"
ADVERTS = "".join(f"Oak Table {n}\nDec {n}, 2020\nFor Sale\nLeeds Area\n" for n in range(1, 5))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ((SAVED / "shop-page-no-reviews.txt").read_text(), "does not look like reviews.*--split"),
        ((SAVED / "listing-page.html").read_text(), "the page has no reviews"),
        (ADVERTS, "does not look like reviews"),
        (" https://shop.example/kettle?page=2\n", "only a web address"),
        (DRAFT, "it is a draft.*--split file"),
        ("<!-- room: How was the room? -->\nIt faced the garden.", "it is a draft"),
    ],
)
def test_a_paste_that_is_no_reviews_is_refused(twocents, text, cause):
    done = twocents("corpus", "add", "-", "--product", "Pier", stdin=text)
    assert done.returncode == 2
    assert re.search(cause, " ".join(done.stderr.split()))


@pytest.mark.parametrize(
    ("text", "split", "added"), [("Kitchen\nGarden\nBasket\n", "line", 3), (DRAFT, "file", 1)]
)
def test_a_split_forces_it(twocents, text, split, added):
    done = twocents("corpus", "add", "-", "--product", "Pier", "--split", split, stdin=text)
    assert done.stderr.startswith(f"{added} added")


def test_a_draft_is_known_without_its_front_matter(twocents, tmp_path):
    copied = "Breakfast stops at nine."
    body = f"The room faced the **garden** and we slept well.\n\n{copied}\n"
    (tmp_path / "pier.md").write_text(f"---\nproduct: Pier\n---\n{body}")
    for text in (body, twocents("text", "pier.md").stdout):
        done = twocents("corpus", "add", "-", "--product", "Pier", stdin=text)
        assert (done.returncode, "it is a draft" in done.stderr) == (2, True)
    done = twocents("corpus", "add", "-", "--product", "Pier", stdin=copied)
    assert done.stderr.startswith("1 added")


def test_short_reviews_are_not_labels(read):
    assert len(read("a.txt", "great\nWorks well\nnot bad\nOK\nBroke.\n", product="P")) == 5


def test_a_byline_is_not_kept(read):
    review = "May {}, 2024\n4 out of 5 stars\nIt boils a full litre in three minutes.\n- {}\n"
    text = review.format(1, "B.B, | West Chester PA") + review.format(2, "vonda LeShaw")
    found = read("a.txt", text, product="P")
    assert [review.text for review in found] == ["It boils a full litre in three minutes."] * 2
