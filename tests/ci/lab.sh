#!/bin/bash
# carom-lab as a script sees it: exit statuses, messages and JSON. The argument is the folder of the programs.
set -uo pipefail
lab=$(readlink -f "$1")/carom-lab
cd "$(dirname "$(readlink -f "$0")")/../.." || exit
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
failures=0

# expect STATUS TEXT ARGUMENTS...: carom-lab exits with STATUS, and prints TEXT somewhere.
expect() {
    local status=$1 text=$2 output actual
    shift 2
    output=$("$lab" "$@" 2>&1)
    actual=$?
    if [ $actual != "$status" ] || [[ $output != *"$text"* ]]; then
        printf 'carom-lab %s: wanted status %s and "%s", got %s:\n%s\n' "$*" "$status" "$text" $actual "$output"
        failures=$((failures + 1))
    fi
}

zap=assets/scenarios/zap_hits_aimed_tile.toml
sed 's/at = \[4, 1\]/at = [5, 1]/' $zap >"$scratch/false.toml"
sed 's/^name = .*/name = "%s {} ## \\"é\\""/' $zap >"$scratch/named.toml"
mkdir "$scratch/mod"
printf '[creature.orc]\nhul = 1\n[sprite.x]\nframes = 5\n' >"$scratch/mod/mod.toml"

expect 0 "carom-lab " --version
expect 0 "--swap" scenario --help
expect 2 "a subcommand is needed"
expect 2 "did you mean 'scenario'?" senario
expect 2 "--nonsense" scenario $zap --nonsense

expect 0 '"passed":true' scenario $zap --json
expect 0 '"o":{"creature":"orc","alive":true,"at":[4,1],' scenario --json $zap
expect 0 '{"tick":0,"step":"item","type":"zap","item":"slow","from":[1,1],"at":[5,1]}' scenario $zap --json
expect 0 'pass  %s {} ## "é"' scenario "$scratch/named.toml"
expect 0 '"name":"%s {} ## \"é\""' scenario "$scratch/named.toml" --json
expect 1 "actors.o.at: wanted [5, 1], actual [4, 1]" scenario "$scratch/false.toml" $zap
expect 1 "wanted [slow], actual []" scenario --swap item ai $zap
expect 2 "did you mean 'item'?" scenario $zap --swap itme ai
expect 2 "pass  " scenario "$scratch/none.toml" $zap

puzzle=assets/scenarios/puzzles/13_two_corners.toml
sed 's/^par = 2/par = 3/' $puzzle >"$scratch/wrong_par.toml"
sed '/^\[expect/,$d' $zap >"$scratch/no_goal.toml"
expect 0 '"shortest":2,"solution":["adjust place ' solve $puzzle --json
expect 1 "its par is 3, but its shortest solution takes 2 turns" solve "$scratch/wrong_par.toml"
expect 1 '"shortest":null' solve $puzzle --turns 1 --json
expect 1 "not proved: the limit of 5 positions" solve $puzzle --positions 5
expect 2 "there is nothing to solve" solve "$scratch/no_goal.toml"
expect 0 '"puzzles":["01_bank_shot",' content --json

expect 0 "after item: " schedule
expect 0 '"item" -> "ai"' schedule --dot
expect 0 '{"before":"item","after":"ai","reason":' schedule --json
expect 0 "item runs before ai" schedule why item ai
expect 0 "unordered" schedule why item throw
expect 0 "settle point" schedule
expect 0 '"targeting" -> "settle after targeting"' schedule --dot
expect 0 "shared data: Contacts, Flight, Shot" schedule why projectile collision
expect 0 '"observed_writes":' schedule access --turns 5 --json

expect 0 '{"differs":true,"tick":0,"step":"item","entity":"o","field":"Statuses",' schedule diff $zap --swap item ai --json
expect 0 "the orc has the status 'slow'; swapped, it does not" schedule diff $zap --swap item ai
expect 0 '{"differs":false,"tick":null,' schedule diff --swap item throw $zap --json
expect 0 "turns" autoplay --seeds 1 --turns 30 --record "$scratch/short.replay"
expect 0 "The worlds part on tick " schedule diff "$scratch/short.replay" --swap fire projectile
expect 2 "--swap is required" schedule diff $zap
expect 2 "two different steps" schedule diff $zap --swap ai ai
expect 2 "nowhere.toml" schedule diff "$scratch/nowhere.toml" --swap item ai
expect 0 'TEST_CASE("item runs before ai")' schedule witness item ai --out "$scratch/found.toml" --rooms 2000
expect 1 "Tried 20 rooms" schedule witness item throw --out "$scratch/found.toml" --rooms 20
expect 1 ": wanted " scenario "$scratch/found.toml" --swap item ai
expect 2 "item already runs before ai" schedule witness ai item --out "$scratch/found.toml"
expect 2 "did you mean 'shield'?" schedule place sheild
expect 0 '{"step":"shield","places":[{"from":"collision","to":"pool",' schedule place shield --json

expect 0 '"spirits":["archer",' content --json
expect 0 "no errors" check
expect 2 "mod.toml:2: unknown key 'hul'; did you mean 'hull'?" check "$scratch/mod"
expect 2 "mod.toml:4: " check "$scratch/mod"

expect 0 "no errors" check assets/mods/bog
expect 0 "bog_rat" content --mod assets/mods/bog
expect 0 "pass  " scenario --mod assets/mods/bog assets/mods/bog/scenarios

[ $failures = 0 ] && echo "carom-lab behaves"
