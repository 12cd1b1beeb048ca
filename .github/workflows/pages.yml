# Runs the tests on the official runtime, then publishes the site on that runtime.
# Once, in the repository's settings: Pages > Build and deployment > Source > GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    env:
      CLIMB_RUNTIME: official
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # tests build earlier releases
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - uses: actions/cache@v5
        with:
          path: ~/.cache/climb-lab/runtime
          key: runtime-${{ hashFiles('climb/bundle/runtime/*.py') }}
      - run: make test

  deploy:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - uses: actions/cache@v5
        with:
          path: ~/.cache/climb-lab/runtime
          key: runtime-${{ hashFiles('climb/bundle/runtime/*.py') }}
      - id: pages
        uses: actions/configure-pages@v6
      - run: pip install ".[web]"
      - run: climb build --runtime official --url "$SITE_URL"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web
      - id: deployment
        uses: actions/deploy-pages@v5
