"""The Python API, and the examples in its page."""

import doctest
from concurrent.futures import ThreadPoolExecutor

import pytest

import twocents
from drafting import PASSAGE, reviews, site, write


def test_the_documented_examples_run(examples, monkeypatch):
    monkeypatch.chdir(examples)
    page = (examples.parent / "docs/python-api.md").read_text("utf-8").replace("```", "\n")
    test = doctest.DocTestParser().get_doctest(page, {}, "python-api.md", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert (result.failed, result.attempted > 5) == (0, True)


def test_it_follows_the_corpus_and_serves_threads(tmp_path):
    def product(_):
        return twocents.check("", product="Larkfield P20", path=tmp_path).product

    site(tmp_path)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(product, range(40))) == {"lark-p20"}
    write(tmp_path, {"past.jsonl": reviews("other", ["The zoom is smooth."], "Larkfield P20")})
    assert product(0) == "other"


def test_must_cover_adds_to_the_sites_own(tmp_path):
    site(tmp_path, 'must-cover = ["price"]')
    for words in (["zoom", "flash"], "zoom, flash"):
        report = twocents.check("Fine.", category="camera", must_cover=words, path=tmp_path)
        errors = {found.topic for found in report.diagnostics if found.severity == "error"}
        assert errors == {"price", "zoom", "flash"}


def test_the_documented_form_settings_read_prose_and_cannot_be_silenced(examples, tmp_path):
    page = (examples.parent / "docs/python-api.md").read_text("utf-8")
    settings = page.split("```toml\n")[1].split("```")[0]
    write(tmp_path, {"twocents.toml": settings, "past.jsonl": reviews("p20", [PASSAGE])})

    def failures(text):
        report = twocents.check(text, product="p20", path=tmp_path, plain=True)
        return [found.rule for found in report.diagnostics if found.fails]

    good = "    The zoom is smooth and the pictures are sharp. "
    assert failures(good) == []
    assert "low-coverage" in failures("<!-- twocents: ignore low-coverage -->")
    assert failures(f"---\npublished: true\n---\n{good}{PASSAGE}") == ["copied-text"]


@pytest.mark.parametrize(
    "form",
    [
        "> {}",
        "```\n{}",
        "<!-- {} -->",
        "---\ntitle: {}\n---",
        "~~{}~~",
        "<s>{}</s>",
        "\ufeff{}\r\n",
    ],
)
def test_plain_text_has_no_markup(form):
    report = twocents.check(form.format("The zoom is smooth."), category="camera", plain=True)
    assert [topic.name for topic in report.covered] == ["zoom"]
    assert len(report.draft.prose) == len(report.draft.text)


def test_plain_text_cannot_name_a_product_or_claim_a_topic():
    text = "---\nproduct: x\ncategory: hotel\ncovered: [zoom]\nmust-cover: [\n---\n"
    report = twocents.check(text, category="camera", plain=True)
    assert (report.product, report.category, report.draft.covered) == (None, "camera", ())
    assert "bad-front-matter" not in [found.rule for found in report.diagnostics]


@pytest.mark.parametrize("path", ["typo", "typo/form.txt"])
def test_a_mistyped_folder_is_an_error(path, tmp_path):
    with pytest.raises(twocents.TwocentsError, match="typo: no such folder"):
        twocents.check("", path=tmp_path / path)
    with pytest.raises(twocents.TwocentsError, match="typo: no such folder"):
        twocents.tips("p20", path=tmp_path / path)


def test_bad_arguments_are_errors():
    with pytest.raises(twocents.TwocentsError, match="should be text, not NoneType"):
        twocents.check(None)
    with pytest.raises(twocents.TwocentsError, match="should be text in quotes, not 3"):
        twocents.check("", must_cover=[3])
    with pytest.raises(twocents.TwocentsError, match="from 0 to 100"):
        twocents.check("", min_coverage=101)
    with pytest.raises(twocents.TwocentsError, match="longer than"):
        twocents.check("a" * 2_000_001)
    with pytest.raises(twocents.TwocentsError, match="give a product or a category"):
        twocents.topics()
