"""One sitting at one draft, as the topics paper's live study measures it."""

from dataclasses import dataclass
from typing import NamedTuple

from twocents.session.document import Snapshot
from twocents.session.shapes import Panel
from twocents.settings.model import ASPECTS
from twocents.text.lexicon import entry
from twocents.text.nouns import content_words
from twocents.text.words import lemma

# Of a longer pause, only this many seconds count as writing.
_LONGEST_PAUSE = 60.0


@dataclass(frozen=True, slots=True)
class Record:
    """All that is logged. Whatever the draft held before the sitting is left out of each count."""

    category: str
    reviews: int
    strategy: str
    words: int
    # The default strategy's topics that were on show while the writer typed, and those covered.
    suggested: list[str]
    covered: list[str]
    # Distinct nouns: in the suggestions, in the text, and in both. They are only ever counted.
    nouns_suggested: int
    nouns_written: int
    nouns_shared: int
    # With nouns on show before any phrases, with phrases, and with nouns again.
    seconds_nouns: float
    seconds_phrases: float
    seconds_nouns_after: float
    simulated: bool = False


class _Seen(NamedTuple):
    snapshot: Snapshot
    panel: Panel


class Sitting:
    """A keystroke only notes what was on show. The counting waits for `record`."""

    def __init__(self, snapshot: Snapshot, panel: Panel, now: float) -> None:
        self._first = self._last = _Seen(snapshot, panel)
        self._shown: set[str] = set()
        self._topics: set[str] = set()
        self._seconds = {"nouns": 0.0, "phrases": 0.0, "after": 0.0}
        self._saw_phrases = panel["phrases"]
        # When the writer last did something.
        self.acted = now

    def goes_on(self, snapshot: Snapshot) -> bool:
        """False once it is about another product, or was cleared, as a form is when posted."""
        last = self._last.snapshot
        cleared = bool(last.draft.sentences) and not snapshot.draft.sentences
        before, now = (each.assessment.subject.product for each in (last, snapshot))
        return not cleared and (not before or (now is not None and now.id == before.id))

    def see(self, snapshot: Snapshot, panel: Panel, now: float) -> None:
        """Takes the next thing that the writer is shown."""
        last, self._last = self._last, _Seen(snapshot, panel)
        typed = snapshot.draft.text != last.snapshot.draft.text
        phrases = last.panel["phrases"]
        if snapshot.draft.text == self._first.snapshot.draft.text and not self._shown:
            # What it covered at the start is only known once the past reviews are read.
            self._first = self._last
        if typed or panel["phrases"] != phrases:
            mode = "phrases" if phrases else "after" if self._saw_phrases else "nouns"
            self._seconds[mode] += min(now - self.acted, _LONGEST_PAUSE)
            self._saw_phrases |= panel["phrases"]
            self.acted = now
        if typed and _wrote(last.snapshot, snapshot):
            names = {each["topic"] for each in last.panel["suggestions"]}
            self._shown |= names
            if not phrases and last.snapshot.assessment.subject.strategy == ASPECTS:
                self._topics |= names - _named_by_draft(last.snapshot)

    def record(self, simulated: bool) -> Record:
        """The sitting so far."""
        first, last = self._first.snapshot, self._last.snapshot
        subject = last.assessment.subject
        earlier = _nouns(first.draft.prose)
        written = _nouns(last.draft.prose) - earlier
        suggested = _nouns("\n".join(self._shown)) - earlier
        before = _covered(first)
        return Record(
            subject.guide,
            self._last.panel["reviews"],
            subject.strategy,
            len(last.draft.prose.split()) - len(first.draft.prose.split()),
            sorted(self._topics - before),
            sorted(_covered(last) - before),
            len(suggested),
            len(written),
            len(suggested & written),
            round(self._seconds["nouns"], 1),
            round(self._seconds["phrases"], 1),
            round(self._seconds["after"], 1),
            simulated,
        )


def _wrote(before: Snapshot, after: Snapshot) -> bool:
    """Whether the prose changed, and not just the front matter, which changes the suggestions."""
    return before.draft.prose.strip() != after.draft.prose.strip()


def _named_by_draft(snapshot: Snapshot) -> set[str]:
    """Topics that the front matter brings in or claims. Their names are the writer's words."""
    return {value.text for value in (*snapshot.draft.must_cover, *snapshot.draft.covered)}


def _covered(snapshot: Snapshot) -> set[str]:
    covered = {touched.topic.name for touched in snapshot.assessment.coverage.covered}
    return covered - _named_by_draft(snapshot)


def _nouns(text: str) -> set[str]:
    """By the lexicon, since the tagger is too heavy to load where keystrokes are answered."""
    return {word for word in map(lemma, content_words(text)) if entry(word).part == "noun"}
