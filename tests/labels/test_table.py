import csv
import gzip
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from twocents.errors import TwocentsError
from twocents.labels.table import Labelled, read_labelled
from twocents.mining.tips.filter import normalise

CLEAN = 'sentence,tip,type\n"Dry it flat, on a 30"" rack.",1,First time use\nNice café.,0,\n'
ROWS = [
    Labelled('Dry it flat, on a 30" rack.', True, "first time use"),
    Labelled("Nice café.", False),
]


def read(tmp_path, data):
    path = tmp_path / "labels.csv"
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return read_labelled(path)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        gzip.compress(CLEAN.encode()),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-8-sig"),
        "My labels,,\r\n\r\n" + CLEAN.replace("\n", "\r\n,,\r\n"),
        'Text;Label;Tip type\n"Dry it flat, on a 30"" rack.";TRUE;first-time-use\nNice café.;no\n',
        'TIP\tSentence\ttype\n1\tDry it flat, on a 30" rack.\tfirst_time_use\n0\tNice café.\t\n',
    ],
    ids=range(7),
)
def test_a_table_as_people_save_it(tmp_path, data):
    assert read(tmp_path, data) == ROWS


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "labels.csv: it has no labelled row"),
        ("Fine.,0\nWait.,1\n", "labels.csv: no header with the columns 'sentence' and 'tip'"),
        ("sentence,tip\nFine.,maybe\n", "labels.csv:2: 'tip' is 'maybe', not one of: 1, 0"),
        ("sentence,tip,position\nFine.,0,x\n", "labels.csv:2: 'position' is 'x', not a whole"),
        ("sentence,tip,extends\nFine.,0,up\n", "labels.csv:2: 'extends' is 'up', not one of"),
        ("sentence,tip\nFine.,0\nGood.,\n", "labels.csv:3: 'tip' is missing"),
        ("sentence,tip\nWait, then go.,1\n", "labels.csv:2: too many cells"),
        ("sentence,tip,type\nWait.,1,hack\n", "'type' is 'hack', not one of: warning, usage"),
        ("sentence,tip,tip\nWait.,1,0\n", "labels.csv: two columns are 'tip'"),
        (gzip.compress(CLEAN.encode())[:-9], "cut short"),
    ],
    ids=range(10),
)
def test_a_fault_is_named_with_its_place(tmp_path, data, message):
    with pytest.raises(TwocentsError, match=message):
        read(tmp_path, data)


def test_a_file_over_the_limit_is_refused(tmp_path):
    path = tmp_path / "labels.csv"
    with path.open("w") as file:
        file.write(CLEAN)
        file.truncate(200 * 2**20 + 1)
    with pytest.raises(TwocentsError, match=r"labels\.csv: over 200 MB"):
        read_labelled(path)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.tuples(st.text('a ",;\t|').filter(normalise), st.booleans()), min_size=1),
    st.sampled_from("\t,;"),
)
def test_what_csv_writes_is_read_back(tmp_path, rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([("sentence", "tip"), *rows])
    assert read(tmp_path, text.getvalue()) == [Labelled(normalise(s), tip) for s, tip in rows]


def test_an_accent_may_be_saved_apart_from_its_letter(tmp_path):
    assert read(tmp_path, CLEAN.replace("é", "e\u0301"))[1].written == "Nice café."
