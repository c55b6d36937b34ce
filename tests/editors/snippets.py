"""The snippets of docs/editors.md, run as they are printed: `make -C clients snippets`.

The name keeps them out of `make test-editors`, since these editors are a gigabyte to install.
"""

import re

import pytest

from editors.setting import ROOT
from editors.terminal import terminal

DRAFT = "drafts/camera.review.md"


def snippet(language, holding):
    blocks = re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs/editors.md").read_text(), re.S)
    return next(b for b in blocks if holding in b).replace("/path/to/twocents", str(ROOT))


@pytest.fixture
def env(tmp_path):
    return {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "DATA", "STATE", "CACHE")}


def test_helix(folder, tmp_path, env):
    (tmp_path / "helix").mkdir()
    (tmp_path / "helix" / "languages.toml").write_text(snippet("toml", "language-server"))
    with terminal(["hx", DRAFT], folder, env) as helix:
        helix.shows("●")
        helix.keys("/zoom", "Enter", "Space", "k")
        helix.shows("How useful is the zoom?")
        helix.keys("Escape")
        helix.keys("g", "e", "o", "The pri")
        helix.shows("price")
        helix.keys("Tab")
        helix.shows("The price")


def test_emacs(folder, tmp_path, env):
    # Eglot does not decode the UTF-8 in a URI, so it would lose the findings.
    folder = folder.rename(tmp_path / "my reviews")
    (tmp_path / "init.el").write_text(snippet("elisp", "eglot"))
    with terminal(["emacs", "-nw", "-Q", "-l", tmp_path / "init.el", DRAFT], folder, env) as emacs:
        emacs.shows("eglot:")
        emacs.keys("M-x", "flymake-show-buffer-diagnostics", "Enter")
        emacs.shows("Not covered yet")
        emacs.keys("C-s", "zoo", "Enter")
        emacs.shows("% of reviews")
        emacs.keys("M->", "The pric", "C-M-i")
        emacs.shows("The price")


@pytest.mark.parametrize("way", ["runtimepath", "vim.pack"])
def test_neovim(folder, tmp_path, env, way):
    (tmp_path / "nvim").mkdir()
    (tmp_path / "nvim" / "init.lua").write_text(snippet("lua", way))
    with terminal(["nvim", DRAFT], folder, env) as nvim:
        if way == "vim.pack":
            nvim.shows("These plugins will be installed")
            nvim.keys("y")
        nvim.shows("The zoom is smooth")
        nvim.keys("Enter", ":Twocents", "Enter")
        nvim.shows("✓ zoom")
        nvim.keys(":help twocents", "Enter")
        nvim.shows("A quiet coach")
