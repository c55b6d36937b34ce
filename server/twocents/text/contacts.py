"""Finds what would let a reader reach or identify someone. Import, export and tips all ask here.

    >>> text = "Ring 020 7946 0958 about order #1042."
    >>> [(found.kind, text[slice(*found.span)]) for found in find_contacts(text)]
    [('phone', '020 7946 0958'), ('number', '#1042')]

By default it finds only what can be taken out of a text without harm. A caller that can afford to
be wrong asks for the `doubtful` too, such as seven digits that fit no numbering plan.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple, get_args

from twocents.paths import PACKAGE
from twocents.text.lexicon import entry
from twocents.text.phones import digit_runs, has_enough_digits, is_crowded, phones_in
from twocents.text.span import Span
from twocents.text.words import lemma

# A `number` is an order's, a booking's or a card's, and a `code` opens a door or a network.
Kind = Literal["e-mail", "number", "code", "phone", "link", "handle", "name"]
KINDS: tuple[Kind, ...] = get_args(Kind)
# What `masked` leaves in a contact's place.
MARK = re.compile(rf"\[(?:{'|'.join(KINDS)})\]")


class Contact(NamedTuple):
    """One private detail of a text."""

    kind: Kind
    span: Span


# In a pattern, <endings> stands for that list in contacts.toml. Group 1, if any, is the contact.
_DOT = r"(?:\s?[(\[{]\s?(?:dot|\.)\s?[)\]}]\s?|\sdot\s)"
_AT = r"\s?[(\[{]\s?(?:at|@)\s?[)\]}]\s?"
_USER = r"(?<![\w.+%-])[\w.+%-]{1,64}+"
# Reviewers often leave out the space before a sentence, so "4K@30fps.The" is no address.
_EMAIL = rf"""{_USER}(?:
      (?:@|{_AT})(?:[\w-]++(?:\.|{_DOT})){{1,8}}<endings>(?-i:(?![a-z]))(?:\.(?-i:[a-z]{{2}})\b)?
    | @(?!\d)(?:[\w-]++\.){{1,8}}(?-i:[a-z]{{2,24}}+|[A-Z]{{2,24}}+(?![a-z]))
    | @(?!\d)[\w-]++(?:\s?[.,]\s?)(?:com|org|net|edu)\b
    | (?:\s?@\s?|{_AT})<mail_hosts>\b(?:(?:\s?\.\s?|{_DOT})<endings>\b){{0,2}}
    | \sat\s<mail_hosts>(?:(?:\s?\.\s?|{_DOT})<endings>\b){{1,2}}
    | \sat\s[\w-]++(?:{_DOT}<endings>\b){{1,2}} )"""
_SPELLED_OUT = r"t(?:(?<=[(\[ ]at)\ ?[)\]]|(?<=[(\[ ]dot)\b|(?<=\ at)\ <mail_hosts>)"
_MAYBE_EMAIL = rf"{_USER}(?:@[^\W\d]|@\w++\.\w|{_AT})[\w.-]*+"
_LINK = r"""(?:https?://|www\.)[^\s<>]*[^\s<>.,;:!?)]
    | (?<![\w.@-])(?:[\w-]++\.){1,8}<endings>\b(?:/\S*\w)?"""
_MAYBE_LINK = rf"""://|\bwww\b|\bhttps?\b|\b(?:mailto|tel):|\]\(
    | \w\.[a-z]{{2,}}/\w | \w\.<endings>\b | \w\.(?-i:[a-z]{{2,24}})\b(?<!\.etc)
    | \w\s\.\s?(?:com|org|net)\b | \w\.\s(?:com|org)\b | \w{_DOT}<endings>\b
    | \b\d{{1,3}}(?:\.\d{{1,3}}){{3}}\b"""
_HANDLE = r"(?<!\w)@[^\W\d](?:[\w.]{0,30}\w)?"
_LABEL = r"\ (?:number|no|num|id|code|ref(?:erence)?)"
_IS = r"(?:\ (?:is|was))?(?:\ ?\#(?=:))?[\ .:(-]{0,3}"
_NUMBER = rf"""\b<records>(?:{_LABEL})?{_IS}
    (\#\ ?(?=[A-Z-]{{0,8}}\d)[A-Z\d-]{{3,}}+ | (?=(?:[A-Z-]{{0,8}}\d){{5}})[A-Z\d][A-Z\d-]++
      | (?<=[:]\ )(?=(?:[A-Z-]{{0,8}}\d){{2}})[A-Z\d-]{{5,}}+ )"""
_BARE_NUMBER = r"""(?<![\w&-])
    (?:\d{3}-\d{7}-\d{7}|1Z[A-Z\d]{16}|\#\d{4,}+|\d{4}(?:[ -]\d{4}){3})(?!\w)"""
_CODE = r"""\b(?:<locks>\ ?(?:code|pin|combination|password)|pass(?:code|word)
      | (?:code|pin|combination)\ (?:for|to|on)\ the\ (?:\w+\ )?<locks>)
    (?:\ (?:is|was))?[\ :="“']{1,3}((?=[a-z\#*-]{0,20}\d)[\w\#*-]{3,}+)"""
# Every match of the three above has one of these, which are several times as quick to find.
_NUMBER_SIGN = r"""[\#:\d](?: (?<=\#) | (?<=:)\ (?:[a-z-]{0,8}\d){2}
    | (?<=\d)(?:z|\d{3}|(?:[a-z-]{0,8}\d){4}) )"""
_CODE_SIGN = r"code|combination|password|pin\b"
_LETTERED_PHONE = r"""(?:\b1[-.\ ])?\(?\b8(?:00|33|44|55|66|77|88)\)?[-.\ ]
    \d{0,3}-?(?-i:[A-Z][A-Z\d-]{3,})"""
# What may stand just before a run of digits.
_ANNOUNCED = r"\b<calling>s?\b[a-z\ .:\#-]{0,16}$"
_RECORDED = rf"\b<records>(?:{_LABEL}|(?=[\ :]*\#)){_IS}(?:\#\ ?)?$"
_SOMETHING_ELSE = r"""(?: \b<numbered>(?:\ (?:number|no|is))*[\ .:\#-]{0,4}
    | [$£€₹]\ ?|\d,|(?:=|/\S*/|\.<endings>/)\S*|(?-i:\b[A-Z]{1,4}(?<!PH)(?<!TEL)(?<!MOB))-? )$"""
_WORD = r"(?-i:(?!I\b)(?:(?:[A-Z]|Mrs?|Ms|Dr)\.|[A-Z](?:[^\W\d_]|['’-](?=[A-Za-z]))*+))"
_NAME = rf"({_WORD}(?:\ (?:(?:and|&)\ )?{_WORD}){{0,3}})"
# Only a home town, contacts and marks may follow a signature.
_END = rf"""(?:(?:,|\ from|\n)\ ?{_WORD}(?:\ {_WORD}){{0,2}}){{0,3}}
    (?:[\W\d_]|[\w.+-]++@[\w.-]++|\b<calling>\b|\[e-mail\])*+$"""
_OPENING = r"(?:^|(?<=[.!?\n,)]))\ *+"
_SIGNED = rf"""(?:{_OPENING}|\b(?=regards))<closings>(?:\ <after_closings>\b)?+
    [\s,.:!-]{{1,6}}{_NAME}{_END}"""
_MAYBE_SIGNED = rf"{_OPENING}(?:<informal_closings>[!.]*[,\n-][\s-]*+|[-~]{{1,2}}\ ?){_NAME}{_END}"
# With capitals in the middle of a sentence, it is a title: "as in My Name Is Earl".
_INTRODUCED = rf"""\b(?!(?-i:(?:(?<=\b[a-z]{{2}}\ )|(?<=[a-z]{{3}}\ )|(?<=["“]))My\ Name))
    <introductions>\ {_NAME}"""

_BEFORE = 40
_SIGNATURE = 160
# A word in more reviews than this is taken for its everyday meaning, and not for a name.
_COMMON = 0.002
_DASHES = "‐‑‒–—−"
_RECORD = re.compile(r"(?!(?:1-?)?\d{3}-\d{3}-\d{4}$|0\d{1,4}-)\d[\d-]+")
_UNUSUAL = re.compile(r"[^\0-\x7f’“”]")


def find_contacts(
    text: str, kinds: Collection[Kind] = KINDS, *, doubtful: bool = False
) -> list[Contact]:
    """The contacts in order. Where two overlap, the surer is kept, or else the earlier in KINDS."""
    plain = text if text.isascii() else _UNUSUAL.sub(lambda m: _plain_character(m[0]), text)
    found = [(kind, span) for kind in _possible(plain, kinds) for span in _sure(kind, plain)]
    if doubtful:
        found += [(kind, span) for kind in KINDS if kind in kinds for span in _maybe(kind, plain)]
    if not found:
        return []
    offsets: Sequence[int] = range(len(text))
    if len(plain) < len(text):
        offsets = [at for at in offsets if _plain_character(text[at])]
    taken, contacts = bytearray(len(plain)), []
    for kind, (start, end) in found:
        if not any(taken[start:end]):
            taken[start:end] = b"\1" * (end - start)
            contacts.append(Contact(kind, Span(offsets[start], offsets[end - 1] + 1)))
    return sorted(contacts, key=lambda contact: contact.span)


def masked(text: str, contacts: Iterable[Contact]) -> str:
    """The text with a mark, such as "[phone]", in place of each of its contacts."""
    parts, at = [], 0
    for kind, (start, end) in contacts:
        parts += [text[at:start], f"[{kind}]"]
        at = end
    return "".join([*parts, text[at:]])


def _possible(text: str, kinds: Collection[Kind]) -> Iterator[Kind]:
    """Those of the kinds that quick tests leave open. Every imported review comes this way."""
    lower = text.lower()
    # One character is found several times as quickly as three.
    bracketed = (")" in text and "at)" in lower) or ("]" in text and "at]" in lower)
    spelled = bracketed or "dot" in lower or ".co" in lower
    if "e-mail" in kinds and ("@" in text or (spelled and _pattern(_SPELLED_OUT, 0).search(lower))):
        yield "e-mail"
    if "number" in kinds and _pattern(_NUMBER_SIGN, 0).search(lower):
        yield "number"
    if "code" in kinds and _pattern(_CODE_SIGN, 0).search(lower):
        yield "code"
    if "phone" in kinds and has_enough_digits(text):
        yield "phone"
    if "link" in kinds:
        yield "link"
    if "handle" in kinds and "@" in text:
        yield "handle"
    if "name" in kinds and (
        "y name" in lower or any(map(lower[-_SIGNATURE:].__contains__, _closings()))
    ):
        yield "name"


def _sure(kind: Kind, text: str) -> list[Span]:
    match kind:
        case "e-mail":
            return _spans(text, _EMAIL)
        case "phone":
            runs = digit_runs(text)
            crowded = is_crowded(runs)
            return [span for run in runs for span in _phones(text, run, crowded)]
        case "name":
            return _signatures(text, _SIGNED) + _names(text, _spans(text, _INTRODUCED))
        case "number":
            return _spans(text, _NUMBER, _BARE_NUMBER)
        case "code":
            return _spans(text, _CODE)
        case "link":
            return _spans(text, _LINK)
        case "handle":
            return _spans(text, _HANDLE)


def _maybe(kind: Kind, text: str) -> list[Span]:
    match kind:
        case "e-mail":
            return _spans(text, _MAYBE_EMAIL)
        case "phone":
            return digit_runs(text) + _spans(text, _LETTERED_PHONE)
        case "name":
            return _signatures(text, _MAYBE_SIGNED)
        case "link":
            return _spans(text, _MAYBE_LINK)
        case _:
            return []


def _phones(text: str, run: Span, crowded: bool) -> Iterable[Span]:
    before = text[max(0, run.start - _BEFORE) : run.start]
    if _pattern(_SOMETHING_ELSE).search(before):
        return ()
    # "Booking number 555-010-0199" may be the one to ring for a booking.
    if _RECORD.fullmatch(text, *run) and _pattern(_RECORDED).search(before):
        return ()
    return phones_in(text, run, bool(_pattern(_ANNOUNCED).search(before)), crowded)


def _signatures(text: str, source: str) -> list[Span]:
    match = _pattern(source).search(text, max(0, len(text) - _SIGNATURE))
    return _names(text, [Span(*match.span(1))]) if match else []


def _names(text: str, spans: list[Span]) -> list[Span]:
    """Those that name somebody, as "Signed, A Happy Customer" and "- Great Value" do not."""
    found = []
    for start, end in spans:
        words = [entry(word.strip(".")) for word in text[start:end].lower().split()]
        rare = words[0].part in ("noun", "other") and words[0].background < _COMMON
        if (rare and not _is_participle(text[start:end].split()[0])) or any(
            word.part == "name" for word in words
        ):
            found.append(Span(start, end))
    return found


def _is_participle(word: str) -> bool:
    """The lexicon has "annoy", so it would take "Annoyed" for a name that it has not met."""
    return word.lower().endswith("ed") and lemma(word) != word.lower()


def _spans(text: str, *sources: str) -> list[Span]:
    matches = (match for source in sources for match in _pattern(source).finditer(text))
    return [Span(*match.span(match.re.groups)) for match in matches]


@cache
def _pattern(source: str, flags: int = re.IGNORECASE) -> re.Pattern[str]:
    for name, choices in _words().items():
        source = source.replace(f"<{name}>", "(?:{})".format(choices.replace(" ", r"\ ")))
    return re.compile(source, re.VERBOSE | flags)


@cache
def _closings() -> list[str]:
    return _words()["closings"].split("|")


@cache
def _words() -> dict[str, str]:
    import tomllib

    return tomllib.loads((PACKAGE / "text" / "contacts.toml").read_text(encoding="utf-8"))


@cache
def _plain_character(character: str) -> str:
    """A wide letter or a dash as ASCII has it, and nothing for what is invisible."""
    if unicodedata.category(character) == "Cf":
        return ""
    plain = "-" if character in _DASHES else unicodedata.normalize("NFKC", character)
    return plain if len(plain) == 1 else character
