"""The panel's verdicts on tips, in a real Chromium."""

from playwright.sync_api import expect

from editors.browsers.chromium import chromium, register


def test_a_tip_is_hidden_brought_back_and_marked_good(tmp_path, shop, twocents):
    with chromium(tmp_path) as browser:
        register(tmp_path)
        browser.page.goto(f"{shop.url}/camera")
        panel = browser.click()
        text = panel.locator(".tip p").first.inner_text()
        tip = panel.locator(".tip", has_text=text)
        tip.get_by_role("button", name="Not a tip").click()
        expect(tip).to_have_count(0)
        panel.locator("twocents-tips").get_by_role("button", name="Undo").click()
        tip.get_by_role("button", name="Good tip").click()
        expect(tip).to_contain_text("marked good")
    assert f"{text}\t1" in twocents("labels", "export").stdout
