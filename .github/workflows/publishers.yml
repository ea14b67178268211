# Notices within a week that a publisher has moved its data or changed its form.
name: Publishers

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  sync:
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    env:
      THEORYCRAB_DATA: packs
      THEORYCRAB_GITHUB_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal
      - uses: Swatinem/rust-cache@v2
      # A sync keeps its progress, so each week fetches only what is new.
      - uses: actions/cache@v4
        with:
          path: packs
          key: packs-${{ github.run_id }}
          restore-keys: packs-
      - run: cargo run --locked --release -- sync
      - run: target/release/theorycrab ask '/card Boba Fett'
      - run: target/release/theorycrab ask '/spam best'
