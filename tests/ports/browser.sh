#!/bin/bash
# Builds the site, compares Node with the native programs, whose folder is the argument, and then plays the game in
# Chromium and in Firefox. Its screenshots are left in build-web/screenshots.
set -euo pipefail
bin=$(readlink -f "$1")
cd "$(dirname "$(readlink -f "$0")")/../.."

tools/setup chromium firefox-esr xvfb xauth libgl1-mesa-dri libegl1
tools/setup-node
tools/web --build-only

export CAROM_BIN=$bin
node --test-reporter=spec tests/ports/browser/build_test.mjs
for tests in page sharing hosting; do
    CAROM_BROWSER=chromium node --test-reporter=spec "tests/ports/browser/${tests}_test.mjs"
    CAROM_BROWSER=firefox xvfb-run -a -s "-screen 0 1600x1200x24" node --test-reporter=spec "tests/ports/browser/${tests}_test.mjs"
done
