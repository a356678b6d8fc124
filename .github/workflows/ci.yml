name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages, as root.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with: { node-version: 22 }
      - run: rustup component add clippy rustfmt
      - run: .ci/run
      - if: github.ref_type == 'tag'
        run: cargo xtask dist
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with: { name: dist-linux, path: target/dist/sharkmino* }
      - if: github.ref_type == 'tag'
        uses: actions/upload-pages-artifact@v4
        with: { path: target/web }

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: cargo test --locked
      - if: github.ref_type == 'tag'
        run: cargo xtask dist --program-only
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with: { name: "dist-${{ matrix.os }}", path: target/dist/sharkmino* }

  release:
    if: github.ref_type == 'tag'
    needs: [linux, desktop]
    runs-on: ubuntu-latest
    permissions: { contents: write, pages: write, id-token: write }
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v8
        with: { pattern: dist-*, merge-multiple: true }
      - name: Check that the tag is the version
        run: test -f "sharkmino-${GITHUB_REF_NAME#v}-web.zip"
      - run: sha256sum sharkmino* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md." sharkmino* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/deploy-pages@v5
