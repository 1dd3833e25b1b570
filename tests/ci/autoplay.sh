#!/bin/bash
# A short sample of the balance runs, verified turn by turn. The argument is the folder of the programs.
set -euo pipefail
lab=$(readlink -f "$1")/carom-lab
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "autoplay: $1" >&2
    exit 1
}

# A stall, a broken invariant or a wrong forecast makes autoplay itself exit 1.
play() { "$lab" autoplay --json --verify "$@"; }

play --seeds 1..4 --bot planner --report >"$scratch/planner"
for key in routed captured long spark adjust; do
    grep -q "\"$key\":[1-9]" "$scratch/planner" || fail "the planner's runs count no '$key'"
done
for bot in no-caroms turtle; do
    play --seeds 1..2 --bot $bot >"$scratch/$bot"
    [ "$(grep -c '"adjust":0}' "$scratch/$bot")" = 2 ] || fail "$bot adjusted in a fight"
done
play --seeds 1..2 --bot planner --siege --turns 200
play --seeds 1..2 --bot planner --difficulty 6 --turns 200
for bot in idle random; do
    play --seeds 1..20 --bot $bot >"$scratch/$bot"
    [ "$(grep -c '"result":"lost"' "$scratch/$bot")" = 20 ] || fail "$bot did not lose every run"
done

play --seeds 3 --turns 150 --record "$scratch/replay" >"$scratch/straight"
play --seeds 3 --turns 70 --save "$scratch/save"
play --load "$scratch/save" --turns 150 >"$scratch/resumed"
cmp "$scratch/straight" "$scratch/resumed" || fail "a resumed run differs from one played straight through"
"$lab" replay "$scratch/replay"

for arguments in "" "--seeds 5..1" "--seeds x" "--seeds 1 --bot planer" "--seeds 1 --kit nobody" \
    "--seeds 1 --difficulty 99" "--seeds 1..2 --save $scratch/two" "--load $scratch/absent"; do
    status=0
    # shellcheck disable=SC2086 # each string is several arguments
    "$lab" autoplay $arguments || status=$?
    [ $status = 2 ] || fail "'$arguments' gave status $status, not 2"
done
