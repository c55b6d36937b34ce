import pytest
from hypothesis import given
from hypothesis import strategies as st

from twocents.files import decode

TEXT = "The café’s “large” costs €4.\r\nIt’s worth it.\n"


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"],
)
def test_the_usual_encodings(encoding):
    assert decode(TEXT.encode(encoding)) == TEXT


@given(st.binary())
def test_any_bytes_give_text_that_can_be_stored(data):
    text = decode(data)
    assert text.encode().decode() == text
