name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        part: [format, analysis, release, sanitizers, windows]
    env:
      NOUGHTS_CI_CACHE: /var/cache/noughts-ci
    steps:
      - uses: actions/checkout@v6
      # Debian 12's own Emscripten is too old, so ./run takes one from conda-forge.
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: /var/cache/noughts-ci
          key: ${{ matrix.part }}-${{ github.sha }}
          restore-keys: ${{ matrix.part }}-
      - run: bash .ci/run ${{ matrix.part }}
