# On the systems that `make test` does not cover: the tests that need no browser, then one site built and played.
name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    env:
      CLIMB_RUNTIME: official
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install -e ".[dev]"
      - run: python -m pytest -n auto --ignore tests/browser
      - run: python -m playwright install chromium
      - run: python -m pytest tests/browser/test_play.py -k a_win_and_a_loss
