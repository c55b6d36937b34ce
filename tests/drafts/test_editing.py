"""Changes to one key of the front matter."""

import json

import pytest

from twocents.drafts.draft import parse_draft
from twocents.drafts.editing import Editor
from twocents.settings.model import Settings


def changed(text, change):
    (start, end), new = change
    return text[:start] + new + text[end:]


def ignoring(text):
    return changed(text, Editor(text).add_topic("ignore-topics", "zoom"))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("ignore-topics: *t # same", "ignore-topics: [wifi, zoom] # same"),
        ("ignore-topics: [flash, *w]", "ignore-topics: [flash, wifi, zoom]"),
        ("ignore-topics:\n- flash\n- *w", "ignore-topics: [flash, wifi, zoom]"),
        ("params:\n  ignore-topics:\n  a: b", "params:\n  ignore-topics: [zoom]\n  a: b"),
        ("'ignore-topics': ~", "'ignore-topics': [zoom]"),
    ],
)
def test_an_alias_is_written_out_and_its_anchor_left_alone(before, after):
    text = "---\ntags: &t [&w wifi]\n{}\ntitle: A\n---\nGood.".format
    assert ignoring(text(before)) == text(after)


@pytest.mark.parametrize(
    "text",
    [
        "---\ntitle: A\n---\nGood.",
        "---\nignore-topics: [wifi] # why\ntitle: A\n---\n",
        "---\nignore-topics:\n  - wifi\ntitle: A\n---\n",
        '+++\nignore-topics = ["wifi"]\n+++\n',
        '+++\ntitle = "A"\n+++\n',
        '{"title": "A", "ignore-topics": ["wifi"]}\n',
    ],
)
def test_removing_a_topic_takes_back_adding_it(text):
    after = ignoring(text)
    zoom = parse_draft(after, None, Settings()).ignore_topics[-1]
    assert changed(after, Editor(after).remove_topic("ignore-topics", zoom)) == text


def test_a_list_that_another_key_shares_is_not_changed():
    text = "---\nignore-topics: &t [wifi]\ntags: *t\n---\n"
    assert Editor(text).add_topic("ignore-topics", "zoom") is None


def test_choosing_a_product_leaves_its_anchor_alone():
    text = "---\ntitle: &t Lark\nproduct: *t\n---\n"
    old = parse_draft(text, None, Settings()).product
    assert changed(text, Editor(text).set_key("product", old, "p20")) == text.replace("*t", "p20")


@pytest.mark.parametrize("indent", [None, 2, "\t"])
@pytest.mark.parametrize("fences", ["{}\n", "---\n{}\n---\n", "---json\n{}\n---\n"])
@pytest.mark.parametrize(
    ("listed", "wanted"),
    [(None, ["zoom"]), ([], ["zoom"]), (["wifi"], ["wifi", "zoom"]), ("wifi", ["wifi", "zoom"])],
)
def test_json_stays_json(listed, wanted, fences, indent):
    matter = {"title": "A } 😀", "product": "P20", "more": {"a": 1}}
    given = matter if listed is None else matter | {"ignore-topics": listed}
    text = ignoring(fences.format(json.dumps(given, indent=indent)) + "\nGood.")
    opening, closing = fences.split("{}")
    written = text.removeprefix(opening).removesuffix(closing + "\nGood.")
    assert json.loads(written) == matter | {"ignore-topics": wanted}


def test_a_toml_string_becomes_a_list():
    text = "+++\nignore-topics = {}\n+++\n".format
    assert ignoring(text('"wifi"')) == text('["wifi", "zoom"]')
