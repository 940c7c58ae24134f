name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    env:
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: web, os: ubuntu-24.04 }
          # The older the system, the more others its program runs on.
          - { platform: linux, os: ubuntu-24.04, container: "ubuntu:22.04" }
          - { platform: windows, os: windows-latest }
          - { platform: macos, os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      # In a bare container, `scripts/dist` installs Rust itself.
      - if: matrix.container
        run: apt-get update && apt-get install -y curl ca-certificates
      - if: ${{ !matrix.container }}
        run: rustup update stable --no-self-update
      - run: scripts/dist ${{ matrix.platform }}
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.platform }}
          path: dist/mindcade-*
          if-no-files-found: error
      - if: matrix.platform == 'web'
        uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" mindcade-* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  page:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
