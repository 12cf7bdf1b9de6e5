name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements/*.txt
      # Only a cache for just these lists of books will do: the build bundles every book that it finds there.
      - uses: actions/cache@v6
        with:
          path: .cache/books
          key: books-${{ hashFiles('scripts/shelf/catalogue.json', '.github/workflows/site.yml') }}
      # A mirror that is down should stop a deploy, which would lose books, but not a pull request.
      - id: books
        run: npm run books
        continue-on-error: ${{ github.event_name == 'pull_request' }}
      # This builds dist/ too, so the site that is deployed is the one that was tested.
      - run: npm test
        env:
          WORDQUILT_NEED_BOOKS: ${{ steps.books.outcome == 'success' && '1' || '' }}
      - uses: actions/upload-pages-artifact@v5
        if: github.ref == 'refs/heads/main'
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main'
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
        uses: actions/deploy-pages@v5
