name: App

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux, since the app runs only where the C library is at least as new.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python tools/start.py --app
      - name: Draw a game with it
        run: |
          dist/ninefold/ninefold simulate subastral --seats hard,normal --games 2 --save-dir tried
          dist/ninefold/ninefold screenshot "$(ls tried/*.json | head -1)" -o tried/table.png
      # An artifact keeps neither links nor the permission to run; an archive does.
      - run: tar -czf "ninefold-$RUNNER_OS.tar.gz" -C dist .
      - uses: actions/upload-artifact@v4
        with:
          name: ninefold-${{ runner.os }}
          path: ninefold-*.tar.gz
