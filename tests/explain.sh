#!/bin/sh
usage() {
    cat <<'END'
usage: explain.sh PROBLEM < input

Shows how the input plays out, step by step, and ends with the right answer.

  PROBLEM     gears, blizzard or eggs

Exits 0 with an answer, 1 on bad input, 2 on bad arguments.
END
}

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd) || exit 2
. "$root/tests/lib/common.sh"

choose_problem "$@"
[ $# -eq 1 ] || die "the input comes on stdin: $(quote "$0" "$problem") < $(quote "$2")"
build "build/tests/$problem/reference"
if [ -t 0 ]; then echo "Type or paste an input for $problem:" >&2; fi
exec "$tools/reference" --explain
