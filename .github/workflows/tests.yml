# Runs the tests on each system, with the oldest and the newest Node. For the main branch, pages.yml calls it.
name: Tests

on:
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        # The first is the oldest that `engines` in package.json allows.
        node: ["20.19.0", latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      # `npm ci` compiles.
      SKIP_COMPILE: true
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm

      # The tests also need Chrome, which every runner has.
      - name: Install qpdf and WebKit on Linux
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes qpdf webkit2gtk-driver xvfb xauth
      - name: Install qpdf on macOS
        if: runner.os == 'macOS'
        run: brew install qpdf
      - name: Install qpdf on Windows
        if: runner.os == 'Windows'
        run: choco install qpdf --yes --no-progress

      - run: npm ci
      - if: runner.os == 'Linux'
        run: npm run lint && npm run typecheck
      - run: npm test
      - run: npm run test:install
