#!/bin/bash
# Both packages play from wherever they are unpacked, and another CMake project can use the libraries.
set -euo pipefail
build=$(realpath "$1/..")
here=$(dirname "$(readlink -f "$0")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cpack --config "$build/CPackConfig.cmake" -B packages >/dev/null
dpkg-deb --field packages/*.deb Depends | grep libsdl2-ttf >/dev/null
dpkg-deb --extract packages/*.deb deb
mkdir "moved café"
tar -xf packages/*.tar.gz -C "moved café" --strip-components=1

for prefix in deb/usr "moved café"; do
    [ -z "$(find "$prefix" -type l)" ]
    [ -s "$prefix/share/applications/carom.desktop" ]
    [ -s "$prefix/share/icons/hicolor/scalable/apps/carom.svg" ]
    for licence in lato imgui stb cli11 nlohmann-json fmt tomlplusplus xxhash; do
        grep -qi copyright "$prefix/share/doc/carom/licences/$licence.txt"
    done
    "$prefix/bin/carom-lab" check
    "$prefix/bin/carom" --data-dir data --seed 1 --turns 3 --screenshot frame.png
    [ -s frame.png ]
    rm frame.png
done

# A cross-build cannot run carom-icon, so the icon for Windows is kept in the sources.
"$build/tools/package/carom-icon" "$here/../../assets" carom.ico
cmp carom.ico "$here/../../tools/ports/windows/carom.ico" || {
    echo "Run: build/tools/package/carom-icon assets tools/ports/windows/carom.ico"
    exit 1
}

cmake -S "$here/outside_project" -B outside -G Ninja -DCMAKE_PREFIX_PATH="$work/moved café" >/dev/null
cmake --build outside
outside/falling
