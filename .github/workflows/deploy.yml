# Deploys to GitHub Pages, or to Cloudflare Pages if the variable CLOUDFLARE_PROJECT is set.
# No build here is strict: that would hold back the notice on an overdue page.
name: Deploy

on:
  push:
    branches: [main]
  schedule:
    - cron: "23 0 * * *" # daily, and not at minute 0, when runs are delayed
  workflow_dispatch:

permissions: {}

concurrency:
  group: deploy

jobs:
  build:
    if: ${{ !vars.CLOUDFLARE_PROJECT }}
    runs-on: ubuntu-latest
    permissions: {contents: read, pages: read}
    steps:
      - uses: actions/checkout@v7
        with: {persist-credentials: false}
      - uses: actions/setup-python@v7
        with: {python-version: "3.13"}
      - run: pip install -r requirements.txt
      - uses: actions/configure-pages@v6
        id: pages
      - run: mines-odds build --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with: {path: site}

  github-pages:
    needs: build
    runs-on: ubuntu-latest
    permissions: {pages: write, id-token: write}
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: deploy

  cloudflare-pages:
    if: ${{ vars.CLOUDFLARE_PROJECT }}
    runs-on: ubuntu-latest
    permissions: {contents: read}
    steps:
      - uses: actions/checkout@v7
        with: {persist-credentials: false}
      - uses: actions/setup-python@v7
        with: {python-version: "3.13"}
      - run: pip install -r requirements.txt
      - run: mines-odds build
      - uses: cloudflare/wrangler-action@v4
        with:
          apiToken: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          accountId: ${{ secrets.CLOUDFLARE_ACCOUNT_ID }}
          command: pages deploy site --project-name=${{ vars.CLOUDFLARE_PROJECT }}

  remind:
    runs-on: ubuntu-latest
    permissions: {contents: read, issues: write}
    steps:
      - uses: actions/checkout@v7
        with: {persist-credentials: false}
      - uses: actions/setup-python@v7
        with: {python-version: "3.13"}
      - run: pip install -r requirements.txt
      - run: mines-odds remind
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  # GitHub turns off a public repository's schedule after 60 idle days.
  stay-enabled:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    permissions: {actions: write}
    steps:
      - run: gh api --method PUT "repos/$GITHUB_REPOSITORY/actions/workflows/deploy.yml/enable"
        env:
          GH_TOKEN: ${{ github.token }}
