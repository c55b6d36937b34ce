"""Guides that users write."""

import json

import pytest

from twocents.errors import TwocentsError
from twocents.guides.catalog import Catalog
from twocents.guides.category import recognizer

KAYAK = """
extends = "sports"
names = ["canoe", "sea kayak"]
signs = "paddle, cockpit, skeg"
order = ["tracking", "price"]

[topics.tracking]
cues = ["hold .. line", "veer"]
question = "Does it go straight?"
"""


@pytest.fixture
def catalog_of(tmp_path):
    def make(name, text, encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding=encoding)
        return Catalog((tmp_path,))

    return make


def test_an_accent_may_be_saved_apart_from_its_letter(catalog_of):
    catalog = catalog_of("inn.toml", '[topics."de\u0301cor"]\nquestion = "How does it look?"')
    assert catalog.guide("inn").topics[0].name == "décor"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_new_guide(catalog_of, encoding):
    catalog = catalog_of("Paddle Boat.toml", KAYAK, encoding)
    guide = catalog.guide(catalog.lookup("paddle boats"))
    assert guide.parents == ("sports", "general")
    assert [topic.name for topic in guide.topics[:2]] == ["tracking", "price"]
    assert catalog.match_name("Skerry Sea Kayak") == "paddle-boat"
    assert (
        recognizer(catalog).guess("", "The skeg and the cockpit suit my paddle.").guide
        == "paddle-boat"
    )
    assert catalog.digest() != Catalog().digest()


def test_adding_to_a_shipped_guide_keeps_its_order_and_shares(catalog_of):
    text = 'drop = "sensor"\n[topics.flash]\ncues = "strobe"\n[topics."lens cap"]\n'
    shipped = [topic for topic in Catalog().guide("camera").topics if topic.name != "sensor"]
    added, *rest = catalog_of("camera.toml", text).guide("camera").topics
    assert (added.name, added.terms, added.share) == ("lens cap", ("lens cap",), None)
    assert [(t.name, t.share) for t in rest] == [(t.name, t.share) for t in shipped]
    assert {"strobe", "red eye"} <= set(next(t for t in rest if t.name == "flash").cues)


def test_additions_reach_the_guides_that_extend_it(catalog_of):
    catalog = catalog_of("kitchen.toml", '[topics.cleaning]\ncues = "gunk"')
    cleaning = next(t for t in catalog.guide("air-fryer").topics if t.name == "cleaning")
    assert "gunk" in cleaning.cues


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("names = [", "not valid TOML"),
        ("colour = 'red'", "unknown key 'colour'"),
        ("names = 3", "names must be a list"),
        ("topics = ['a']", "topics must be a table"),
        ("[topics.a]\ncue = 'x'", "topic 'a': unknown key 'cue'"),
        ("[topics.a]\nquestion = 1", "question must be text"),
        ("[topics.a]\ncues = 'last <durration>'", "there is no class <durration>"),
        ("[topics.a]\ncues = 'hold..up'", "spaces around"),
        ("[topics.a]\ncues = 'a b c d e f g h i j k l m'", "at most 12 words"),
        ("[topics.a]\nlike = 'nothing'", "like names 'nothing'"),
        ("[topics.'?']", "needs a name"),
        ("order = 'nothing'", "order names 'nothing'"),
        ("extends = 'nothing'", "extends 'nothing'"),
        ("extends = 'general'\n[shares]\nprice = 2", "from 0 to 1"),
        ("names = 'thing'", "has no topics"),
        pytest.param("a = " + "[" * 5000, "nested too deeply", id="deep"),
        pytest.param("a" + ".a" * 5000 + " = 1", "nested too deeply", id="dotted"),
        pytest.param("#" * 1_000_001, "at most 1,000,000 bytes", id="large"),
    ],
)
def test_a_fault_is_named_with_its_file(catalog_of, text, message):
    with pytest.raises(TwocentsError) as error:
        catalog_of("mine.toml", text).guide("mine")
    assert "mine.toml" in str(error.value)
    assert message in str(error.value)


def test_guides_that_extend_each_other(catalog_of):
    catalog_of("hen.toml", "extends = 'egg'")
    with pytest.raises(TwocentsError, match="extends itself"):
        catalog_of("egg.toml", "extends = 'hen'").guide("egg")


def test_check_uses_the_guides_in_the_settings(twocents, tmp_path):
    (tmp_path / "kayak.toml").write_text(KAYAK)
    (tmp_path / "twocents.toml").write_text('guides = ["kayak.toml"]')
    done = twocents(
        "check", "-", "--product", "Oak Canoe", "--format", "json", stdin="It veers left."
    )
    (file,) = json.loads(done.stdout)["files"]
    assert file["category"] == "kayak"
    assert [(each["topic"], each["share"]) for each in file["covered"]] == [("tracking", None)]
