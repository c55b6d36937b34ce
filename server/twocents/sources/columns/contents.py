"""What a column's values say about it."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

from twocents.sources.columns.values import rating_of, text_of
from twocents.text.language import STOPWORDS

_ASIN = re.compile(r"B0[0-9A-Z]{8}|\d{9}[\dX]")
_NOT_A_NAME = re.compile(
    r"""true|false|yes|no|y|n|anonymous|amazon\ customer|\d{1,2}(?:[.,]\d+)?|\d+[.,]\d+|\[.*\]
    |\d{1,4}[-/.\ ]\d{1,2}[-/.,\ ]+\d{1,4}.*
    |(?:\d{1,2}\ )?[a-z]{3,9}\.?\ (?:\d{1,2},?\ )?(?:19|20)\d\d
    |1\d{9}(?:\d{3})?|https?://.*|\S+@\S+|.*\ stars?|.*\ ago""",
    re.VERBOSE | re.IGNORECASE,
)
REPLY = re.compile(
    r"""(?:(?:dear|hi|hello|hey)\b[^\n.!,]{0,40}[,!.\n]\s*)?
    (?: (?:many\ thanks|thanks?(?:\ you)?)(?:\ (?:so|very)\ much)?(?:,?\ \w+,?)?\ for\ (?:
            taking\ the\ time|choosing|staying|shopping|letting\ us|reaching\ out|sharing|bringing
          | (?:your|the|this)\ (?:[\w-]+\ ){0,2}(?:review|feedback|comments?|rating|words) )
      | we(?:['’]re|\ are)\ (?:\w+\ )?(?:sorry|glad|delighted|thrilled|happy)
        \ (?:to\ hear|(?:that\ )?you)
      | sorry\ to\ hear )""",
    re.VERBOSE | re.IGNORECASE,
)
_PERSONAL = re.compile(r"\b(?:i|my|me|we|mine)\b", re.IGNORECASE)
_FLAG = re.compile(r"true|false|yes|no|y|n", re.IGNORECASE)
_CODE = re.compile(r"(?=.*\d)[A-Z\d][A-Z\d_-]{1,11}")
_COUNT = re.compile(r"\W*(?:\w+\W+)?(?:\d|one\b)", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{3,}")
_LOOKED_AT = 1_000
# A signature stands within this many characters of a review's end.
_SIGNED = 25


class Contents:
    """One column of a sample of rows."""

    def __init__(self, sample: Sequence[Mapping[str, object]], column: str) -> None:
        self.cells = [text_of(row.get(column))[:_LOOKED_AT].strip() for row in sample]
        self.values = [cell for cell in self.cells if cell]

    @cached_property
    def words(self) -> float:
        """The mean number of words in a value."""
        counts = (sum(word[0].isalpha() for word in value.split()) for value in self.values)
        return sum(counts) / max(1, len(self.values))

    @property
    def variety(self) -> float:
        """The fraction of values that are distinct."""
        return len(set(self.values)) / max(1, len(self.values))

    def has_words(self) -> bool:
        """Whether values are words at all, and not numbers or links."""
        distinct = set(self.values)
        return self._share([any(map(str.isalpha, v)) and v[:4] != "http" for v in distinct]) > 0.3

    def is_constant(self) -> bool:
        """Whether many rows all say the same, as a survey's question does."""
        return len(self.values) > 3 and len(set(self.values)) == 1

    def is_prose(self) -> bool:
        """Whether values read as sentences that differ from row to row."""
        return self.words >= 4 and self.variety > 0.4

    def is_personal(self) -> bool:
        """Whether values speak in the first person, as reviews do and descriptions do not."""
        return self._share([bool(_PERSONAL.search(value)) for value in self.values]) >= 0.2

    def is_reply(self) -> bool:
        """Whether values open as a shop's replies do."""
        return self._share([bool(REPLY.match(value)) for value in self.values]) >= 0.4

    def is_asin(self) -> bool:
        """Whether values are Amazon's product ids."""
        shaped = self._share([bool(_ASIN.fullmatch(value)) for value in self.values]) >= 0.9
        return shaped and any(value[0] == "B" for value in self.values)

    def could_name_products(self) -> bool:
        """Whether most rows have a value that is no date, flag or count, and values recur."""
        named = sum(not _NOT_A_NAME.fullmatch(value) for value in self.values)
        sentences = self.words >= 4 and self._share([v[-1] in ".!" for v in self.values]) > 0.5
        return named >= 0.9 * len(self.cells) and self.variety <= 0.75 and not sentences

    def is_flag(self) -> bool:
        """Whether values are yes or no."""
        return self._share([bool(_FLAG.fullmatch(value)) for value in self.values]) >= 0.9

    def is_count(self) -> bool:
        """Whether values are numbers, alone or as in "3 people found this helpful"."""
        counts = [bool(_COUNT.match(value)) and len(value) < 60 for value in self.values]
        return self._share(counts) >= 0.5

    def is_code(self) -> bool:
        """Whether values are short ids, such as K1 or 20417."""
        return self._share([bool(_CODE.fullmatch(value)) for value in self.values]) >= 0.9

    def is_email(self) -> bool:
        """Whether values are e-mail addresses."""
        return self._share(["@" in v and " " not in v for v in self.values]) >= 0.5

    def is_spoken_of(self, texts: Sequence["Contents"]) -> bool:
        """Whether most values have a word in their own reviews, as a reviewer's name has not."""
        spoken: defaultdict[str, list[bool]] = defaultdict(list)
        # What most values share tells nothing of them: "Mild Side Effects", "No Side Effects".
        shared = Counter(word for value in set(self.values) for word in _words(value))
        common = {
            word for word, count in shared.items() if count > max(2, len(set(self.values)) / 2)
        }
        for value, *parts in zip(self.cells, *(text.cells for text in texts), strict=True):
            said = _words(" ".join(parts)[:-_SIGNED])
            spoken[value].append(bool(said & _words(value) - common - STOPWORDS))
        # A flag is one word in lower case, which the text may well use: "invited".
        named = [not (value.isalpha() and value.islower()) for value in spoken]
        often = [self._share(rows) >= 0.1 for rows in spoken.values()]
        return self._share(often) > 0.5 and (len(spoken) > 2 or all(named))

    def repeats(self, other: "Contents") -> bool:
        """Whether nearly every word of a value is in the other column too."""
        pairs = [(_words(a), _words(b)) for a, b in zip(self.cells, other.cells, strict=True)]
        return self._share([len(a & b) >= 0.7 * len(a) for a, b in pairs if a]) >= 0.8

    def is_rating(self) -> bool:
        """Whether values are ratings, on any scale."""
        return self._share([rating_of(value) is not None for value in self.values]) >= 0.5

    def is_stars(self) -> bool:
        """Whether values are one to five, and recur."""
        stars = all(re.fullmatch(r"[1-5](?:[.,][05])?", value) for value in self.values)
        return stars and len(set(self.values)) > 1 and self.variety <= 0.75

    def follows(self, other: "Contents") -> bool:
        """Whether rows that agree in the other column agree in this one, as an id's name does."""
        groups: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for key, cell in zip(other.cells, self.cells, strict=True):
            if key and cell:
                groups[key][cell] += 1
        repeats = sum(counts.total() - 1 for counts in groups.values())
        agreeing = sum(max(counts.values()) - 1 for counts in groups.values())
        return repeats > 0 and agreeing >= 0.8 * repeats

    @staticmethod
    def _share(flags: list[bool]) -> float:
        return sum(flags) / max(1, len(flags))


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.lower()))
