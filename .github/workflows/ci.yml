name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The oldest Rust that the project supports, on a Debian that packages chromium.
    container:
      image: rust:1.95-trixie
      # Browsers need more shared memory than a container has.
      options: --init --shm-size=1g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - name: Let root use a checkout that is the runner's
        run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run
        env:
          # Firefox will not start as root in a home that is another user's.
          HOME: /root
