name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # The size budget is close, so the site is built by the compiler that it was measured with.
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      # Only root can install WebKit. The script knows its package's name on each Ubuntu.
      - run: sudo env "PATH=$PATH" sh scripts/tools.sh webkit
      - id: pages
        uses: actions/configure-pages@v5
      # This builds dist/, so what is published is what was tested.
      - run: make test-all
        env:
          EIGHT_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
