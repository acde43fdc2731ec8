# Drafts a release with the binary and the VS Code extension for each platform.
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
  test:
    uses: ./.github/workflows/ci.yml

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, since a binary needs at least the C library that it was built with.
          - { runner: ubuntu-22.04, platform: linux-x64, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, platform: linux-arm64, target: aarch64-unknown-linux-gnu }
          - { runner: macos-latest, platform: darwin-x64, target: x86_64-apple-darwin }
          - { runner: macos-latest, platform: darwin-arm64, target: aarch64-apple-darwin }
          - { runner: windows-latest, platform: win32-x64, target: x86_64-pc-windows-msvc, suffix: .exe }
          - { runner: windows-11-arm, platform: win32-arm64, target: aarch64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      PLATFORM: ${{ matrix.platform }}
      PROGRAM: target/${{ matrix.target }}/release/slang-analyzer${{ matrix.suffix }}
      RELEASE_TAG: ${{ github.ref_type == 'tag' && github.ref_name || '' }}
      REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: .ci/release-build "$TARGET"
      - run: .ci/release-package "$PROGRAM" "$PLATFORM"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: target/dist

  release:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --verify-tag
