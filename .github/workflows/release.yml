name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # The oldest Linux on offer, since a program runs on none older than it was built on.
          - { system: ubuntu-22.04, script: release }
          - { system: ubuntu-22.04, script: wheel }
          - { system: macos-latest, script: release }
          - { system: macos-latest, script: wheel }
          - { system: macos-15-intel, script: release }
          - { system: macos-15-intel, script: wheel }
          - { system: ubuntu-latest, script: windows }
          - { system: windows-latest, script: wheel }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: scripts/${{ matrix.script }}
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.script }}-${{ matrix.system }}
          path: dist/battleship*
          if-no-files-found: error

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - run: scripts/checksums "${GITHUB_REF_NAME#v}"
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file CHANGELOG.md dist/*
        env:
          GH_TOKEN: ${{ github.token }}
