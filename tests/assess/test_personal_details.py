"""`personal-details`."""

import pytest

import twocents
from drafting import GOOD, found


@pytest.mark.parametrize(
    ("text", "detail"),
    [
        ("Café 😀. Ring me on {}.", "(415) 555-0199"),
        ("Ring me on\r\n{} today.", "020 7946\r\n0958"),
        ("Write to {} for photos.", "kim@example.com"),
        ("> Your order {} has shipped.", "112-1234567-1234567"),
        ("My order number is {}.", "AB123456"),
        ("They left it at {}, Leeds.", "12b Mill Lane"),
        ("I live at {}.", "1600 N. Pennsylvania Ave"),
        ("The door code is {}.", "4821"),
    ],
)
@pytest.mark.parametrize("plain", [False, True])
def test_a_detail_is_pointed_out_and_fails_nothing(text, detail, plain):
    draft = f"{GOOD}\n{text.format(detail)}"
    assert found(draft, "personal-details", plain=plain) == [("info", detail)]
    assert twocents.check(draft, plain=plain, category="camera").passed


@pytest.mark.parametrize(
    "text",
    [
        "It records 4K@30fps.The price was $1,299.99 on 2024-01-02.",
        "It is a 5 Minute Drive from town, 300-1000 metres up.",
        "ISBN 978-0-306-40615-7 has 1234 pages.",
        "<!-- order #104233 -->",
        "---\norder: '#104233'\n---\nGood.",
    ],
)
def test_other_numbers_and_what_is_not_posted_are_left_alone(text):
    assert found(text, "personal-details") == []
