#!/bin/bash
# Follows "Adding a step" in docs/schedule.md. Each command there is run, in a copy of the assets, by a lab whose
# schedule has had the edits shown so far. It must print what the page shows, where `...` stands for any text.
# The argument is the folder of the programs.
set -euo pipefail
bin=$(readlink -f "$1")
page=$(dirname "$(readlink -f "$0")")/../../docs/schedule.md
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch/bin" "$scratch/share/carom"
cp "$bin/warmth-lab" "$scratch/bin"
cp -rL "$bin/../share/carom/assets" "$scratch/share/carom"
steps=$(sed -n '/^## Adding a step$/,/^## Decision/{s/^   //;p}' "$page")
cd "$scratch/share/carom"

edits=0
commands=0
command=
carom-lab() { "$scratch/bin/warmth-lab" $edits "$@"; }

run_command() {
    local output
    output=$(eval "$command" 2>&1 || true)
    # shellcheck disable=SC2053 # the right side is a pattern
    if [[ $output$'\n' != $wanted ]]; then
        printf 'docs/schedule.md shows something else for "%s", which printed:\n%s\n' "$command" "$output" >&2
        exit 1
    fi
    commands=$((commands + 1))
    command=
}

while IFS= read -r line; do
    if [[ -n $command && ($line == '$ '* || $line == '```') ]]; then
        run_command
    fi
    if [[ $line == '$ '* ]]; then
        command=${line#'$ '}
        wanted=
    elif [[ -n $command ]]; then
        wanted+=${line//.../*}$'\n'
    elif [[ $line == 'schedule.add("warmth"'* ]]; then
        edits=$((edits + 1))
    fi
done <<<"$steps"

echo "$commands commands did as the page says"
[ $commands -ge 6 ]
