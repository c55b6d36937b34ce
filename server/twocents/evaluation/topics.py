"""The topics paper's leave-one-out ablation, scored by exact nouns and by aspect."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import astuple, dataclass
from functools import cache
from itertools import islice, product
from statistics import fmean

from twocents.assess.assess import assess
from twocents.coverage.mentions import Finder
from twocents.drafts.draft import parse_draft
from twocents.evaluation.topics_judge import Judge, shipped_judge
from twocents.evaluation.topics_sets import ReviewSet
from twocents.guides.catalog import Catalog
from twocents.library.matching import Match
from twocents.mining.paper.knowledge import KnowledgeBase
from twocents.mining.paper.rankers import rank
from twocents.mining.topics.mining import mine_topics
from twocents.profiles.fingerprints import Fingerprints
from twocents.profiles.profile import Profile
from twocents.profiles.resolve import resolve
from twocents.progress import Progress
from twocents.review import Review
from twocents.settings.model import ASPECTS, Settings
from twocents.text.language import is_english
from twocents.text.nouns import Phrase, content_words, nouns, tag

LEVELS = (20, 40, 60, 80)
SUGGESTIONS = 10
# A shorter review leaves only a few words on one side of the cut.
FEWEST_WORDS = 25
NO_TARGET = f"no English review has the {FEWEST_WORDS} words that a target needs"
# The default strategy is mined without its targets, this fraction of a set at a time.
_FOLD = 0.1


@dataclass(frozen=True, slots=True)
class NounScore:
    """The paper's measures. A phrase counts for `min` by all of its nouns, for `max` by any."""

    precision_min: float
    precision_max: float
    recall_min: float
    recall_max: float


@dataclass(frozen=True, slots=True)
class AspectScore:
    """Counts of distinct aspects that the kept part does not cover."""

    # Those among the suggestions.
    new: float
    # Those among the suggestions that the removed part covers.
    hits: float
    # All that the removed part covers.
    possible: float

    @property
    def precision(self) -> float:
        """The hits for each suggestion."""
        return self.hits / SUGGESTIONS

    @property
    def recall(self) -> float:
        """The part of all possible hits that was suggested."""
        return self.hits / self.possible if self.possible else 0.0


@dataclass(frozen=True, slots=True)
class Row:
    """A strategy's means, with `level` percent of each target review removed."""

    strategy: str
    level: int
    targets: int
    nouns: NounScore
    # Over the `judged` targets, which are those that a list of aspects fits.
    aspects: AspectScore | None
    judged: int


def ablation(
    sets: Sequence[ReviewSet],
    strategies: Collection[str],
    catalog: Catalog,
    *,
    targets: int,
    judge: Judge | None = None,
    progress: Progress = lambda done, total: None,
) -> list[Row]:
    """Cuts up to `targets` reviews short, as many of each set, and scores what is suggested."""
    by_noun: dict[tuple[str, int], list[NounScore]] = defaultdict(list)
    by_aspect: dict[tuple[str, int], list[AspectScore]] = defaultdict(list)
    shipped = cache(shipped_judge)
    for done, found in enumerate(sets):
        progress(done, len(sets))
        fitting = judge or shipped(catalog.lookup(found.category) or found.category)
        own = targets_of(sets, done, targets)
        for level, kept, removed, suggested in _trials(found, strategies, catalog, own):
            later = nouns_in(removed)
            for name, phrases in suggested.items():
                by_noun[name, level].append(score_nouns(phrases, later))
            if fitting:
                before, after = fitting.covered(kept), fitting.covered(removed)
                for name, phrases in suggested.items():
                    named = {fitting.aspect(phrase.text) for phrase in phrases}
                    new = named - before - {None}
                    score = AspectScore(len(new), len(new & after), len(after - before))
                    by_aspect[name, level].append(score)
    return [
        Row(
            name,
            level,
            len(scores),
            NounScore(*_means(scores)),
            AspectScore(*_means(judged)) if (judged := by_aspect[name, level]) else None,
            len(judged),
        )
        for name in strategies
        for level in LEVELS
        if (scores := by_noun[name, level])
    ]


def targets_of(sets: Sequence[ReviewSet], at: int, targets: int) -> list[Review]:
    """One set's share of the reviews to cut."""
    reviews = sets[at].reviews
    fit = (r for r in reviews if len(r.text.split()) >= FEWEST_WORDS and is_english(r.text))
    return list(islice(fit, len(range(at, targets, len(sets)))))


def nouns_in(text: str) -> set[str]:
    """The distinct nouns of a text."""
    return {noun for sentence in tag(text) for noun in nouns(sentence)}


def cut(text: str, level: int) -> tuple[str, str]:
    """A text's beginning, and the last `level` percent of its words."""
    starts = [match.start() for match in re.finditer(r"\S+", text)]
    at = starts[len(starts) * (100 - level) // 100]
    return text[:at], text[at:]


def score_nouns(suggested: Sequence[Phrase], later: set[str]) -> NounScore:
    """Equations 2 and 3 of the paper. A list shorter than ten gains nothing by it."""
    least = sum(bool(phrase.nouns) and later.issuperset(phrase.nouns) for phrase in suggested)
    most = sum(not later.isdisjoint(phrase.nouns) for phrase in suggested)
    recalls = (min(1.0, hits / len(later)) if later else 0.0 for hits in (least, most))
    return NounScore(least / SUGGESTIONS, most / SUGGESTIONS, *recalls)


def _trials(
    found: ReviewSet, strategies: Collection[str], catalog: Catalog, targets: list[Review]
) -> Iterator[tuple[int, str, str, dict[str, list[Phrase]]]]:
    """For each target and level: the kept part, the removed part and each strategy's list."""
    base = KnowledgeBase(found.reviews)
    cases = {case.review.text: case for case in base.cases}
    size = max(1, int(_FOLD * len(found.reviews)))
    for fold in (targets[start : start + size] for start in range(0, len(targets), size)):
        profile = _profile(found, set(fold), catalog) if ASPECTS in strategies else None
        for target, level in product(fold, LEVELS):
            kept, removed = cut(target.text, level)
            written = content_words(kept)
            near = base.nearest(written, without=cases[target.text])
            lists = {s: rank(s, near, written, SUGGESTIONS) for s in strategies if s != ASPECTS}
            if profile:
                lists[ASPECTS] = _suggested(profile, kept)
            yield level, kept, removed, lists


def _profile(found: ReviewSet, held_out: set[Review], catalog: Catalog) -> Profile:
    """The profile that a writer would get from a library without the held-out reviews."""
    reviews = [review for review in found.reviews if review not in held_out]
    settings = Settings(product=found.name, category=found.category)
    subject, _ = resolve(parse_draft("", None, settings), settings, catalog, lambda _: Match())
    topics = mine_topics(reviews, found.name, subject.guide, catalog)
    finder = Finder(topics, subject.guide)
    return Profile(subject, topics, len(topics), finder, {}, len(reviews), Fingerprints())


def _suggested(profile: Profile, text: str) -> list[Phrase]:
    settings = Settings()
    draft = parse_draft(text, None, settings)
    mentions = profile.finder.mentions(draft.prose, draft.sentences)
    topics = assess(draft, profile, mentions, settings).coverage.suggestions
    return [Phrase(t.name, tuple(content_words(t.name))) for t in topics[:SUGGESTIONS]]


def _means(scores: Sequence[NounScore] | Sequence[AspectScore]) -> list[float]:
    return [fmean(column) for column in zip(*map(astuple, scores), strict=True)]
