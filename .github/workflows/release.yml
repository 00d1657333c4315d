# A tag such as v1.2.3 builds every download, drafts a release that holds them, and publishes the page.
# Started by hand, it builds them and leaves them as the run's artifacts.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  desktop:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary needs a C library as new as the one it was built on, so Linux builds on Debian 12.
          - { name: linux-x86_64, os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, container: "rust:1.95-bookworm" }
          - { name: macos-arm64, os: macos-26, target: aarch64-apple-darwin }
          # Built on Apple silicon, and checked there under Rosetta.
          - { name: macos-x86_64, os: macos-26, target: x86_64-apple-darwin }
          - { name: windows-x86_64, os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      FOLDER: warmfront-${{ matrix.name }}
      TARGET: ${{ matrix.target }}
    steps:
      - name: Keep line ends as they are
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - name: Install Rosetta
        if: matrix.name == 'macos-x86_64'
        run: arch -x86_64 true || sudo softwareupdate --install-rosetta --agree-to-license
      - name: Build
        run: cargo install --locked --path . --profile dist --target "$TARGET" --root built
      - name: Check the campaign with the binary that ships
        run: built/bin/warmfront check levels
      - name: Pack
        run: |
          mkdir "$FOLDER" packed
          cp -R built/bin/* README.md LICENSE assets/fonts/OFL.txt docs "$FOLDER"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "packed/$FOLDER.zip" "$FOLDER"
          else
            tar -czf "packed/$FOLDER.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: packed
          if-no-files-found: error

  web:
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust, wasm-bindgen and wasm-opt
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
          cargo install wasm-bindgen-cli --version "$(cargo pkgid --locked wasm-bindgen | sed 's/.*@//')"
          npm install --global binaryen@121
      - name: Build
        run: web/build
      - name: Play it in a browser
        run: |
          cargo build --locked --release --no-default-features
          npm ci --prefix web/test && npm test --prefix web/test
      - name: Pack
        run: mkdir packed && cd site && zip -r ../packed/warmfront-web.zip ./*
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: packed
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  release:
    if: github.ref_type == 'tag'
    needs: [desktop, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum warmfront-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes warmfront-* SHA256SUMS

  page:
    if: github.ref_type == 'tag'
    needs: [desktop, web]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - name: Publish the page
        id: publish
        uses: actions/deploy-pages@v4
