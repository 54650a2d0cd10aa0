#!/bin/sh
usage() {
    echo 'usage: stress.sh [-t SECONDS] [-n COUNT] [-s SEED] PROBLEM [FILE | COMMAND...]

Runs a solution against the reference on random inputs, from the smallest to the
largest. Stops at the first failure, and saves it in build/failed/PROBLEM.
'
    describe_arguments '  -n COUNT    number of inputs (default: 1000)
  -s SEED     another seed gives other inputs (default: 1)'
}

self=$(readlink -f -- "$0" 2>/dev/null) || self=$0
root=$(CDPATH='' cd -P -- "$(dirname -- "$self")/.." && pwd) || exit 2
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
prepare "build/tests/$problem/generate build/tests/$problem/reference" "$@"

round=0 verdict=AC tools=$built/tests/$problem
while [ "$verdict" = AC ] && [ "$round" -lt "$count" ]; do
    round=$((round + 1))
    show_progress "input $round of $count"
    "$tools/generate" "$seed" "$round" "$count" >"$scratch/case" || die 'the generator failed'
    "$tools/reference" --strict <"$scratch/case" >"$scratch/case.out" ||
        die "the reference failed on input $round of $count, seed $seed"
    run_solution "input $round" "$scratch/case" "$@"
done

if [ "$verdict" = AC ]; then
    finish "$count" 0 "$(show_verdict AC "every input, seed $seed" && show_time_and_memory)"
fi

show_report() {
    show_verdict "$verdict" "input $round of $count, seed $seed${detail:+ ($detail)}"
    show_failure "$scratch/case" "$kept" "$@"
    [ -z "$advice" ] || printf 'advice:  %s\n' "$advice"
    show_time_and_memory
}

find_advice
if [ "$verdict" = RE ]; then need_tools; fi
keep "$scratch/case" "failed/$problem/seed-$seed-input-$round-of-$count"
fit show_report "$@"
finish $((round - 1)) 1 "$report"
