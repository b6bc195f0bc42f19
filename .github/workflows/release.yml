name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/check.yml

  arm64:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x # go.mod names the oldest that will do, which lacks the security fixes
          check-latest: true
      - run: sudo apt-get update && sudo apt-get install -y qemu-user libc6-arm64-cross
      - run: .ci/arm64

  publish:
    needs: [check, arm64]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: downloads
      - name: Publish the very files that were started
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TRIAL: ${{ contains(github.ref_name, '-') }}
          MANUAL: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}/docs/install.md
        run: >
          gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --prerelease="$TRIAL"
          --title "Super Sim Bros. $GITHUB_REF_NAME" --notes "[Which file to take, and how to open it]($MANUAL)"
