#!/bin/bash
# Builds the zip for Windows and checks it under Wine: the tests, one whole run's hashes against the native build's,
# and a game that is played in a window, closed and resumed. It leaves screenshots in build-windows/screenshots.
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")/../..
cd "$root"
root=$PWD

if [ "${1:-}" != --built ]; then
    tools/setup wine wine64 xvfb xauth xdotool imagemagick unzip file
    cmake --build --preset release --target carom-lab
    tools/windows engine-tests game-tests view-tests
    exec xvfb-run -a -s "-screen 0 1400x900x24 -noreset" tests/ports/windows.sh --built
fi

scratch=$(mktemp -d)
trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT
# The overrides skip Wine's offers to download .NET and a browser engine.
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
native=$root/build/bin/carom-lab
screenshots=$root/build-windows/screenshots
# No single legacy code page holds both of these words.
far="$scratch/Zoë 灯籠"

fail() {
    echo "windows: $1" >&2
    exit 1
}

# Windows ends its lines with a carriage return.
lab() { wine "$bin/carom-lab.exe" "$@" | tr -d '\r'; }

check_the_zip() {
    local program licence
    [[ $(file "$bin/carom.exe") == *"(GUI)"* ]] || fail "the game would open a console window"
    for program in carom carom-lab; do
        x86_64-w64-mingw32-objdump -p "$bin/$program.exe" >"$scratch/headers"
        ! grep -E 'DLL Name: (lib|SDL)' "$scratch/headers" || fail "$program.exe needs a DLL that Windows lacks"
    done
    for licence in lato imgui cli11 nlohmann-json fmt sdl2 freetype zstd mingw-w64 gcc; do
        [ -s "$bin/../share/doc/carom/licences/$licence.txt" ] || fail "the zip lacks the licence of $licence"
    done
    lab check
}

check_the_hashes() {
    local run=(autoplay --json --seeds 3)
    "$native" "${run[@]}" --record "$far/native.replay" >"$scratch/native"
    grep -qE '"result":"(won|lost)"' "$scratch/native" || fail "the recorded run did not end"
    lab replay "$(winepath -w "$far/native.replay")"
    lab "${run[@]}" --record "$(winepath -w "$far")\\vin é 葡萄酒.replay" >"$scratch/wine.json"
    diff "$scratch/native" "$scratch/wine.json" || fail "the same run ended differently under Wine"
    "$native" replay "$far/vin é 葡萄酒.replay"
}

run_the_tests() {
    local program
    for program in engine game view; do
        wine "build-windows/bin/$program-tests.exe" || fail "$program-tests failed"
    done
}

# play NAME KEYS [FLAG...]: starts the game, presses the keys, takes a picture and closes the window.
play() {
    local name=$1 keys=$2 game window key
    shift 2
    timeout 300 wine "$bin/carom.exe" "$@" &
    game=$!
    window=$(tools/find-window '^Carom$')
    xdotool windowfocus --sync "$window" sleep 8
    for key in $keys; do
        xdotool key "$key" sleep 3
    done
    import -window root "$screenshots/$name.png"
    wine taskkill /im carom.exe >/dev/null
    wait "$game" || fail "the game did not close cleanly"
}

expect_saved_turns() {
    "$native" autoplay --json --turns 0 --load "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/carom/run.save |
        grep "\"turns\":$1," || fail "the save in AppData does not hold $1 turns"
}

mkdir -p "$far" "$screenshots"
unzip -q build-windows/carom-*.zip -d "$far"
bin=$(echo "$far"/carom-*/bin)
wineboot --init

check_the_zip
check_the_hashes
play started "space space space" --seed 1
expect_saved_turns 3
play resumed "Return space space"
expect_saved_turns 5
run_the_tests
echo "Everything passed under Wine."
