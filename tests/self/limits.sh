# shellcheck shell=sh disable=SC2154 # a suite of run.sh
# Each limit from both sides: ours, and the statement's under --strict.
. "$root/tests/self/sized.sh"

# strictly allows|refuses
strictly() {
    if [ "$1" = allows ]; then wanted=0; else wanted=1; fi
    exits "$wanted" "$root/build/tests/$problem/reference" --strict <in
}

# tries answers|refuses allows|refuses EXPECTED COMMAND...: what our program does with the
# input that COMMAND prints, and what --strict does.
tries() {
    by_us=$1 by_statement=$2 expected=$3
    shift 3
    "$@" >in
    check "$problem $by_us $*" "$by_us" "$problem" "$expected"
    check "--strict $by_statement $*" strictly "$by_statement"
}

# legal ANSWER COMMAND...: the statement allows it.
legal() {
    tries answers allows "$@"
}

# wider ANSWER COMMAND...: we allow it, and the statement does not.
wider() {
    tries answers refuses "$@"
}

# beyond PATTERN COMMAND...: neither does.
beyond() {
    tries refuses refuses "$@"
}

lines() {
    printf '%s\n' "$@"
}

problem=gears
beyond 'line 5: K must be 0 to 1000000, found "-1"' spinning_gears -1
wider 1 spinning_gears 0
legal 0 spinning_gears 1
legal 0 spinning_gears 100
wider 0 spinning_gears 101
wider 1 spinning_gears 1000000
beyond 'line 5: K must be 0 to 1000000, found "1000001"' spinning_gears 1000001
beyond 'line 6: gear number must be 1 to 4, found "0"' spinning_gears 1 '0 1'
legal 1 spinning_gears 1 '4 -1'
beyond 'line 6: gear number must be 1 to 4, found "5"' spinning_gears 1 '5 1'
for direction in -2 0 2; do
    beyond "line 6: direction must be 1 or -1, found \"$direction\"" spinning_gears 1 "1 $direction"
done

problem=blizzard
chequered='2 + (row + column) % 2'
beyond 'line 1: N must be 3 to 199, found "1"' full_board 1 1 0
legal 0 full_board 3 1 0
beyond 'line 1: N must be odd, found "4"' full_board 4 1 0
legal 0 full_board 49 1 "$chequered" '4 24'
wider 0 full_board 51 1 0
wider $((3 * (199 * 199 - 1 - 99))) full_board 199 1 3 '1 99'
wider 0 full_board 199 1 "$chequered" '2 99'
beyond 'line 1: N must be 3 to 199, found "201"' full_board 201 1 0
beyond 'line 1: M must be 0 to 1000, found "-1"' full_board 3 -1 0
wider 0 full_board 3 0 0
legal 0 full_board 3 100 0
wider 0 full_board 3 101 0
wider 7 full_board 3 1000 1
beyond 'line 1: M must be 0 to 1000, found "1001"' full_board 3 1001 0
beyond 'line 2: a cell must be 0 to 3, found "-1"' full_board 3 1 -1
beyond 'line 2: a cell must be 0 to 3, found "4"' full_board 3 1 4
beyond 'line 3: the centre must be 0, found "1"' lines '3 1' '0 0 0' '0 1 0' '0 0 0' '1 1'
beyond 'line 9: spell direction must be 1 to 4, found "0"' full_board 7 1 0 '0 1'
beyond 'line 9: spell direction must be 1 to 4, found "5"' full_board 7 1 0 '5 1'
beyond 'line 9: spell distance must be 1 to 3, found "0"' full_board 7 1 0 '1 0'
beyond 'line 9: spell distance must be 1 to 3, found "4"' full_board 7 1 0 '1 4'
# A run of four waits for a spell, and for that spell's ice.
wider 0 full_board 3 0 1
wider 8 lines '3 1' '0 0 0' '2 0 0' '2 2 2' '1 1'
wider 0 lines '3 1' '0 0 0' '2 0 0' '2 2 2' '3 1'
# The ice falls before a starting gap closes.
wider 12 lines '3 1' '3 0 3' '0 0 0' '3 0 3' '3 1'

problem=eggs
beyond 'line 1: N must be 1 to 9, found "0"' equal_eggs 0 1 1
legal 0 equal_eggs 1 1 1
legal 8 equal_eggs 8 300 300
wider 8 equal_eggs 9 1 1
beyond 'line 1: N must be 1 to 9, found "10"' equal_eggs 10 1 1
beyond 'line 2: durability must be 1 to 1000000, found "0"' equal_eggs 2 0 1
beyond 'line 2: weight must be 1 to 1000000, found "0"' equal_eggs 2 1 0
wider 2 equal_eggs 2 301 300
wider 2 equal_eggs 2 300 301
wider 8 equal_eggs 9 1000000 1000000
beyond 'line 2: durability must be 1 to 1000000, found "1000001"' equal_eggs 2 1000001 1
beyond 'line 2: weight must be 1 to 1000000, found "1000001"' equal_eggs 2 1 1000001
