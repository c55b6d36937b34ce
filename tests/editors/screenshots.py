"""Takes the pictures in docs/images, on the example corpus: `make -C clients screenshots`."""

import html
import shutil

import pytest
from PIL import Image
from playwright.sync_api import expect
from rich.console import Console
from rich.text import Text

from editors.setting import ROOT, WITH_SERVER
from editors.terminal import terminal
from editors.workbench import browser_page, workbench

IMAGES = ROOT / "docs" / "images"
DRAFT = "drafts/camera.review.md"
PAGE = """<style>
  body { margin: 0 }
  pre { display: inline-block; margin: 0; padding: 10px; font: 14px/19px 'DejaVu Sans Mono' }
  span { display: inline-block; height: 19px; vertical-align: top }
</style><pre style="background: %s">%s</pre>"""


def save(picture, name):
    picture.screenshot(path=(path := IMAGES / f"{name}.png"))
    Image.open(path).convert("RGB").quantize(256, Image.Quantize.FASTOCTREE).save(
        path, optimize=True
    )


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_vscode(tmp_path, examples, theme):
    folder = shutil.copytree(examples, tmp_path / "reviews")
    settings = {
        "workbench.colorTheme": f"Default {theme.title()} Modern",
        "editor.minimap.enabled": False,
        "editor.hover.above": False,
        "breadcrumbs.enabled": False,
        "window.commandCenter": False,
    }
    window = {"viewport": {"width": 1140, "height": 760}, "device_scale_factor": 1.5}
    with workbench(folder, DRAFT, WITH_SERVER, settings, **window) as code:
        expect(code.panel.locator(".tip .label").first).to_be_visible()
        score = code.panel.locator("#coverage").inner_text()
        expect(code.page.locator(".codelens-decoration")).to_contain_text(score)
        code.editor.click()
        code.keyboard.press("Control+f")
        code.keyboard.type("died")
        code.keyboard.press("Escape")
        code.keyboard.press("ArrowRight")
        code.keyboard.press("Control+K")
        code.keyboard.press("Control+I")
        expect(code.hover).to_contain_text("spare battery")
        code.page.wait_for_timeout(1500)
        save(code.page, f"vscode-{theme}")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_neovim(folder, theme):
    options = (
        f"set rtp^={ROOT}/clients/neovim tgc bg={theme} lbr bri scl=yes ls=3 noru winborder=rounded"
    )
    status = "let &stl = ' %t %= %{v:lua.require(\"twocents\").status()} '"
    command = ["nvim", "--clean", "-n", "--cmd", options, "--cmd", status, "-c", "Twocents", DRAFT]
    with terminal(command, folder, {}, columns=130, rows=44) as nvim:
        nvim.shows("• Buy a spare")
        nvim.keys("/died", "Enter", ":noh | echo ''", "Enter")
        nvim.keys(":lua vim.lsp.buf.hover({ max_width = 74, offset_x = -28 })", "Enter")
        nvim.keys(":echo ''", "Enter")
        nvim.shows("What other reviewers say")
        screen = Text.from_ansi(nvim.screen("-e", "-N"))
    console = Console(width=1000)
    cells = []
    for text, style, _ in screen.render(console):
        css = style.get_html_style() if style else ""
        cells.append(text if text == "\n" else f'<span style="{css}">{html.escape(text)}</span>')
    background = screen.get_style_at_offset(console, 0).bgcolor.get_truecolor().hex
    with browser_page(device_scale_factor=1.5) as page:
        page.set_content(PAGE % (background, "".join(cells)))
        save(page.locator("pre"), f"neovim-{theme}")
