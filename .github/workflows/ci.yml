name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, shell: bash, command: .ci/run }
          - { os: macos-15, shell: bash, command: make test }
          - { os: windows-2025, shell: "msys2 {0}", command: make test }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: ${{ matrix.shell }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      - if: runner.os == 'Windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          path-type: inherit
          install: make mingw-w64-ucrt-x86_64-gcc mingw-w64-ucrt-x86_64-pkgconf
      - run: ${{ matrix.command }}

  packages:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the program's version
        run: test "$GITHUB_REF_NAME" = "v$(scripts/version.sh)"
      - run: docker build --output dist .
      - uses: actions/upload-artifact@v6
        with:
          name: dist
          path: dist

  release:
    needs: [test, packages]
    runs-on: macos-15
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: dist
          path: dist
      - run: packaging/scripts/finish-on-mac.sh
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*
