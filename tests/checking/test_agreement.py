"""The editor and `check` give the same findings, for every rule."""

from drafting import PASSAGE, checked, site
from lsp.wire import Wire
from twocents.settings.rules import RULES

SETTINGS = """
[rules]
no-tip = "info"
[[overrides]]
paths = "posts/"
categories = "camera"
must-cover = ["price"]
min-coverage = 90
rules = {bare-mention = "warning"}
"""
DRAFTS = {
    "posts/copied.md": f"---\r\nproduct: lark-p20\r\n---\r\nCafé. {PASSAGE}\r\n\r\n## Zoom\r\n",
    "typo.md": "---\nproduct: Larkfeild P20\ncategory: camra\nmust-covr: zoom\n---\nI like it.\n",
    "es.review.md": "Las fotos son muy buenas, pero la marca no ayuda: kim@example.com\n",
    "silenced.review.md": "<!-- twocents: ignore low-coverage, no-tips -->\nI like it.\n",
    "terse.review.md": "---\ncategory: camera\n---\nThe battery is good.\n",
}
SEVERITIES = (None, "error", "warning", "info", "hint")


def as_checked(diagnostic):
    start, end = diagnostic["range"]["start"], diagnostic["range"]["end"]
    places = (start["line"], start["character"], end["line"], end["character"])
    what = diagnostic["code"], SEVERITIES[diagnostic["severity"]], diagnostic["message"]
    return *what, *(place + 1 for place in places)


def test_the_editor_and_check_agree_on_every_rule(tmp_path, twocents):
    site(tmp_path, SETTINGS, DRAFTS)
    expected = {
        path: {tuple(found.values())[:7] for found in entry["diagnostics"]}
        for path, entry in checked(twocents).items()
    }
    assert {found[0] for findings in expected.values() for found in findings} == set(RULES)
    with Wire() as server:
        server.initialize()
        for path, text in DRAFTS.items():
            server.open(uri := (tmp_path / path).as_uri(), text)
            server.assessed(uri)
            # The slow rule's finding comes last.
            size = len(expected[path])
            server.until(lambda uri=uri, size=size: len(server.published(uri)) >= size)
            assert set(map(as_checked, server.published(uri))) == expected[path]
