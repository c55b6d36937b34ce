import json

import pytest

from twocents.errors import TwocentsError

REVIEW = {
    "@type": "Review",
    "name": "Quick",
    "author": {"@type": "Person", "name": "Ada Quen"},
    "reviewBody": "It boils in two minutes &amp; pours well.",
    "reviewRating": {"ratingValue": "8", "bestRating": 10},
    "comment": {"@type": "Review", "reviewBody": "The shop's reply."},
}
PRODUCT = {
    "@type": "Product",
    "@id": "#k",
    "name": "Quill Kettle",
    "sku": "K1",
    "description": "Buy it.",
}
EXPECTED = [("K1", "Quill Kettle", "Quick", "It boils in two minutes & pours well.", 4)]


def seen(reviews):
    return [(r.product, r.product_name, r.title, r.text, r.rating) for r in reviews]


def page(*blocks):
    scripts = (f'<script type="application/ld+json">{block}</script>' for block in blocks)
    return f"<!DOCTYPE html><html><head>{''.join(scripts)}</head><body><p>Buy it."


@pytest.mark.parametrize(
    "data",
    [
        {**PRODUCT, "review": [REVIEW]},
        {**PRODUCT, "review": REVIEW},
        {**REVIEW, "itemReviewed": PRODUCT},
        {
            "@graph": [
                {**REVIEW, "itemReviewed": {"@id": "#k"}},
                PRODUCT,
                {**PRODUCT, "@id": "#o", "sku": "O", "name": "Other"},
            ]
        },
        [{"@type": "WebSite", "name": "Shop"}, PRODUCT, REVIEW],
    ],
)
def test_json_ld(read, data):
    assert seen(read("a.html", page(json.dumps(data)))) == EXPECTED
    assert seen(read("a.html", page(f"//<![CDATA[\n{json.dumps(data)}\n//]]>"))) == EXPECTED


def test_a_broken_block_is_reported_and_the_rest_read(read, report):
    assert seen(read("a.html", page("{,}", json.dumps({**PRODUCT, "review": REVIEW})))) == EXPECTED
    assert report.skipped == {"broken JSON": 1}


@pytest.mark.parametrize("link", ['itemprop="review"', ""])
def test_microdata(read, link):
    html = f"""<div itemscope itemtype="https://schema.org/Product">
      <h1 itemprop="name">Quill Kettle</h1><meta itemprop="sku" content="K1">
      <p itemprop="description">Buy it.
      <ul><li {link} itemscope itemtype="http://schema.org/Review">
        <span itemprop="author" itemscope><b itemprop="name">Ada Quen</b></span>
        <h3 itemprop="name">Quick</h3>
        <div itemprop="reviewRating" itemscope><meta itemprop="ratingValue" content="4"></div>
        <p itemprop="reviewBody">It boils in <em>two</em>
          minutes &amp; pours well.
      </ul></div>"""
    assert seen(read("a.htm", html)) == EXPECTED


def test_a_page_without_markup_is_read_as_if_pasted(read):
    review = "<div><div>Ada Quen</div><div>4.0 out of 5 stars <b>Quick</b></div><p>Reviewed in Canada on May 1, 2024<p>{}</p><button>Helpful</button></div>"  # noqa: E501
    html = f"<html><script>var a = '5 stars'</script>{review.format('It boils fast.')}"
    assert seen(read("a.html", html, product="K1")) == [("K1", "", "Quick", "It boils fast.", 4)]


def test_a_description_is_no_review(read):
    with pytest.raises(TwocentsError, match="the page has no reviews"):
        read("a.html", page(json.dumps(PRODUCT)), product="K1")


def test_pros_and_cons_are_a_reviews_text(read):
    pros = {"@type": "ItemList", "itemListElement": [{"name": "Boils fast"}, {"name": "Quiet"}]}
    review = {"@type": "Review", "positiveNotes": pros, "negativeNotes": ["The lid sticks"]}
    found = read("a.html", page(json.dumps({**PRODUCT, "review": review})))
    assert [review.text for review in found] == ["Boils fast\nQuiet\nThe lid sticks"]


@pytest.mark.parametrize(
    ("name", "title"), [("Always quick", "Always quick"), ("Review by Al", "")]
)
def test_a_title_goes_only_if_it_names_the_author(read, name, title):
    review = {**REVIEW, "name": name, "author": "Al"}
    assert read("a.html", page(json.dumps({**PRODUCT, "review": review})))[0].title == title
