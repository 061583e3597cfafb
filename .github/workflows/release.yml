name: Release

# Builds the downloads as artifacts of the run. It publishes nothing.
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
  program:
    strategy: &platforms
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-26, target: aarch64-apple-darwin }
          - { runner: macos-26-intel, target: x86_64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup default stable && rustup update stable
      - name: Build for glibc 2.17, which old clusters have
        if: runner.os == 'Linux'
        run: |
          pip install cargo-zigbuild
          cargo zigbuild --locked --release --package cli --target "$TARGET.2.17"
          docker run --rm --volume "$PWD/target/$TARGET/release:/built:ro" \
            "quay.io/pypa/manylinux2014_$(uname -m)" /built/chilja count 'square(3)'
      - name: Build
        if: runner.os != 'Linux'
        run: cargo build --locked --release --package cli --target "$TARGET"
      - name: Try the program, and pack it with its licences
        run: |
          program=target/$TARGET/release/chilja archive=chilja-$TARGET.tar.gz packer=tarfile
          if [[ $RUNNER_OS == Windows ]]; then program+=.exe archive=chilja-$TARGET.zip packer=zipfile; fi
          "$program" solve --json > solution.json
          "$program" verify solution.json
          mkdir chilja dist
          cp "$program" LICENSE THIRD-PARTY-NOTICES.txt crates/widget/fonts/OFL.txt chilja
          python -m "$packer" --create "dist/$archive" chilja
      - uses: actions/upload-artifact@v7
        with:
          name: program-${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  # A job of its own: on Linux the wheel is built in a container with an older glibc, which cannot
  # run build scripts that the host has left in `target`.
  wheel:
    strategy: *platforms
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          args: --release --locked --out dist
          manylinux: "2014"
          rust-toolchain: stable
      - name: Try the wheel
        run: |
          python -m pip install --no-index --find-links dist chilja
          python -c 'import chilja; assert chilja.count("square(4)").placements == 7040'
          python -m pip show --files chilja | grep THIRD-PARTY-NOTICES.txt
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.target }}
          path: dist/*.whl
          if-no-files-found: error

  source:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - uses: actions/upload-artifact@v7
        with:
          name: source
          path: dist/*.tar.gz
          if-no-files-found: error
