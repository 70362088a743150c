# Tests, then publishes the site on GitHub Pages, with Storybook under /storybook-static/. See docs/page-authors/hosting.md.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - name: Install the fonts that the layout tests use
        run: sudo apt-get update && sudo apt-get install -y fonts-noto-core
      - name: Install, build and test
        run: npm run test:all
      - name: Check that the release is kept
        run: npm run check:release
      - name: Build Storybook
        run: npm run build-storybook
      - run: mv storybook-static site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5
