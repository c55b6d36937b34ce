"""The text for posting."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drafting import write
from drafts.test_draft import PIECES
from twocents.drafts.posting import posting

DRAFT = """\
---
product: Larkfield P20
---
<!-- Readers want to know about:
  zoom: How is it?
-->

# Small, and *good*

I took it to Lisbon for a week, and the **battery** lasted two full days of
sightseeing.
The [zoom](https://example.com/zoom) is smooth.

<!-- price: Was it worth what you paid? -->
## Faults

- The flash is harsh
  indoors.
- No strap
"""
TEXT = """\
I took it to Lisbon for a week, and the battery lasted two full days of sightseeing. \
The zoom is smooth.

Faults

• The flash is harsh indoors.
• No strap"""


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_draft_loses_all_but_its_words(newline):
    text = "\ufeff" + DRAFT.replace("\n", newline)
    assert posting(text) == {"title": "Small, and good", "text": TEXT}


@pytest.mark.parametrize(
    ("typed", "posted"),
    [
        ("It is ~~bad~~ good ![a photo](a.png).", "It is good."),
        ("Press `<Menu>` or <kbd>OK</kbd>, un*believ*ably.", "Press <Menu> or OK, unbelievably."),
        ("Fish &amp; chips, 5\\* and café 😀", "Fish & chips, 5* and café 😀"),
        ("It`s size <S>, <a pound, >10x, ~5 h~", "It's size <S>, <a pound, >10x, ~5 h~"),
        ("See <https://example.com/a_b_c> too", "See https://example.com/a_b_c too"),
        ("Kim said:\n\n> It is\n> slow.\n\nNo.", "Kim said:\n\n“It is slow.”\n\nNo."),
        (
            'He said "it is the best that I have used".',
            'He said "it is the best that I have used".',
        ),
        ("> [!TIP]\n> Buy a spare.", "Buy a spare."),
        ("3. One\n\n4. Two\n   - Half\n\nEnd", "3. One\n4. Two\n• Half\n\nEnd"),
        ("- [x] Zoom\n- [ ] Flash", "• Zoom\n• Flash"),
        ("| a | b |\n|---|---|\n| Zoom | good |\n\nEnd", "a – b\nZoom – good\n\nEnd"),
        ("One  \ntwo<br>three\n\n---\n\nFour", "One\ntwo\nthree\n\nFour"),
        ("Pros: light.\nCons: slow.", "Pros: light.\nCons: slow."),
        ("Zoom is smooth\nFlash is weak", "Zoom is smooth\nFlash is weak"),
        ("<p>One <b>two</b>.</p><p hidden>No</p><p>Three</p>", "One two.\n\nThree"),
        ("One {{< figure a >}} two %% to do %% [[Notes|three]] ![[a.png]]", "One two three"),
        ("One\n<!-- a prompt -->\ntwo <!-- open", "One\n\ntwo"),
        ("```\na <!-- b\nc\n```\n    Indented.", "a <!-- b\nc\n\nIndented."),
        ("Good.[^1]\n\n[^1]: Mostly.", "Good.[1]\n\n[1] Mostly."),
        ("First.\n\n# Later", "First.\n\nLater"),
    ],
)
def test_what_a_reader_would_see(typed, posted):
    assert posting(typed) == {"title": "", "text": posted}


def test_the_front_matters_title_comes_before_a_heading():
    text = "---\ntitle: Small\n---\n# {}\nGood.".format
    assert posting(text("small")) == {"title": "Small", "text": "Good."}
    assert posting(text("Zoom")) == {"title": "Small", "text": "Zoom\n\nGood."}


@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join))
def test_any_text_can_be_posted_and_keeps_its_first_words(text):
    posted = posting(f"It works.\n\n{text}")["text"]
    assert posted.startswith("It works.")
    assert not set(posted) & set("\0\v\f\r")


def test_the_command_reads_a_file_or_standard_input(tmp_path, twocents):
    write(tmp_path, {"a.md": DRAFT.encode("utf-16")})
    assert twocents("text", "a.md").stdout == f"Small, and good\n\n{TEXT}\n"
    assert twocents("text", stdin="It *is*\x1b[2J good.").stdout == "It is [2J good.\n"
    assert json.loads(twocents("text", "-", "--format", "json", stdin=DRAFT).stdout)["text"] == TEXT


def test_the_command_says_why_there_is_nothing_to_post(tmp_path, twocents):
    write(tmp_path, {"new.md": DRAFT.split("# ")[0], "a.png": b"\x89PNG\0\0\1\2" * 99})
    for file, cause in (("new.md", "nothing to post"), ("a.png", "not a text"), ("b", "No such")):
        done = twocents("text", file)
        assert (done.returncode, done.stdout, f"{file}: {cause}" in done.stderr) == (2, "", True)
