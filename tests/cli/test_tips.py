import json

import pytest

CARD = "Make sure you buy a memory card, as there is none in the box."
RINSE = "Rinse the camera in fresh water after each swim to keep salt out of the seals."
OPINION = "I would recommend this camera to anyone at all."


@pytest.fixture
def tips(twocents, tmp_path):
    rows = [{"product": "P1", "category": "camera", "text": text} for text in (CARD, RINSE)]
    rows.append({"product": "quiet", "category": "hotel", "text": "We stayed there for a week."})
    (tmp_path / "reviews.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    (tmp_path / "twocents.toml").write_text('corpus = ["reviews.jsonl"]')
    return lambda *args: twocents("tips", *args)


def texts(done):
    assert done.returncode == 0, done.stderr
    return sorted(tip["text"] for tip in json.loads(done.stdout)["tips"])


def test_json_has_the_fields_of_the_contract(tips):
    [tip] = json.loads(tips("--product", "P1", "--type", "comp", "--format", "json").stdout)["tips"]
    assert 0.5 < tip.pop("score") <= 1
    assert tip == {"text": CARD, "type": "complementary product", "timing": "before", "support": 1}


def test_text_says_what_kind_of_tip_it_is(tips):
    assert tips("--product", "P1", "--when", "before").stdout == (
        f"1. {CARD}\n   complementary product · before buying · 1 reviewer\n"
    )


def test_filters(tips):
    def found(*args):
        return texts(tips("--format", "json", *args))

    assert found("--product", "P1") == [CARD, RINSE]
    assert len(found("--product", "P1", "-n", "1")) == 1
    assert found("--product", "P1", "--when", "after") == [RINSE]
    assert found("--product", "P1", "--topic", "memory card") == [CARD]


def test_a_borrowed_tip_holds_for_any_product(twocents, tmp_path):
    general = "Ask to see the room before you unpack, and check your bill before you leave."
    particular = [
        "Ask for room 412, because it has the only balcony.",
        "Ask for a room on the courtyard side, because the street side is noisy.",
        "Be sure to take the free shuttle to Harbour Square.",
    ]
    rows = [{"product": "H", "category": "hotel", "text": text} for text in (general, *particular)]
    (tmp_path / "reviews.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    (tmp_path / "twocents.toml").write_text('corpus = ["reviews.jsonl"]')
    assert texts(twocents("tips", "--category", "hotel", "--format", "json")) == [general]
    assert len(texts(twocents("tips", "--product", "H", "--format", "json"))) == 4


def test_no_tips_is_said_and_is_no_error(tips):
    done = tips("--product", "quiet", "--format", "json")
    assert texts(done) == []
    assert "No tips" in done.stderr


def test_no_reviews_says_how_to_add_some(twocents):
    done = twocents("tips", "--product", "Anything", "--format", "json")
    assert texts(done) == []
    assert "twocents corpus add" in done.stderr


def test_an_unknown_type_lists_the_types(twocents):
    done = twocents("tips", "--product", "P1", "--type", "w")
    assert done.returncode == 2
    assert "warning, usage, workaround" in done.stderr


def test_classify_gives_an_object_for_each_line(twocents, tmp_path):
    lines = [CARD, OPINION, "Short.", "One\u2028line\fstill."]
    piped = twocents("classify", stdin="\n\n".join(lines)).stdout
    rows = [json.loads(line) for line in piped.splitlines()]
    assert [row["sentence"] for row in rows] == lines
    assert rows[0]["tip"] > 10 * rows[1]["tip"] > 0
    assert (rows[0]["type"], rows[0]["standalone"]) == ("complementary product", True)
    (tmp_path / "saved.txt").write_bytes("\r\n".join(lines).encode("utf-16"))
    assert twocents("classify", "saved.txt").stdout == piped


def test_classify_refuses_what_is_not_text(twocents, tmp_path):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    done = twocents("classify", "photo.png")
    assert (done.returncode, done.stdout) == (2, "")
    assert "photo.png: not text" in done.stderr


def test_evaluate(twocents, tmp_path):
    rows = [
        "sentence\ttip\ttype\ttiming",
        f"{CARD}\t1\tComplementary product\tbefore",
        f"{RINSE}\t1\tMaintenance\tafter",
        f"{OPINION}\t0",
        "We took it to the lake last summer.\t0",
        "Love it.\t0",
    ]
    (tmp_path / "labels.tsv").write_text("\n".join(rows))
    results = json.loads(twocents("evaluate", "tips", "labels.tsv", "--format", "json").stdout)
    assert results["set_aside"] == {"short": {"sentences": 1, "tips": 0}}
    assert [row["recall"] for row in results["recall"]] == [1, 1, 1, 1]
    assert results["type_agreement"]["majority_accuracy"] == 0.5
    assert "  90%        100.0%  0.0%" in twocents("evaluate", "tips", "labels.tsv").stdout


def test_evaluate_needs_both_classes(twocents, tmp_path):
    (tmp_path / "labels.tsv").write_text(f"sentence\ttip\n{CARD}\t1\n")
    done = twocents("evaluate", "tips", "labels.tsv")
    assert done.returncode == 2
    assert "needs both" in done.stderr
