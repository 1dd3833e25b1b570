#!/bin/bash
# Follows docs/your_game.md from an empty folder, once with Carom fetched and once with it installed.
set -euo pipefail
bin=$(readlink -f "$1")
if [ "${2:-}" != inside ]; then
    exec xvfb-run -a -s "-screen 0 1280x720x24 -noreset" "$0" "$bin" inside
fi
root=$(readlink -f "$(dirname "$(readlink -f "$0")")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export CAROM=$root CMAKE_GENERATOR=Ninja

# The block of the page that follows this comment.
block() {
    awk -v mark="<!-- $1 -->" '$0 == mark { inside = 1; getline; next } inside && /^```/ { exit } inside' "$root/docs/your_game.md"
}

follow_the_page() {
    mkdir "$work/$1"
    cd "$work/$1"
    for file in CMakeLists.txt pong.hpp test.cpp window.cpp; do
        block "file: $file" | tee "$file" | diff - "$root/docs/examples/pong/$file"
    done
    if bash -e <(block "step: fail") >failure; then
        echo "The test passed before the fix."
        exit 1
    fi
    diff <(block prints) <(grep -A5 'breaks the rule' failure)

    # The window stays open until it is closed.
    block "step: window" | sed 's/^build/timeout --preserve-status 3 build/' | bash -e
    bash -e <(block "step: fix")
}

follow_the_page fetched
# Nothing of the game is looked for, built or packaged, and the build type is left alone.
[ -e build/_deps/carom-build/libcarom_inspect.a ]
[ "$(grep -ciE '^(CAROM_FONT_DIR|toml_|zstd_|CPACK_|CMAKE_BUILD_TYPE:STRING=.)' build/CMakeCache.txt)" = 0 ]
[ "$(find build/_deps/carom-build -name '*.o' | wc -l)" = 3 ]

# A type that reflection cannot take is one error.
for fields in 'enum class Mood { calm }; struct Thing { Mood mood; };' 'struct Inner { int n; }; struct Thing { Inner mood; };'; do
    echo "$fields CAROM_REFLECT(Thing, mood) auto types = carom::ecs::Registry().component<Thing>();" >bad.cpp
    c++ -std=c++20 -fsyntax-only -I"$root" -include schedule/schedule.hpp bad.cpp 2>errors && exit 1
    [ "$(grep -c 'error' errors)" = 1 ]
    grep -q 'write CAROM_REFLECT' errors
done

cmake --install "$bin/.." --prefix "$work/prefix" >/dev/null
CMAKE_PREFIX_PATH=$work/prefix follow_the_page installed
[ ! -e build/_deps/carom-src ]
