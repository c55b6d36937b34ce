"""Pages as a browser copies them. The layouts are the sites'; the words and names are invented."""
# ruff: noqa: E501 - a page reads best with its own line breaks

import pytest

from twocents.errors import TwocentsError

ONE = "The room faced the garden and we slept well with the window open all night."
TWO = "Breakfast stops at nine, which is early, so come down before the tour groups do."
MORE = "Ask for the top floor if stairs do not bother you, because it is much quieter."
REPLY = "We have passed your words on to the whole team and hope to welcome you again."

PAGES = {
    "amazon": (
        f"""Skip to main content
Quill Travel Kettle
4.4 out of 5 stars
1,204 ratings
About this item
Folds flat for your suitcase and boils two cups of water in under four minutes.
Customer reviews
4.4 out of 5 stars
5 star
71%
Top reviews from the United States
Ada Quen
5.0 out of 5 stars Slept well
Reviewed in the United States on March 3, 2024
Color: BlueVerified Purchase
{ONE}

{MORE}
Read more
12 people found this helpful
Helpful
Report
bo the baker
3.0 out of 5 stars
Early start
Reviewed in the United Kingdom 🇬🇧 on 2 May 2023
Size: LargeVerified Purchase
{TWO}
Customer image
One person found this helpful
Helpful
 Report
Amazon Customer
4.0 out of 5 stars Four Stars
Reviewed in Canada on June 1, 2023
Verified Purchase
Good
Helpful
Report
See more reviews
Customers who bought this item also bought a great many other things besides
""",
        [
            ("Slept well", f"{ONE}\n{MORE}", 5, 12),
            ("Early start", TWO, 3, 1),
            ("Four Stars", "Good", 4, None),
        ],
    ),
    "google": (
        f"""Ada Quen
Local Guide · 18 reviews · 4 photos
\ue838\ue838\ue838\ue838\ue838 2 months ago
New
{ONE} … More
Rooms: 5 | Service: 4
\ue8dc
Like
Share
Response from the owner 2 months ago
{REPLY}
bo the baker
3 reviews
a year ago
Like
Share
Cy Dunn
1 review·1 photo
Edited 3 weeks ago
{TWO}
Service
Dine in
Meal type
Breakfast
Di Roe
12 reviews
4 days ago
Lovely
eve m
2 reviews
a week ago
{MORE}
""",
        [
            ("", ONE, None, None),
            ("", TWO, None, None),
            ("", "Lovely", None, None),
            ("", MORE, None, None),
        ],
    ),
    "tripadvisor": (
        f"""Ada Q wrote a review Mar 2024
Leeds, United Kingdom12 contributions3 helpful votes
5.0 of 5 bubbles
Garden Room
{ONE}
Read more
Date of stay: March 2024
Trip type: Traveled as a couple
Value
Rooms
This review is the subjective opinion of a Tripadvisor member and not of Tripadvisor LLC.
Helpful
Share
Response from Eve M, General Manager at Pier House
Responded Mar 9, 2024
Dear Ada,
{REPLY}
Read more
This response is the subjective opinion of the management representative.
bo1972
Oslo, Norway
4 contributions
0
3.0 of 5 bubbles
Early start
Feb 2024 • Family
{TWO}
Written February 20, 2024
This review is the subjective opinion of a Tripadvisor member and not of Tripadvisor LLC.
""",
        [("Garden Room", ONE, 5, None), ("Early start", TWO, 3, None)],
    ),
    "yelp": (
        f"""Photo of Ada Q.
Ada Q.
Elite 24
San Marco, CA
120
45
300
Mar 3, 2024
3 photos
{ONE}

{MORE}
Helpful 2
Thanks 0
Love this 1
Oh no 0
Business owner information
Photo of Eve M.
Eve M.
Business Owner
Mar 5, 2024
{REPLY}
Photo of Bo M.
Bo M.
Oakvale, CA
0120
2/14/2023
{TWO}
Useful 1
Funny
Cool
""",
        [("", f"{ONE}\n{MORE}", None, 2), ("", TWO, None, 1)],
    ),
    "trustpilot": (
        f"""AQ
Ada Quen
GB
•
3 reviews
Mar 3, 2024
Rated 5 out of 5 stars
Verified
Slept well
{ONE}

Date of experience: March 01, 2024
Useful2
Share
Reply from Pier House
Mar 4, 2024
{REPLY}

bo the baker
1 review
US
Rated 2 out of 5 stars
Updated 2 days ago
Breakfast is too early.
{TWO}
Date of experience: February 2, 2024
Useful
Share
""",
        [("Slept well", ONE, 5, 2), ("Breakfast is too early.", TWO, 2, None)],
    ),
    "date-of-experience-last": (
        f"Ada Quen\nGB•3 reviews\nMar 3, 2024\nRated 5 out of 5 stars\nSlept well\n{ONE}\n"
        "March 1, 2024\nUnprompted review\nUseful\nShare\nbo the baker\nUS•1 review\n2 days ago\n"
        f"Rated 2 out of 5 stars\nToo early\n{TWO}\nMarch 1, 2024\nUnprompted review\nUseful\n",
        [("Slept well", ONE, 5, None), ("Too early", TWO, 2, None)],
    ),
    "booking": (
        f"""Ada
United Kingdom
Double Room
2 nights · March 2024
Couple
Reviewed: 3 March 2024
Superb
Scored 9.0
9.0
Liked · {ONE}
Disliked · {TWO}
Hotel response:
{REPLY}
Helpful
Not helpful
Bo
Norway
Twin Room
1 night · May 2023
Solo traveller
Reviewed: 8 May 2023
Pleasant
Scored 6.0
6.0
{MORE}
Helpful
""",
        [("Superb", f"{ONE}\n{TWO}", 4.5, None), ("Pleasant", MORE, 3, None)],
    ),
    "shop-widget": (
        f"""★★★★★ 03/04/2024
A
Ada Quen
Verified Buyer
Slept well
{ONE}
>> Pier House replied:
{REPLY}
★★★☆☆ 02/01/2024
B
bo the happy baker
Verified Buyer
{TWO}
""",
        [("Slept well", ONE, 5, None), ("", TWO, 3, None)],
    ),
    "name-last": (
        f"5 out of 5 stars\n{ONE}\nAda Quen\nMar 3, 2024\n3 out of 5 stars\n{TWO}\nbo_m\nFeb 1, 2024\n",
        [("", ONE, 5, None), ("", TWO, 3, None)],
    ),
    "no-buttons": (
        f"Ada Quen\n3 March 2024\n{ONE}\n\nbo the baker\n2 May 2023\n{TWO}\n\nCy D.\n1 May 2023\n{MORE}",
        [("", ONE, None, None), ("", TWO, None, None), ("", MORE, None, None)],
    ),
    "steam": (
        f"""quill_fan
212 products in account
4 reviews
Recommended
12.5 hrs on record
Posted: 3 March
{ONE}
Was this review helpful? Yes No Funny Award
7 people found this review helpful
bo
3 reviews
Not Recommended
1.0 hrs on record
Posted: 2 May, 2023
{TWO}
""",
        [("", ONE, None, 7), ("", TWO, None, None)],
    ),
}


def seen(reviews):
    return [(r.title, r.text, r.rating, r.helpful) for r in reviews]


@pytest.mark.parametrize("site", PAGES)
@pytest.mark.parametrize("line_end", ["\n", "\r\n\r\n"])
def test_a_page_gives_only_its_reviews(read, site, line_end):
    page, reviews = PAGES[site]
    assert seen(read("paste.txt", page.replace("\n", line_end), product="P")) == reviews


@pytest.mark.parametrize("site", PAGES)
def test_no_selection_of_a_page_gives_a_name_or_a_reply(read, site):
    lines = PAGES[site][0].splitlines()
    last = next(n for n in reversed(range(len(lines))) if TWO in lines[n])
    first = next(n for n in range(len(lines)) if ONE in lines[n])
    selections = [lines[start:] for start in range(first + 1)]
    selections += [lines[:end] for end in range(last + 1, len(lines))]
    for selection in selections:
        found = read("paste.txt", "\n".join(selection), product="P")
        stored = " ".join(f"{review.title} {review.text}" for review in found)
        assert TWO in stored or MORE in stored, selection
        assert not any(word in stored for word in ("Ada", "Bo ", "baker", "Cy ", "Eve", REPLY)), (
            selection
        )


def starred(*texts):
    return "".join(f"Ada Quen\n4 out of 5 stars\nMay 3, 2024\n{text}\nHelpful\n" for text in texts)


@pytest.mark.parametrize(
    "text",
    [
        f"{MORE}\nA word from Pier House:\n{REPLY}",
        f"{MORE}\nPier House team\n{REPLY}",
        f"{MORE}\nThis is what the people at Pier House had to say about it:\n{REPLY}",
        f"A word from Pier House:\n{REPLY}",
        f"{MORE}\nThank you for your review, and do come again.",
        f"{MORE}\nbo the baker\nvor 3 Tagen\n{MORE}",
        f"{MORE}\nPier House\nMay 4, 2024\n{REPLY}",
        f"bo the baker\n{MORE}",
        f"{MORE}\nbo the baker.\nProever\n17 oktober 2012",
        f"{MORE}\n- B.B, | West Chester PA\n- Happy Quillfan",
    ],
)
def test_names_and_replies_in_unknown_wording_are_not_kept(read, text):
    found = read("paste.txt", starred(ONE, text, TWO), product="P")
    assert {review.title + review.text for review in found} - {MORE} == {ONE, TWO}


def test_a_reviewers_own_list_is_kept(read):
    text = f"{MORE}\nPros:\n- quiet\n- near the pier\nCons\n- no lift"
    assert read("paste.txt", starred(ONE, text), product="P")[1].text == text


MENUS = "".join(f"Department {name}\n" for name in "ABCDEFGHIJKLMNOPQRSTUVWXYZ")


@pytest.mark.parametrize(
    "text",
    [
        MENUS
        + "".join(f"Ada Quen\nMay {n}, 2024\nIs there a lift to floor {n}?\n" for n in (1, 2, 3)),
        f"Review by ada 3\n{ONE}\n{MORE}\nReview by bo 1\n{TWO}\n",
        f"{ONE}\n{MORE}\n{TWO}\nResponse from the owner\n{REPLY}\n",
    ],
)
def test_a_page_that_cannot_be_told_apart_is_refused(read, text):
    with pytest.raises(TwocentsError, match="browser extension on the page, or save the page"):
        read("paste.txt", text, product="P")


KETTLE = [
    "Great kettle, boils fast and is quiet. I use it daily.",
    "The lid leaks when you pour too quickly. Descale it monthly.",
    "Looks nice but the handle gets hot after a while.",
]


def laid_out(layout, names=("Anna K.", "Bob", "Carl T")):
    return [
        layout.format(name=name, date=f"March {day}, 2024", text=text)
        for day, (name, text) in enumerate(zip(names, KETTLE, strict=True), 1)
    ]


def kept(read, parts):
    return [r.title + r.text for r in read("paste.txt", "".join(parts), product="Kettle")]


@pytest.mark.parametrize(
    "layout",
    [
        "{name}\n{date}\n{text}\n\n",
        "{date}\n{name}\n{text}\n",
        "{name} · {date}\n{text}\n",
        "{text}\n{name}\n{date}\n\n",
        "{name}\n{text}\n{date}\n\n",
        "{name}\nLeeds\n{date}\nConfirmed order\nOwned for 2 weeks\n{text}\nTell a friend\n",
        "{name}\n{date}\n{text}\nQuill says\nA new lid is in the post.\n",
        "{name}\n{date}\n{text}\nAny use to you?\n",
        "Review by {name} | King of Prussia, PA\n{date}\n{text}\n",
    ],
)
@pytest.mark.parametrize("names", [("Anna K.", "Bob", "Carl T"), ("di_roe", "Tea for two!", "Eve")])
def test_a_paste_needs_no_stars(read, layout, names):
    assert kept(read, laid_out(layout, names)) == KETTLE


@pytest.mark.parametrize(
    ("shop", "replies"),
    [
        ("Quill", [REPLY]),
        ("Quill", ["Sorry, Anna, a new lid is in the post."]),
        ("Kettle Makers", ["A new lid is in the post."]),
        ("Quill", ["A new lid is in the post.", "Vinegar is best for that."]),
    ],
)
@pytest.mark.parametrize("layout", ["{name}\n{date}\n{text}\n", "{name} · {date}\n{text}\n"])
def test_a_reply_that_is_laid_out_as_a_review_is_not_kept(read, layout, shop, replies):
    parts = laid_out(layout)
    for at, reply in enumerate(replies):
        parts[at] += layout.format(name=shop, date="March 9, 2024", text=reply)
    assert kept(read, parts) == KETTLE


def test_a_reply_with_no_heading_is_known_by_the_name_in_it(read):
    parts = laid_out("{name}\n{date}\n{text}\n")
    parts[1] += "Hello Bob, a new lid is in the post.\n"
    assert kept(read, parts) == KETTLE[::2]


@pytest.mark.parametrize("stars", ["", "4 out of 5 stars\n"])
def test_a_whole_page_gives_only_its_reviews(read, stars):
    question = "Di Roe\nMay 3, 2024\nDoes it come with a plug for use in France?\n"
    foot = "About us\nQuill has sold the best of kettles since the year of the flood.\n"
    reviews = laid_out("{name}\n" + stars + "{date}\n{text}\n")
    assert kept(read, [MENUS, question, *reviews, foot, MENUS]) == KETTLE


def test_a_page_that_is_pasted_again_keeps_its_reviews(read):
    assert set(kept(read, laid_out("{name}\n{date}\n{text}\n") * 3)) == set(KETTLE)


def test_a_whole_amazon_page_gives_only_its_reviews(read):
    page, reviews = PAGES["amazon"]
    assert seen(read("paste.txt", MENUS + page + MENUS, product="P")) == reviews


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.txt", f"{ONE}\n{TWO}\n", [ONE, TWO]),
        ("a.txt", f"{ONE}\n{MORE}\n\n\n{TWO}\n", [f"{ONE}\n{MORE}", TWO]),
        ("a.txt", f"{ONE}\n\n{MORE}\n-----\n{TWO}\n", [f"{ONE}\n\n{MORE}", TWO]),
        ("a.txt", ONE.replace(" window", "\nwindow") + "\n\n" + TWO, [ONE, TWO]),
        ("a.txt", f"Ada Quen\n{ONE}\nThanks for your feedback, Ada.", [ONE]),
        ("a.txt", f"1. {ONE}\n2. {TWO}", [ONE, TWO]),
        ("a.txt", f"Review 1:\n{ONE}\n\n{MORE}\nReview 2:\n{TWO}", [f"{ONE}\n\n{MORE}", TWO]),
        ("a.txt", f"{ONE}\n— Ada Quen\n\n{TWO}\n- Bo M.", [ONE, TWO]),
        ("a.review.txt", f"{ONE}\n\n{TWO}", [f"{ONE}\n{TWO}"]),
        ("a.md", f"# Reviews\n\n- {ONE}\n- {TWO}\n", [ONE, TWO]),
        ("a.md", f"> {ONE}\n\n> {TWO}\n", [ONE, TWO]),
        ("a.md", f"# Pier House\n\n## Room\n{ONE}\n## Food\n{TWO}", [f"Room\n{ONE}\nFood\n{TWO}"]),
    ],
)
def test_plain_text(read, name, text, expected):
    assert [review.text for review in read(name, text, product="P")] == expected


def test_the_split_can_be_chosen(read):
    text = f"## Slept well\n{ONE}\n\n## Early\n★★☆☆☆\n{TWO}"
    found = read("a.md", text, product="P", split="heading")
    assert seen(found) == [("Slept well", ONE, None, None), ("Early", TWO, 2, None)]
    assert len(read("a.txt", f"{ONE}\n\n{TWO}", product="P", split="file")) == 1


def test_a_markdown_review_keeps_only_the_writers_words(read):
    text = (
        "---\nproduct: Pier House\ncategory: hotel\nrating: 4\nauthor: Ada\n---\n# Slept well\n\n"
    )
    text += "It was **very quiet**, see [the map](https://example.com).\n\n> Someone else.\n<!-- todo -->"
    (review,) = read("a.md", text)
    assert (review.product, review.category) == ("Pier House", "hotel")
    assert seen([review]) == [("Slept well", "It was very quiet, see the map.", 4, None)]


def test_text_needs_a_product(read):
    with pytest.raises(TwocentsError, match="Give --product NAME"):
        read("a.txt", ONE)
