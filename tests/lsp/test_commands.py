"""The commands behind panels and pickers, from an editor that is late to report its edits."""

import json

import pytest

CAMERA = "---\ncategory: camera\n---\n"
LONG = "Larkfield Snapper A25 16MP Digital Camera with 5x {} Zoom and 2.7-Inch Screen ({})"
PRODUCTS = {
    "B00AAAAAA1": LONG.format("Optical", "Red"),
    "B00AAAAAA2": LONG.format("Optical", "Black"),
    "B00AAAAAA3": LONG.format("Digital", "Black"),
    "B00AAAAAA4": "Zq Kettle",
    "B00AAAAAA5": "Zq Kettle",
    "pixel-8-pro": "Pixel 8 Pro",
    "Galaxy S24": "Galaxy S24",
}


def command(name, *arguments):
    return "workspace/executeCommand", {
        "command": f"twocents.server.{name}",
        "arguments": arguments,
    }


def offset(text, position):
    lines = text.splitlines(keepends=True)[: position["line"]]
    return sum(map(len, lines)) + position["character"]


def edited(text, edit):
    ((change,),) = edit["changes"].values()
    start, end = (offset(text, change["range"][side]) for side in ("start", "end"))
    return text[:start] + change["newText"] + text[end:]


@pytest.fixture
def uri(server, tmp_path):
    server.initialize(capabilities={"window": {"showDocument": {"support": True}}})
    return (tmp_path / "a.review.md").as_uri()


def test_the_cursor_goes_beneath_a_prompt_that_is_added_once(server, uri):
    def write_about(text):
        server.open(uri, text)
        server.assessed(uri)
        server.request(*command("writeAbout", uri, "zoom"))
        if server.edits:
            server.change(uri, text := edited(text, server.edits.pop()))
        cursor = offset(text, server.selections.pop()["start"])
        return text, f"{text[:cursor]}$0{text[cursor:]}".replace("\r", "")

    for body in ("", "Hm.", "Hm.\n", "Hm.\n\n\n"):
        for newline in ("\n", "\r\n"):
            text, marked = write_about((CAMERA + body).replace("\n", newline))
            assert marked.endswith("-->\n$0\n")
            assert write_about(text) == (text, marked)
    prompted, _ = write_about(CAMERA + "Hm.")
    assert write_about(prompted[:-1] + "Well\n\nMore.\n")[1].endswith("-->\nWell$0\n\nMore.\n")
    assert write_about(prompted.rstrip())[1].endswith("-->\n$0\n")


@pytest.mark.parametrize("name", ["writeAbout", "ignoreTopic", "markCovered"])
def test_a_double_click_edits_once(server, uri, name):
    server.open(uri, CAMERA + "Hm.")
    server.assessed(uri)
    first, second = (server.ask(*command(name, uri, "zoom")) for _ in range(2))
    server.answer(first)
    server.change(uri, edited(CAMERA + "Hm.", server.edits[0]))
    server.answer(second)
    assert len(server.edits) == 1


def test_a_draft_is_given_its_product(server, uri):
    server.open(uri, "Hm.")
    server.assessed(uri)
    server.request(*command("setProduct", uri, "Zq: 9"))
    assert edited("Hm.", server.edits[0]) == '---\nproduct: "Zq: 9"\n---\nHm.'


def test_picking_a_product(twocents, server, tmp_path):
    rows = [
        {"product": key, "product_name": name, "text": f"It has served me well for {n} months."}
        for n, (key, name) in enumerate(PRODUCTS.items())
    ]
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert twocents("corpus", "add", "a.jsonl").returncode == 0
    server.initialize(rootUri=tmp_path.as_uri())

    def meant(query):
        return {row["product"]: row["meant"] for row in server.request(*command("choices", query))}

    assert meant("Pixel 8") == {"pixel-8-pro": False}
    assert meant("pixel 8 pro") == {"pixel-8-pro": True}
    assert not any(meant("Galaxy S24+").values())

    labels = {row["product"]: row["label"] for row in server.request(*command("choices", ""))}
    assert [labels[f"B00AAAAAA{n}"] for n in (1, 2, 3, 4)] == [
        "Larkfield Snapper A25 16MP Digital Camera … Screen (Red)",
        "Larkfield Snapper A25 16MP Digital Camera … Screen (Black) · Optical",
        "Larkfield Snapper A25 16MP Digital Camera … Screen (Black) · B00AAAAAA3",
        "Zq Kettle · B00AAAAAA4",
    ]

    names = {
        "B00AAAAAA1": "larkfield-snapper-a25-16mp-digital-camera-red-b00aaaaaa1.review.md",
        "pixel-8-pro": "pixel-8-pro.review.md",
        "Galaxy S24+": "galaxy-s24-plus.review.md",
    }
    assert {p: server.request(*command("newDraft", p))["name"] for p in names} == names
