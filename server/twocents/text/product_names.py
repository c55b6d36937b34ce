"""The words of a product's name, by which two names are the same or not."""

import re
import unicodedata
from collections.abc import Iterable

# The vowel signs of South Asian scripts are no letters to `\w`.
_LETTER = r"(?:[^\W\d_]|[\u0900-\u0eff])"
_NUMBER = r"\d+(?:\.\d+)*"
_ATOM = re.compile(rf"{_LETTER}+|{_NUMBER}")
_TOKEN = re.compile(rf"(?:{_LETTER}+|{_NUMBER})+|[,;|()\[\]/+]|(?<= )[-–—](?= )")
_MARKS = {";": ",", "|": ",", "[": "(", "]": ")", "–": "-", "—": "-"}
PUNCTUATION = frozenset(",()/+-")
_SIGN = re.compile(r"(?<=[\w+])\+(?![^\W\d]{2})(?: plus\b)?|\+$|(?<=[^\W\d])#(?!\w)|&|(?<=\d)[\"”]")
_SIGNS = {"+": " plus ", "#": "sharp ", "&": " and ", '"': " inch ", "”": " inch "}
_TRADEMARKS = re.compile("[™®©℠’]")
_ACCENTS = re.compile("[\u0300-\u036f]")


def spelled_out(name: str) -> str:
    """A lower-case name with words for the signs that are part of it: "s24+" is "s24 plus"."""
    return _SIGN.sub(lambda sign: _SIGNS[sign[0][0]], name)


def name_words(name: str) -> list[str]:
    """A name's words, without case or accents, and the `PUNCTUATION` between its parts."""
    if not name.isascii():
        apart = unicodedata.normalize("NFKD", _TRADEMARKS.sub("", name))
        name = unicodedata.normalize("NFC", _ACCENTS.sub("", apart))
    found = _TOKEN.findall(spelled_out(name.casefold().replace("'", "")))
    return [_MARKS.get(token, token) for token in found]


def atoms(words: Iterable[str]) -> list[str]:
    """The runs of letters and of digits, so "SX50", "SX 50" and "sx-50" have the same."""
    return _ATOM.findall(" ".join(words))


def joined(parts: Iterable[str]) -> str:
    """Words or atoms as one. Numbers stay apart, as "Z5 16GB" is not "Z51 6GB"."""
    whole = ""
    for part in parts:
        whole += "_" + part if part[0].isdigit() and whole[-1:].isdigit() else part
    return whole


def whole_name(name: str) -> str:
    """What names have in common if they differ only in case, accents, spacing and punctuation."""
    return joined(atoms(name_words(name)))
