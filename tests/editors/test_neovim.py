"""The plugin in a real Neovim, driven by keystrokes."""

import os
import shutil
from contextlib import contextmanager, suppress

import pynvim
import pytest

from editors.setting import (
    COLOURS,
    COPIED_PAGE,
    PRO,
    ROOT,
    TWO_TEXTS,
    WITH_SERVER,
    crash_server,
    program,
    until,
)

NVIM = shutil.which("nvim")
LISTEN = "_G.notices = {}; vim.notify = function(text) table.insert(notices, text) end"


class Neovim:
    def __init__(self, api):
        self.api = api

    def lua(self, expression):
        return self.api.exec_lua(f"return {expression}")

    def text(self, buffer="%"):
        return "\n".join(self.api.call("getbufline", buffer, 1, "$"))

    def panel(self):
        return self.text("twocents://panel")

    def notices(self):
        return "\n".join(self.lua("notices"))

    def findings(self):
        return "\n".join(
            self.lua("vim.tbl_map(function(d) return d.message end, vim.diagnostic.get(0))")
        )

    def floating(self):
        """In one call, since a window may close between two."""
        script = """vim.iter(vim.api.nvim_list_wins())
            :filter(function(id) return vim.fn.win_gettype(id) == 'popup' end)
            :map(function(id) return vim.fn.getbufline(vim.fn.winbufnr(id), 1, '$') end)
            :flatten():join('\\n')"""
        return self.lua(script)

    def completions(self, typed):
        return self.api.call("getcompletion", f"Twocents {typed}", "cmdline")

    def shows(self, read, wanted):
        until(lambda: wanted in read(), lambda: f"{wanted!r} in {read()!r} {self.notices()}")

    def keys(self, keys):
        self.api.input(keys)

    def choose(self, *starts):
        """Answers the next prompts, with the text to type or the start of a row, and notes them."""
        self.api.exec_lua(
            """local starts = ...
            vim.ui.input = function(options, on_input)
              vim.notify(options.prompt)
              on_input(table.remove(starts, 1))
            end
            vim.ui.select = function(items, options, on_choice)
              vim.notify(options.prompt)
              local start = table.remove(starts, 1)
              on_choice(vim.iter(items):find(function(item)
                return vim.startswith((options.format_item or tostring)(item), start)
              end))
            end""",
            starts,
        )

    def click(self, row_text, target, times=1):
        """Clicks on some text in a row of the panel."""
        lines = self.panel().split("\n")
        row = next(number for number, line in enumerate(lines) if row_text in line)
        window = self.api.call("bufwinid", "twocents://panel")
        top, left = self.api.api.win_get_position(window)
        place = (0, top + row, left + lines[row].index(target))
        for action in ("press", "release") * times:
            self.api.api.input_mouse("left", action, "", *place)


@pytest.fixture
def start(monkeypatch, tmp_path):
    @contextmanager
    def started(folder, env):
        homes = {
            f"XDG_{kind}_HOME": tmp_path / f"xdg {kind}" for kind in ("DATA", "STATE", "CACHE")
        }
        for name, value in (env | homes).items():
            monkeypatch.setenv(name, str(value))
        monkeypatch.chdir(folder)
        # The test's clipboard is Neovim's own register, not the desktop's.
        setup = f"set rtp^={ROOT / 'clients' / 'neovim'} | let g:loaded_clipboard_provider = 1"
        argv = [NVIM, "--clean", "-n", "--embed", "--headless", "--cmd", setup]
        api = pynvim.attach("child", argv=argv)
        try:
            api.exec_lua(LISTEN)
            api.command("set lines=60 columns=160")
            yield Neovim(api)
            assert api.vvars["errmsg"] == ""
            assert "rror" not in api.call("execute", "messages")
        finally:
            with suppress(EOFError):
                api.quit()

    return started


def test_writing_a_review(start, folder):
    with start(folder, WITH_SERVER) as nvim:
        nvim.keys(":Twocents new Larkfield P20<CR>")
        nvim.shows(nvim.panel, "30 past reviews")
        nvim.shows(nvim.findings, "picture quality")
        assert "picture quality: How do the pictures turn out?" in nvim.text()
        assert (nvim.panel().count("○"), nvim.lua("require('twocents').status()")) == (10, "2¢ 0%")

        # A half is rounded as a finding rounds it.
        drawn = """local assessment = vim.deepcopy(require('twocents').assessment())
            assessment.suggestions[1].share = ...
            return vim.inspect(require('twocents.render').lines(assessment, 40))"""
        for share in (0.825, 0.875, 0.925):
            assert f" {share:.0%}" in nvim.api.exec_lua(drawn, share)

        nvim.keys("iI took it to the coast. The bat<C-x><C-o>")
        nvim.shows(nvim.text, "The battery")
        nvim.keys(" lasted two days. The pictures are sharp.<Esc>")
        nvim.shows(nvim.panel, "✓ battery")
        nvim.shows(nvim.panel, "✓ picture quality")
        assert "picture quality" not in nvim.findings()
        assert nvim.lua("require('twocents').status()") != "2¢ 0%"

        nvim.shows(nvim.panel, "Tips\n •")
        nvim.keys("?battery<CR>")
        nvim.shows(nvim.api.api.get_current_line, "battery")
        nvim.keys("K")
        nvim.shows(nvim.floating, "spare battery")
        nvim.keys("<Esc>")
        until(lambda: not nvim.floating())
        assert "✓ battery" in nvim.panel().partition("\n Covered\n")[2]

        # The next keystroke lands beneath the prompt: after an action, Enter and a double click.
        suggested = nvim.lua("require('twocents').assessment().suggestions")
        topic, entered, clicked = (each["topic"] for each in suggested[:3])
        nvim.choose(f"Write about {topic}")
        nvim.keys("0gra")
        until(lambda: f"<!-- {topic}: " in nvim.text() and not nvim.api.current.line)
        nvim.keys("iHm<Esc>")
        nvim.shows(nvim.text, "-->\nHm")
        nvim.keys(f"<C-w>l/○ {entered}<CR><CR>iAh<Esc>")
        nvim.shows(nvim.text, "-->\nAh")
        nvim.click(f"○ {clicked}", clicked, times=2)
        nvim.keys("iSo, the zo<C-x><C-o>")
        nvim.shows(nvim.text, "-->\nSo, the zoom")
        assert nvim.text().count(f"<!-- {clicked}: ") == 1
        nvim.keys("<C-w><Esc>:Twocents copy<CR>")
        nvim.shows(nvim.notices, "as plain text")
        assert nvim.api.call("getreg").startswith("I took it to the coast.")
        assert nvim.api.call("getreg").endswith("sharp.\n\nHm\n\nAh\n\nSo, the")

        nvim.shows(nvim.panel, "○ zoom")
        nvim.keys("<C-w>lgg/○ zoom<CR>")
        nvim.shows(nvim.api.api.get_current_line, "○ zoom")
        nvim.keys("K")
        nvim.shows(nvim.floating, "What other reviewers say")
        nvim.keys("<Esc>")
        until(lambda: not nvim.floating())
        nvim.keys("x")
        nvim.shows(lambda: nvim.text("review.md"), "ignore-topics: [zoom]")
        nvim.shows(nvim.panel, "Ignored: zoom")
        nvim.keys("u")
        nvim.shows(nvim.panel, "○ zoom")
        nvim.click("○ zoom", "×")
        nvim.shows(nvim.panel, "Ignored: zoom")
        nvim.click("Ignored: zoom", "undo")
        nvim.shows(nvim.panel, "○ zoom")
        nvim.keys("<C-w>lgg/○ zoom<CR>m<C-w>p")
        nvim.shows(nvim.text, "covered: [zoom]")
        nvim.shows(nvim.panel, "✓ zoom")

        nvim.keys("<C-w>lgg/^ Tips<CR>j+")
        nvim.shows(nvim.panel, "marked")
        nvim.keys("u<C-w>p")
        until(lambda: "marked" not in nvim.panel())

        nvim.keys(":Twocents restart<CR>")
        until(lambda: nvim.lua("vim.lsp.get_clients()[1] and vim.lsp.get_clients()[1].id") == 2)
        nvim.shows(nvim.panel, "✓ battery")

        crash_server()
        nvim.shows(nvim.panel, "The server has stopped")
        nvim.keys(":Twocents phrases<CR>")
        nvim.shows(nvim.notices, "then run :Twocents restart")
        nvim.keys(":Twocents restart<CR>")
        nvim.shows(nvim.panel, "✓ battery")


def test_it_asks_what_a_review_is_of(start, tmp_path):
    with start(tmp_path, WITH_SERVER) as nvim:
        nvim.keys(":Twocents new Zq 900<CR>")
        nvim.shows(nvim.panel, "What kind of thing is this?")
        nvim.choose("Search for the category")
        nvim.keys("gra")
        nvim.shows(nvim.text, "category: \n")
        nvim.shows(nvim.api.api.get_current_line, "category:")
        nvim.choose("museum")
        nvim.keys(":Twocents category art gallery<CR>")
        nvim.shows(nvim.text, "category: museum")
        nvim.shows(nvim.panel, "○ collection")


def test_other_markdown_is_left_alone_until_it_is_a_review(start, tmp_path):
    with start(tmp_path, WITH_SERVER) as nvim:
        nvim.api.command("edit notes.md")
        nvim.keys("iThe battery lasted two days.<Esc>")
        nvim.shows(nvim.text, "two days.")
        assert nvim.lua("#vim.lsp.get_clients({ _uninitialized = true })") == 0
        nvim.keys(":Twocents review<CR>")
        nvim.shows(nvim.findings, "Not covered")

        nvim.keys(":new post.md<CR>i---<CR>product: Zq camera<CR>---<CR><Esc>")
        nvim.shows(nvim.findings, "Not covered")
        assert nvim.lua("#vim.lsp.get_clients()") == 1

        assert nvim.completions("p") == ["panel", "paste", "phrases"]
        nvim.api.command("help :Twocents")
        assert all(
            f":Twocents {name}" in nvim.text().replace("[", "") for name in nvim.completions("")
        )


def test_a_buffer_with_no_name(start, tmp_path):
    (tmp_path / "draft.review.md").write_text("Another draft.")
    with start(tmp_path, WITH_SERVER) as nvim:
        nvim.keys("iThe price is fair.<Esc>:Twocents review<CR>:Twocents<CR>")
        nvim.shows(nvim.panel, "✓ price")
        assert "What kind of thing is this?" in " ".join(nvim.panel().split())
        assert nvim.api.call("bufname") == "draft-2.review.md"
        assert not (tmp_path / "draft-2.review.md").exists()

        nvim.keys(":saveas notes.md<CR>ccHm.<Esc>")
        nvim.shows(nvim.panel, "○ price")
        nvim.keys(":file later.md<CR>ccThe price is fair.<Esc>:w<CR>")
        nvim.shows(nvim.panel, "✓ price")

    with start(tmp_path, WITH_SERVER) as nvim:
        nvim.keys(":edit later.md<CR>")
        nvim.shows(nvim.findings, "Not covered")
        # With no front matter, what is about the whole draft stands at the first line's end.
        nvim.keys("<C-w>d")
        nvim.shows(nvim.floating, "Not covered")
        nvim.keys(":Twocents review off<CR>")
        until(lambda: not nvim.findings())


def test_choosing_products_and_columns(start, tmp_path, twocents):
    (tmp_path / "held.jsonl").write_text(COLOURS + PRO)
    (tmp_path / "two.csv").write_text(TWO_TEXTS)
    assert twocents("corpus", "add", "held.jsonl").returncode == 0
    with start(tmp_path, WITH_SERVER) as nvim:
        nvim.choose("snapper", "Zq Snapper A25 16MP Digital Camera with … LCD (Red)")
        nvim.keys(":Twocents new<CR>")
        nvim.shows(nvim.panel, "(Red)")
        assert nvim.api.call("bufname").endswith("-red-b00aaaaaa3.review.md")
        nvim.keys(":w<CR>:Twocents new Pixel 8<CR>")
        nvim.shows(nvim.findings, "No past reviews of 'Pixel 8'")

        nvim.keys(":w<CR>:edit a.review.md<CR>")
        nvim.shows(nvim.panel, "Your review")
        nvim.api.call("setreg", '"', COPIED_PAGE)
        nvim.choose("Zq K1", "Use the name as typed", "Add")
        nvim.keys(":Twocents paste<CR>")
        nvim.shows(nvim.panel, "2 past reviews")
        assert "product: Zq K1" in nvim.text()
        nvim.choose("Take back")
        nvim.keys(":Twocents undo<CR>")
        nvim.shows(nvim.panel, "from the guide")

        nvim.choose("beta  It boils", "They are all of one product", "Zq K1", "Use the name")
        nvim.keys(":Twocents add two.csv<CR>")
        nvim.shows(nvim.panel, "2 past reviews")
        assert "It boils a litre" in twocents("corpus", "export").stdout


def test_the_folder_cannot_choose_the_executable(start, tmp_path):
    chosen = program(tmp_path / "twocents", 'touch "$0.ran"')
    with start(tmp_path, {"PATH": f".{os.pathsep}{WITH_SERVER['PATH']}"}) as nvim:
        nvim.keys(":Twocents new Zq camera<CR>")
        until(lambda: "○ battery" in nvim.panel() or chosen.with_suffix(".ran").exists())
        assert not chosen.with_suffix(".ran").exists()


def test_a_server_that_cannot_start(start, tmp_path):
    broken = program(tmp_path / "bin" / "twocents", "exit 3")
    with start(tmp_path, {"PATH": str(broken.parent)}) as nvim:
        nvim.keys(":Twocents new Zq camera<CR>")
        nvim.shows(nvim.panel, "The server has stopped")
        broken.write_text("#!/no/such/python")
        nvim.api.command("checkhealth twocents")
        nvim.shows(nvim.text, "does not run")


def test_from_no_server_and_no_reviews(start, tmp_path, registry, folder):
    with start(tmp_path, registry.env) as nvim:
        nvim.keys(":Twocents new Zq 9 camera<CR>")
        nvim.shows(nvim.notices, "Run :Twocents install")

        # An installer would look a bare name up on PyPI.
        nvim.keys(":Twocents install twocents<CR>")
        nvim.shows(nvim.notices, "Say where it is")
        assert "installing" not in nvim.notices()

        registry.is_up = False
        nvim.keys(":Twocents install<CR>")
        nvim.shows(nvim.notices, "could not install the server. It needs the network")
        registry.is_up = True
        nvim.keys(":Twocents install<CR>")
        nvim.shows(nvim.panel, "○ battery")
        assert "from the guide" in nvim.panel()

        nvim.api.call("setreg", '"', COPIED_PAGE)
        nvim.choose("Add")
        nvim.keys(":Twocents paste<CR>")
        nvim.shows(nvim.notices, "Add 2 reviews to Zq 9 camera?")
        nvim.shows(nvim.panel, "2 past reviews")
        assert nvim.completions("add my café reviews/reviews/lark") == [
            "reviews/reviews/larkfield-p20.jsonl"
        ]
        nvim.keys(f':Twocents add "{folder}/reviews/larkfield-p20.jsonl"<CR>')
        nvim.shows(nvim.notices, "added 30 reviews")

        nvim.api.command("checkhealth twocents")
        nvim.shows(nvim.text, "The server is running")
        assert "Products with past reviews: 2" in nvim.text()
