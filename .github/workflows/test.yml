name: Test

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: {persist-credentials: false, fetch-depth: 0} # tests read the last release
      - uses: actions/setup-python@v7
        with: {python-version: "3.11"}
      - run: bash .ci/run
