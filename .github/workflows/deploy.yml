# Deploys to GitHub Pages, unless one of these repository variables is set:
#   CLOUDFLARE_WORKER   the name of a Cloudflare Worker, which serves the site as static assets
#   CLOUDFLARE_PROJECT  the name of a Cloudflare Pages project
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

env:
  # Each run restores the last run's cache and saves its own. Losing it costs only time.
  MINES_ODDS_CACHE: .mines-odds-cache

jobs:
  build:
    if: ${{ !vars.CLOUDFLARE_PROJECT && !vars.CLOUDFLARE_WORKER }}
    runs-on: ubuntu-latest
    permissions: {contents: read, pages: read}
    outputs:
      marker: ${{ steps.marker.outputs.name }}
    steps:
      - uses: actions/checkout@v7
        with: {persist-credentials: false}
      - uses: actions/setup-python@v7
        with: {python-version: "3.13"}
      - run: pip install -r requirements.txt
      - uses: actions/cache@v6
        with:
          path: ${{ env.MINES_ODDS_CACHE }}
          key: build-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: build-
      - uses: actions/configure-pages@v6
        id: pages
      # Pages serves every site over HTTPS, but may give a custom domain's address as http:.
      - run: mines-odds build --base-url "${BASE_URL/#http:/https:}"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - name: Leave out the hidden files that are not for readers
        run: rm -f site/.mines-odds-manifest site/.gitignore
      - name: Add a marker that is named for the site's contents
        id: marker
        shell: bash
        run: |
          digest=$(find site -type f -exec sha256sum {} + | sort | sha256sum | cut -c 1-16)
          echo "$digest" > "site/build-$digest.txt"
          echo "name=build-$digest.txt" >> "$GITHUB_OUTPUT"
      - uses: actions/upload-pages-artifact@v5
        with: {path: site, include-hidden-files: true} # or .well-known/ is dropped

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
    outputs:
      url: ${{ steps.deploy.outputs.page_url }}

  # When one commit is deployed twice, Pages may report success and keep the first site:
  # https://github.com/actions/deploy-pages/issues/383. A run by hand is reported to get through.
  confirm:
    needs: [build, github-pages]
    runs-on: ubuntu-latest
    permissions: {actions: write}
    steps:
      - name: Confirm that Pages serves this build
        run: |
          for _ in $(seq 24); do # for longer than the ten minutes that Pages caches an answer
            status=$(curl --silent --location --max-time 30 --output /dev/null \
              --write-out '%{http_code}' "${SITE%/}/$MARKER") || true
            [ "$status" = 404 ] || break
            sleep 30
          done
          if [ "$status" = 404 ]; then
            if [ "$GITHUB_EVENT_NAME" != workflow_dispatch ]; then
              gh workflow run deploy.yml --ref "$GITHUB_REF_NAME"
              echo "::notice::A second run has been started."
            fi
            echo "::error::Pages still serves an older build. If that lasts, push any new commit."
            exit 1
          elif [ "$status" != 200 ]; then
            echo "::warning::The deploy is not confirmed: $SITE answered $status."
          fi
        env:
          SITE: ${{ needs.github-pages.outputs.url }}
          MARKER: ${{ needs.build.outputs.marker }}
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  cloudflare:
    if: ${{ vars.CLOUDFLARE_PROJECT || vars.CLOUDFLARE_WORKER }}
    runs-on: ubuntu-latest
    permissions: {contents: read}
    env:
      # A run started by hand on another branch must not replace the site.
      LIVE: >-
        ${{ github.event_name != 'workflow_dispatch'
        || github.ref_name == github.event.repository.default_branch }}
    steps:
      - uses: actions/checkout@v7
        with: {persist-credentials: false}
      - uses: actions/setup-python@v7
        with: {python-version: "3.13"}
      - run: pip install -r requirements.txt
      - uses: actions/cache@v6
        with:
          path: ${{ env.MINES_ODDS_CACHE }}
          key: build-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: build-
      - run: mines-odds build
      - name: Leave out the hidden files that are not for readers
        run: rm -f site/.mines-odds-manifest site/.gitignore

      - name: Describe the Worker, unless the project does
        if: ${{ vars.CLOUDFLARE_WORKER }}
        run: |
          if [ ! -e wrangler.json ] && [ ! -e wrangler.jsonc ] && [ ! -e wrangler.toml ]; then
            echo '{
              "compatibility_date": "2026-04-01",
              "main": "not-found.mjs",
              "assets": {"directory": "site", "binding": "ASSETS", "not_found_handling": "404-page"}
            }' > wrangler.json
            # It runs only for a missing file, which under hashed/ would be cached for a year.
            echo 'export default {
              async fetch(request, env) {
                const missing = await env.ASSETS.fetch(request);
                const response = new Response(missing.body, missing);
                response.headers.set("Cache-Control", "no-store");
                return response;
              },
            };' > not-found.mjs
          fi
      - uses: cloudflare/wrangler-action@v4
        if: ${{ vars.CLOUDFLARE_WORKER && env.LIVE == 'true' }}
        with:
          apiToken: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          accountId: ${{ secrets.CLOUDFLARE_ACCOUNT_ID }}
          command: deploy --name=${{ vars.CLOUDFLARE_WORKER }}

      # Pages makes a preview of a deploy under any other name, and the run stays green.
      - name: Ask for the Pages project's production branch
        id: production
        if: ${{ !vars.CLOUDFLARE_WORKER && env.LIVE == 'true' }}
        shell: bash
        run: |
          branch=$(curl --silent --show-error --fail --header "Authorization: Bearer $TOKEN" \
            "https://api.cloudflare.com/client/v4/accounts/$ACCOUNT/pages/projects/$PROJECT" |
            jq --exit-status --raw-output .result.production_branch)
          echo "option=--branch=$branch" >> "$GITHUB_OUTPUT"
        env:
          TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          ACCOUNT: ${{ secrets.CLOUDFLARE_ACCOUNT_ID }}
          PROJECT: ${{ vars.CLOUDFLARE_PROJECT }}
      - uses: cloudflare/wrangler-action@v4
        if: ${{ !vars.CLOUDFLARE_WORKER }}
        with:
          apiToken: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          accountId: ${{ secrets.CLOUDFLARE_ACCOUNT_ID }}
          command: >-
            pages deploy site --project-name=${{ vars.CLOUDFLARE_PROJECT }}
            ${{ steps.production.outputs.option }}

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
