# Builds and tests every wheel and the sdist. A version tag also publishes them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  wheel:
    name: ${{ matrix.python }} on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
        # A wheel for each version: the binding uses more of CPython than the stable ABI has.
        python: ["3.11", "3.12", "3.13", "3.14", "3.14t", "3.15", "3.15t"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Point the README's links at this commit, for PyPI's page
        run: python .github/absolute_links.py README.md "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "$GITHUB_SHA"
      - uses: PyO3/maturin-action@v1
        with:
          # Linux builds in a manylinux container, which has interpreters of its own.
          manylinux: "2_28"
          args: >-
            --release --locked --out dist --interpreter
            ${{ runner.os == 'Linux' && format('python{0}', matrix.python) || 'python' }}
      - name: Test the installed wheel
        run: |
          git restore README.md
          python -m pip install "$(echo dist/*.whl)[test]"
          python -m pytest
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.os }}-${{ matrix.python }}
          path: dist
          if-no-files-found: error

  sdist:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Point the README's links at this commit, for PyPI's page
        run: python .github/absolute_links.py README.md "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "$GITHUB_SHA"
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - name: Build from the sdist, and test that
        run: |
          git restore README.md
          python -m pip install "$(echo dist/*.tar.gz)[test]"
          python -m pytest
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import pungchow; print(pungchow.__version__)')"
      - uses: actions/upload-artifact@v6
        with:
          name: sdist
          path: dist
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: [wheel, sdist]
    runs-on: ubuntu-24.04
    environment: release
    permissions:
      id-token: write # For trusted publishing, which needs no stored token.
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - uses: pypa/gh-action-pypi-publish@release/v1
