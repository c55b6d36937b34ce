# Builds, lints and tests the editor plugins and the browser extension.
# The top Makefile calls this with uv on PATH.
# Needs Node 20 or later; `lint` and `test` also need micromamba, and `test` needs Chromium.
TOOLS := $(abspath ../.venv-editors)
LUA := $(TOOLS)/lua/bin
MODULES := node_modules/.package-lock.json
CREATE := micromamba create --yes --quiet --channel conda-forge --prefix
PYTEST := cd .. && PATH="$(LUA):$(TOOLS)/editors/bin:$$PATH" .venv/bin/pytest -q

.PHONY: vsix extension lint test firefox screenshots snippets peers chromium drivers

vsix: $(MODULES)
	cd vscode && npm run --silent package -- $(TARGET)

extension: $(MODULES)
	cd browser && npm run --silent package

lint: $(MODULES) $(TOOLS)/lua
	npm run --silent lint
	$(LUA)/stylua --check neovim
	VIMRUNTIME=$(TOOLS)/lua/share/nvim/runtime $(LUA)/lua-language-server --check neovim

test: vsix extension chromium drivers $(TOOLS)/lua $(TOOLS)/editors
# The tests of installing the server download these from a server of their own.
	uv tool run --quiet --python ../.venv pip download -qq --dest $(TOOLS)/wheels \
		--requirement vscode/bundled/constraints.txt hatchling
	$(PYTEST) --exitfirst tests/editors

# On Debian as root it is installed. Elsewhere, set FIREFOX to your Firefox.
firefox: extension drivers
	command -v "$${FIREFOX:-firefox-esr}" || \
		(apt-get update -qq && apt-get install -qq --no-install-recommends firefox-esr)
	$(PYTEST) tests/editors/browsers/firefox.py

# These two run in tmux.
screenshots: vsix extension chromium drivers $(TOOLS)/lua $(TOOLS)/editors
	$(PYTEST) tests/editors/screenshots.py tests/editors/browsers/screenshots.py

snippets: drivers $(TOOLS)/others
	cd .. && micromamba run --prefix $(TOOLS)/others .venv/bin/pytest -q tests/editors/snippets.py

# What tests/benchmarks/server_speed.py compares the server with.
peers:
	test -d $(TOOLS)/ltex || $(CREATE) $(TOOLS)/ltex ltex-ls=18.6
	npm install --silent --no-audit --prefix $(TOOLS)/harper harper.js@2.10

$(MODULES): package-lock.json
	npm ci --silent --no-audit --ignore-scripts

$(TOOLS)/lua:
	$(CREATE) $@ nvim=0.11.7 lua-language-server=3.17 stylua=2.5 tmux=3

$(TOOLS)/editors:
	$(CREATE) $@ code-server=4.114.0

$(TOOLS)/others:
	$(CREATE) $@ nvim=0.12.2 helix=25.07 emacs=30.2

drivers:
	cd .. && uv sync --quiet --locked --inexact --all-extras --group editors

# On Debian as root it is installed. Elsewhere, set CHROMIUM to your Chromium or Chrome.
chromium:
	command -v "$${CHROMIUM:-chromium}" || \
		(apt-get update -qq && apt-get install -qq --no-install-recommends chromium fonts-dejavu-core)
