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
      PROGRAM: slang-analyzer${{ matrix.suffix }}
      RUSTUP_TOOLCHAIN: "1.95"
      # So that Windows needs no Visual C++ runtime.
      RUSTFLAGS: ${{ matrix.suffix && '-C target-feature=+crt-static' || '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Build the server
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
          cargo build --locked --release --package slang-analyzer --target "$TARGET"
          mkdir staging dist
          cp "target/$TARGET/release/$PROGRAM" README.md LICENSE-* staging
      - name: Try it
        run: |
          "staging/$PROGRAM" check examples
          "staging/$PROGRAM" compile examples/prefix-sum.slang -target spirv -o target/prefix-sum.spv
          if [[ $GITHUB_REF_TYPE == tag ]]; then
            test "$("staging/$PROGRAM" --version)" = "slang-analyzer ${GITHUB_REF_NAME#v}"
          fi
      - name: Archive it
        working-directory: staging
        run: |
          if [[ $PLATFORM == win32-* ]]; then
            7z a "../dist/slang-analyzer-$PLATFORM.zip" ./*
          else
            tar czf "../dist/slang-analyzer-$PLATFORM.tar.gz" ./*
          fi
      - name: Package the extension
        working-directory: editors/vscode
        run: |
          npm ci
          npm run package -- --server "../../staging/$PROGRAM" --target "$PLATFORM" \
            --out "../../dist/slang-analyzer-$PLATFORM.vsix"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist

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
