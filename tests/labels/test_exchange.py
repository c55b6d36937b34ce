import csv
import json

import pytest
from sklearn.metrics import cohen_kappa_score

from twocents.labels.table import read_labelled

TABLE = """\
review_id\tproduct\tcategory\tposition\tsentence\ttip\ttype\tstandalone\ttiming\textends
603\tB1\t\t1\t"It's 30"" wide, café style."\t0\t\t\t\tbefore
603\tB1\t\t2\tMeasure your door first.\t1\tsize\tno\tbefore\t
"""


@pytest.fixture
def add(twocents, tmp_path):
    def run(table):
        (tmp_path / "given.tsv").write_text(table, encoding="utf-8")
        return twocents("labels", "add", "given.tsv")

    return run


def test_labels_come_out_as_they_went_in(twocents, add):
    assert add(TABLE).stderr == "2 labels added, 0 changed, 0 held.\n"
    assert add(TABLE).stderr == "0 labels added, 0 changed, 2 held.\n"
    assert twocents("labels", "export").stdout == TABLE


def test_a_new_verdict_wins_and_a_blank_cell_erases_nothing(twocents, add):
    add(TABLE)
    done = add('sentence\ttip\nmeasure your door first\t1\nIts 30" wide, café style.\t1\n')
    assert done.stderr == "0 labels added, 1 changed, 1 held.\n"
    assert twocents("labels", "export").stdout == TABLE.replace('"\t0', '"\t1')


def test_a_bad_row_adds_nothing(twocents, add):
    done = add("sentence\ttip\nFine.\t0\nWait.\tperhaps\n")
    assert (done.returncode, "given.tsv:3" in done.stderr) == (2, True)
    assert twocents("labels", "export").stderr == "0 labels exported.\n"


def test_an_export_is_inert_and_reads_back(twocents, add, tmp_path):
    add("sentence\ttip\n=SUM(A1) is odd.\t0\n- Dry it \x1b[31mflat.\t1\n")
    exported = twocents("labels", "export").stdout
    cells = {row["sentence"] for row in csv.DictReader(exported.splitlines(), dialect="excel-tab")}
    assert all(cell.startswith("'") and "\x1b" not in cell for cell in cells)
    (tmp_path / "out.tsv").write_text(exported)
    assert "=SUM(A1) is odd." in {row.written for row in read_labelled(tmp_path / "out.tsv")}
    assert add(exported).stderr == "0 labels added, 0 changed, 2 held.\n"


def test_an_export_into_a_teams_file_keeps_the_labels_of_others(twocents, add, tmp_path):
    team = tmp_path / "team.tsv"
    team.write_text(TABLE, encoding="utf-8")
    add("sentence\ttip\nmeasure your door first\t0\nOil the hinge.\t1\n")
    for name, others in (("team.tsv", 1), ("team.tsv", 1), ("new.tsv", 0)):
        done = twocents("labels", "export", "--into", name)
        assert done.stderr == f"2 labels exported, and {others} kept that your library lacks.\n"
    assert team.read_text(encoding="utf-8").splitlines()[:2] == TABLE.splitlines()[:2]
    assert {(row.written, row.tip) for row in read_labelled(team)[1:]} == {
        ("measure your door first", False),
        ("Oil the hinge.", True),
    }


@pytest.mark.parametrize("text", ["sentence,tip,notes\nFine.,0,mine\n", TABLE + "1\tB1\n"])
def test_a_file_that_could_not_be_written_back_is_left(twocents, tmp_path, text):
    (tmp_path / "team.tsv").write_text(text, encoding="utf-8")
    done = twocents("labels", "export", "--into", "team.tsv")
    assert (done.returncode, "team.tsv" in done.stderr) == (2, True)
    assert (tmp_path / "team.tsv").read_text(encoding="utf-8") == text


def test_what_is_no_tip_is_never_shown_again_however_it_was_spelled(twocents, camera, add):
    assert sorted(camera.tips()) == [camera.card, camera.rinse]
    add(f"sentence\ttip\n1) {camera.card.replace(chr(39), '').upper()}\t0\n")
    twocents("labels", "reset")
    assert camera.tips() == [camera.rinse]
    assert twocents("labels", "reset", "--erase").returncode == 2
    assert "1 label erased" in twocents("labels", "reset", "--erase", "--yes").stderr
    assert len(camera.tips()) == 2


def test_a_good_tip_comes_first_as_it_was_labelled(twocents, camera, add):
    last = camera.tips()[-1]
    add(f"sentence\ttip\ttype\ttiming\n{last}\t1\tsize\tboth\n")
    assert twocents("tips", "--product", "P1", "-n", 1).stdout == (
        f"1. {last}\n   size · before or after buying · 1 reviewer · marked good\n"
    )


def test_a_teams_labels_hide_tips_too(twocents, camera, tmp_path):
    (tmp_path / "twocents.toml").write_text('labels = "team.tsv"')
    assert "labels are not at" in twocents("tips", "--product", "P1").stderr
    (tmp_path / "team.tsv").write_text(f"sentence\ttip\n{camera.rinse}\t0\n")
    assert camera.tips() == [camera.card]


def test_agreement(twocents, tmp_path):
    people = {"a": "1110000001", "b": "1100000110", "c": "1110000000"}
    for name, verdicts in people.items():
        rows = "".join(f"Sentence {at}.,{tip}\n" for at, tip in enumerate(verdicts))
        (tmp_path / name).write_text(f"sentence,tip\n{rows}Only in {name}.,1\n")

    def compared(*names):
        return json.loads(twocents("labels", "compare", "--format", "json", *names).stdout)

    two = compared("a", "b")
    kappa = pytest.approx(cohen_kappa_score([*people["a"]], [*people["b"]]))
    assert two["agreement"] == [{"question": "tip", "sentences": 10, "alike": 0.6, "kappa": kappa}]
    assert two["disputed"][0] == {"sentence": "Sentence 2.", "tip": [True, False]}
    # Of the pairs of verdicts 22 in 30 are alike, and of the verdicts 11 in 30 say tip.
    chance = (11 / 30) ** 2 + (19 / 30) ** 2
    [three] = compared("a", "b", "c")["agreement"]
    assert three["kappa"] == pytest.approx((22 / 30 - chance) / (1 - chance))
    assert "no sentence is labelled in all" in twocents("labels", "compare", "a").stderr
    twocents("labels", "add", "a")
    assert "1.000" in twocents("labels", "compare", "a").stdout


def test_a_backup_holds_many_labels_and_needs_no_review(twocents, add, tmp_path):
    add("sentence\ttip\n" + "".join(f"Sentence {number}.\t0\n" for number in range(1200)))
    backup, other = twocents("corpus", "export").stdout, {"TWOCENTS_HOME": str(tmp_path / "other")}
    assert len(backup.splitlines()) == 3
    (tmp_path / "backup.jsonl").write_text(backup)
    assert twocents("corpus", "add", "backup.jsonl", env=other).returncode == 0
    assert twocents("labels", "export", env=other).stdout == twocents("labels", "export").stdout
