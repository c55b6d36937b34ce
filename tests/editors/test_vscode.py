"""The packaged extension in a real VS Code. A browser is slow to start, so each test is long."""

import json
import re

from playwright.sync_api import expect

from editors.setting import COPIED_PAGE, WITH_SERVER, crash_server, program, running_server, until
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
        code.holds("<!--")
        expect(code.page.locator('[id="status.editor.selection"]')).to_contain_text("Ln 7")

        zoom = code.topic("open", "zoom")
        zoom.hover()
        expect(zoom.locator("q").first).to_be_visible()
        zoom.locator(".row").press("Delete")
        code.holds("ignore-topics: [zoom]")
        expect(zoom).to_have_count(0)
        code.panel.get_by_role("button", name="Undo ignoring zoom").click()
        expect(code.editor).not_to_contain_text("ignore-topics")
        zoom.locator(".row").click()
        zoom.get_by_role("button", name="I covered this").click()
        code.holds("covered: [zoom]")
        expect(code.topic("covered", "zoom")).to_contain_text("your word")
        code.panel.locator(".topic .row").first.press("ArrowDown")
        second = code.panel.locator(".topic button:focus .name").inner_text()
        assert second == code.panel.locator(".topic .name").nth(1).inner_text()
        for key in ("Enter", "Tab", "Enter"):
            keys.press(key)
        code.holds(f"<!-- {second}:")

        code.panel.get_by_role("switch").click()
        expect(code.panel.get_by_role("switch")).to_be_checked()

        code.open("notes.md")
        keys.type("The zoom is smooth. The bat")
        code.holds("The bat")
        expect(code.status).to_be_hidden()
        expect(code.page.locator(".squiggly-info, .squiggly-warning")).to_have_count(0)
        expect(code.suggestions).to_have_count(0)
        code.command("twocents: Treat This File as a Review")
        expect(code.page.locator(".squiggly-info").first).to_be_attached()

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
        keys.type("marl")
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
        keys.type(" It was easy to use.")
        expect(code.topic("covered", "ease of use")).to_be_visible()
        for _ in range(5):
            expect(code.status).to_be_visible()
            crash_server()
            expect(code.status).to_be_hidden()
        expect(code.notifications).to_contain_text("will not be restarted")
        code.panel.get_by_role("button", name="Restart").click()
        expect(code.topic("covered", "price")).to_be_visible()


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
