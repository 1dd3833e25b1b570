#!/bin/bash
# Every edge of the schedule is proven, and docs/schedule.md shows the graph as it is. The argument is the folder
# of the programs. With --update after it, the page is rewritten instead.
set -euo pipefail
bin=$1
lab=$(readlink -f "$bin")/carom-lab
page=$(dirname "$(readlink -f "$0")")/../../docs/schedule.md

# The page, with today's graph between its two markers.
current_page() {
    sed '/^<!-- graph -->$/q' "$page"
    echo '```'
    "$lab" schedule
    echo '```'
    sed -n '/^<!-- end of graph -->$/,$p' "$page"
}

if [ "$(grep -cxE '<!-- (end of )?graph -->' "$page")" != 2 ]; then
    echo "docs/schedule.md needs the lines <!-- graph --> and <!-- end of graph -->" >&2
    exit 1
fi
wanted=$(current_page)
if [ "${2-}" = --update ]; then
    echo "$wanted" >"$page"
    exit
fi

"$lab" schedule prove
if ! diff -u "$page" - <<<"$wanted"; then
    echo "docs/schedule.md does not match the graph. Update it with: tests/ci/schedule.sh $bin --update" >&2
    exit 1
fi
