name: Check and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian has Chromium as a plain package, where Ubuntu has only a snap.
    container: python:3.11-bookworm
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    outputs:
      pages: ${{ steps.pages.outcome }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # The container has none of the runner's programs. With this, .ci/run installs geckodriver.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run
      # This fails where Pages is not enabled, as on a new fork. Then nothing is published.
      - if: github.event_name == 'push'
        id: pages
        uses: actions/configure-pages@v6
        continue-on-error: true
      - if: steps.pages.outcome == 'success'
        name: Build for the published address
        run: .venv/bin/mkdocs build --strict
        env:
          MLNOTES_FRAMEWORKS: required
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
      - if: steps.pages.outcome == 'success'
        name: Make the books, and add them to the site
        run: |
          .venv/bin/python -m docs.hooks.book --site site --publish
          for book in dist/*.epub; do java -jar /usr/share/java/epubcheck.jar "$book"; done
      - if: steps.pages.outcome == 'success'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site

  package:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install uv
      - run: python -m uv run pytest --numprocesses=auto tests/package tests/site/test_install.py

  publish:
    if: needs.check.outputs.pages == 'success'
    needs: check
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
