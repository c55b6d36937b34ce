"""The real VS Code workbench, with the packaged extension: code-server in Chromium."""

import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import expect, sync_playwright

from editors.setting import PATIENCE, ROOT, until

SETTINGS = {
    "workbench.startupEditor": "none",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.welcomePage.walkthroughs.openOnInstall": False,
    "security.workspace.trust.startupPrompt": "never",
    "chat.disableAIFeatures": True,
    "git.enabled": False,
    "remote.autoForwardPorts": False,
    "window.dialogStyle": "custom",
    # VS Code's own words could satisfy an assertion.
    "editor.wordBasedSuggestions": "off",
}
OFF = ["telemetry", "update-check", "proxy", "getting-started-override"]

expect.set_options(timeout=PATIENCE * 1000)


class Workbench:
    def __init__(self, page):
        self.page = page
        self.keyboard = page.keyboard
        self.editor = page.locator(".editor-instance .view-lines")
        self.suggestions = page.locator(".suggest-widget.visible .monaco-list-row")
        self.hover = page.locator(".monaco-hover:visible")
        self.picker = page.locator(".quick-input-widget:visible")
        self.notifications = page.locator(".notifications-toasts")
        self.cursor = page.locator('[id="status.editor.selection"]')
        self.focused = page.locator(".editor-instance .monaco-editor.focused")
        self.status = page.locator('[id="twocents.twocents.coverage"]')
        outer = page.frame_locator('iframe.webview[src*="twocents"]')
        self.panel = outer.frame_locator("#active-frame")

    def command(self, title):
        self.keyboard.press("F1")
        self.pick(f">{title}", title)

    def open(self, name):
        self.keyboard.press("F1")
        self.pick(name, name)
        expect(self.page.locator(f'.monaco-editor.focused[data-uri$="{name}"]')).to_be_visible()

    def pick(self, typed, label):
        self.picker.locator("input[type=text]").fill(typed)
        self.picker.locator(".monaco-list-row", has_text=label).first.click()

    def holds(self, text):
        """Monaco draws spaces as no-break spaces."""
        expect(self.editor).to_contain_text(re.compile(r"\s".join(map(re.escape, text.split()))))

    def holds_lines(self, end, following):
        """Waits for a line that follows one with a certain end. Monaco keeps them out of order."""
        script = """lines => lines.sort((a, b) => a.offsetTop - b.offsetTop)
            .map(line => line.textContent.replaceAll("\\u00a0", " ")).join("\\n")"""

        def text():
            return self.editor.locator(".view-line").evaluate_all(script) + "\n"

        until(lambda: f"{end}\n{following}\n" in text(), text)

    def press_until(self, key, condition):
        """For a key whose binding follows a message from the panel."""
        until(lambda: self.keyboard.press(key) or condition())

    def reload(self):
        """Returns once the file that the window began with is in front again."""
        with self.page.expect_navigation():
            self.command("Developer: Reload Window")
        expect(self.page.locator('.monaco-editor[data-uri^="vscode-remote"]')).to_be_visible()

    def topic(self, state, name):
        return self.panel.locator(f".topic.{state}", has=self.panel.get_by_text(name, exact=True))


@contextmanager
def browser_page(**window):
    """It can reach nothing but loopback."""
    with sync_playwright() as driver:
        browser = driver.chromium.launch(
            executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium")),
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        )
        page = browser.new_page(permissions=["clipboard-read", "clipboard-write"], **window)
        page.set_default_timeout(PATIENCE * 1000)
        yield page


@contextmanager
def workbench(folder, file, env, settings=None, trusted=True, **window):
    settings = SETTINGS | (settings or {})
    with _code_server(env, settings, trusted) as host, browser_page(**window) as page:
        payload = json.dumps([["openFile", f"vscode-remote://{host}{folder / file}"]])
        query = urlencode({"folder": folder, "payload": payload}).replace("+", "%20")
        page.goto(f"http://{host}/?{query}")
        try:
            expect(page.locator(".editor-instance .view-lines")).to_be_visible()
            yield Workbench(page)
        except Exception:
            page.screenshot(path=ROOT / "build" / "vscode-failure.png")
            raise


@contextmanager
def _code_server(env, settings, trusted):
    program = Path(shutil.which("code-server"))
    # Its wrapper cannot take a path with a space, and its sockets need a short one.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        data, log = Path(scratch, "data"), Path(scratch, "log")
        for scope in ("User", "Machine"):
            (data / scope).mkdir(parents=True)
            (data / scope / "settings.json").write_text(json.dumps(settings))
        env = os.environ | env | {"XDG_CONFIG_HOME": scratch, "XDG_DATA_HOME": scratch}
        # No extension starts unless code-server's own Node comes first.
        env |= {"PATH": f"{program.parent}{os.pathsep}{env['PATH']}", "EXTENSIONS_GALLERY": "{}"}
        # As when it is started from a terminal: otherwise a login shell's PATH replaces this one.
        env["VSCODE_CLI"] = "1"
        command = [program, f"--user-data-dir={data}", f"--extensions-dir={scratch}/extensions"]
        package = ROOT / "clients" / "vscode" / "twocents.vsix"
        subprocess.run([*command, f"--install-extension={package}"], env=env, check=True)
        command += ["--auth=none", "--bind-addr=127.0.0.1:0"]
        command += [f"--disable-{name}" for name in OFF + ["workspace-trust"] * trusted]
        with log.open("w") as output:
            process = subprocess.Popen(command, env=env, stdout=output, start_new_session=True)
        try:
            yield until(lambda: re.search(r"listening on http://(\S+)/", log.read_text()))[1]
        finally:
            os.killpg(process.pid, signal.SIGTERM)
            process.wait()
