"""The Python API, and the examples in its page."""

import doctest
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import twocents
from drafting import reviews, site, write


def test_the_documented_examples_run(examples, monkeypatch):
    monkeypatch.chdir(examples)
    page = (examples.parent / "docs/python-api.md").read_text("utf-8").replace("```", "\n")
    test = doctest.DocTestParser().get_doctest(page, {}, "python-api.md", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert (result.failed, result.attempted > 5) == (0, True)


@pytest.mark.parametrize("first", ["", "import twocents.topics.topic", "from twocents import tips"])
def test_topics_and_tips_are_functions_and_packages_in_any_order(first):
    code = f"""{first}
import twocents, twocents.topics.ranking as ranking
assert len(twocents.topics(category="hotel")) == ranking.LEADING and twocents.tips("x") == []"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_it_follows_the_corpus_and_serves_threads(tmp_path):
    def product(_):
        return twocents.check("", product="Larkfield P20", path=tmp_path).product

    site(tmp_path)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(product, range(40))) == {"lark-p20"}
    write(tmp_path, {"past.jsonl": reviews("other", ["The zoom is smooth."], "Larkfield P20")})
    assert product(0) == "other"


def test_bad_arguments_are_errors():
    with pytest.raises(twocents.TwocentsError, match="from 0 to 100"):
        twocents.check("", min_coverage=101)
    with pytest.raises(twocents.TwocentsError, match="longer than"):
        twocents.check("a" * 2_000_001)
    with pytest.raises(twocents.TwocentsError, match="give a product or a category"):
        twocents.topics()
