name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

jobs:
  # A pre-release, or a repository without GitHub Pages, gets no site, and its downloads no link.
  address:
    runs-on: ubuntu-24.04
    permissions:
      pages: read
    outputs:
      web-url: ${{ steps.pages.outputs.base_url && format('{0}/', steps.pages.outputs.base_url) }}
    steps:
      - id: pages
        if: ${{ !contains(github.ref_name, '-') }}
        uses: actions/configure-pages@v5
        continue-on-error: true

  check:
    needs: address
    uses: ./.github/workflows/check.yml
    with:
      web-url: ${{ needs.address.outputs.web-url }}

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

  site:
    needs: [address, check, arm64]
    if: needs.address.outputs.web-url != ''
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ needs.address.outputs.web-url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x # go.mod names the oldest that will do, which lacks the security fixes
          check-latest: true
      - run: >
          go -C .release run . -only web -version "$GITHUB_REF_NAME"
          -downloads-url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/latest"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web
      - uses: actions/deploy-pages@v4

  # It follows the site, so that no download links to one that is not there.
  publish:
    needs: [check, arm64, site]
    if: ${{ !failure() && !cancelled() }}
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
