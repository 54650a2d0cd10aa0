#!/bin/sh
# The benchmark: the "bench" rows of each inputs.txt, on pasted programs built with -O2 -static.
root=$(CDPATH='' cd -P -- "$(dirname -- "$0")/../.." && pwd) || exit 2
. "$root/tests/lib/common.sh"
. "$root/tests/lib/checks.sh"
valgrind=$(command -v valgrind) || die 'counting instructions needs valgrind, which is not installed'
make_scratch
cd "$scratch" || exit 2

# measure KIND LABEL INPUT: instructions for the whole process, then the best time and the
# most memory of five runs. Those two need GNU time, and are left blank without it.
measure() {
    [ "$1" = bench ] || return 0
    if [ -f "$home/cases/$3" ]; then cp "$home/cases/$3" in; else write_input "$3"; fi
    env -i PATH=/usr/bin "$valgrind" --tool=callgrind --callgrind-out-file=counts --log-file=log \
        ./program <in >out || die "$problem failed on $2"
    for _ in 1 2 3 4 5; do env time -f '%e %M' ./program <in 2>&1 >out; done | grep '^[0-9]' | sort -n |
        awk -v name="$problem: $2" -v count="$(sed -n 's/^summary: //p' counts)" \
            'NR == 1 { time = $1 } $2 > peak { peak = $2 } END { printf "%-34s%13s%9s%9s\n", name, count, time, peak }'
}

printf '%-34s%13s%9s%9s\n' input instructions seconds 'peak kB'
for name in $problems; do
    use "$name"
    ${CC:-cc} -O2 -static -o program "$root/src/$problem.c" || exit 2
    for_rows "$home/inputs.txt" measure
done
