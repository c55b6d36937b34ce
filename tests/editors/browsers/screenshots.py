"""Takes the extension's picture in docs/images: `make -C clients screenshots`."""

from base64 import b64encode

from playwright.sync_api import expect

from editors.browsers.chromium import chromium, register, topic
from editors.screenshots import save

TEXT = (
    "I took this on a week of walking in the hills, and the photos came out sharp. The zoom "
    "brought distant sheep close enough to count.\n\nThe battery died after one afternoon, though"
)
HEIGHT = 800


def test_chromium(tmp_path, shop):
    with chromium(tmp_path) as browser:
        register(tmp_path)
        page = browser.page
        page.goto(f"{shop.url}/camera")
        panel = browser.click()
        expect(panel.locator(".tip").first).to_be_visible()
        page.get_by_text("Write a review").click()
        page.get_by_label("Title").fill("Sharp, but pack a charger")
        browser.click()
        page.get_by_label("Your review").fill(TEXT)
        expect(topic(panel, "covered", "battery")).to_be_visible()
        panel.locator(".row").first.click()
        # A browser without a screen draws the page and its side panel apart.
        halves = ""
        for half, width in ((page, 620), (panel, 340)):
            half.set_viewport_size({"width": width, "height": HEIGHT})
            picture = b64encode(half.screenshot(caret="initial")).decode()
            halves += f'<img style="border: 1px solid #ccc" src="data:image/png;base64,{picture}">'
        page.set_viewport_size({"width": 1000, "height": HEIGHT + 50})
        page.set_content(f'<div style="display: inline-flex">{halves}</div>')
        save(page.locator("div"), "browser")
