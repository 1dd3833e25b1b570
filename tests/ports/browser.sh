#!/bin/bash
# Builds the site, compares Node with the native programs, whose folder is the argument, and then plays the game in
# Chromium. Its screenshots are left in build-web/screenshots.
set -euo pipefail
bin=$(readlink -f "$1")
cd "$(dirname "$(readlink -f "$0")")/../.."

tools/setup chromium
tools/setup-node
tools/web --build-only

export CAROM_BIN=$bin
node --test-reporter=spec tests/ports/browser/build_test.mjs
node --test-reporter=spec tests/ports/browser/page_test.mjs
