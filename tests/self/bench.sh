#!/bin/sh
# The benchmark: the "bench" rows of each inputs.txt, on pasted programs built with -O2 -static.
ROOT=$(CDPATH='' cd -P -- "$(dirname -- "$0")/../.." && pwd) || exit 2
. "$ROOT/tests/lib/all.sh"
open_workspace
. "$ROOT/tests/self/fixtures.sh"

# measure PROBLEM KIND LABEL INPUT: prints the instructions of the whole process, then the best
# time and the most memory of five runs. Those two need GNU time, and are left blank without it.
measure() {
    local count
    [ "$2" = bench ] || return 0
    if has_file "$1" "cases/$4"; then
        cp "$ROOT/tests/$1/cases/$4" in
    else
        expand_input "$4" >in
    fi
    env -i PATH=/usr/bin "$(command -v valgrind)" --tool=callgrind --callgrind-out-file=counts \
        --log-file=log ./program <in >out || die "$1 failed on $3"
    count=$(sed -n 's/^summary: //p' counts)
    for _ in 1 2 3 4 5; do
        env time -f '%e %M' ./program <in 2>&1 >out
    done | grep '^[0-9]' | sort -n | awk -v name="$1: $3" -v count="$count" '
        NR == 1 { time = $1 }
        $2 > peak { peak = $2 }
        END { printf "%-34s%13s%9s%9s\n", name, count, time, peak }'
}

check_only_problem
command -v valgrind >/dev/null || die 'counting instructions needs valgrind, which is not installed'
cd "$SCRATCH" || exit 2
printf '%-34s%13s%9s%9s\n' input instructions seconds 'peak kB'
for problem in $(problems_with inputs.txt); do
    ${CC:-cc} -O2 -static -o program "$ROOT/src/$problem.c" || exit 2
    for_rows "$problem" measure
done
