PYTHON ?= python3
BIN := .venv/bin
COMPILED := .venv/compiled
PACKAGES ?= wheel uncompiled
BENCHMARKS ?= startup tournament page lists trf_peer norms career pairing teams forecast history analysis compiled server

.PHONY: run test test-compiled compiled test-browsers lint package bench browser-tools

run: .venv/.installed
	$(BIN)/chessrate fide 1600 W1700 --k 20
	@echo; echo "For the web page, run: $(BIN)/chessrate serve"

test: .venv/.installed-dev browser-tools
	$(BIN)/pytest -q -n auto

# The editable install is never compiled, so a compiled copy is put beside it.
compiled: .venv/.installed-dev
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --upgrade --target $(COMPILED) .
	PYTHONPATH=$(COMPILED) $(BIN)/chessrate --version | grep '(compiled)'

test-compiled: compiled
	PYTHONPATH=$(COMPILED) $(BIN)/pytest -q tests/replay tests/systems/test_glicko2.py \
		tests/systems/test_chances.py tests/standings/test_forecast.py
	$(BIN)/python scripts/compare_builds.py $(COMPILED)

test-browsers: .venv/.installed-dev
	@sh scripts/browser-tools.sh others
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement tests/browsers/requirements.txt
	PATH="$$PATH:$(CURDIR)/.venv/geckodriver/bin" SE_OFFLINE=true SE_AVOID_STATS=true xvfb-run -a $(BIN)/pytest -v tests/browsers

lint: .venv/.installed-dev browser-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/check_js.py

package: .venv/.installed-dev browser-tools
	$(BIN)/python scripts/check_package.py $(PACKAGES)

bench: compiled
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement benchmarks/requirements.txt
	@status=0; for name in $(BENCHMARKS); do $(BIN)/python -m benchmarks.$$name || status=1; done; exit $$status

browser-tools:
	@sh scripts/browser-tools.sh

.venv/.installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "chessrate needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	$(BIN)/python -m compileall -q src
	@touch $@

.venv/.installed-dev: .venv/.installed requirements-dev.txt
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement requirements-dev.txt
	@touch $@
