import pytest
from hypothesis import given
from hypothesis import strategies as st

from twocents.mining.tips.contact import holds_contact

CONTACTS = [
    "https://example.com/deals",
    "www.example.org",
    "EXAMPLE.COM",
    "example.shop",
    "Example.To/x9",
    "example dot com",
    "example[.]net",
    "example . com",
    "ｅｘａｍｐｌｅ．ｃｏｍ",
    "exam\u200bple.\u200bcom",
    "[this page](here)",
    "192.0.2.7",
    "sam@example.com",
    "sam (at) example",
    "@sams_deals",
    "555-010-0199",
    "(555) 010 0199",
    "555.0199",
    "+44 20 7946 0958",
    "020 7946 0958",
    "1-800-EXAMPLE",
]


@pytest.mark.parametrize("contact", CONTACTS)
@given(before=st.text(max_size=20), after=st.text(max_size=20))
def test_a_contact_is_found_in_any_sentence(contact, before, after):
    assert holds_contact(f"{before} try {contact} first {after}")


@pytest.mark.parametrize(
    "sentence",
    [
        "Go down before 8.30 a.m. to get a table.",
        "Avoid the 2007-2009 models, e.g. the 3.5 litre.",
        "Keep the revs at 2500-3000 for the first 1,000 miles.",
        "Ask for room 1204 or 1206.It is quieter.",
        "Arrive @ 6 and use f/2.8 at ISO 1600.",
    ],
)
def test_times_sizes_and_ranges_are_no_contact(sentence):
    assert not holds_contact(sentence)
