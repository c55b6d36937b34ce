"""The front matter's `covered`."""

import pytest

import twocents
from drafting import GOOD, THIN, found, site


def claiming(topics, text=THIN):
    return text.replace("camera", f"camera\ncovered: [{topics}]")


def test_a_claimed_topic_is_covered_where_it_is_listed():
    text = claiming("Battery, zoom, no such thing")
    report = twocents.check(text)
    covered = {each["topic"]: each["spans"] for each in report.as_json()["covered"]}
    listed = {topic: [text[a:b] for a, b in spans] for topic, spans in covered.items()}
    assert listed == {"battery": ["Battery"], "zoom": ["zoom"]}
    assert not covered.keys() & {topic.name for topic in report.suggestions}
    assert report.coverage > twocents.check(THIN).coverage


def test_json_says_whether_a_draft_passed_and_counts_spans_in_code_points():
    text = "😀 é. The zoom is smooth."
    entry = twocents.check(text, category="camera", min_coverage=0).as_json()
    ((start, end),) = next(each["spans"] for each in entry["covered"] if each["topic"] == "zoom")
    assert text[start:end] in ("zoom", "The zoom is smooth.")
    assert entry["passed"] is True
    assert twocents.check(THIN).as_json()["passed"] is False


@pytest.mark.parametrize("word", ["battery", "Battery Life"])
def test_a_claim_meets_the_drafts_own_must_cover_but_not_the_settings(word, tmp_path):
    def errors(text, **options):
        return [d.topic for d in twocents.check(text, **options).diagnostics if d.fails and d.topic]

    site(tmp_path, 'must-cover = ["battery"]')
    assert errors(claiming(word), path=tmp_path) == ["battery"]
    assert errors(claiming(word).replace("camera", "camera\nmust-cover: battery")) == []


def test_claims_and_ignored_topics_share_one_limit():
    names = [topic.name for topic in twocents.topics(category="camera", n=6)]
    assert found(claiming(", ".join(names[:5])), "low-coverage") == []
    assert found(claiming(", ".join(names)), "low-coverage") == [("warning", names[5])]
    both = claiming(", ".join(names[:5])).replace("]", f"]\nignore-topics: {names[5]}")
    assert found(both, "low-coverage") == [("warning", names[5])]


def test_a_locked_minimum_allows_only_claims_that_the_text_bears_out(tmp_path):
    site(tmp_path, 'locked = ["low-coverage"]')
    assert found(claiming("flash", GOOD), "low-coverage", path=tmp_path) == [("warning", "flash")]
    assert found(claiming("zoom", GOOD), "low-coverage", path=tmp_path) == []
