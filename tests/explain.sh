#!/bin/sh
usage() {
    echo "usage: explain.sh PROBLEM < input

Shows how the input plays out, step by step, and ends with the right answer.
PROBLEM is a name or a number: $choices.
Exits 0 with an answer, 1 on bad input, 2 on bad arguments."
}

self=$(readlink -f -- "$0" 2>/dev/null) || self=$0
root=$(CDPATH='' cd -P -- "$(dirname -- "$self")/.." && pwd) || exit 2
. "$root/tests/lib/common.sh"

choose_problem "$@"
[ $# -eq 1 ] || die "the input comes on stdin: $(quote "$0" "$problem") < $(quote "$2")"
build "build/tests/$problem/reference"
if [ -t 0 ]; then echo "Type or paste an input for $problem:" >&2; fi
[ -n "$scratch" ] || exec "$built/tests/$problem/reference" --explain
"$built/tests/$problem/reference" --explain
