"""Positions in each encoding."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lsprotocol.types import Position

from twocents.lsp.positions import Positions

CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
TEXTS = st.text("a é😀\r\n\u2028\f\x85", max_size=20)


@given(TEXTS, st.sampled_from(list(CODECS)))
def test_every_offset_goes_there_and_back(text, encoding):
    positions, (codec, unit) = Positions(text, encoding), CODECS[encoding]
    for offset in range(len(text) + 1):
        if text[max(0, offset - 1) : offset + 1] != "\r\n" or offset == 0:
            *above, line = re.split("\r\n|\r|\n", text[:offset])
            wanted = Position(len(above), len(line.encode(codec)) // unit)
            assert positions.position(offset) == wanted
            assert positions.offset(wanted) == offset


@pytest.mark.parametrize(
    ("position", "offset"), [((0, 2), 1), ((0, 99), 2), ((1, 99), 5), ((9, 0), 5)]
)
def test_a_position_that_is_nowhere_goes_back_to_one_that_is(position, offset):
    assert Positions("a😀\r\nb", "utf-16").offset(Position(*position)) == offset


@pytest.mark.parametrize("encoding", CODECS)
def test_the_server_counts_as_it_was_asked_to(server, tmp_path, encoding):
    result = server.initialize(capabilities={"general": {"positionEncodings": [encoding]}})
    assert result["capabilities"]["positionEncoding"] == encoding
    uri, before = (tmp_path / "a.review.md").as_uri(), "Olé 😀\u2028\f the "
    server.open(uri, f"---\r\ncategory: camera\r\n---\r\n{before}battery is weak.")
    codec, unit = CODECS[encoding]
    start = {"line": 3, "character": len(before.encode(codec)) // unit}
    word = {"start": start, "end": start | {"character": start["character"] + len("battery")}}
    at = {"textDocument": {"uri": uri}, "position": start}
    hover = server.request("textDocument/hover", at)
    assert hover["range"] == word
    assert hover["contents"]["kind"] == "plaintext"
    server.change(uri, "zoom", range=word)
    assert server.request("textDocument/hover", at)["contents"]["value"].startswith("zoom")
