"""Pages with no schema.org reviews. The shapes are real sites'; the words and names are invented."""
# ruff: noqa: E501 - a page reads best with its own line breaks

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twocents.errors import TwocentsError
from twocents.sources.reading import describe_page, read_page
from twocents.sources.records import Reading
from twocents.sources.report import NoReviewsError, Report
from twocents.sources.request import Request

SAVED = Path(__file__).parent / "saved"
REVIEWS = [
    ("Ada Quen", "Leeds", 4, "Quick to boil", "It boils a full litre in three minutes."),
    ("bo the baker", "Oslo", 2, "The lid sticks", "After two months I open it with both hands."),
    ("Cy Dunn", "Cork", 5, "Very quiet", "Good."),
]
TEXTS = [review[-1] for review in REVIEWS]
REPLY = "We have passed your words on to the whole team, {name}, and hope to serve you again."

# A review's block, and which of its title and rating can be told.
SHAPES = {
    "named classes": (
        """<article class="review"><aside><div class="consumer__name">{name}</div>{town}</aside>
        <img alt="{stars} stars: Great"><h2 class="review__title"><a href="#">{title}</a></h2>
        <p class="review__text">{text}</p><button>Useful</button>
        <section class="company-reply"><time>2 May 2024</time><p>REPLY</p></section></article>""",
        "title rating",
    ),
    "hashed classes, and the name in a heading": (
        """<div class="x1"><div class="q-title">{name}</div><div class="x2">3 reviews</div>
        <span role="img" aria-label=" {stars} stars "></span><span class="x3">a year ago</span>
        <div class="x4"><span class="x5">{text}</span><button>More</button></div>
        <div class="x6"><span>Response from the owner</span><div class="x5">REPLY</div></div></div>""",
        "rating",
    ),
    "a reply with no heading": (
        """<div class="a"><i class="bubble_{stars}0"></i><b class="b">3 May 2024</b>
        <div class="c"><p class="d">{text}</p><p class="e">Dear {name}, thank you for your review.
        REPLY</p></div></div>""",
        "rating",
    ),
    "no classes": (
        """<li><div>{name}</div><div>{town}</div><div>{stars} out of 5 stars</div>
        <div>May 3, 2024</div><div>{text}</div><div>Helpful</div></li>""",
        "rating",
    ),
    "loose text": (
        """<div><b class="author">{name}</b> <span>{stars}/5</span> <i>03/05/2024</i><br>{text}</div>""",
        "rating",
    ),
    "another language, with stars drawn by width": (
        """<div class="k"><div class="stars"><div class="stars-on" style="width: {share}%"></div></div>
        <h3>{title}</h3><p class="t">{text}</p><span class="w">von {name} aus {town} 01.10.2020</span>
        <span class="h">Findest du diese Bewertung hilfreich?</span></div>""",
        "title rating",
    ),
    "dates alone, under a heading": (
        """<div class="p"><h4>{name}</h4><time>3 May</time><div class="t">{text}</div></div>""",
        "",
    ),
    "a table": (
        """<table><tr><td class="who">{name}<br>{town}</td><td class="n" data-rating="{stars}">
        3 May 2024</td><td class="t">{text}</td></tr></table>""",
        "rating",
    ),
}


def page(block, head="", above="<h2>Customer reviews</h2>"):
    blocks = (
        block.replace("REPLY", REPLY).format(
            name=name, town=town, stars=stars, share=20 * stars, title=title, text=text
        )
        for name, town, stars, title, text in REVIEWS
    )
    return f"<html><head>{head}</head><body>{above}<section>{''.join(blocks)}</section>"


def reading(product="P"):
    return Reading("a.html", "a.html", Request(product=product), Report())


def texts(html):
    return [review.text for review in read_page(html, reading())]


def linked(data):
    return f'<script type="application/ld+json">{json.dumps(data)}</script>'


@pytest.mark.parametrize("shape", SHAPES)
def test_repeated_blocks_give_only_the_reviewers_words(shape):
    block, told = SHAPES[shape]
    assert [(r.title, r.text, r.rating) for r in read_page(page(block), reading())] == [
        (title if "title" in told else "", text, stars if "rating" in told else None)
        for _, _, stars, title, text in REVIEWS
    ]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "amazon-product.html",
            [
                ("Quick to boil", 5, "cool."),
                ("Sticky lid", 5, "hands."),
                ("Quiet enough", 5, "room."),
            ],
        ),
        ("amazon-photo-popup.html", [("Quick to boil", 5, "cool."), ("Sticky lid", 5, "hands.")]),
        (
            "imdb.txt",
            [
                ("Slow start, fine finish", 4, "it."),
                ("Lost me early", 1.5, "dialogue."),
                ("A quiet surprise", 4.5, "coming."),
            ],
        ),
        ("goodreads.txt", [("", None, "neatly."), ("", None, "scenes."), ("", None, "since.")]),
        (
            "tripadvisor-highlights.txt",
            [("Quiet at the back", None, "eleven."), ("Walk up", None, "hill.")],
        ),
        (
            "one-in-json-ld.html",
            [
                ("Quick to boil", 5, "cool."),
                ("Sticky lid", 5, "hands."),
                ("Quiet enough", 5, "room."),
            ],
        ),
    ],
)
def test_pages_in_the_shapes_of_large_sites(read, name, expected):
    found = read(name, (SAVED / name).read_bytes(), product="P")
    assert [(r.title, r.rating, r.text.split()[-1]) for r in found] == expected
    assert not any("\n" in review.text for review in found)


@pytest.mark.parametrize(
    "block",
    [
        '<div><a href="#">{name}</a><i title="{stars} of 5"></i><p>{text}</p><b>$19.99</b></div>',
        '<div><h3>{town}</h3><i class="star-{stars}"></i><b>1,204 reviews</b><p>{text}</p></div>',
        '<div class="question"><time>3 May 2024</time><p>{text}</p></div>',
        '<div hidden><i title="{stars} of 5"></i><time>3 May 2024</time><p>{text}</p></div>',
    ],
)
def test_other_lists_are_not_reviews(block):
    with pytest.raises(NoReviewsError, match="the page has no reviews"):
        texts(page(block))


def test_news_is_not_reviews():
    with pytest.raises(NoReviewsError):
        texts(page(SHAPES["dates alone, under a heading"][0], above="<h2>From our kitchen</h2>"))


@pytest.mark.parametrize(
    "hidden", ["hidden", 'style="color: red; display: none"', 'class="x d-none"', 'class="sr-only"']
)
def test_hidden_words_are_left_out(hidden):
    block = SHAPES["named classes"][0].replace("{text}", f"{{text}}<span {hidden}>Tap me.</span>")
    assert texts(page(block)) == TEXTS


def test_a_tab_that_is_not_open_is_read():
    html = page(SHAPES["named classes"][0]).replace("<section>", '<section role="tabpanel" hidden>')
    assert texts(html) == TEXTS


def test_paragraphs_and_the_reviewers_own_scores_stay_and_a_signature_goes():
    block = """<div class="review"><b class="author">{name}</b><time>3 May 2024</time>
      <div class="review-body"><p>{text}</p><p>4/5</p><ul><li>{title}</ul><p>Ada</p></div></div>"""
    assert texts(page(block))[0] == f"{TEXTS[0]}\n4/5\nQuick to boil"


def test_pros_and_cons_are_joined():
    block = """<div><i title="{stars} of 5"></i><time>3 May 2024</time>
      <p class="pros">{text}</p><p class="cons">{title}, I find.</p></div>"""
    assert texts(page(block)) == [f"{text}\n{title}, I find." for *_, title, text in REVIEWS]


def test_the_longer_copy_of_a_review_is_kept():
    whole = f"{TEXTS[0]} The handle stays cool, and the spout does not drip on the table at all."
    for stated, shown in ((whole, whole[:80] + "…"), (whole[:80] + "...", whole)):
        data = {"@type": "Product", "name": "K", "review": {"reviewBody": stated}}
        html = page(SHAPES["named classes"][0]).replace(TEXTS[0], shown) + linked(data)
        assert texts(html) == [whole, *TEXTS[1:]]


def test_the_page_names_its_product():
    head = '<title>Quill 2 | Shop</title><meta name="description" content="Folds &amp; boils.">'
    above = """<header><h1>Shop</h1></header><ol class="breadcrumbs"><li><a href="/">Home</a>
      <li><a href="/k">Kettles</a><li><a href="/q">Quill 2</a></ol><h1>Quill 2 Reviews</h1>"""
    html = page(SHAPES["named classes"][0], head, above)
    product = ("Quill 2", "Quill 2", "kettle", ("Home", "Kettles"), "Folds & boils.")
    assert describe_page(html, reading()) == product
    found = {(r.product, r.category) for r in read_page(html, reading(None))}
    assert found == {("Quill 2", "kettle")}


def test_schema_org_describes_a_product_that_has_no_reviews():
    steps = [{"item": {"name": name}} for name in ("Cameras", "Spare straps")]
    data = [
        {"@type": "BreadcrumbList", "itemListElement": steps},
        {"@type": "Product", "name": "Quill Loop", "sku": "L1", "description": "Woven."},
    ]
    product = ("L1", "Quill Loop", "", ("Cameras", "Spare straps"), "Woven.")
    assert describe_page(linked(data), reading()) == product


def test_a_page_that_names_no_product_asks_for_one():
    with pytest.raises(TwocentsError, match="Give --product NAME"):
        list(read_page(page(SHAPES["named classes"][0]), reading(None)))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from(list(SHAPES.values())), st.integers(0, 2000), st.integers(0, 200))
def test_a_damaged_page_gives_reviews_or_an_error(shape, start, length):
    html = page(shape[0])
    try:
        assert all(texts(html[:start] + html[start + length :]))
    except NoReviewsError as error:
        assert "no reviews" in str(error)
