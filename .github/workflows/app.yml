name: App

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-26]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - name: Keep line endings as they are committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      # The phones' tests use the Chrome that this runner has on its PATH. Elsewhere they skip, as Tiled's do.
      - name: Install Tiled, which maps are tested against
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends tiled libqt5svg5
          google-chrome --version
      - run: python tools/start.py --tests -q -rs

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The app runs only where the C library is at least as new as it was here, which is glibc 2.35.
          - { system: linux, os: ubuntu-24.04, container: "ubuntu:22.04", python: .venv/bin/python }
          - { system: windows, os: windows-2025, container: "", python: .venv/Scripts/python }
          - { system: macos, os: macos-26, container: "", python: .venv/bin/python }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      - name: Prepare the container
        if: matrix.system == 'linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates git binutils libsqlite3-0 libexpat1 \
            libreadline8 xvfb xauth libxext6 libxrandr2 libxfixes3 libxcursor1 libxi6
          # The runner's ready-made Python needs the runner's newer C library, so another is fetched.
          echo "AGENT_TOOLSDIRECTORY=/opt/container-tools" >> "$GITHUB_ENV"
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python tools/start.py --app
      - name: Start it
        run: ${{ matrix.system == 'linux' && 'xvfb-run -a' || '' }} ${{ matrix.python }} -m tools.app.smoke
      # An artifact keeps neither links nor the permission to run, and these archives do.
      - name: Pack it
        working-directory: dist
        run: |
          case "$RUNNER_OS" in
            Linux) tar -czf ../ninefold-linux-x64.tar.gz ninefold ;;
            Windows) 7z a ../ninefold-windows-x64.zip ninefold ;;
            macOS) ditto -c -k --keepParent Ninefold.app ../ninefold-macos-arm64.zip ;;
          esac
      - uses: actions/upload-artifact@v7
        with:
          name: ninefold-${{ matrix.system }}
          path: ninefold-${{ matrix.system }}-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: apps
          merge-multiple: true
      - name: Attach the apps to the tag's release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" apps/* --clobber
