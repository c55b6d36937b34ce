"""A floor under coverage, so that no change loses a topic unnoticed. Drafts are model-written."""

import tomllib
from functools import cache
from pathlib import Path

from inline_snapshot import snapshot

import twocents
from twocents.text.words import lemmas

LABELLED = tomllib.loads(Path(__file__).with_name("labelled_drafts.toml").read_text("utf-8"))


@cache
def pairs():
    """Each category, topic and draft that is labelled, and each that is found."""
    labelled, found = set(), set()
    for category, drafts in LABELLED.items():
        for text, topics in drafts.items():
            labelled |= {(category, topic, text) for topic in topics.split(", ") if topic}
            covered = twocents.check(text, category=category).covered
            found |= {(category, topic.name, text) for topic in covered}
    return labelled, found


def test_precision_and_recall():
    labelled, found = pairs()
    right = len(labelled & found)
    assert right / len(found) >= 0.9, sorted(found - labelled)
    assert right / len(labelled) >= 0.9, sorted(labelled - found)


def test_nearly_every_topic_is_found_in_a_draft_that_does_not_name_it():
    labelled, found = pairs()
    reached = {row[:2] for row in labelled & found if not is_named(*row)}
    topics = {row[:2] for row in labelled}
    assert len(reached) >= 0.95 * len(topics), topics - reached


def is_named(category, name, text):
    [topic] = [each for each in twocents.topics(category=category, n=99) if each.name == name]
    words = f" {' '.join(lemmas(text))} "
    return any(f" {' '.join(lemmas(term))} " in words for term in (name, *topic.other_names()))


def shown(text, folder):
    """A whole report, a line each: the score, what is covered, what is next, and each failure."""
    report = twocents.check(text, path=folder)
    return [
        f"{report.category} {report.coverage}%",
        ", ".join(topic.name for topic in report.covered),
        "next: " + ", ".join(topic.name for topic in report.suggestions[:3]),
        *(f"{d.severity} {d.rule} {d.topic or ''}".strip() for d in report.diagnostics if d.fails),
    ]


def test_the_example_drafts(examples):
    drafts = sorted((examples / "drafts").iterdir())
    assert [shown(path.read_text("utf-8"), examples) for path in drafts] == snapshot(
        [
            [
                "camera 55%",
                "picture quality, battery, zoom, size, durability",
                "next: low light, price, video",
            ],
            [
                "hotel 58%",
                "room, staff, location, price, transport",
                "next: noise, cleanliness, breakfast",
            ],
        ]
    )


def test_a_post_with_headings_and_no_past_reviews(tmp_path):
    text = """---
title: Ostrander Air Fryer XL review
must-cover: [price, noise]
---
We have used this air fryer most evenings since March.

## Cooking

Chips come out crisp in twenty minutes, and it does enough for four.

## Noise

## Verdict

The basket goes in the dishwasher, but its coating began to peel. At $80 I would buy it again.
"""
    assert shown(text, tmp_path) == snapshot(
        [
            "air-fryer 63%",
            "cooking results, capacity, cleaning, cooking time, price, coating, durability",
            "next: controls, size, noise",
            "error missing-topic noise",
        ]
    )


def test_a_list_of_names_covers_nothing(tmp_path):
    text = "---\ncategory: hotel\n---\nRoom, staff, location, price, breakfast.\n"
    assert shown(text, tmp_path) == snapshot(
        ["hotel 0%", "", "next: room, staff, location", "warning low-coverage"]
    )
