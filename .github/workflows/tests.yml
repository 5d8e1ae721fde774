name: Tests

on:
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "20"
      # The runner has Chromium, Firefox and geckodriver already.
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb
      # .ci/run gets actionlint through micromamba.
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
