"""Ticks as a draft is typed. Every sentence is model-written."""

import asyncio

import twocents
from twocents.session.document import Document

HEAD = "---\ncategory: vacuum\n---\n"


class Typist:
    def __init__(self, session, text=""):
        self.session, self.document = session, Document("a.review.md", None, 1, HEAD + text)
        self.document.treated_as_review = True
        session.open(self.document)

    def ticks(self):
        return {each["topic"] for each in self.session.panels[self.document.uri]["covered"]}

    def checked(self):
        return {topic.name for topic in twocents.check(self.document.text).covered}

    def write(self, text):
        self.document.text = text
        self.session.changed(self.document)
        return self.ticks()

    def type(self, text):
        """The ticks after each keystroke."""
        return [self.write(self.document.text + key) for key in text]

    async def pause(self):
        """Until the editor has what `check` finds, down to the spans."""
        path = self.document.settings.file.with_name(self.document.uri)
        final = twocents.check(self.document.text, path=path).assessment.coverage
        async with asyncio.timeout(120):
            while self.document.snapshot.assessment.coverage != final:
                await asyncio.sleep(0.02)


async def test_the_end_of_a_sentence_is_settled_at_once(session):
    typist = Typist(session)
    assert typist.type("You can hear it from the end of the garden.")[-1] == {"noise"}


async def test_a_topic_that_is_only_named_is_never_ticked_on_the_way(session):
    assert not any(Typist(session).type("I have not tried the battery yet."))


async def test_a_tick_holds_while_its_sentence_is_edited(session):
    typist = Typist(session, "You can hear it from the end of the garden.")
    for _ in "hear it from the end of the garden.":
        assert "noise" in typist.write(typist.document.text[:-1])
    await typist.pause()
    assert typist.ticks() == typist.checked() == set()


async def test_an_unfinished_sentence_is_settled_in_a_pause(session):
    typist = Typist(session)
    typist.type("my arm aches after one flight of stairs with it, it is so heavy")
    await typist.pause()
    assert "weight" in typist.ticks() == typist.checked()


async def test_a_long_text_is_read_in_turns_and_agrees_with_check(session):
    filler = " ".join(f"We moved house on day {day} of our trip." for day in range(150))
    typist = Typist(session, f"It lifts dog fur off the sofa. {filler} It cost a week's wages.")
    assert typist.document.coverage.is_behind
    await typist.pause()
    assert {"pet hair", "price"} <= typist.ticks() == typist.checked()
