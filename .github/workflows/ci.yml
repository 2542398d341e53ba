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
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - run: rustup default 1.95
      - run: cargo test --locked
      - run: sudo apt-get install --yes bubblewrap && sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
        if: runner.os == 'Linux'
      # Those in `systems` have Linux stand in for the other two.
      - run: "cargo test --locked -- --ignored --skip systems::"
      - run: node --test crates/tools/tests/corpus/local.test.js
        if: runner.os == 'Windows'

  every-check:
    runs-on: ubuntu-latest
    container:
      image: rust:1.95-trixie
      # bubblewrap must make namespaces.
      options: --privileged
    timeout-minutes: 90
    steps:
      # The tests of confinement also run as an ordinary user, to whom Ubuntu denies namespaces.
      - run: echo 0 > /proc/sys/kernel/apparmor_restrict_unprivileged_userns
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run
        env:
          # Firefox refuses to run as root with another user's home, which is what a container is given.
          HOME: /root

  binaries-and-wheels:
    if: github.ref_type == 'tag'
    needs: [test, every-check]
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          # So that a laptop needs no Visual C++ runtime.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: PyO3/maturin-action@v1
        env:
          RUSTFLAGS: ${{ matrix.flags }}
        with:
          target: ${{ matrix.target }}
          rust-toolchain: "1.95"
          manylinux: auto
          args: --out dist
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.target }}
          path: dist/*.whl
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: binary-${{ matrix.target }}
          path: |
            target/${{ matrix.target }}/dist/gridjudge
            target/${{ matrix.target }}/dist/gridjudge.exe
          if-no-files-found: error

  images:
    if: github.ref_type == 'tag'
    needs: [test, every-check]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: |
          docker build --tag "gridjudge:$GITHUB_REF_NAME" .
          docker build --tag "gridjudge:$GITHUB_REF_NAME-full" --target full .
          docker save "gridjudge:$GITHUB_REF_NAME" "gridjudge:$GITHUB_REF_NAME-full" | gzip > images.tar.gz
      - uses: actions/upload-artifact@v7
        with:
          name: images
          path: images.tar.gz
