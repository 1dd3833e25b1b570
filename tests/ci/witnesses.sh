#!/bin/bash
# With no scenario installed, the search finds a short witness for every edge. The limit is
# a number of rooms, so the result is the same on any machine. The argument is the folder of the programs.
set -euo pipefail
bin=$(readlink -f "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir -p bin share/carom
cp "$bin/carom-lab" bin
cp -rL "$bin/../share/carom/assets" share/carom
rm -r share/carom/assets/scenarios

edges=0
found=0
while read -r first second; do
    edges=$((edges + 1))
    if ! bin/carom-lab schedule witness "$first" "$second" --out found.toml --rooms 4000 >log; then
        grep -q "not proof" log
        echo "no witness for $first -> $second"
        continue
    fi
    bin/carom-lab scenario found.toml >/dev/null
    { bin/carom-lab scenario found.toml --swap "$first" "$second" || true; } 2>&1 | grep ": wanted " >/dev/null
    [ "$(wc -l <found.toml)" -le 35 ]
    found=$((found + 1))
done < <(bin/carom-lab schedule --json | grep -oE '"before":"\w+","after":"\w+"' | cut -d'"' -f4,8 | tr '"' ' ')

echo "witnesses found for $found of $edges edges"
[ $edges -gt 0 ] && [ $found = $edges ]
