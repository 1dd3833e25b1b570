#!/bin/bash
# Another game, built against an installation, is rewound and edited through its panels in a real window.
set -euo pipefail
bin=$(readlink -f "$1")
if [ "${2:-}" != inside ]; then
    # Without -noreset the server restarts whenever its last client leaves, and refuses whoever connects just then.
    exec xvfb-run -a -s "-screen 0 1280x720x24 -noreset" "$0" "$bin" inside
fi
project=$(dirname "$(readlink -f "$0")")/inspected_project
work=$(mktemp -d)
game=
trap '[ -z "$game" ] || kill "$game"; rm -rf "$work"' EXIT
cd "$work"

[ "$(wc -l <"$project/main.cpp")" -lt 100 ]
cmake --install "$bin/.." --prefix installed >/dev/null
cmake -S "$project" -B build -G Ninja -DCMAKE_PREFIX_PATH="$work/installed" >/dev/null
cmake --build build

# ImGui looks at the mouse and the keys once a frame, so each is held for `hold` seconds.
click() { xdotool mousemove "$1" "$2" sleep "$hold" mousedown 1 sleep "$hold" mouseup 1 sleep "$hold"; }

# The program does not say when it has drawn a frame, so on a busy machine it is played again, more slowly.
for hold in 0.5 2 6; do
    build/bouncing >heights &
    game=$!
    window=$("$project/../../../tools/find-window" '^Bouncing$')
    xdotool windowfocus --sync "$window" sleep 2 sleep "$hold"
    click 7 505    # the start of the timeline
    click 60 83    # the first ball
    click 1150 110 # its height
    xdotool type --delay 200 100.5
    xdotool sleep "$hold" keydown Return sleep "$hold" keyup Return
    click 332 463 # one tick on, in which each ball falls by 0.25
    kill -TERM "$game"
    wait "$game"
    game=
    diff <(echo "tick 1: 100.25 314.75 404.75") heights && exit
done
exit 1
