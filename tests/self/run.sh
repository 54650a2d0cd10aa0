#!/bin/sh
# run.sh [SUITE...]: the project's tests of itself. With no arguments, all run but the slow one.
ROOT=$(CDPATH='' cd -P -- "$(dirname -- "$0")/../.." && pwd) || exit 2
. "$ROOT/tests/lib/all.sh"
open_workspace
. "$ROOT/tests/self/checks.sh"
. "$ROOT/tests/self/fixtures.sh"

# Prints the names of the suites that run by default.
list_suites() {
    local file
    for file in "$ROOT"/tests/self/*.sh; do
        case ${file##*/} in
        run.sh | checks.sh | fixtures.sh | bench.sh | slow.sh) ;;
        *) basename "$file" .sh ;;
        esac
    done
}

# count WORD: prints how many lines of the tally end in that word.
count() {
    grep -c "$1\$" "$TALLY"
}

# run_suite NAME PASSED TRIED: adds its tests to the tally, and prints a line about them. PASSED and
# TRIED are the counts of the suites before it.
run_suite() {
    local suite="$1" passed="$2" tried="$3" good bad
    (
        # shellcheck source=/dev/null
        . "$ROOT/tests/self/$suite.sh"
        echo "$suite finished" >>"$TALLY"
    ) </dev/null
    good=$(($(count passed) - passed))
    bad=$(($(count started) - $(count skipped) - tried - good))
    if ! grep -qx "$suite finished" "$TALLY" || [ $((good + bad)) -eq 0 ]; then
        echo "FAIL $suite ran no checks, or stopped early"
        echo started >>"$TALLY"
    elif [ "$bad" -eq 0 ]; then
        echo "$suite: $good checks: ok"
    else
        echo "$suite: $((good + bad)) checks: $bad FAILED"
    fi
}

main() {
    local suite passed=0 tried=0
    for suite; do
        [ -f "$ROOT/tests/self/$suite.sh" ] || die "no such suite: $suite"
    done
    check_only_problem
    make_project || die 'cannot build a copy of the project'
    for suite; do
        run_suite "$suite" "$passed" "$tried"
        passed=$(count passed)
        tried=$(($(count started) - $(count skipped)))
    done
    echo "$passed passed, $((tried - passed)) failed"
    [ "$passed" -eq "$tried" ] && [ "$passed" -gt 0 ]
}

# shellcheck disable=SC2046 # a list of words
[ $# -gt 0 ] || set -- $(list_suites)
main "$@"
