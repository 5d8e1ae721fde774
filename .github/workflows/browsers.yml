name: Firefox and WebKit

# Publishing does not wait for this, since a browser's package may be renamed or withdrawn.
on:
  pull_request:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  browsers:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "20"
      - run: sudo bash .ci/install-browsers
      - run: python tests/run.py tests/browser/test_other_browsers.py
        env:
          WIZARDDUEL_ALL_BROWSERS: "1"
