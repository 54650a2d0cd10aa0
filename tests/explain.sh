#!/bin/sh
ROOT=$(readlink -f -- "$0" 2>/dev/null) || ROOT=$0
ROOT=$(CDPATH='' cd -P -- "$(dirname -- "$ROOT")/.." && pwd) || exit 2
. "$ROOT/tests/lib/all.sh"

usage() {
    echo "usage: explain.sh PROBLEM < input

Shows how the input plays out, step by step, and ends with the right answer.
PROBLEM is a name or a number: $(describe_problems).
Exits 0 with an answer, 1 on bad input, 2 on bad arguments."
}

main() {
    local problem
    case ${1:-} in -h | --help) usage && return ;; esac
    problem=$(find_problem "${1:-}")
    [ $# -eq 1 ] || die "the input comes on stdin: $(quote "$0" "$problem") < $(quote "$2")"
    need_file "$problem" reference.c
    open_workspace
    build "tests/$problem/reference"
    [ ! -t 0 ] || echo "Type or paste an input for $problem:" >&2
    # With nothing temporary left to remove, a signal can go straight to the reference.
    if [ "$BUILT" = "$ROOT/build" ]; then
        close_workspace
        trap - HUP INT QUIT PIPE TERM USR1
        exec "$BUILT/tests/$problem/reference" --explain
    fi
    "$BUILT/tests/$problem/reference" --explain
}

main "$@"
