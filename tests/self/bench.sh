#!/bin/sh
# The benchmark behind the README's figures. It builds its own copies, with -O2 -static.
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd) || exit 2
. "$root/tests/lib/common.sh"
. "$root/tests/self/sized.sh"

valgrind=$(command -v valgrind) || die 'counting instructions needs valgrind, which is not installed'
make_scratch
cd "$scratch" || exit 2
for problem in gears blizzard eggs; do
    ${CC:-cc} -O2 -static -o "$problem" "$root/src/$problem.c" || exit 2
    ${CC:-cc} -O2 -static -o "$problem-reference" "$root/tests/$problem/reference.c" || exit 2
done

# instructions PROGRAM INPUT: for the whole process. Leaves the answer in PROGRAM.out.
instructions() {
    env -i PATH=/usr/bin "$valgrind" --tool=callgrind --callgrind-out-file=counts --log-file=log \
        "./$1" <"$2" >"$1.out" && sed -n 's/^summary: //p' counts
}

# compare PROBLEM NAME [INPUT]
compare() {
    input=${3:-$root/tests/$1/cases/$2.in}
    ours=$(instructions "$1" "$input") || die "$1 failed on $2"
    reference=$(instructions "$1-reference" "$input") || die "the reference failed on $2"
    cmp -s "$1.out" "$1-reference.out" || die "$1 and its reference differ on $2"
    printf '%-34s %13s %13s %7s\n' "$1 $2" "$ours" "$reference" \
        "$(awk "BEGIN { printf \"%.1f\", $reference / $ours }")"
}

# The eggs inputs are the slowest that a hill-climbing search on src/eggs.c found.
echo 8 203 35 165 1 165 1 158 8 163 4 253 54 90 58 234 58 >eggs-8
echo 9 199 2 200 1 194 7 188 23 181 21 199 4 201 1 107 142 284 142 >eggs-9

printf '%-34s %13s %13s %7s\n' instructions program reference ratio
compare gears hundred-moves
compare blizzard largest-board-doubles
compare blizzard hundred-spells
compare blizzard longest-chain
compare eggs eight-eggs
compare eggs 'slowest found, N = 8' eggs-8

echo
if ! env time -f '' true 2>/dev/null; then
    echo 'Time and memory need GNU time, which is not installed.'
    exit 0
fi

# measure PROBLEM LABEL INPUT: the fastest of five runs.
measure() {
    : >runs
    for _ in 1 2 3 4 5; do env time -a -o runs -f '%e %M' "./$1" <"$3" >answer || die "$1 failed"; done
    sort -n runs | awk -v name="$1 $2" 'NR == 1 { time = $1 } $2 > peak { peak = $2 }
        END { printf "%-34s %13s %13s\n", name, time, peak }'
}

spinning_gears 1000000 >gears-limit
full_board 199 1000 '1 + (row + column) % 3' '1 99' >blizzard-limit
printf '%-34s %13s %13s\n' 'at our limits' seconds 'peak kB'
measure gears 'K = 1000000' gears-limit
measure blizzard 'N = 199, M = 1000' blizzard-limit
measure eggs 'slowest found, N = 9' eggs-9
