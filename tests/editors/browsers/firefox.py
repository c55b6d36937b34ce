"""The packaged extension in a real Firefox, driven over Marionette: `make -C clients firefox`."""

import json
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from editors.browsers.chromium import BUILT, register
from editors.setting import until

# With no names resolved, it can reach nothing but loopback.
PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "app.shield.optoutstudies.enabled": False,
    "nimbus.rollouts.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
CLICK = 'document.querySelector(".webextension-browser-action").click()'
# The sidebar is in another process, which only a frame script reaches.
SIDEBAR = """
  const done = arguments[0];
  const frame = document.getElementById("sidebar").contentDocument.querySelector("browser");
  if (!frame?.messageManager) return done("");
  frame.messageManager.addMessageListener("text", ({ data }) => done(data));
  frame.messageManager.loadFrameScript("data:," + encodeURIComponent(`{
    const panel = content.document.querySelector("twocents-panel")?.shadowRoot;
    const covered = panel?.querySelector("twocents-topics").shadowRoot.querySelector("section");
    const parts = [content.document.body, panel?.querySelector("h1"), covered];
    sendAsyncMessage("text", parts.map((part) => part?.innerText).join());
  }`), false);
"""


class Marionette:
    def __init__(self, connection):
        self._stream = connection.makefile("rwb")
        self._receive()
        self.call("WebDriver:NewSession")

    def call(self, command, **parameters):
        body = json.dumps([0, 1, command, parameters]).encode()
        self._stream.write(b"%d:%s" % (len(body), body))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result

    def in_window(self, script, command="ExecuteScript"):
        self.call("Marionette:SetContext", value="chrome")
        result = self.call(f"WebDriver:{command}", script=script, args=[])
        self.call("Marionette:SetContext", value="content")
        return result["value"]

    def shows(self, text):
        def sidebar():
            return self.in_window(SIDEBAR, "ExecuteAsyncScript")

        until(lambda: text in sidebar(), sidebar)

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))


@contextmanager
def firefox(folder):
    (profile := folder / ".mozilla" / "firefox" / "test").mkdir(parents=True)
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [shutil.which(os.environ.get("FIREFOX", "firefox-esr")), "--profile", profile]
    command += ["--headless", "--no-remote", "--marionette", "--remote-allow-system-access"]
    with subprocess.Popen(command, env=os.environ | {"HOME": str(folder)}) as process:
        try:
            port = profile / "MarionetteActivePort"
            address = "127.0.0.1", int(until(lambda: port.exists() and port.read_text()))
            with socket.create_connection(address) as connection:
                yield Marionette(connection)
        finally:
            process.terminate()


def test_from_a_products_page_to_a_written_review(tmp_path, shop):
    with firefox(tmp_path) as browser:
        register(tmp_path)
        browser.call("Addon:Install", path=f"{BUILT}/twocents-firefox.zip", temporary=True)
        browser.call("WebDriver:Navigate", url=f"{shop.url}/camera")
        browser.in_window(CLICK)
        browser.shows("Added 50 reviews")
        browser.call("WebDriver:Navigate", url=f"{shop.url}/camera?page=2")
        browser.in_window(CLICK)
        browser.shows("Added 11 reviews")

        browser.call("WebDriver:Navigate", url=f"{shop.url}/write/p20")
        browser.in_window(CLICK)
        browser.shows("This page shows no reviews")
        browser.shows("Larkfield P20")
        box = browser.call("WebDriver:FindElement", using="css selector", value="textarea")["value"]
        text = "The battery lasted two days."
        browser.call("WebDriver:ElementSendKeys", id=next(iter(box.values())), text=text)
        browser.shows("battery")
