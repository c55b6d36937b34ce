"""The packaged extension in a real VS Code. A browser is slow to start, so each test is long."""

import json
import re

from playwright.sync_api import expect

from editors.setting import (
    COLOURS,
    COPIED_PAGE,
    PRO,
    TWO_TEXTS,
    WITH_SERVER,
    crash_server,
    program,
    running_server,
    until,
)
from editors.workbench import workbench


def test_writing_a_review(folder):
    (folder / "a.review.md").write_text("---\nproduct: Larkfield P20\n---\n")
    (folder / "notes.md").write_text("")
    with workbench(folder, "a.review.md", WITH_SERVER) as code:
        keys = code.keyboard
        expect(code.panel.get_by_text("30 past reviews")).to_be_visible()
        expect(code.panel.locator(".topic.open")).to_have_count(10)
        expect(code.status).to_have_text(re.compile(r"\b0% covered"))
        expect(code.panel.locator(".tip .label").first).to_be_visible()
        expect(code.page.locator(".squiggly-info").first).to_be_visible()
        expect(code.page.locator(".squiggly-warning")).to_have_count(0)

        # A topic is offered as a sentence begins, and falls away once something is said of it.
        code.editor.click()
        keys.press("Control+End")
        keys.type("I took it to the coast. The bat")
        expect(code.suggestions.first).to_have_text(re.compile(r"^battery\d+% of reviews"))
        keys.press("Tab")
        keys.type(" lasted two days. ")
        expect(code.topic("covered", "battery")).to_be_visible()
        expect(code.panel.locator(".topic.open")).to_have_count(10)
        expect(code.status).to_have_text(re.compile(r"[1-9]\d?% covered"))
        expect(code.page.locator(".codelens-decoration")).to_contain_text(
            re.compile(r"Coverage\s[1-9]")
        )
        keys.press("Enter")
        expect(code.editor.locator(".view-line")).to_have_count(5)
        code.holds("The battery lasted two days.")

        keys.press("ArrowUp")
        for _ in "I took it to the coast. The ba":
            keys.press("ArrowRight")
        keys.press("Control+K")
        keys.press("Control+I")
        expect(code.hover).to_contain_text("spare battery")
        keys.press("Escape")

        keys.press("Control+.")
        code.page.locator(
            ".action-widget .monaco-list-row", has_text="Write about"
        ).first.wait_for()
        keys.press("Enter")
        expect(code.cursor).to_contain_text("Ln 7, Col 1")
        keys.type("Hm")
        code.holds_lines("-->", "Hm")

        # Escape closes a topic's card, although the focus is in the draft.
        zoom = code.topic("open", "zoom")
        zoom.locator(".row").hover()
        expect(zoom.locator("q").first).to_be_visible()
        code.press_until("Escape", zoom.locator("q").first.is_hidden)

        zoom.get_by_role("button", name="Ignore zoom").dblclick()
        code.holds("ignore-topics: [zoom]")
        expect(zoom).to_have_count(0)
        code.panel.get_by_role("button", name="Undo ignoring zoom").click()
        expect(code.editor).not_to_contain_text("ignore-topics")
        zoom.get_by_role("button", name="More on zoom").click()
        zoom.get_by_role("button", name="I covered this").click()
        code.holds("covered: [zoom]")
        expect(code.panel.get_by_role("list", name="Covered")).to_contain_text("your word")

        # The next keystroke lands beneath the prompt, after a double click and after Enter.
        clicked, entered = code.panel.locator(".topic.open .name").all_inner_texts()[2:4]
        code.topic("open", clicked).locator(".row").dblclick()
        expect(code.cursor).to_contain_text("Ln 11, Col 1")
        expect(code.focused).to_be_visible()
        keys.type("Ah")
        code.holds_lines("-->", "Ah")
        expect(code.editor.locator(".view-line", has_text="<!--")).to_have_count(2)
        code.topic("open", entered).locator(".row").press("Enter")
        expect(code.cursor).to_contain_text("Ln 14, Col 1")
        expect(code.focused).to_be_visible()
        keys.type("So, the pic")
        code.holds_lines("-->", "So, the pic")
        keys.press("Control+Space")
        expect(code.suggestions.first).to_contain_text("picture quality")
        keys.press("Escape")

        code.command("twocents: Copy for Posting")
        expect(code.notifications).to_contain_text("as plain text")
        assert code.page.evaluate("navigator.clipboard.readText()").split("\n\n") == [
            "I took it to the coast. The battery lasted two days.",
            "Hm",
            "Ah",
            "So, the pic",
        ]

        code.panel.get_by_role("button", name="Good tip").first.click()
        expect(code.panel.locator(".label", has_text="marked good")).to_be_visible()
        code.panel.get_by_role("button", name="Undo", exact=True).click()
        expect(code.panel.locator(".label", has_text="marked good")).to_have_count(0)

        code.panel.get_by_role("switch").click()
        expect(code.panel.get_by_role("switch")).to_be_checked()

        code.open("notes.md")
        keys.type("The zoom is smooth. The bat")
        code.holds("The bat")
        expect(code.status).to_be_hidden()
        expect(code.page.locator(".squiggly-info, .squiggly-warning")).to_have_count(0)
        expect(code.suggestions).to_have_count(0)
        code.command("twocents: Treat This File as a Review")
        # With no front matter, what is about the whole draft stands at the first line's end.
        expect(code.page.locator(".squiggly-info").first).to_be_visible()

        # The file stays a review under a new server.
        first = running_server()
        code.command("twocents: Restart")
        until(lambda: not first.is_running())
        expect(code.status).to_be_visible()
        code.command("twocents: Show Log")
        expect(code.page.locator(".part.panel .view-lines")).to_contain_text("Starting")
        expect(code.status).to_be_visible()

        code.command("twocents: New Review")
        expect(code.picker).to_contain_text("Larkfield P20")
        keys.type("marlinspur")
        rows = code.picker.locator(".monaco-list-row")
        expect(rows).to_contain_text(["Hotel Marlinspur", "Use the name as typed"])
        keys.press("Enter")
        expect(code.panel.locator("h1")).to_have_text("Hotel Marlinspur")
        draft = (folder / "hotel-marlinspur.review.md").read_text()
        assert "product: hotel-marlinspur\n---\n\n<!-- Readers want to know" in draft

        # An untitled document stays a review through a change of language, and a crash.
        code.command("File: New Untitled Text File")
        expect(code.status).to_be_hidden()
        keys.type("The price is fair.")
        code.command("twocents: Treat This File as a Review")
        expect(code.topic("covered", "price")).to_be_visible()
        code.command("Change Language Mode")
        code.pick("markdown", "Markdown")
        expect(code.page.locator('[id="status.editor.mode"]')).to_contain_text("Markdown")
        keys.press("Control+A")
        keys.press("Delete")
        expect(code.topic("open", "price")).to_be_visible()
        keys.type("The price is fair.")
        for _ in range(5):
            expect(code.status).to_be_visible()
            crash_server()
            expect(code.status).to_be_hidden()
        expect(code.notifications).to_contain_text("will not be restarted")
        code.panel.get_by_role("button", name="Restart").click()
        expect(code.topic("covered", "price")).to_be_visible()


def test_a_note_becomes_a_review_of_a_product(tmp_path, twocents):
    (tmp_path / "held.jsonl").write_text(COLOURS + PRO)
    assert twocents("corpus", "add", "held.jsonl").returncode == 0
    folder = tmp_path / "notes"
    folder.mkdir()
    (folder / "notes.md").write_text("")
    (folder / "two.csv").write_text(TWO_TEXTS)
    with workbench(folder, "notes.md", WITH_SERVER) as code:
        keys, rows = code.keyboard, code.picker.locator(".monaco-list-row")
        price = code.topic("covered", "price")

        # It stays a review when the window is reloaded, and when it is saved and renamed.
        code.command("File: New Untitled Text File")
        expect(code.page.locator('.monaco-editor.focused[data-uri^="untitled"]')).to_be_visible()
        keys.type("The price is fair.")
        code.command("twocents: Treat This File as a Review")
        expect(price).to_be_visible()
        code.reload()
        code.page.get_by_role("tab", name="Untitled-1").click()
        expect(code.status).to_be_visible()
        code.command("File: Save As...")
        expect(code.picker).to_contain_text("two.csv")
        code.picker.locator("input[type=text]").fill(str(folder / "first.md"))
        keys.press("Enter")
        expect(code.page.locator('.monaco-editor[data-uri$="first.md"]')).to_be_visible()
        expect(code.page.locator(".codelens-decoration")).to_contain_text("Coverage")
        code.command("File: Reveal Active File in Explorer View")
        expect(code.page.locator(".explorer-viewlet .monaco-list:focus")).to_contain_text("first")
        keys.press("F2")
        code.page.locator(".explorer-item input").fill("second.md")
        keys.press("Enter")
        expect(code.page.locator('.monaco-editor[data-uri$="second.md"]')).to_be_visible()
        code.command("twocents: Show Topics and Tips")
        expect(price).to_be_visible()

        expect(code.panel.get_by_text("What kind of thing is this?")).to_be_visible()
        code.panel.get_by_role("searchbox").fill("kettl")
        code.panel.get_by_role("button", name="kettle", exact=True).click()
        code.holds("category: kettle")

        # A paste gives the draft its product, and can be taken back.
        code.page.evaluate("text => navigator.clipboard.writeText(text)", COPIED_PAGE)
        code.command("twocents: Add Reviews from Clipboard")
        expect(code.picker).to_contain_text("Which product")
        code.pick("Zq K1", "Use the name as typed")
        code.page.locator(".monaco-dialog-box").get_by_role("button", name="Add").click()
        code.holds("product: Zq K1")
        expect(code.panel.get_by_text("2 past reviews")).to_be_visible()
        # The toast may have gone by now.
        code.command("Notifications: Show Notifications")
        code.page.locator(".notifications-center").get_by_role("button", name="Undo").click()
        code.command("Notifications: Clear All Notifications")
        expect(code.panel.get_by_text("topics from the guide")).to_be_visible()

        code.command("twocents: Add Reviews from File")
        expect(code.picker).to_contain_text("two.csv")
        code.picker.locator("input[type=text]").fill(str(folder / "two.csv"))
        keys.press("Enter")
        expect(code.picker).to_contain_text("Which column holds the reviews?")
        rows.filter(has_text="It boils a litre").click()
        expect(code.picker).to_contain_text("Which product")
        rows.filter(has_text="all of one product").click()
        expect(code.picker.locator("input[type=text]")).to_have_value("Zq K1")
        keys.press("Enter")
        expect(code.panel.get_by_text("2 past reviews")).to_be_visible()
        assert "It boils a litre" in twocents("corpus", "export").stdout

        code.command("twocents: New Review")
        expect(rows.first).to_be_visible()
        keys.type("Pixel 8")
        expect(rows).to_contain_text(["Use the name as typed", "Pixel 8 Pro"])
        keys.press("Enter")
        expect(code.panel.locator("h1")).to_have_text("Pixel 8")
        code.command("twocents: New Review")
        code.pick("snapper", "LCD (Red)")
        expect(code.panel.locator("h1")).to_contain_text("(Red)")
        assert [*folder.glob("zq-snapper-a25-*-red-b00aaaaaa3.review.md")]


def test_from_no_server_and_no_reviews_in_an_untrusted_folder(tmp_path, registry, examples):
    folder = tmp_path / "downloaded"
    (folder / ".vscode").mkdir(parents=True)
    (folder / "notes.md").write_text("# Notes")
    chosen = program(folder / "chosen", 'touch "$0.ran"')
    (folder / ".vscode" / "settings.json").write_text(json.dumps({"twocents.path": str(chosen)}))

    with workbench(folder, "notes.md", registry.env, trusted=False) as code:
        registry.is_up = False
        code.command("Welcome: Open Walkthrough")
        code.pick("twocents", "Write a review with twocents")
        code.page.get_by_role("button", name="New Review", exact=True).click()
        code.notifications.get_by_role("button", name="Install").click()
        expect(code.notifications).to_contain_text("Check your network or proxy")
        registry.is_up = True
        code.command("twocents: New Review")
        code.notifications.get_by_role("button", name="Install").click()

        expect(code.picker).to_contain_text("What are you reviewing?")
        code.pick("Zq 9 camera", "Use the name as typed")
        expect(code.topic("open", "battery")).to_be_visible()
        code.keyboard.type("The battery lasted two days.")
        expect(code.topic("covered", "battery")).to_be_visible()

        code.page.evaluate("text => navigator.clipboard.writeText(text)", COPIED_PAGE)
        code.panel.get_by_role("button", name="Add Reviews from Clipboard").click()
        dialog = code.page.locator(".monaco-dialog-box")
        expect(dialog).to_contain_text("Add 2 reviews to Zq 9 camera?")
        dialog.get_by_role("button", name="Add").click()
        expect(code.panel.get_by_text("2 past reviews")).to_be_visible()

        code.command("twocents: Add Reviews from File")
        expect(code.picker).to_contain_text("notes.md")
        code.picker.locator("input[type=text]").fill(
            str(examples / "reviews" / "larkfield-p20.jsonl")
        )
        expect(code.picker).to_contain_text("hotel-marlinspur.jsonl")
        code.keyboard.press("Enter")
        expect(code.notifications).to_contain_text("Added 30 reviews")

        # The folder's choice of executable counts only once the folder is trusted.
        assert not (folder / "chosen.ran").exists()
        code.command("Workspaces: Manage Workspace Trust")
        code.page.get_by_role("button", name=re.compile(r"^Trust\b")).first.click()
        expect(code.notifications).to_contain_text("chosen did not start")
        expect(code.notifications).not_to_contain_text("connection")
        assert (folder / "chosen.ran").exists()
