#!/bin/bash
# Builds the site, compares Node with the native programs, whose folder is the argument, and then plays the game in
# Chromium. Its screenshots are left in build-web/screenshots.
set -euo pipefail
bin=$(readlink -f "$1")
cd "$(dirname "$(readlink -f "$0")")/../.."

tools/setup chromium
command -v npm >/dev/null || tools/setup nodejs npm
[ -d build-deps/node_modules/playwright-core ] ||
    npm install --prefix build-deps --no-audit --no-fund --loglevel=error playwright-core@1.64.1
tools/web --build-only | tail -n 1

export CAROM_BIN=$bin NODE_PATH=$PWD/build-deps/node_modules
node --test-reporter=spec tests/ports/browser/build_test.mjs
node --test-reporter=spec tests/ports/browser/page_test.mjs
