"""The built extension in a real Chromium, with its real toolbar button and side panel."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from unittest.mock import patch

from playwright.sync_api import expect, sync_playwright

from editors.setting import PATIENCE, ROOT, until

BUILT = ROOT / "clients" / "browser" / "dist"
# Playwright itself turns background networking off. The second flag lets a test click the button.
_FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--enable-unsafe-extension-debugging",
    "--disable-quic",
]

expect.set_options(timeout=PATIENCE * 1000)


def register(folder):
    """Runs `twocents browser install` as a user whose home is `folder`."""
    env = os.environ | {"HOME": str(folder), "XDG_CONFIG_HOME": str(folder / ".config")}
    subprocess.run([sys.executable, "-m", "twocents", "browser", "install"], env=env, check=True)


class Chromium:
    def __init__(self, context):
        self.context, self.page = context, context.pages[0]
        self._protocol = context.browser.new_browser_cdp_session()
        with context.expect_event("serviceworker") as started:
            loaded = self._protocol.send("Extensions.loadUnpacked", {"path": f"{BUILT}/chromium"})
        self._id, self.worker = loaded["id"], started.value
        until(lambda: self.worker.evaluate("self.chrome?.action?.onClicked.hasListeners()"))

    def click(self, page=None):
        """Clicks the toolbar button, and returns the side panel."""
        page = page or self.page
        page.bring_to_front()
        tabs = self._protocol.send("Target.getTargets", {"filter": [{"type": "tab"}]})
        tab = next(tab for tab in tabs["targetInfos"] if tab["url"] == page.url)
        self._protocol.send(
            "Extensions.triggerAction", {"id": self._id, "targetId": tab["targetId"]}
        )
        return until(self._side_panel)

    def _side_panel(self):
        self.page.wait_for_timeout(1)
        return next((each for each in self.context.pages if "sidebar.html" in each.url), None)


@contextmanager
def chromium(folder, **window):
    """Its user's home is `folder`. It can reach nothing but loopback."""
    # Without this, Playwright does not count a side panel as a page.
    with patch.dict(os.environ, PW_CHROMIUM_ATTACH_TO_OTHER="1"), sync_playwright() as driver:
        context = driver.chromium.launch_persistent_context(
            folder / ".config" / "chromium",
            executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium")),
            ignore_default_args=["--disable-extensions"],
            args=_FLAGS,
            **window,
        )
        context.set_default_timeout(PATIENCE * 1000)
        try:
            yield Chromium(context)
        except Exception:
            for number, page in enumerate(context.pages):
                page.screenshot(path=ROOT / "build" / f"chromium-failure-{number}.png")
            raise
        finally:
            context.close()


def topic(panel, state, name):
    return panel.locator(f".topic.{state}", has=panel.get_by_text(name, exact=True))
