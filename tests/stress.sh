#!/bin/sh
usage() {
    cat <<'END'
usage: stress.sh [-t SECONDS] [-n COUNT] [-s SEED] PROBLEM [COMMAND...]

Runs COMMAND against the reference on random inputs that grow from tiny to the
statement's limits. Stops at the first failure, and saves it in build/failed/PROBLEM.

  PROBLEM     gears, blizzard or eggs
  COMMAND     ./a.out, python3 my.py, java Main... (default: our own program)
  -t SECONDS  time limit for an input (default: 10; 0.5 works)
  -n COUNT    number of inputs (default: 1000)
  -s SEED     another seed gives other inputs (default: 1)

Exits 0 if all passed, 1 if an input failed, 2 if nothing could be judged.
END
}

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd) || exit 2
. "$root/tests/lib/common.sh"
. "$root/tests/lib/verdict.sh"

count=1000 seed=1
while getopts :t:n:s: option; do
    case $option in
    n) count=$OPTARG ;;
    s) seed=$OPTARG ;;
    *) other_option "$option" ;;
    esac
done
case $count in
'' | *[!0-9]* | 0* | ??????????*) misused "-n needs a count from 1 to 999999999, not \"$count\"" ;;
esac
case $seed in
'' | *[!0-9]* | ????????????????????*) misused "-s needs up to 19 digits, not \"$seed\"" ;;
esac
shift $((OPTIND - 1))
choose_problem "$@"
shift
[ $# -gt 0 ] || set -- "$root/build/$problem"
prepare "$@"
build "build/tests/$problem/generate" "build/tests/$problem/reference"

round=0
while [ "$round" -lt "$count" ]; do
    round=$((round + 1))
    show_progress "input $round of $count"
    "$tools/generate" "$seed" "$round" "$count" >"$scratch/case.in" || die 'the generator failed'
    "$tools/reference" --strict <"$scratch/case.in" >"$scratch/case.out" ||
        die "the reference refused input $round of $count, seed $seed"
    run_case "$scratch/case" "$@"
    [ "$verdict" != AC ] || continue

    saved=$root/build/failed/$problem/seed-$seed-input-$round-of-$count
    mkdir -p "${saved%/*}" || die 'cannot save the failure'
    for end in in out; do cp "$scratch/case.$end" "$saved.$end" || die 'cannot save the failure'; done
    show_verdict "$verdict" "input $round of $count, seed $seed${detail:+ ($detail)}"
    show_failure "$saved" "$@"
    echo "$((round - 1)) passed, 1 failed"
    exit 1
done
show_verdict AC "every input, seed $seed"
echo "$count passed, 0 failed"
