"""`--format junit`: a test case for each review."""

from collections.abc import Sequence
from xml.etree import ElementTree as xml

from twocents.checking.reports.concise import line
from twocents.checking.result import Report
from twocents.output import printable


def render(reports: Sequence[Report]) -> str:
    """A review fails on a warning or an error. Its other findings are the case's output."""
    failures = sum(not report.passed for report in reports)
    counts = {
        "name": "twocents",
        "tests": f"{len(reports)}",
        "failures": f"{failures}",
        "errors": "0",
    }
    suites = xml.Element("testsuites", counts)
    suite = xml.SubElement(suites, "testsuite", counts, skipped="0")
    for report in reports:
        path = _legal(printable(report.path))
        case = xml.SubElement(suite, "testcase", name=path, classname="twocents", file=path)
        if failing := [found for found in report.diagnostics if found.fails]:
            message = _legal(printable(failing[0].message))
            failure = xml.SubElement(case, "failure", message=message, type=failing[0].rule)
            failure.text = _legal("\n".join(line(path, found) for found in failing))
        notes = [line(path, found) for found in report.diagnostics if not found.fails]
        output = "\n".join([f"coverage: {report.coverage}%", *notes])
        xml.SubElement(case, "system-out").text = _legal(output)
    xml.indent(suites)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{xml.tostring(suites, "unicode")}\n'


def _legal(text: str) -> str:
    """Without the two characters that are printable but that XML forbids."""
    return text.replace("\ufffe", " ").replace("\uffff", " ")
