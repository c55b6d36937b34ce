"""Review text as its writer meant it. Cleaning clean text changes nothing."""

import html
import re
import unicodedata
from html.entities import html5
from string import ascii_letters

from twocents.sources.redaction import without_contacts

_ROUNDS = 8
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[A-Za-z][A-Za-z\d]{1,31});")
BLOCK_TAGS = "br|p|div|li|ul|ol|tr|table|tbody|h[1-6]|hr|blockquote|pre|section|article"
_INLINE_TAGS = "a|b|i|u|s|em|strong|span|font|small|big|su[bp]|img|input|video|td|th|wbr|code|mark"
# Only real tags go: "<3" and "<first impressions>" are the writer's.
_ATTRIBUTES = r"""(?:\s++[\w:-]++=(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]*+))*+\s*+/?>"""
_BLOCK = re.compile(rf"</?(?:{BLOCK_TAGS}){_ATTRIBUTES}", re.IGNORECASE)
_INLINE = re.compile(
    rf"<(script|style){_ATTRIBUTES}[^<]*+</\1>|<!--[^<>]*+>"
    rf"|(?!(?-i:<[A-Z]>))</?(?:{_INLINE_TAGS}){_ATTRIBUTES}",
    re.IGNORECASE,
)
# A capital in brackets is a size or a key, "<S>", unless it is closed again.
_LETTER_PAIR = re.compile(r"<([ABISU])>((?:(?!<\1>).){0,2000}?)</\1>", re.DOTALL)
# Amazon's marks for a video and for a link to a product, and Steam's forum codes.
_CODES = re.compile(
    r"\[\[VIDEOID:\w*+\]\]|\[\[ASIN:\w++ ?([^\[\]]*+)\]\]"
    r"|\[/?(?:[biu]|h[123]|list|spoiler|quote|url(?:=[^\[\]]*+)?)\]"
)
# Scrapers took the script of Amazon's video player for a part of the review below it.
_SCRIPT_LINE = re.compile(
    r"^(?:.*[;{}]|-->|\d+,|(?://|if |else|var |function |fp_).*)$|^Length:: [\d:]+ Mins", re.M
)
_CP1252 = bytes(range(0x80, 0xC0)).decode("cp1252", "surrogateescape")
# UTF-8 that was once read as Windows-1252, as in "donâ€™t".
_MOJIBAKE = re.compile(f"[ÂÃ][{_CP1252}]|[âï][{_CP1252}]{{2}}|ð[{_CP1252}]{{3}}")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_LOST_APOSTROPHE = re.compile(r"[\ufffd\x1a](?<=[A-Za-z].)(?=(?:[stdm]|re|ve|ll)\b)")
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*+m|[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)
_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_SPACE = re.compile(r"[\x00-\x09\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]|[^\S\n ]")
_CONTROL_BYTES = bytes([*range(10), *range(11, 32), 127])
_BLANK_LINES = re.compile("\n\n\n+")
_UNSPACED = re.compile(
    r"""[.!?:,](?=[A-Za-z])
    (?: (?<=[a-z\d)%"’”.!?][.!?:])(?<![^\w'’][a-z]\.)(?<!^[a-z]\.)(?=[A-Z][a-z]|[IA][ '’])
      | (?<=[A-Za-z][a-z][,!?]) )""",
    re.VERBOSE,
)
# Scrapers drop line breaks, which glues a list's next item, a label or a sentence to the last word.
_GLUED = re.compile(
    r"""[-*•A-Z](?:
      (?<=[A-Za-z)][.!?][-*•])(?=\ ?[A-Z][a-z\ '’])
    | (?<=[a-z]{2}[A-Z])(?:
        (?=(?P<label>[a-z]{2,}+:))
      | (?<=T)(?=(?:he|his|here|hey)\ ) | (?<=W)(?=e\ ) | (?<=I)(?=[tf]?\ ) | (?<=O)(?=ur\ )
      | (?<=M)(?=y\ ) ))""",
    re.VERBOSE,
)
_ADDRESS = re.compile(r"://|www\.|\.(?:com|net|org)\b", re.IGNORECASE)
_ADDRESS_REACH = 200


def clean(text: str) -> str:
    """Without entities, tags, control characters or contacts, with a gap after each sentence."""
    text = _plain(text)
    if "{" in text and "document.getElementById(" in text:
        text = _plain(_SCRIPT_LINE.sub("", text))
    return _finished(text)


def clean_title(text: str) -> str:
    """A review's title, on one line."""
    text = _plain(text)
    text = clean(text.replace("\n", " ")) if "\n" in text or "{" in text else _finished(text)
    return text.replace("\n", " ")


def clean_name(text: str) -> str:
    """A product's name, on one line. Markup that a scraper cut short is no name."""
    name = _plain(text).partition("\n")[0] if ",,,\n" in text else _plain(text)
    return "" if re.match(r"<\w+ \w+=", name) else _plain(name.replace("\n", " ")).rstrip(", ")


def clean_id(text: str) -> str:
    """A product's id, changed only where it could not be typed or stored."""
    if not (text.isascii() and text.isprintable()):
        text = _characters(text)
    return " ".join(text.split())


def without_stray_bytes(text: str) -> str:
    """Reads undecodable bytes as Windows-1252, which a file that starts as ASCII may well be."""
    return _STRAY_BYTE.sub(lambda match: _recoded(match, "utf-8", "cp1252"), text)


def _finished(text: str) -> str:
    if "@" in text:
        # A gap would break up jo.Lee@example.com.
        text = without_contacts(text)
    return without_contacts(_GLUED.sub(_on_a_new_line, _UNSPACED.sub(_spaced, text)))


def _plain(text: str) -> str:
    # Escaped tags and twice-escaped entities are common, so go on until nothing changes.
    for _ in range(_ROUNDS):
        before = text
        if "&" in text:
            text = _ENTITY.sub(_unescaped, text)
        if "<" in text:
            text = _INLINE.sub("", _LETTER_PAIR.sub(r"\2", _BLOCK.sub("\n", text)))
        if "[" in text:
            text = _CODES.sub(r"\1", text)
        if not text.isascii() or len(text.encode().translate(None, _CONTROL_BYTES)) < len(text):
            text = _characters(text)
        unchanged = text == before
        while "  " in text:
            text = text.replace("  ", " ")
        if "\n" in text:
            text = _BLANK_LINES.sub("\n\n", text.replace(" \n", "\n").replace("\n ", "\n"))
        if unchanged:
            break
    return text.strip()


def _characters(text: str) -> str:
    if any(map(text.__contains__, "ÂÃâïð")):
        text = _MOJIBAKE.sub(lambda match: _recoded(match, "cp1252", "utf-8"), text)
    # Most texts that come here have only accents or curly quotes, and need no search.
    if "\ufffd" in text or not text.replace("\n", "").isprintable():
        text = _INVISIBLE.sub("", _LOST_APOSTROPHE.sub("’", without_stray_bytes(text)))
        text = _SPACE.sub(" ", _BREAK.sub("\n", text))
    return unicodedata.normalize("NFC", text)


def _recoded(match: re.Match[str], read_as: str, meant: str) -> str:
    try:
        return match[0].encode(read_as, "surrogateescape").decode(meant)
    except UnicodeError:
        return match[0]


def _unescaped(match: re.Match[str]) -> str:
    # `html.unescape` alone would read "&notice;" as "¬ice;".
    known = match[0][1] == "#" or match[0][1:] in html5
    return html.unescape(match[0]) if known else match[0]


def _spaced(match: re.Match[str]) -> str:
    in_address = _is_in_address(_word_before(match)) or _ADDRESS.match(match.string, match.start())
    return match[0] if in_address else match[0] + " "


def _on_a_new_line(match: re.Match[str]) -> str:
    before = _word_before(match)
    # "PowerShot:" is one name.
    named = match["label"] and not before[len(before.rstrip(ascii_letters)) :].islower()
    return match[0] if named or _is_in_address(before) else "\n" + match[0]


def _word_before(match: re.Match[str]) -> str:
    at = match.start()
    return match.string[max(0, at - _ADDRESS_REACH) : at + 1].rsplit(None, 1)[-1][:-1]


def _is_in_address(before: str) -> bool:
    return "/" in before and bool(_ADDRESS.search(before))
