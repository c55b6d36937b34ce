"""Each rule, its place in the text, its severity, and how it is silenced."""

import re

import pytest

import twocents
from drafting import GOOD, PASSAGE, THIN, found, reviews, site, write
from twocents.settings.rules import RULES, rule_page

P20 = "---\nproduct: lark-p20\n---\n"


@pytest.mark.parametrize("rule", RULES)
def test_a_rules_page_shows_a_draft_that_breaks_it_and_one_that_does_not(rule, tmp_path):
    site(tmp_path, '[rules]\nno-tip = "info"')
    before, after = re.findall(r"```markdown\n(.*?)```", rule_page(rule).read_text("utf-8"), re.S)
    assert found(before, rule, path=tmp_path)
    left = found(after, rule, path=tmp_path)
    assert [each for each in left if each[0] != "info" or rule != "missing-topic"] == []


def test_findings_about_the_whole_draft_blame_no_word():
    places = [("info", "---")] * 3
    assert found(THIN, "missing-topic") == found(THIN + "And th", "missing-topic") == places
    assert found(THIN, "low-coverage") == [("warning", "---")]
    bare = twocents.check("\nI got it. Today.\r\nYes.", category="camera").diagnostics
    assert {(d.line, d.column, d.end_line, d.end_column) for d in bare} == {(2, 17, 2, 17)}


def test_no_finding_stands_on_the_word_being_typed():
    assert found("I think the zoom is", "bare-mention", category="camera") == []
    assert found("I think. The zoom\n", "bare-mention", category="camera") == [("hint", "zoom")]


def test_a_required_topic_is_an_error_where_it_was_asked_for():
    text = THIN.replace("camera", "camera\nmust-cover: [Battery, wrist strap]")
    assert found(text, "missing-topic")[:2] == [("error", "Battery"), ("error", "wrist strap")]


def test_the_default_minimum_rises_with_past_reviews_and_a_set_one_does_not(tmp_path):
    many = reviews("lark-p20", [f"The zoom is smooth on day {n}." for n in range(20)])
    site(tmp_path, files={"past.jsonl": many})
    for given, expected in ((None, [20, 10]), (15, [15, 15])):
        checks = (twocents.check(t, path=tmp_path, min_coverage=given) for t in (P20, THIN))
        assert [report.minimum for report in checks] == expected


def test_severities_are_set_in_the_settings(tmp_path):
    site(tmp_path, 'suggestions = 1\n[rules]\nlow-coverage = "off"\nmissing-topic = "error"')
    assert [(d.rule, d.severity) for d in twocents.check(THIN, path=tmp_path).diagnostics] == [
        ("missing-topic", "error")
    ]


@pytest.mark.parametrize(
    "comment",
    [
        "<!-- twocents: ignore low-coverage -->",
        "<!--twocents-disable bare-mention, low-coverage-->",
        "<!-- twocents: ignore low-coverage -- a first look -->",
        "{/* twocents: ignore low-coverage */}",
    ],
)
def test_a_comment_silences_a_rule(comment):
    assert twocents.check(THIN + comment).passed
    assert not twocents.check(f"{THIN}\n```\n{comment}\n```").passed


def test_ignore_next_reaches_one_paragraph():
    text = "<!-- twocents: ignore-next bare-mention -->\nZoom.\nLens.\n\nFlash.\n"
    assert found(text, "bare-mention", category="camera") == [("hint", "Flash")]


@pytest.mark.parametrize(
    "dodge",
    [
        "---\nproduct: lark-p20\nignore-topics: [battery, Battery Life]\nmust-cover: []\n---\n",
        "---\nproduct: lark-p20\ncategory: book\n---\n",
        P20 + "<!-- twocents: ignore missing-topic -->",
    ],
)
def test_a_draft_cannot_drop_what_the_settings_require(dodge, tmp_path):
    site(tmp_path, '[[overrides]]\ncategories = "cameras"\nmust-cover = ["battery"]')
    report = twocents.check(dodge, path=tmp_path)
    assert [d.topic for d in report.diagnostics if d.severity == "error"] == ["battery"]


def test_ignoring_every_open_topic_does_not_pass():
    names = ", ".join(topic.name for topic in twocents.topics(category="camera", n=99))
    assert found(THIN.replace("camera", f"camera\nignore-topics: [{names}]"), "low-coverage")


def test_a_locked_rule_cannot_be_dodged(tmp_path):
    site(tmp_path, 'locked = ["low-coverage", "copied-text"]')
    silenced = THIN + "<!-- twocents: ignore low-coverage -->"
    assert found(silenced, "low-coverage", path=tmp_path)
    assert found(silenced, "bad-comment", path=tmp_path) == [("error", "low-coverage")]
    assert found(
        GOOD.replace("camera", "camera\nignore-topics: lens"), "low-coverage", path=tmp_path
    )
    published = f"---\nproduct: lark-p20\npublished: true\n---\n{PASSAGE}"
    assert found(published, "copied-text", path=tmp_path)


@pytest.mark.parametrize("lead", ["", "Well. ", "Well now. ", "Café 😀, well now. "])
@pytest.mark.parametrize(
    "pasted", [PASSAGE, PASSAGE.upper(), PASSAGE.replace(" and ", ",\n*and* ")]
)
def test_a_pasted_passage_is_caught(lead, pasted, tmp_path):
    ((severity, place),) = found(P20 + lead + pasted, "copied-text", path=site(tmp_path))
    assert severity == "warning"
    assert pasted.startswith(place)
    assert len(place.split()) >= 18


@pytest.mark.parametrize(
    "text",
    [
        f"{P20}> {PASSAGE}",
        f'{P20}One owner wrote "{PASSAGE}"',
        f"{P20}The strap lug worked loose on mine as well.",
    ],
)
def test_quoting_is_not_copying(text, tmp_path):
    assert found(text, "copied-text", path=site(tmp_path)) == []


def test_a_stock_phrase_is_not_copying(tmp_path):
    past = [f"{'Well ' * n}{PASSAGE} {'Yes ' * n}" for n in range(9)]
    site(tmp_path, files={"past.jsonl": reviews("lark-p20", past)})
    assert found(P20 + PASSAGE, "copied-text", path=tmp_path) == []


def test_a_long_product_name_is_not_copying(tmp_path):
    name = "Larkfield P20 16 MP Compact Camera with 5x Optical Zoom and 3 Inch Screen in Slate"
    site(tmp_path, files={"past.jsonl": reviews("lark-p20", [f"{name} is fine."], name)})
    assert found(f"{P20}I got the {name}.", "copied-text", path=tmp_path) == []


def test_a_review_is_no_copy_of_itself(tmp_path):
    write(tmp_path, {"twocents.toml": 'corpus = ["old/*.md"]', "old/a.md": P20 + PASSAGE})
    assert found(P20 + PASSAGE, "copied-text", path=tmp_path / "old/a.md") == []
    assert found(P20 + PASSAGE, "copied-text", path=tmp_path / "b.md")


OWN = (
    "My own went to Lisbon for a week in March, sat in a wet coat pocket on every tram, "
    "and never once failed to wake when a good doorway came along."
)
PUBLISHED = P20.replace("p20", "p20\npublished: true\ntitle: Small")


@pytest.mark.parametrize(
    ("past", "text", "expected"),
    [
        ([OWN], f"# Small\n\n{OWN} Still true.", []),
        ([f'{OWN} Kim said "{PASSAGE}"'], f'{OWN} Kim said "{PASSAGE}"', []),
        ([PASSAGE], f"{OWN} {PASSAGE}", ["third day"]),
        ([f"{OWN} {PASSAGE}"], PASSAGE, ["third day"]),
        ([f"{OWN} {PASSAGE}", PASSAGE], f"{OWN} {PASSAGE}", ["third day"]),
    ],
)
def test_published_excuses_the_posts_own_copy_alone(past, text, expected, tmp_path):
    site(tmp_path, files={"past.jsonl": reviews("lark-p20", past, title="Small!")})
    places = [place for _, place in found(PUBLISHED + text, "copied-text", path=tmp_path)]
    assert len(places) == len(expected)
    assert all(
        part in place and "Lisbon" not in place
        for part, place in zip(expected, places, strict=True)
    )


@pytest.mark.parametrize("title", ["", "Another's"])
def test_published_does_not_excuse_a_whole_review_under_another_title(title, tmp_path):
    site(tmp_path, files={"past.jsonl": reviews("lark-p20", [PASSAGE], title=title)})
    for head in (PUBLISHED, PUBLISHED.replace("title: Small", "")):
        assert found(head + PASSAGE, "copied-text", path=tmp_path)


def test_a_post_may_be_renamed_but_not_copied(tmp_path, twocents):
    write(tmp_path, {"a.md": P20 + PASSAGE})
    twocents("corpus", "add", "a.md")
    assert found(PUBLISHED + PASSAGE, "copied-text", path=tmp_path / "b.md")
    (tmp_path / "a.md").rename(tmp_path / "b.md")
    assert found(P20 + PASSAGE, "copied-text", path=tmp_path / "b.md") == []


@pytest.mark.parametrize(
    ("name", "expected"),
    [("Larkfield", "warning"), ("Larkfeild P20", "warning"), ("Teapot", "info"), ("0123", None)],
)
def test_unknown_products(name, expected, tmp_path):
    text = f"---\nproduct: {name}\n---\n"
    assert found(text, "unknown-product") == []
    findings = found(text, "unknown-product", path=site(tmp_path))
    assert findings == ([(expected, name)] if expected else [])


def test_a_draft_in_spanish_is_told_why_it_scores_nothing():
    prompts = "<!-- " + "How do the pictures turn out? " * 40 + "-->\n"
    spanish = "Las fotos son muy nítidas y la batería dura dos días, pero es muy lenta. "
    (told,) = [d for d in twocents.check(prompts + spanish).diagnostics if d.rule == "not-english"]
    assert "in Spanish" in told.message
    assert found(f'{GOOD}The box says "{spanish}"', "not-english") == []
