"""Drafts: what counts as the writer's own words, and what the front matter says."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from twocents.drafts.draft import is_review, parse_draft
from twocents.settings.model import Aliases, Settings


def parse(text, name="a.md", **settings):
    return parse_draft(text, Path(name), Settings(**settings))


def sentences(text, name="a.md"):
    draft = parse(text, name)
    return [" ".join(draft.prose[start:end].split()) for start, end in draft.sentences]


@pytest.mark.parametrize(
    "hidden",
    [
        "`zoom`",
        "```\nzoom\n```",
        "~~~\nzoom",
        "    zoom",
        "<!-- zoom\n\nzoom -->",
        "<!-- zoom",
        "> zoom\nzoom",
        "[](zoom.html)",
        "[1]: zoom.html",
        "![zoom](a.png)",
        "~~zoom~~",
        "https://example.com/zoom",
        "<https://example.com/zoom>",
        '<img alt="a > zoom">',
        "<blockquote>\n\nzoom\n\n</blockquote>",
        "<div hidden><div>zoom</div>zoom</div>",
        '<span style="display: none">zoom</span>',
        "<div hidden>\n\nzoom",
        "<script>zoom</script>",
        '{{< figure caption="zoom"\n>}}',
        "{{< highlight go >}}zoom{{< /highlight >}}",
        "{% comment %}\n\nzoom\n\n{% endcomment %}",
        "{% include zoom.html %}",
        "{{ page.zoom }}",
        "{/* zoom */}",
        "import Zoom from '../zoom.astro';",
        "<Photo zoom={a > 1} />",
        "export const zoom = 1;",
        "%% zoom %%",
        "%%\nzoom\n\nzoom\n%%",
        "%% zoom\n\nzoom",
        "![[zoom is slow.png]]",
        "![[zoom.png|300]]",
        "> [!quote] Kim\n> zoom",
        "<video controls muted></video>",
        '"The zoom is the best I have used."',
        "“The zoom is the best\nI have used.”",
    ],
)
def test_what_is_not_the_writers_prose_is_blank(hidden):
    assert sentences(f"It works.\n\n{hidden}\n") == ["It works."]


@pytest.mark.parametrize(
    "shown",
    [
        "The **zoom** is smooth.",
        "The [zoom](a.html) is smooth.",
        "<p>The <em>zoom</em> is smooth.</p>",
        "{{% note %}}The zoom is smooth.{{% /note %}}",
        "> [!TIP]\n> The zoom is smooth.",
        "<img hidden> The zoom is smooth.",
        "1. The zoom is smooth.",
        "The zoom\nis smooth.",
        "The zoom\r\nis smooth.",
        "The zoom\ris smooth.",
        "\ufeffThe zoom is smooth.",
        "`<!--` The zoom is smooth.",
        "`%%` The zoom is smooth.",
        "The %%flash%% zoom is smooth.",
        "The [[zoom]] is smooth.",
        "The [[Flash notes|zoom]] is smooth.",
        "The ==zoom== is smooth.",
        "> [!summary]-\n> The zoom is smooth.",
    ],
)
def test_marks_around_prose_leave_one_sentence(shown):
    assert sentences(shown) == ["The zoom is smooth."]


@pytest.mark.parametrize("name", ["a.md", "a.review.txt"])
@pytest.mark.parametrize(
    "typed",
    [
        "It`s fine and the battery lasts, and it`s got a zoom.",
        "It´s in the kids` room, and the dogs` too.",
        "A `90s look that I don`t mind.",
        "It weighs <a pound and the battery lasts, and zoom >10x is smooth.",
        "It weighs <a pound but zooms >10x.",
        "Size <S> is tiny, go for <M>.",
        ">10 hours on one charge.",
        "It lasts ~5 hours and is cute~",
        "I am 100%% sure that it is 200%% better.",
        "export function is slow.",
    ],
)
def test_marks_as_people_type_them_hide_nothing(typed, name):
    expected = typed.replace("`", "'").replace("´", "'")
    assert sentences(f'{typed}\n\n<a href="a.html"></a>', name) == [expected]


def test_inch_marks_and_short_quotations_are_prose():
    text = 'The 3" screen is dimmer than on my old 2" one, even in "sunny day" mode.'
    assert sentences(text) == [text]


def test_short_lines_are_sentences_and_wrapped_lines_are_not():
    assert sentences("Zoom is smooth\nFlash is weak") == ["Zoom is smooth", "Flash is weak"]
    wrapped = "After a week of walking about in the hills with it in my pocket\nI like it."
    assert len(sentences(wrapped)) == 1


def test_plain_text_may_be_indented():
    assert sentences("\tThe zoom\n\tis smooth.", "a.review.txt") == ["The zoom is smooth."]


def test_a_repeated_sentence_counts_once():
    assert sentences("It works. It  works! it works.") == ["It works."]


@pytest.mark.parametrize("typed", ["0123456789", "1e5", "1.10", "no", "12:30", "0x1F", "Café 😀"])
def test_a_product_stays_as_it_was_typed(typed):
    text = f"---\ntitle: é😀\nproduct: {typed}  # an id\n---\n"
    product = parse(text).product
    assert product.text == text[slice(*product.span)] == typed


@pytest.mark.parametrize(
    "matter",
    [
        "---\nproduct: P20\nmust-cover: [zoom, low light]\n---\n",
        "\ufeff\n--- \r\nProduct: 'P20'\r\nmust_cover:\r\n  - zoom\r\n  - low light\r\n---\r\n",
        "---\nx: &a P20\nproduct: *a\nmustCover: zoom, low light\n...\n",
        "---\nparams:\n  product: P20\n  must-cover: [zoom, low light]\n---\n",
        '{\n\t"product": "P20",\n\t"must-cover": ["zoom", "low light"]\n}\n',
        '---json\n{"product": "P20", "must-cover": ["zoom", "low light"]}\n---\n',
        "---\nproduct:\n  name: P20\nmust-cover: [zoom, low light]\ncategories: [a, b]\n---\n",
        '+++\nd = 2024-01-02\nproduct = "P20"\nmust-cover = ["zoom", "low light"]\n[a]\nb=1\n+++\n',
    ],
)
def test_front_matter_as_people_write_it(matter):
    draft = parse(matter + "It works.")
    values = [draft.product, *draft.must_cover]
    assert [value.text for value in values] == ["P20", "zoom", "low light"]
    assert [draft.text[slice(*value.span)] for value in values] == ["P20", "zoom", "low light"]
    assert (draft.problems, draft.prose.strip()) == ((), "It works.")


@pytest.mark.parametrize(
    ("line", "cause", "place"),
    [
        ("title: A: b", "put the value in quotes", ": b"),
        ("tags: [a, b", "expected ',' or ']'", "b"),
        ("tags: " + "[" * 500 + "]" * 500, "nested more than 32", None),
        ("catagory: x", "Did you mean 'category'?", "catagory"),
        ("ignore-topic: x", "Did you mean 'ignore-topics'?", "ignore-topic"),
        ("must-cover: {a: b}", "should be a list", "must-cover"),
        ("category: hotel\ncategory: car", "given twice", "category"),
        ("twocents: maybe", "true or false", "maybe"),
    ],
)
def test_broken_front_matter_has_a_cause_and_spares_the_rest(line, cause, place):
    draft = parse(f"---\n{line}\nproduct: P20\n---\nIt works.")
    (problem,) = draft.problems
    assert cause in problem.message
    assert place in (None, draft.text[slice(*problem.span)])
    assert (draft.product.text, draft.prose.strip()) == ("P20", "It works.")


def test_broken_toml_and_an_unclosed_fence():
    toml = parse('+++\ntitle = oops\nproduct = "P20"\n+++\nIt works.')
    assert toml.text[slice(*toml.problems[0].span)] == "oops"
    unclosed = parse("---\nproduct: P20\n\nIt works.")
    assert "no closing '---'" in unclosed.problems[0].message
    for draft in (toml, unclosed):
        assert (draft.product.text, draft.prose.strip()) == ("P20", "It works.")


def test_a_review_between_two_rules_is_not_front_matter():
    draft = parse("---\nThe zoom is smooth.\n\n---\n")
    assert (draft.problems, draft.prose.strip()) == ((), "The zoom is smooth.")


def test_a_sites_own_keys_are_left_alone():
    own = "products: [a]\nproduct_url: x\ncategory: [a, b]\npublished: 2024-01-02\ncover_id: a"
    assert parse(f"---\n{own}\n---\n").problems == ()


def test_a_post_finds_its_product_by_a_key_an_alias_or_a_hint():
    keyed = parse("+++\n[params]\nsku = 42\n+++\n", product_keys=("params.sku", "product"))
    assert keyed.product.text == "42"
    aliases = Aliases({"My little camera": "p20"})
    assert parse("", "2024-01-02-my-little-camera.md", aliases=aliases).product.text == "p20"
    assert "Lark P20" in parse("---\ntitle: 'Lark P20 review: tiny'\n---\n").product_hints
    assert "lark p20" in parse("", "my-review-of-the-lark-p20/index.md").product_hints
    assert parse("", "draft.review.md").product_hints == ()


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.review.md", "", True),
        ("A.REVIEW", "", True),
        ("a.md", "product: x", False),
        ("a.md", "---\nproduct:\n---\n", True),
        ("a.md", "---\rproduct: x\r---\r", True),
        ("a.md", "---\nproduct: [broken\n---\n", True),
        *(
            ("a.md", f"---\n{key}: true\n---\n", True)
            for key in ("prodcut", "roduct", "prodct", "productt", "Prodict", "twocent")
        ),
        *(
            ("a.md", f"---\n{key}: x\n---\n", False)
            for key in ("produce", "producer", "products", "project", "product_id", "catgory")
        ),
        ("a.md", '{"product": "x",, "a": 1}\n', True),
        ("a.txt", '{"product": "x"}\n{"product": "y"}\n', False),
        ("a.review.md", "---\nproduct: x\ntwocents: false\n---\n", False),
    ],
)
def test_which_documents_are_reviews(name, text, expected):
    assert is_review(text, Path(name), Settings()) is expected


PIECES = [
    *"\n\r\t #>-*`|[]():?\"'<{}é😀\ud800\x00\u2028",
    *["---\n", "+++\n", "product: ", "a = ", "zoom ", "Zoom.", "<!--", "-->", "{{", "}}", "\n\n"],
    *["%%", "[[", "]]", "~", "1", "<a ", "> [!tip]", '{"product": ', "}\n"],
]


@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join))
def test_prose_keeps_every_offset(text):
    draft = parse(text)
    assert all(shown in (typed, *" \n|•'") for shown, typed in zip(draft.prose, text, strict=True))
    ends = [at for span in draft.sentences for at in span]
    assert ends == sorted(ends)
    assert all(0 <= start <= end <= len(text) for _, (start, end) in draft.problems)
