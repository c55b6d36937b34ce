"""Slips that would let reviews pass unchecked."""

import sys

import pytest

from drafting import GOOD, checked, write
from twocents.settings.load import load_settings

POST = "---\n{}: Cam\ncategory: camera\n---\nThe zoom is smooth and the pictures are sharp.".format


@pytest.mark.parametrize(
    ("settings", "key", "slip"), [("", "product", "prodcut"), ('product-key = "sku"', "sku", "suk")]
)
def test_a_mistyped_key_keeps_its_post_in_the_check(settings, key, slip, tmp_path, twocents):
    write(tmp_path, {"twocents.toml": settings, "good.md": POST(key), "bad.md": POST(slip)})
    done = twocents("check", "--format", "concise")
    assert f"bad.md:2:1: error: Unknown key '{slip}'. Did you mean '{key}'?" in done.stdout
    assert done.returncode == 1


@pytest.mark.parametrize(
    ("settings", "said", "status"),
    [
        (
            'include = ["content/reveiws/"]',
            "twocents.toml:1: warning: 'content/reveiws/' in include matches no file. "
            "Did you mean 'content/reviews/'?",
            1,
        ),
        ('[[overrides]]\npaths = ["content/", "revews/"]', ":2: warning: 'revews/' in paths", 1),
        ('include-where = {layout = "reveiw"}', "warning: 'layout: reveiw' in include-where", 1),
        ('exclude = ["public/"]', "note: 'public/' in exclude matches no file", 0),
    ],
)
def test_a_pattern_that_matches_nothing_is_named(settings, said, status, tmp_path, twocents):
    write(tmp_path, {"twocents.toml": settings, "content/reviews/a.md": POST("product")})
    done = twocents("check")
    assert (said in done.stderr, done.stderr.count("\n"), done.returncode) == (True, 1, status)
    assert twocents("check", "content/reviews/a.md").returncode == 0


def test_a_pattern_may_match_outside_the_folder_that_is_checked(tmp_path, twocents):
    settings = 'include = ["./a/", "b/*.md", "soon/", "!_index.*"]'
    write(tmp_path, {"twocents.toml": settings, "a/a.md": GOOD, "b/b.md": GOOD, "soon/.keep": ""})
    done = twocents("check", "a")
    assert (done.returncode, done.stderr) == (0, "")


def test_the_pattern_is_named_when_it_leaves_no_review(tmp_path, twocents):
    write(tmp_path, {"site/twocents.toml": 'include = "psots"', "site/posts/a.md": GOOD})
    done = twocents("check", cwd=tmp_path / "site")
    assert (done.returncode, "'psots' in include" in done.stderr) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_link_that_loops_or_leads_nowhere_is_skipped(tmp_path, twocents):
    write(tmp_path, {"a.review.md": GOOD})
    (tmp_path / "loop.md").symlink_to("loop.md")
    (tmp_path / "gone.review.md").symlink_to("nowhere")
    assert "Found 1 review" in twocents("init").stdout
    assert list(checked(twocents)) == ["a.review.md"]


def test_init_finds_reviews_by_their_layout_and_so_will_later_checks(tmp_path, twocents):
    review = "---\nlayout: review\nbook:\n  title: {}\n---\nThe plot wanders.".format
    titles = ["Iron Winter", "One Evening", "The Salt Road"]
    files = {f"_posts/2024/{n}.md": review(title) for n, title in enumerate(titles)}
    files |= {
        "_posts/2024/news.md": "---\nlayout: post\ntags: [code review]\n---\nNews.",
        "all.md": "---\nlayout: reviews\n---\n",
    }
    write(tmp_path, files)
    assert "Found 3 reviews" in twocents("init").stdout
    assert load_settings(tmp_path).include_where == (("layout", "review"),)
    write(tmp_path, {"_posts/2025/new.md": "---\nlayout: Review\n---\nGood."})
    found = [(entry["product"], entry["category"]) for entry in checked(twocents).values()]
    assert found == [(title, "book") for title in (*titles, None)]
