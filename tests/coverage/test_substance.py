"""Naming a topic is not covering it, and saying little of it is."""

import pytest

import twocents
from drafting import misjudged
from twocents.guides.catalog import Catalog

KEYWORDS = ["battery", "zoom", "price", "lens", "screen", "flash", "picture quality"]


def covered(text):
    return sorted(topic.name for topic in twocents.check(text + "\n", category="camera").covered)


@pytest.mark.parametrize(
    "padding",
    [
        ", ".join(KEYWORDS),
        " ".join(KEYWORDS),
        ". ".join(KEYWORDS),
        "\n".join(KEYWORDS),
        "\n".join(f"- {word}" for word in KEYWORDS),
        "\n".join(f"## {word}" for word in KEYWORDS),
        "\n".join(f"## {word}\n\nTODO" for word in KEYWORDS),
        "\n".join(f"## {word}\n\n<!-- it is good -->" for word in KEYWORDS),
        "\n\n".join(f"**{word}**" for word in KEYWORDS),
        "\n".join(f"{word}:" for word in KEYWORDS),
        " ".join(f"{n}) {word}" for n, word in enumerate(KEYWORDS)),
        "I like " + ", ".join(KEYWORDS) + ".",
        "Keywords: battery, widget, zoom, gizmo, price.",
        "This review covers battery, zoom and price.",
        "I will discuss the battery and the zoom later.",
        "How long does the battery last? Was it worth what you paid? How useful is the zoom?",
        "## Battery performance\n\n## Charging",
        "battery " * 50,
        "Battery, widget, gizmo.",
    ],
)
def test_padding_covers_nothing(padding):
    assert covered(f"{padding}\n\nI got it in May.") == []
    assert covered(f"I got it in May.\n\n{padding}") == []


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("Battery: poor, about two hours", ["battery"]),
        ("Battery 3/5", ["battery"]),
        ("The battery is ok.", ["battery"]),
        ("The zoom was so so.", ["zoom"]),
        misjudged("The flash is off.", ["flash"]),
        ("No flash.", ["flash"]),
        ("It has a flash.", ["flash"]),
        ("Overpriced.", ["price"]),
        ("Battery life? Terrible.", ["battery"]),
        ("## Battery\n\nIt gets me through a wedding.", ["battery"]),
        ("**Battery**\n\nTwo hours at best.", ["battery"]),
        ("## Battery\n\nThe flash is weak.", ["flash"]),
        ("| Battery | 3/5 |\n|--|--|\n| Zoom | poor |\n| Flash | |", ["battery", "zoom"]),
        ("Great zoom, lens and flash.", ["flash", "lens", "zoom"]),
        misjudged("Zoom jams, flash fizzles, battery", ["flash", "zoom"]),
        misjudged("Battery, zoom, cheap, flash", ["price"]),
    ],
)
def test_a_few_plain_words_are_enough(text, topics):
    assert covered(text) == topics


@pytest.mark.parametrize("guide", Catalog().names()[::4])
def test_no_guides_own_names_or_questions_score(guide):
    topics = twocents.topics(category=guide)
    names = [topic.name for topic in topics]
    lists = [", ".join(names), " ".join(names), ". ".join(names), ", ".join(names[:3])]
    lists += ["\n".join(mark + name for name in names) for mark in ("- ", "## ")]
    lists.append(" ".join(topic.question for topic in topics))
    assert [text for text in lists if twocents.check(text + "\n", category=guide).coverage] == []
