# Publishes every push to main, if the repository's Pages source is "GitHub Actions".
# With any other source, such as the branch that `npm run deploy` fills, it does nothing.
name: Pages
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions: {}
concurrency: pages
jobs:
  source:
    runs-on: ubuntu-latest
    permissions:
      pages: read
    outputs:
      type: ${{ steps.ask.outputs.type }}
    steps:
      - id: ask
        env:
          GH_TOKEN: ${{ github.token }}
        # GitHub answers 404 while Pages is off.
        run: |
          type=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type) || type=off
          echo "type=$type" >> "$GITHUB_OUTPUT"
  deploy:
    needs: source
    if: needs.source.outputs.type == 'workflow'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm run build
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
