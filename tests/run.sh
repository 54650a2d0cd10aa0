#!/bin/sh
# run.sh [PROBLEM...]: pipes each tests/PROBLEM/cases/NAME.in through build/PROBLEM, and diffs
# the output against NAME.out. Exits 0 if all passed, 1 if not, and 2 if it cannot run them.
CDPATH='' cd -- "$(dirname -- "$0")/.." || exit 2
export LC_ALL=C
WORK=$(mktemp -d) || exit 2
trap 'rm -rf "$WORK"' EXIT
trap 'exit 2' HUP INT PIPE TERM

# Removes white space, CR included, from the end of each line and of the text.
trim() {
    printf '%s\n' "$(sed 's/[[:space:]]*$//')"
}

# check PROGRAM STEM: returns 0 for a pass. Otherwise says why, and returns 1, or 2 for a loop.
check() {
    (ulimit -c 0 && ulimit -S -t 5 && ulimit -S -f 65536 && "$1" <"$2.in"; exit) \
        >"$WORK/output" 2>"$WORK/errors"
    local status=$?
    if [ "$status" -ne 0 ]; then
        case $(kill -l "$status" 2>/dev/null) in
        *XCPU | *XFSZ) echo "FAIL $2.in: endless loop? It ran or wrote too long." && return 2 ;;
        esac
        echo "FAIL $2.in: exit status $status"
        head -n 5 "$WORK/errors"
        return 1
    fi
    cmp -s "$2.out" "$WORK/output" && return
    [ -f "$2.out" ] || { echo "FAIL $2.in: write its answer in $2.out" && return 1; }
    # The answer may have been saved as UTF-16, or with a byte order mark.
    tr -d '\000\376\377' <"$2.out" | sed "s/^$(printf '\357\273\277')//" | trim >"$WORK/expected"
    tr '\000' '?' <"$WORK/output" | trim >"$WORK/actual"
    diff -u "$WORK/expected" "$WORK/actual" >"$WORK/diff" && [ -s "$WORK/actual" ] && return
    echo "FAIL $2.in: wrong answer (- expected, + actual)"
    sed -n '3,22s/^/    /p' "$WORK/diff"
    return 1
}

passed=0 failed=0
[ $# -gt 0 ] || set -- src/*.c
for name; do
    name=$(basename -- "$name" .c)
    [ -f "src/$name.c" ] || { echo "usage: run.sh [PROBLEM...] (no src/$name.c)" >&2 && exit 2; }
    MAKEFLAGS='' make -s "build/$name" || exit 2
    good=0 bad=0 stopped=''
    for input in tests/"$name"/cases/*.in; do
        [ -e "$input" ] || { echo "FAIL no cases: add $input and .out" && bad=1 && break; }
        check "build/$name" "${input%.in}"
        case $? in
        0) good=$((good + 1)) ;;
        1) bad=$((bad + 1)) ;;
        *) bad=$((bad + 1)) stopped=', the rest not run' && break ;;
        esac
    done
    echo "$name: $good ok, $bad failed$stopped"
    passed=$((passed + good)) failed=$((failed + bad))
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
