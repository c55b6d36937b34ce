"""Each format, given a draft whose name and words try to break out of it."""

import json
import re
from dataclasses import replace
from html.parser import HTMLParser
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

import twocents
from drafting import GOOD, THIN
from twocents.checking.reports import concise, full, github, gitlab, html, junit, sarif
from twocents.checking.reports import json as json_report

NAME = "a, b: <i>|100%.md"
TEXT = (
    '---\ncategory: camera\nmust-cover: ["<script>\\e[31m\\n::error::[a](b){0}\\uffff"]\n---\n'
    "日本 The zoom is smooth. Flash. \x1b[2J <script>alert(1)</script>\n"
)


@pytest.fixture
def reports(monkeypatch):
    for variable in ("GITHUB_WORKSPACE", "CI_PROJECT_DIR"):
        monkeypatch.delenv(variable, raising=False)
    return [
        replace(twocents.check(TEXT, min_coverage=50), path=NAME),
        replace(twocents.check(GOOD), path="good.md"),
    ]


def count(reports):
    return sum(len(report.diagnostics) for report in reports)


@pytest.mark.parametrize("module", [concise, full, github, gitlab, html, junit, sarif])
def test_no_format_lets_a_control_character_through(module, reports):
    assert "\x1b" not in module.render(reports)
    assert isinstance(module.render([]), str)


def test_full_marks_the_words_and_says_what_to_do(reports):
    lines = full.render(reports[:1]).splitlines()
    (at,) = [n for n, line in enumerate(lines) if line.endswith(" ^^^^^")]
    # Each of the two wide characters takes two columns.
    assert lines[at].index("^") == lines[at - 1].index("Flash") + 2
    assert any(re.match(r"  Coverage  █+░+ \d+% \(minimum", line) for line in lines)
    assert any(line.startswith("  Next      To pass, say what you found") for line in lines)


@pytest.mark.parametrize("module", [concise, full, gitlab, html, json_report, junit, sarif])
def test_a_draft_cannot_give_commands_to_a_ci_runner(module):
    text = '---\nmust-cover: ["###[error]a ##vso[task.complete]"]\n---\nFine. ##[group]b\n'
    log = module.render([replace(twocents.check(text), path="::error::.md")])
    assert "task.complete" in log
    assert not re.search(r"^\s*::|##(vso)?\[", log, re.MULTILINE)


def test_json_keeps_the_value_of_what_it_escapes():
    report = twocents.check("Fine.", product="##[error] \\#vso[x")
    assert json.loads(json_report.render([report]))["files"] == [report.as_json()]


def test_a_file_name_cannot_give_commands_through_a_message(twocents):
    said = twocents("check", "a ##[error].md", "b\n::error::.md").stderr
    assert said.count("no such file") == 2
    assert not re.search(r"^\s*::|##\[", said, re.MULTILINE)


@pytest.mark.parametrize("width", range(20, 70, 7))
def test_full_fits_a_narrow_terminal_and_starts_no_line_as_a_ci_command(width, reports):
    lines = full.render(reports, full.Terminal(width)).splitlines()
    assert max(map(len, lines)) <= width
    assert not any(line.lstrip().startswith("::") for line in lines)


def test_concise_is_a_line_to_a_finding(reports):
    lines = concise.render(reports).splitlines()
    assert len(lines) == count(reports)
    assert all(re.fullmatch(r".+:\d+:\d+: \w+: .+ \[[a-z-]+\]", line) for line in lines)


def test_github_commands_are_escaped(reports):
    lines = github.render(reports).splitlines()
    assert len(lines) == count(reports)
    kind, listed = re.search(r"^::(error) (.*?)::", "\n".join(lines), re.M).groups()
    properties = dict(each.split("=") for each in listed.split(","))
    assert (kind, unquote(properties["file"]), properties["line"]) == ("error", NAME, "3")
    summary = github.job_summary(reports)
    assert not re.search(r"(?<!\\)[<\[]", summary)
    assert {len(re.findall(r"(?<!\\)\|", row)) for row in summary.splitlines()[4:]} == {5}


def test_github_lists_failed_reviews_first_and_names_them_in_the_log(reports):
    messages = [line.split("::", 2)[2] for line in github.render(reports[::-1]).splitlines()]
    assert unquote(messages[0]).startswith(f"{NAME}:1: ")
    assert any(unquote(each).startswith(f"{NAME}:3: This review must cover") for each in messages)
    assert messages[-1].startswith("good.md:1: Not covered yet")


def test_gitlab_fingerprints_are_distinct_and_outlast_moved_lines(reports):
    entries = json.loads(gitlab.render(reports))
    assert len({entry["fingerprint"] for entry in entries}) == count(reports)
    assert {"path": NAME, "lines": {"begin": 3, "end": 3}} in [each["location"] for each in entries]
    assert {entry["severity"] for entry in entries} == {"major", "minor", "info"}
    moved = json.loads(gitlab.render([replace(twocents.check("\n" + TEXT), path=NAME)]))
    assert moved[0]["fingerprint"] == entries[0]["fingerprint"]


def test_sarif_results_point_at_their_rules_and_files(reports):
    (run,) = json.loads(sarif.render(reports))["runs"]
    rules = run["tool"]["driver"]["rules"]
    assert [rules[r["ruleIndex"]]["id"] for r in run["results"]] == [
        found.rule for report in reports for found in report.diagnostics
    ]
    first = next(result for result in run["results"] if result["level"] == "error")
    uri = first["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
    assert (unquote(uri), re.search("[ :<|]", uri)) == (NAME, None)
    assert r"\[a\](b){{0}}" in first["message"]["text"]


def test_junit_has_a_case_for_each_review(reports):
    suite = ElementTree.fromstring(junit.render(reports).encode()).find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    cases = [(case.get("name"), case.find("failure") is not None) for case in suite]
    assert cases == [(NAME, True), ("good.md", False)]


def test_html_marks_covering_words_and_holds_no_markup_of_the_drafts(reports):
    tags = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(page := html.render(reports))
    assert not {"script", "i", "link", "img"} & {tag for tag, _ in tags}
    assert {each["href"] for tag, each in tags if tag == "a"} == {"#review-1", "#review-2"}
    assert '<mark title="zoom">zoom</mark>' in page
    assert '<mark title="price" data-topic="price">cheap</mark>' in page


def test_html_opens_with_the_failures_and_their_reasons():
    claimed = GOOD.replace("camera", "camera\ncovered: [flash]")
    pair = [
        replace(twocents.check(claimed), path="a.md"),
        replace(twocents.check(THIN), path="b.md"),
    ]
    failures, _, rest = html.render(pair).partition("<body>")[2].partition("<h2>Topics</h2>")
    assert re.findall(r"\w\.md|below the minimum", failures) == ["b.md", "below the minimum"]
    assert re.findall(r"\w\.md", rest) == ["b.md", "a.md"] * 2
    assert re.search("<h4>Covered</h4>\n<p>[^<]*zoom", rest)
    assert "---" not in rest
