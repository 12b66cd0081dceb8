# Publishes the site to GitHub Pages. This has been linted, and has not been run on GitHub.
name: Publish the site

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    # The scripts install Debian 12's packages.
    container: debian:12
    timeout-minutes: 240
    env:
      XDG_CACHE_HOME: /tmp/cache
    steps:
      - name: Install what the actions need
        run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git zstd
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Keep the browser's toolchain between runs
        uses: actions/cache@v4
        with:
          path: /tmp/cache/fanlight
          key: toolchain-${{ hashFiles('scripts/web-toolchain', 'scripts/common') }}
      - run: scripts/package
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            build/fanlight-site.zip
            build/fanlight_*.deb

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
