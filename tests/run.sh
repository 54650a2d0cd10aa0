#!/bin/sh
# run.sh [PROBLEM...]: pipes each tests/PROBLEM/cases/NAME.in through build/PROBLEM, and diffs
# the output against NAME.out. Exits 0 if all passed, 1 if not, and 2 if it cannot run them.

passed=0
failed=0

# test_problem NAME: runs each of its cases, and adds them to the totals.
test_problem() {
    local name="$1" good=0 bad=0 note='' input status
    for input in tests/"$name"/cases/*.[iI][nN]; do
        if [ ! -e "$input" ]; then
            echo "FAIL no cases: add tests/$name/cases/NAME.in and NAME.out"
            bad=1
            break
        fi
        run_program "build/$name" "$input"
        status=$?
        if check_status "$input" "$status" && check_output "$input"; then
            good=$((good + 1))
        else
            bad=$((bad + 1))
        fi
        if hit_a_limit "$status"; then
            note=', the rest not run'
            break
        fi
    done
    echo "$name: $good ok, $bad failed$note"
    passed=$((passed + good))
    failed=$((failed + bad))
}

# run_program PROGRAM INPUT: returns its exit status. The limits end an endless loop. On a system
# that cannot set one, the program runs without it.
run_program() {
    (
        ulimit -c 0 2>/dev/null        # no core file
        ulimit -S -t 5 2>/dev/null     # seconds of CPU time
        ulimit -S -f 65536 2>/dev/null # blocks of output
        "$1" <"$2"
        exit # so that this shell reports a crash, into the file of errors
    ) >"$WORK/output" 2>"$WORK/errors"
}

# hit_a_limit STATUS: a status above 128 stands for a signal.
hit_a_limit() {
    if [ "$1" -le 128 ]; then
        return 1
    fi
    kill -l "$1" 2>/dev/null | grep -q -e XCPU -e XFSZ
}

# check_status INPUT STATUS: fails, and says why, unless the program ended normally.
check_status() {
    if [ "$2" -eq 0 ]; then
        return 0
    elif hit_a_limit "$2"; then
        blame "$1: endless loop? It ran or wrote too long (exit status $2)."
    else
        blame "$1: exit status $2"
        head -n 5 "$WORK/errors"
    fi
    return 1
}

# check_output INPUT: fails, and shows the diff, unless the program printed the answer.
check_output() {
    local answer="${1%.*}.out"
    if [ ! -f "$answer" ]; then
        answer=${1%.*}.OUT
    fi
    if [ ! -s "$answer" ]; then
        echo "FAIL $1: write its answer in ${1%.*}.out"
        return 1
    fi
    # Nearly every answer matches byte for byte, and cmp is much quicker than tidying.
    if cmp -s "$answer" "$WORK/output" || diff_tidied "$answer" >"$WORK/diff"; then
        return 0
    fi
    blame "$1: wrong answer (- expected, + actual)"
    sed -n '3,22s/^/    /p' "$WORK/diff"
    return 1
}

# blame TEXT: prints a failure of the program, unless a full disk may have caused it.
blame() {
    if ! printf '%65536s' '' 2>/dev/null >"$WORK/room"; then
        echo "run.sh: cannot write in the temporary folder $WORK; is the disk full?" >&2
        exit 2
    fi
    rm "$WORK/room"
    echo "FAIL $1"
}

# diff_tidied ANSWER: prints how the output differs from it. No output at all is never right.
diff_tidied() {
    tidy_answer "$1" >"$WORK/expected"
    tr '\000' '?' <"$WORK/output" | trim_ends >"$WORK/actual"
    diff -u "$WORK/expected" "$WORK/actual" && grep -q . "$WORK/actual"
}

# tidy_answer FILE: prints it without what an editor or a web page may add: the extra bytes of
# UTF-16, invisible characters, and white space at the ends of lines or around a single word.
tidy_answer() {
    local invisible # a byte order mark, a no-break space or a zero-width space
    invisible=$(printf '\357\273\277|\302\240|\342\200\213')
    tr -d '\000\376\377' <"$1" |
        sed -E "1s/^($invisible)+//; s/$invisible/ /g" |
        trim_ends >"$WORK/answer"
    if [ "$(awk '{ words += NF } END { print words }' "$WORK/answer")" = 1 ]; then
        awk 'NF { print $1 }' "$WORK/answer"
    else
        cat "$WORK/answer"
    fi
}

# Removes white space, CR included, from the end of each line and of the text.
trim_ends() {
    printf '%s\n' "$(sed 's/[[:space:]]*$//')"
}

CDPATH='' cd -- "$(dirname -- "$0")/.." || exit 2
export LC_ALL=C
WORK=$(mktemp -d) || exit 2
trap 'rm -rf "$WORK"' EXIT
trap 'exit 2' HUP INT PIPE TERM

if [ $# -eq 0 ]; then
    set -- src/*.c
fi
for name; do
    name=$(basename -- "$name" .c)
    if [ ! -f "src/$name.c" ]; then
        echo "usage: run.sh [PROBLEM...] (no src/$name.c)" >&2
        exit 2
    fi
    MAKEFLAGS='' "${MAKE_COMMAND:-make}" -s "build/$name" || exit 2
    test_problem "$name"
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
