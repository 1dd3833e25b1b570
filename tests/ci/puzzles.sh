#!/bin/bash
# Proves the par of every shipped puzzle. The argument is the folder of the programs.
set -euo pipefail
"$1/carom-lab" solve "$(dirname "$(readlink -f "$0")")/../../assets/scenarios/puzzles"
