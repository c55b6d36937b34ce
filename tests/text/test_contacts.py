import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twocents.text.contacts import find_contacts, masked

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
@settings(max_examples=15)
@given(before=st.text(max_size=20), after=st.text(max_size=20))
def test_a_contact_is_found_in_any_sentence(contact, before, after):
    assert find_contacts(f"{before} try {contact} first {after}", doubtful=True)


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
    assert not find_contacts(sentence, doubtful=True)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Regards, Pat Example9000000001", "Regards, [name][phone]"),
        ("Other info..contc..-9000000002", "Other info..contc..-[phone]"),
        ("Text me.555-867-5309 is my cell.", "Text me.[phone] is my cell."),
        ("Phones 555-867-5309/555-867-5310 both work.", "Phones [phone]/[phone] both work."),
        ("Either 555-867-5309 555-867-5310 does.", "Either [phone] [phone] does."),
        ("Call me on 555\u2013867\u20135309.", "Call me on [phone]."),
        ("Call 555-867-5309x12 now.", "Call [phone] now."),
        ("Room 12 (555) 010-0199 24/7", "Room 12 [phone] 24/7"),
        ("It is 2125550199 or 98765 43210.", "It is [phone] or [phone]."),
        ("Paris is +33 1 99 00 12 34 (or 01.99.00.12.35)", "Paris is [phone] (or [phone])"),
        ("On +44 (0)20 7946 0958, or 0044 20 7946 0958", "On [phone], or [phone]"),
        ("Try ５５５-０１０\u200b-０１９９ first", "Try [phone] first"),
        ("Mail jane@example. com now.", "Mail [e-mail] now."),
        ("Mail jane@example.com.The zoom is good", "Mail [e-mail].The zoom is good"),
        ("Mail JANE@EXAMPLE.CO.UK or j@163.com", "Mail [e-mail] or [e-mail]"),
        ("Mail jane (at) example (dot) org or jo at gmail.com", "Mail [e-mail] or [e-mail]"),
        ("Mail jane at example dot com", "Mail [e-mail]"),
        (
            "Fine.\nKind regards,\nJane Q. Okafor\nLeeds, UK",
            "Fine.\nKind regards,\n[name]\nLeeds, UK",
        ),
        ("Good. Respectfully submitted, Jane Okafor", "Good. Respectfully submitted, [name]"),
        ("Good. Regards Ahmed", "Good. Regards [name]"),
        ("Hello. My Name Is Mrs. Okafor, from here", "Hello. My Name Is [name], from here"),
        ("Try 98765-43210, or call 98100-98200", "Try [phone], or call [phone]"),
        ("My name is Jane Okafor. I teach.", "My name is [name]. I teach."),
        ("Use the door code 4821 at night.", "Use the door code [code] at night."),
        ("The wifi password is sunny2024!", "The wifi password is [code]!"),
        ("See @sams_deals or www.example.org/a.", "See [handle] or [link]."),
        ("Booking number 2125550199 was lost", "Booking number [number] was lost"),
    ],
)
def test_each_contact_has_its_kind_and_span(text, left):
    assert masked(text, find_contacts(text)) == left


@pytest.mark.parametrize(
    "text",
    [
        "Records 4K@30fps.The zoom is good, and 1080p@60fps.it is smooth",
        "We stayed@Marlinspur.Great pool",
        "ISBN 0306406152, model number 2125550199, or 9780306406157",
        "ISO 100 200 400 800 1600 3200, from 03-01-2024 10:30 to 4/16/05-4/23/05",
        "Gauges 0.012 0.016 0.024 0.032, and 10/20/30/40/50/60 seconds",
        "It cost Rs 1,25,00,000 or $2125550199, and is 1000000x better",
        "The phone lasted 2019-2023",
        "Slow in some regards, Canon is still the best.",
        "Too small. Signed, A Happy Customer",
        "A fine book. Respectfully Reviewed",
        "It leaks. Sincerely, Annoyed",
        "It sounds like Weezer (think My Name is Jonas).",
        'The manual is for "67000 - 67007" only.',
        "The best phone in the 10000-15000 range",
        "Fender Accessories 099-0502-000 and 099 0818 300",
    ],
)
def test_what_only_looks_like_a_contact_stays(text):
    assert find_contacts(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "My order number is #2125550199.",
        "Order #: 2125550199",
        "Order Number:365-2601-1355",
        "Policy number 559705-3",
    ],
)
def test_an_orders_number_is_no_phone_number(text):
    assert find_contacts(text, ["phone"]) == []
    assert [contact.kind for contact in find_contacts(text)] == ["number"]


def test_the_number_to_ring_for_a_booking_is_a_phone_number():
    assert find_contacts("Their booking number is 212-555-0199.", ["phone"])


def test_a_text_crowded_with_digits_loses_its_phones_without_a_look_up(monkeypatch):
    monkeypatch.setitem(sys.modules, "phonenumbers", None)
    codes = "".join(f"{9780306400000 + n}, " for n in range(200))
    text = codes + "or 2125550199, or +44 20 7946 0958"
    assert masked(text, find_contacts(text)) == codes + "or [phone], or [phone]"


def test_a_sign_off_is_a_name_only_in_doubt():
    text = "It fits well. Thanks, Jane"
    assert find_contacts(text) == []
    assert masked(text, find_contacts(text, doubtful=True)) == "It fits well. Thanks, [name]"
    assert find_contacts("It fits well. - Highly Recommended", doubtful=True) == []


PIECES = [
    "555",
    "-",
    "0199",
    " ",
    "+44",
    "(",
    ")",
    "@",
    "a",
    ".com",
    "\u200b",
    "Regards, Jane",
    ".",
]


@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.text())
def test_contacts_lie_in_order_within_the_text(text):
    edges = [edge for contact in find_contacts(text, doubtful=True) for edge in contact.span]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])
