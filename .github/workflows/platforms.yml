# What a newcomer does on Windows and macOS: scripts/install, the launcher, and a ranked page in a real browser.
name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  install:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      # On Windows, setup writes to the user's real registry, so the tests run there only where this is set.
      REVIEWRANK_TEST_REGISTRY: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install --editable ".[dev]"
      - run: python -m playwright install chromium
      - run: python -m pytest tests/scripts/test_install.py tests/server/install/test_launcher.py
