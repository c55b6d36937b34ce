import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twocents.review import Review
from twocents.sources.cleaning import clean, clean_name, clean_title
from twocents.sources.columns.values import rating_of, text_of, votes_of
from twocents.sources.redaction import redact


@pytest.mark.parametrize(
    ("raw", "cleaned"),
    [
        ("It&#39;s &quot;fine&quot; &amp;amp; cheap", 'It\'s "fine" & cheap'),
        ("One.<br /><br />Two &lt;b&gt;bold&lt;/b&gt;", "One.\n\nTwo bold"),
        ('See <a href="/x" class=y>this</a><script>alert(1)</script>', "See this"),
        ("[[VIDEOID:ab12]]Get the [[ASIN:B000000001 Quill case]] too", "Get the Quill case too"),
        (
            "It is cheap.I like it!So,buy it.Pros:Light",
            "It is cheap. I like it! So, buy it. Pros: Light",
        ),
        (
            "Light.- Has USB.*It charges, etcCons: slowThe lid jams",
            "Light.\n- Has USB.\n*It charges, etc\nCons: slow\nThe lid jams",
        ),
        ("donâ€™t, cafÃ©, won\ufffdt", "don’t, café, won’t"),
        ("  a\t\xa0b \r\n\r\n\r\n c\x1b[0m\u202e\ud83d ", "a b\n\nc"),
        (
            '0) {\ndocument.getElementById("v").hide();\n}\n// ]]>\nLength:: 1:02 MinsSharp.',
            "Sharp.",
        ),
        ("Write to jo.Lee@example.com.", "Write to [e-mail]."),
        ("Ring 555-010-0199 now.Regards,Jane Okafor", "Ring [phone] now. Regards, [name]"),
        ("Records 4K@30fps.The zoom is good", "Records 4K@30fps. The zoom is good"),
        ("<B>Bold</B> and <I>slanted</I>", "Bold and slanted"),
    ],
)
def test_cleaning(raw, cleaned):
    assert clean(raw) == cleaned


@pytest.mark.parametrize(
    "text",
    [
        "I <3 it, <first impressions> and a<b and c>d",
        "Size <S> is tiny, go for <M>. Press <A> or <B>.",
        "AT&T; see https://example.com/a.Html?id=1&copy=2 or Example.Com",
        "The U.S.A model, v2.0, f/2.8, 1,000 shots at 10:30, e.g.This",
        "My PowerShot: an iPhone rival at $90.- or so, see example.com/buyIt now",
        "Ωραίο, 很好, très bien 👩‍👩‍👧",
    ],
)
def test_what_the_writer_meant_is_kept(text):
    assert clean(text) == text


PIECES = [
    "&amp;",
    "&lt;",
    "&",
    "#39;",
    "<",
    ">",
    "br",
    "b",
    "/",
    " ",
    "\n",
    "\r",
    "\t",
    ".",
    ",",
    "!",
    "ab",
    "I",
    "Cd",
    "-",
    "The ",
    "Cons:",
    "@",
    "com",
    "Ã",
    "©",
    "\udce9",
    "\u200b",
    "[",
    "]",
    "\u0301",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.text())
def test_cleaning_twice_changes_nothing(text):
    for cleaner in (clean, clean_title, clean_name):
        once = cleaner(text)
        assert cleaner(once) == once == once.encode().decode()


@pytest.mark.parametrize(
    ("cell", "rating"),
    [
        ("4,5", 4.5),
        ("4.0 out of 5 stars", 4),
        ("8/10", 4),
        ("FIVE", 5),
        ("★★★☆☆", 3),
        ("★★★½", 3.5),
        ("３．５", 3.5),
        ("", None),
        (True, None),
        (float("nan"), None),
        (10**400, None),
        ("-1", None),
    ],
)
def test_ratings(cell, rating):
    assert rating_of(cell) == rating


@pytest.mark.parametrize(
    ("cell", "votes"),
    [
        ([13, 14], 13),
        ("[2,300]", 2),
        ("1,204", 1204),
        ("3.0", 3),
        ("One person found this helpful", 1),
        ("3/4", 3),
        (1e30, None),
        ([], None),
    ],
)
def test_votes(cell, votes):
    assert votes_of(cell) == votes


@pytest.mark.parametrize(
    ("text", "redacted"),
    [
        ("Ring (555) 010-0199 or +44 20 7946 0958. 5 stars", "Ring [phone] or [phone]. 5 stars"),
        ("I am on 07700 900123, or call me on 555-0199", "I am on [phone], or call me on [phone]"),
        (
            "Order #1042 and order no. AB-123456 came late",
            "Order [number] and order no. [number] came late",
        ),
        ("It was 112-1234567-1234567, I think", "It was [number], I think"),
        (
            "Gate code 4821, ask @jo_q. Thanks, Jane",
            "Gate code [code], ask [handle]. Thanks, [name]",
        ),
        ("Order 2 of the 70-300 for $1,299.00 on 01.02.2024; ISO 100-6400, 2019-2023", None),
    ],
)
def test_redaction(text, redacted):
    review = redact(Review("P", text, title=text))
    assert review.text == review.title == (redacted or text)


@pytest.mark.parametrize("cell", ["#DIV/0!", "#N/A", "#NAME?", "Err:502", "NULL"])
def test_a_failed_formula_is_no_value(cell):
    assert (text_of(cell), rating_of(cell), votes_of(cell)) == ("", None, None)


def test_a_rating_on_no_scale_is_none_as_text_too():
    assert (rating_of(502), rating_of("502")) == (None, None)
