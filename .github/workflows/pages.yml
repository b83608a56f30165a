# Publishes the game, and a zip of it for site owners. In the repository's settings, set Pages to GitHub Actions.
# To let devices play together, set the repository variable DERBY_RELAY to a broker's wss: address.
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
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm run zip
      - run: node cli/derby-days.mjs export site ${RELAY:+--relay "$RELAY"}
        env:
          RELAY: ${{ vars.DERBY_RELAY }}
      - run: mv derby-days.zip site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
