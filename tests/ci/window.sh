#!/bin/bash
# carom as a person meets it: its messages for bad input, then a few turns in a real window under Xvfb, with real
# keys and clicks. The argument is the folder of the programs.
set -uo pipefail
bin=$(readlink -f "$1")
if [ "${2:-}" != inside ]; then
    exec xvfb-run -a -s "-screen 0 1280x720x24 -noreset" "$0" "$bin" inside
fi
scratch=$(mktemp -d)
game=
trap '[ -z "$game" ] || kill "$game"; rm -rf "$scratch"' EXIT
export SDL_AUDIODRIVER=none XDG_DATA_HOME=$scratch/home
failures=0

fail() {
    echo "$1"
    failures=$((failures + 1))
}

# expect STATUS TEXT COMMAND...: with no display, the command exits with STATUS and prints TEXT somewhere.
expect() {
    local status=$1 text=$2 output actual
    shift 2
    output=$(env -u DISPLAY -u WAYLAND_DISPLAY timeout 60 "$@" 2>&1)
    actual=$?
    if [ $actual != "$status" ] || [[ $output != *"$text"* ]]; then
        fail "$*: wanted status $status and \"$text\", got $actual: $output"
    fi
}

mkdir -p "$scratch/mod" "$scratch/bare/bin"
printf '[creature.orc]\nhul = 1\n' >"$scratch/mod/mod.toml"
cp "$bin/carom" "$scratch/bare/bin"

expect 0 "carom " "$bin/carom" --version
expect 0 "--screenshot" "$bin/carom" --help
expect 2 "--seeed" "$bin/carom" --seeed 1
expect 2 "not a whole number" "$bin/carom" --seed -1
expect 2 "not a size" "$bin/carom" --size 1280
expect 2 "no display" "$bin/carom"
expect 2 "mod.toml:2: " "$bin/carom" --mod "$scratch/mod"
expect 2 "share/carom/assets" "$scratch/bare/bin/carom"
expect 2 "mod.toml: " "$bin/carom" --replay "$scratch/mod/mod.toml" --screenshot "$scratch/shot.png"
expect 0 "" "$bin/carom" --screenshot "$scratch/shot.png" --turns 5 --size 800x600
expect 0 "800 x 600" file "$scratch/shot.png"
expect 2 "No space left" "$bin/carom" --screenshot /dev/full
expect 130 "" timeout --preserve-status -k 20 -s INT 3 "$bin/carom" --stress 2000 --screenshot "$scratch/never.png" --turns 100000
expect 0 "" "$bin/carom" --sprite-sheet "$scratch/sheet.png"
expect 0 "PNG image" file "$scratch/sheet.png"

# It runs from a copy that is then removed, as a rebuild or an upgrade would remove it.
ln -s "$bin/../share" "$scratch/bare/share"
timeout 120 "$scratch/bare/bin/carom" --seed 1 --data-dir "$scratch/data" &
game=$!
window=$("$(dirname "$(readlink -f "$0")")/../../tools/find-window" '^Carom$')
rm "$scratch/bare/bin/carom"
xdotool mousemove 1100 700 windowfocus --sync "$window" sleep 2
# Three waits, a click on the bar's wait button, the debug panels open and shut, and then the menu's way out.
xdotool key --delay 400 space space KP_Begin mousemove 850 685 click 1 sleep 0.5
xdotool key --delay 400 F1 F1 Escape Up Return
for _ in $(seq 100); do
    [ -f "$scratch/data/last.replay" ] && break
    sleep 0.2
done
kill -HUP "$game"
wait "$game" || fail "the game did not close cleanly"
game=

expect 0 "" "$bin/carom-lab" replay "$scratch/data/last.replay"
expect 0 '"turns":4,' "$bin/carom-lab" autoplay --load "$scratch/data/run.save" --turns 0 --json
[ $failures = 0 ]
