"""Exports are understood by their columns' names, or else by their contents."""
# ruff: noqa: E501 - an export's header reads best on one line

import csv
import io
import json

import pytest

from twocents.errors import TwocentsError
from twocents.sources.listing import Listing

TEXTS = [
    "I have used it every morning since spring and it still boils quickly.",
    "The handle gets warm, so my partner holds it with a cloth now.",
    "We descale it monthly and the filter has stayed clean all year.",
    "My only gripe is the short cord, which barely reaches the socket.",
]
CELLS = {
    "T": TEXTS,
    "H": ["Fast", "Warm handle", "Lasts", "Short cord"],
    "P": ["K1", "K1", "K2", "K2"],
    "N": ["Quill Kettle", "Quill Kettle", "Brook Kettle", "Brook Kettle"],
    "R": [5, 3, 5, 4],
    "V": [0, 2, 11, 1],
    "who": ["Ada Quen", "Bo Marl", "Cy Dunn", "Di Roe"],
    "mail": [f"secret{n}@example.com" for n in range(4)],
    "id": [f"u{n}" for n in range(4)],
    "date": ["2024-03-01", "2024-03-01", "2024-03-02", "2024-03-02"],
    "reply": [
        f"Thank you for your feedback, and enjoy all {n} of your daily cups of tea with it"
        for n in range(4)
    ],
    "blurb": ["A brushed steel kettle with a rapid element, a wide lid and a lime filter."] * 2
    + ["A glass kettle with five temperatures, a blue light and a swivel base for you."] * 2,
}
# Each column is `name=cells`. The values are the fields that must be found beside the text.
EXPORTS = {
    "amazon-2023": ("rating=R,title=H,text=T,asin=id,parent_asin=P,user_id=id,helpful_vote=V", "HRV"),
    "amazon-us": ("customer_id=id,review_id=id,product_id=P,product_parent=V,product_title=N,star_rating=R,helpful_votes=V,review_headline=H,review_body=T", "NHRV"),
    "fine-food": ("Id=id,ProductId=P,ProfileName=who,HelpfulnessNumerator=V,Score=R,Summary=H,Text=T", "HRV"),
    "yelp": ("review_id=id,user_id=id,business_id=P,stars=R,useful=V,text=T,date=date", "RV"),
    "tripadvisor": ("id=id,locationId=P,placeInfo/name=N,rating=R,title=H,text=T,helpfulVotes=V,user/name=who,ownerResponse/text=reply", "NHRV"),
    "google-maps": ("title=N,placeId=P,name=who,text=T,stars=R,likesCount=V,responseFromOwnerText=reply", "NRV"),
    "google-play": ("Package Name=P,Star Rating=R,Review Title=H,Review Text=T,Developer Reply Text=reply", "HR"),
    "trustpilot": ("Review Id=id,Review Created (UTC)=date,Review Username=who,Review Title=H,Review Content=T,Review Stars=R,Company Response=reply,Product SKU=P", "HR"),
    "shopify": ("product_handle=P,rating=R,title=H,author=who,email=mail,body=T,reply=reply", "HR"),
    "okendo": ("name=who,body=T,handle=P,productId=V,rating=R,email=mail,reply=reply", "R"),
    "yotpo": ("Review Score=R,Review Title=H,Review Content=T,Comment Content=reply,Reviewer Display Name=who,Product ID=P,Product Title=N,Product Description=blurb", "NHR"),
    "woocommerce": ("comment_post_ID=P,comment_author=who,comment_content=T,rating=R", "R"),
    "meta": ("store.name=who,reviewID=id,rating=R,title=H,content=T,reviewer.name=who,product.name=N,product.productIdentifiers.skus=P", "NHR"),
    "datafiniti": ("id=P,name=N,reviews.id=id,reviews.rating=R,reviews.text=T,reviews.title=H,reviews.username=who", "NHR"),
    "r-names": ("Product.ID=P,Review.Text=T,Rating (1-5)=R", "R"),
    "unknown-names": ("wer=who,wann=date,artikel=P,werbung=blurb,meinung=T,antwort=reply,sterne=R", "R"),
}  # fmt: skip


def saved(layout, header=True):
    names, kinds = zip(*(column.split("=") for column in layout.split(",")), strict=True)
    out = io.StringIO()
    csv.writer(out).writerows([names] * header + list(zip(*map(CELLS.get, kinds), strict=True)))
    return out.getvalue()


@pytest.mark.parametrize("name", EXPORTS)
def test_exports(read, name):
    layout, has = EXPORTS[name]
    found = read("a.csv", saved(layout))
    assert [(r.product, r.text) for r in found] == list(zip(CELLS["P"], TEXTS, strict=True))
    for kind, field in {"N": "product_name", "H": "title", "R": "rating", "V": "helpful"}.items():
        values = [getattr(review, field) for review in found]
        assert values == CELLS[kind] if kind in has else not any(values), field
    assert not any(word in repr(r[:-1]) for r in found for word in ("Ada", "secret", "u0"))


def test_it_says_what_it_chose(read, report):
    read("a.csv", saved(EXPORTS["yelp"][0]))
    assert report.notes == [
        "a.csv: columns text=text, product=business_id, rating=stars, helpful=useful"
    ]


def test_a_table_with_no_header(read):
    found = read("a.csv", saved("a=P,b=R,c=T", header=False))
    assert [(r.product, r.rating, r.text) for r in found] == list(
        zip(*map(CELLS.get, "PRT"), strict=True)
    )


def test_two_columns_of_prose_are_ambiguous_until_one_is_named(read):
    text = "sku,morning,evening\n" + "".join(
        f'K1,"{a}","{b}"\n' for a, b in zip(TEXTS, TEXTS[::-1], strict=True)
    )
    with pytest.raises(
        TwocentsError, match=r"'morning' or 'evening'.+Choose with --column text=NAME"
    ):
        read("a.csv", text)
    assert read("a.csv", columns={"text": "Evening"})[0].text == TEXTS[-1]
    with pytest.raises(
        TwocentsError, match=r"no column is named 'noon'. Its columns are: sku, morning"
    ):
        read("a.csv", columns={"text": "noon"})


def test_a_reviewers_name_is_never_the_product(read):
    with pytest.raises(TwocentsError, match="Give --product NAME"):
        read("a.csv", saved("name=who,id=id,date=date,text=T"))
    assert {(r.product, r.product_name) for r in read("a.csv", product="Kettle")} == {
        ("Kettle", "")
    }


@pytest.mark.parametrize(
    "layout",
    ["sku=P,rating=R,reply=reply", "sku=P,rating=R,message=reply", "sku=P,about=blurb,rating=R"],
)
def test_replies_and_descriptions_are_never_reviews(read, layout):
    with pytest.raises(TwocentsError, match="--column text="):
        read("a.csv", saved(layout))


def test_an_empty_review_does_not_fall_back_to_the_reply(read, report):
    text = "sku,Review Content,Comment Content\nK1,,We hope you like it\nK1,Lovely kettle,\n"
    assert [review.text for review in read("a.csv", text)] == ["Lovely kettle"]
    assert report.skipped == {"no text": 1}


@pytest.mark.parametrize("prose", ["description", "Body (HTML)", "body", "pitch"])
def test_a_catalogue_only_names_products(read, prose):
    text = f"Handle,Title,{prose},Price\n" + "".join(
        f'{CELLS["P"][n]},{CELLS["N"][n]},"{CELLS["blurb"][n]}",30\n' for n in (0, 2)
    )
    assert read("a.csv", text) == [Listing("K1", "Quill Kettle"), Listing("K2", "Brook Kettle")]


def test_a_metadata_path_gives_a_category_only_within_its_top(read):
    paths = [["Electronics", "Digital Cameras"], ["Periodicals", "Cameras"]]
    rows = [
        {"parent_asin": f"B{n}", "title": "T", "categories": path} for n, path in enumerate(paths)
    ]
    assert [item.category for item in read("a.json", json.dumps(rows))] == ["camera", ""]


def test_reviews_within_their_products(read):
    review = {"author": {"name": "Ada"}, "body": TEXTS[0], "replies": [{"body": CELLS["reply"][0]}]}
    product = {"id": 7, "title": "Quill Kettle", "description": CELLS["blurb"][0], "rating": 4.2}
    products = [
        {**product, "reviews": [review, {"body": TEXTS[1], "rating": 2}]},
        {**product, "id": 8, "reviews": []},
    ]
    found = read("a.json", json.dumps({"products": products}))
    assert [r[:6] for r in found] == [
        ("7", TEXTS[0], "", "Quill Kettle", "", None),
        ("7", TEXTS[1], "", "Quill Kettle", "", 2),
    ]


def test_a_review_is_not_replaced_by_its_earlier_versions(read):
    review = {"sku": "K1", "text": TEXTS[0], "previousReviews": [{"text": TEXTS[1]}]}
    assert [found.text for found in read("a.json", json.dumps([review]))] == TEXTS[:1]


def test_keys_that_appear_late_are_read(read):
    rows = [{"product": "P", "text": f"Review {n}"} for n in range(600)]
    rows.append({"asin": "B1", "reviewText": "Late", "overall": 2, "vote": "1,204"})
    last = read("a.jsonl", "\n".join(map(json.dumps, rows)))[-1]
    assert (last.product, last.text, last.rating, last.helpful) == ("B1", "Late", 2, 1204)


def test_halves_are_joined_and_scores_scaled(read):
    text = "Hotel_Name,Negative_Review,Positive_Review,Reviewer_Score\n"
    text += "Pier,No Negative,Kind staff,10\nPier,Thin walls,Big bed,7\n"
    assert [(r.text, r.rating) for r in read("a.csv", text)] == [
        ("Kind staff", 5),
        ("Big bed\nThin walls", 3.5),
    ]


def test_unpublished_reviews_and_rounded_ids_are_skipped(read, report):
    text = "product_id,state,body\nK1,published,Good\nK1,spam,Buy now\n1.38472E+12,published,Lost\n"
    assert [review.text for review in read("a.csv", text)] == ["Good"]
    assert list(report.skipped) == ["not published", "a spreadsheet rounded the product's id"]
    assert len(read("a.csv", columns={"status": ""})) == 2


def test_how_hard_a_course_is_is_not_its_rating(read):
    rows = [
        f'Pat Example,{q},{d},"{text}"' for q, d, text in zip("5354", "2443", TEXTS, strict=True)
    ]
    reviews = read("a.csv", "\n".join(["Prof Name,Quality,Difficulty,Comment", *rows]), product="P")
    assert [review.rating for review in reviews] == [5, 3, 5, 4]
