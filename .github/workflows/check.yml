name: Check

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
    inputs:
      web-url:
        description: Where the site is published, for the downloads to link to
        type: string
        default: ""

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  CGO_ENABLED: "0"

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: golang:1.26-bookworm # .ci/run installs Debian's packages
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, windows-2025]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x # go.mod names the oldest that will do, which lacks the security fixes
          check-latest: true
      - run: env -u CI go test ./... # so that the tests of Linux's browsers and servers are skipped

  pack:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # the version comes from the tags
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x # go.mod names the oldest that will do, which lacks the security fixes
          check-latest: true
      - run: go -C .release run . -web-url "$WEB_URL"
        env:
          WEB_URL: ${{ inputs.web-url }}
      - name: Note what Linux prints
        run: |
          tar -xf dist/*-linux-amd64.tar.gz -C "$RUNNER_TEMP"
          .ci/transcript "$RUNNER_TEMP"/supersimbros-*/supersimbros >transcript.txt
      - uses: actions/upload-artifact@v7
        with:
          name: downloads
          path: |
            dist
            transcript.txt

  start:
    needs: pack
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: macos-15, download: macos-arm64 }
          - { runner: macos-15-intel, download: macos-amd64 }
          - { runner: windows-2025, download: windows-amd64 }
          - { runner: windows-11-arm, download: windows-arm64 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    env:
      DOWNLOAD: ${{ matrix.download }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: downloads
      - name: Unpack the app
        if: runner.os == 'macOS'
        run: |
          ditto -x -k dist/*-"$DOWNLOAD".zip unpacked
          mv unpacked/* download
          codesign --verify --strict "download/Super Sim Bros.app"
          echo "GAME=download/Super Sim Bros.app/Contents/MacOS/supersimbros" >>"$GITHUB_ENV"
          echo "COMMAND=download/Terminal/supersimbros" >>"$GITHUB_ENV"
      - name: Unpack the program
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Expand-Archive (Get-Item "dist/*-$env:DOWNLOAD.zip") unpacked
          Move-Item (Get-Item unpacked/*) download
          Add-Content $env:GITHUB_ENV "GAME=download/supersimbros.exe", "COMMAND=download/supersimbros.exe"
      - name: Compare the commands with Linux's
        run: .ci/transcript "$PWD/$COMMAND" | diff transcript.txt -
      - name: Watch a fight in the window
        continue-on-error: ${{ runner.os == 'macOS' }} # GitHub's Macs may have no Metal, and so no window
        timeout-minutes: 6
        run: .ci/watch "$PWD/$GAME"
