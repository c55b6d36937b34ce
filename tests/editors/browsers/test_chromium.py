"""The whole journey in a real Chromium. A browser is slow to start, so each test is long."""

import json
import re

import psutil
from playwright.sync_api import expect

from editors.browsers.chromium import chromium, register, topic
from editors.setting import until
from mock_shop import NAME, camera_reviews

# As Chromium does now and then, when the click comes just after a page has loaded.
REFUSE_ONCE = """() => {
  const { executeScript } = chrome.scripting;
  chrome.scripting.executeScript = async () => {
    chrome.scripting.executeScript = executeScript;
    throw new Error("Cannot access contents of the page.");
  };
}"""
# Runs in the side panel, and keeps all that the content script tells it.
OVERHEAR = """() => {
  window.heard = [];
  const connect = chrome.tabs.connect;
  chrome.tabs.connect = (...given) => {
    const port = connect(...given);
    port.onMessage.addListener((message) => heard.push(message));
    return port;
  };
}"""
CAN_READ = """async () => {
  const [{ id }] = await chrome.tabs.query({ active: true });
  const read = chrome.scripting.executeScript({ target: { tabId: id }, func: () => 1 });
  return read.then(() => true, () => false);
}"""


def button(panel, name):
    return panel.get_by_role("button", name=name, exact=True)


def hosts():
    started = psutil.Process().children(recursive=True)
    return [p for p in started if p.status() != "zombie" and "twocents.browser" in p.cmdline()]


def test_from_a_products_page_to_a_written_review(tmp_path, shop, twocents, home):
    with chromium(tmp_path) as browser:
        page = browser.page
        page.goto(f"{shop.url}/camera")
        assert not browser.worker.evaluate(CAN_READ)

        # With no host it says what to run, and then takes up the click where it left off.
        panel = browser.click()
        expect(panel.locator("code")).to_have_text("twocents browser install")
        register(tmp_path)
        button(panel, "Try again").click()
        expect(panel.get_by_text("Added 50 reviews.")).to_be_visible()
        expect(panel.locator("h1")).to_have_text(NAME)
        expect(panel.get_by_text("50 past reviews")).to_be_visible()
        expect(panel.locator("twocents-category")).to_contain_text("camera")
        expect(panel.locator(".topic.open")).to_have_count(10)
        assert [host.net_connections() for host in hosts()] == [[]]

        # A further page is not read until the next click, and then joins the same product.
        panel.evaluate(OVERHEAR)
        page.get_by_text("More reviews").click()
        expect(panel.get_by_text("use it on this page too")).to_be_visible()
        assert panel.evaluate("heard") == []
        browser.click()
        expect(panel.get_by_text("Added 11 reviews.")).to_be_visible()
        expect(panel.get_by_text("61 past reviews")).to_be_visible()
        browser.click()
        until(lambda: panel.evaluate("heard.filter((message) => message.page).length") == 2)
        button(panel, "Undo").click()
        expect(panel.get_by_text("Took 11 reviews out again.")).to_be_visible()
        expect(panel.get_by_text("50 past reviews")).to_be_visible()
        browser.click()
        expect(panel.get_by_text("61 past reviews")).to_be_visible()

        # The form names its product only in its address, and another was read since.
        page.goto(f"{shop.url}/hotel")
        browser.click()
        expect(panel.locator("h1")).to_have_text("Hotel Marlinspur")
        form = browser.context.new_page()
        form.goto(f"{shop.url}/write/p20")
        expect(panel.get_by_text("No page is read until you click")).to_be_visible()
        browser.click(form)
        expect(panel.locator("h1")).to_have_text(NAME)
        expect(panel.locator(".tip").first).to_be_visible()
        form.get_by_label("Title").fill("SECRET: the zoom is smooth")
        form.get_by_label("Password").fill("SECRET")
        box, text = form.get_by_label("Your review"), "<!-- The battery lasted two days. -->"
        box.press_sequentially(text)
        expect(topic(panel, "covered", "battery")).to_be_visible()
        expect(panel.get_by_role("list", name="Covered")).to_contain_text("battery")
        expect(panel.locator(".spoken")).to_contain_text("Covered battery")
        expect(topic(panel, "open", "battery")).to_have_count(0)

        # The site's preview of the draft is not sent as a part of the page.
        panel.evaluate("window.before = heard.length")
        browser.click(form)
        sent = until(lambda: panel.evaluate("heard.slice(before).find((message) => message.page)"))
        assert "Post review" in sent["page"]["html"] and "two days" not in sent["page"]["html"]

        # By keyboard alone: fragments, "I covered this", and ignoring, each with its way back.
        first = topic(panel, "open", name := "picture quality")
        first.locator(".row").press("Enter")
        expect(first.locator("q").first).to_be_visible()
        panel.keyboard.press("Tab")
        panel.keyboard.press("Enter")
        topic(panel, "covered", name).get_by_role("button", name="your word").press("Enter")
        button(panel, "Not covered").press("Enter")
        first.locator(".row").press("Delete")
        expect(first).to_have_count(0)
        expect(panel.locator(".row:focus")).to_have_count(1)
        button(panel, f"Undo ignoring {name}").press("Enter")
        expect(first).to_be_visible()

        box.fill(text := f"{text} {camera_reviews()[1]}")
        expect(panel.locator(".finding")).to_contain_text(["is from a past review"])
        box.fill(text := "The battery lasted two days.")
        expect(panel.locator(".finding")).to_have_count(0)

        tip = panel.get_by_text(panel.locator(".tip p").first.inner_text(), exact=True)
        panel.get_by_role("button", name="Not a tip").first.click()
        expect(tip).to_have_count(0)
        panel.locator("twocents-tips").get_by_role("button", name="Undo").click()
        expect(tip).to_be_visible()

        nouns = panel.locator(".open .name").all_inner_texts()
        panel.get_by_role("switch").click()
        expect(panel.get_by_role("switch")).to_be_checked()
        until(lambda: panel.locator(".open .name").all_inner_texts() not in (nouns, []))
        panel.get_by_role("switch").click()

        # Each tab has its own product, which the writer can change.
        page.bring_to_front()
        expect(panel.locator("h1")).to_have_text("Hotel Marlinspur")
        form.bring_to_front()
        expect(topic(panel, "covered", "battery")).to_be_visible()
        button(panel, "Change product").click()
        panel.get_by_label("Product", exact=True).fill("marl")
        panel.get_by_role("button", name=re.compile("Marlinspur 30 reviews")).click()
        expect(topic(panel, "open", "room")).to_be_visible()

        panel.set_viewport_size({"width": 170, "height": 700})
        assert panel.evaluate("document.documentElement.scrollWidth") <= 170

        # It typed nothing, sent nothing, and was told of no field or hidden text.
        expect(box).to_have_value(text)
        assert "SECRET" not in json.dumps(panel.evaluate("heard"))
        pages = ["/camera", "/camera?page=2", "/hotel", "/write/p20"]
        assert [path for path in shop.requests if path != "/favicon.ico"] == pages
        assert form.evaluate("typeof chrome.runtime") == "undefined"

        panel.evaluate("setTimeout(close)")
        until(lambda: not hosts())
    assert "Reviewer" not in twocents("corpus", "export").stdout
    stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b"lasted two days. -->" not in stored


def test_the_boxes_of_a_single_page_site(tmp_path, shop):
    with chromium(tmp_path) as browser:
        register(tmp_path)
        page = browser.page
        page.goto("chrome://version/")
        panel = browser.click()
        expect(panel.get_by_text("keeps extensions out of this page")).to_be_visible()

        page.goto(f"{shop.url}/orders")
        panel.evaluate(OVERHEAR)
        panel.evaluate(REFUSE_ONCE)
        browser.click()
        expect(panel.get_by_text("This page shows no reviews.")).to_be_visible()
        button(panel, "Choose the product").click()
        panel.keyboard.type("<b>Zq 9</b>\n")
        expect(panel.locator("h1")).to_have_text("<b>Zq 9</b>")
        expect(button(panel, "Change product")).to_have_attribute("aria-expanded", "false")
        expect(panel.get_by_text("What kind of thing is this?")).to_be_visible()
        panel.get_by_label("Kind of thing", exact=True).fill("camera")
        button(panel, "camera").click()

        boxes = {
            "rich": page.get_by_role("textbox"),
            "shadow": page.locator("textarea"),
            "frame": page.frame_locator("iframe").locator("body"),
        }
        for kind, box in boxes.items():
            page.evaluate("kind => show(kind)", kind)
            expect(topic(panel, "open", "battery")).to_be_visible()
            box.click()
            page.keyboard.type("Hello.\nThe battery lasted two days.")
            expect(topic(panel, "covered", "battery")).to_be_visible()

        # A host that dies is started again, and picks up the text.
        hosts()[0].kill()
        button(panel, "Try again").click()
        expect(topic(panel, "covered", "battery")).to_be_visible()

        page.evaluate("show('address')")
        page.locator("textarea").fill("SECRET")
        expect(topic(panel, "open", "battery")).to_be_visible()
        page.evaluate("show('foreign')")
        page.frame_locator("iframe").get_by_label("Your review").click()
        page.keyboard.type("SECRET")
        expect(panel.get_by_text("belongs to another site")).to_be_visible()
        assert "SECRET" not in json.dumps(panel.evaluate("heard"))

        # Reviews that went to the wrong product are moved, and their markup stays text.
        page.goto(f"{shop.url}/camera?page=2")
        browser.click()
        expect(panel.get_by_text("11 past reviews")).to_be_visible()
        button(panel, "Change product").click()
        panel.keyboard.type("Zq 9\n")
        button(panel, "Move them to Zq 9").click()
        expect(panel.get_by_text("Added 11 reviews.")).to_be_visible()
        expect(panel.locator("h1")).to_have_text("Zq 9")
        expect(panel.get_by_text("11 past reviews")).to_be_visible()
        expect(panel.locator(".tip").first).to_be_visible()
        expect(panel.locator("img")).to_have_count(0)
        assert "/hostile" not in shop.requests

        # A product with no reviews takes the place of the last.
        page.goto(f"{shop.url}/unreviewed")
        browser.click()
        expect(panel.locator("h1")).to_have_text("Xv 3")
        expect(topic(panel, "open", "room")).to_be_visible()
