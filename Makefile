# Every target sets up what it needs, in .venv.
PYTHON ?= python3
BIN := .venv/bin
# As a module, it runs from this folder even where iCloud has hidden the editable install's .pth file.
CLIMB := $(BIN)/python -m climb
INSTALL := $(BIN)/python -m pip install --disable-pip-version-check

.PHONY: play desktop site test quick lint browsers soak speed installs docs

play: .venv/web  ## build the site and serve it
	$(CLIMB) serve

desktop: .venv/web  ## open the desktop window
	$(CLIMB) play

site: .venv/web  ## build the site into build/web
	$(CLIMB) build

test: lint .venv/chromium  ## every check that CI runs
	$(BIN)/python -m pytest -n auto --dist worksteal

quick: lint  ## the rules, the saves and the shell's main paths, with no browser
	$(BIN)/python -m pytest -n auto --dist worksteal tests/core tests/saves tests/test_contract.py tests/test_locales.py \
	  tests/released/test_corpus.py tests/released/test_names.py tests/review/test_reports.py tests/ui/test_shell.py

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

browsers: .venv/chromium  ## the same digests in Chromium, Firefox and WebKit; needs Debian and micromamba
	sh .ci/install-other-browsers .venv/geckodriver
	PATH="$(CURDIR)/.venv/geckodriver/bin:$$PATH" xvfb-run -a $(BIN)/python -m pytest tests/browser/engines.py

soak: .venv/chromium  ## 800,000 frames of random input, watching memory
	$(BIN)/python -m tests.benchmarks.soak

speed: .venv/chromium  ## start-up time, bytes, frame work and idle load
	$(BIN)/python -m tests.benchmarks.speed

installs: .venv/chromium  ## install from a wheel and from git, and use each outside the checkout
	$(BIN)/python -m tests.benchmarks.install

docs: .venv/chromium  ## regenerate the diagrams, charts and screenshots in docs/
	$(BIN)/python -m docs.generate

# It asks whether the environment is usable, not only whether it is there, so a failed try blocks no retry.
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
.PHONY: venv
venv:
	@$(BIN)/python $(NEW_ENOUGH) 2>/dev/null || { \
	  $(PYTHON) $(NEW_ENOUGH) || { echo "Climb Lab needs Python 3.11 or newer, but $(PYTHON) is $$($(PYTHON) -V 2>&1)." \
	    "Install a newer one, and name it: make PYTHON=python3.13" >&2; exit 1; }; \
	  $(PYTHON) -m venv --clear .venv; }

.venv/web: pyproject.toml | venv
	$(INSTALL) -e '.[web]'
	touch $@

.venv/dev: pyproject.toml | venv
	$(INSTALL) -e '.[dev]'
	touch $@ .venv/web

.venv/chromium: .venv/dev
	sh .ci/install-chromium $(BIN)/python
	touch $@
