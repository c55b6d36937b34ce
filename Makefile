# Needs Python 3.11 or later. uv is installed into .venv-uv, so that it can manage .venv.
PYTHON ?= python3
UV := .venv-uv/bin/uv
BIN := "$(CURDIR)/.venv/bin"
# The tests start hundreds of processes, and each would compile the package anew.
unexport PYTHONDONTWRITEBYTECODE
CLIENTS := PATH="$(CURDIR)/.venv-uv/bin:$$PATH" $(MAKE) -C clients

.PHONY: install dev demo test test-training lint test-editors lint-editors vsix extension bench bench-ready

$(UV):
	$(PYTHON) -m venv .venv-uv
	.venv-uv/bin/pip install --quiet "uv>=0.14,<0.15"

install: $(UV)
	$(UV) sync --quiet --locked --inexact --no-dev
	$(BIN)/python -m compileall -q server/twocents

dev: $(UV)
	$(UV) sync --quiet --locked --inexact --all-extras

demo: install
	cd corpus && $(BIN)/twocents check drafts/camera.review.md
	cd corpus && $(BIN)/twocents tips --product "Larkfield P20"

test: dev
	$(BIN)/pytest -q -n auto

lint: dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# The plugins and the browser extension also need Node 20 and micromamba.
vsix: $(UV)
	$(CLIENTS) vsix

extension:
	$(CLIENTS) extension

test-editors: dev
	$(CLIENTS) test

lint-editors:
	$(CLIENTS) lint

# Torch is large, so training has an environment of its own.
TRAIN ?= build/train
$(TRAIN)/installed: server/training/requirements.txt pyproject.toml
	$(PYTHON) -m venv $(TRAIN)
	$(TRAIN)/bin/pip install --quiet --no-compile -r server/training/requirements.txt
	touch $@

test-training: $(TRAIN)/installed
	$(TRAIN)/bin/pytest -q tests/retraining

# Each row beside its peer. DATA is a folder of real reviews; docs/performance.md has the figures.
VALE := .venv-editors/vale
bench: bench-server bench-profile bench-check bench-coverage bench-tips bench-commands

bench-ready: install dev
	@test -d "$(DATA)" || { echo "Give the data folder: make bench DATA=…"; exit 2; }

bench-server: bench-ready
	$(CLIENTS) peers
	$(BIN)/python tests/benchmarks/server_speed.py "$(DATA)/reviews"

bench-profile: bench-ready
	$(BIN)/python tests/benchmarks/profile_speed.py "$(DATA)"

bench-check: bench-ready
	test -d $(VALE) || micromamba create --yes --quiet --channel conda-forge --prefix $(VALE) vale=3.13
	$(BIN)/python tests/benchmarks/check_speed.py "$(DATA)/reviews" --vale "$(CURDIR)/$(VALE)/bin/vale"

bench-coverage: bench-ready $(TRAIN)/installed
	$(TRAIN)/bin/python tests/benchmarks/coverage_speed.py "$(DATA)/reviews"

bench-tips: bench-ready $(TRAIN)/installed
	$(TRAIN)/bin/python tests/benchmarks/tips_speed.py "$(DATA)"

bench-commands: bench-ready
	$(BIN)/python tests/benchmarks/commands.py "$(DATA)"
