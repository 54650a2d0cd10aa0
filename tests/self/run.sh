#!/bin/sh
# run.sh [SUITE...]: the project's tests of itself. A suite is a file NAME.sh in this folder.
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd) || exit 2
. "$root/tests/lib/common.sh"

# shellcheck disable=SC2034 # for the suites
problems='gears blizzard eggs'
passed=0 failed=0

# check SENTENCE COMMAND...: one test. A failure shows what the last run did.
check() {
    sentence=$1
    shift
    if "$@" >log 2>&1; then
        passed=$((passed + 1))
        return
    fi
    failed=$((failed + 1))
    printf 'FAIL %s\n    last run: %s\n' "$sentence" "$ending"
    head -n 20 log out err | sed 's/^/    /'
}

# run COMMAND...: guards against a hang, sets ending, and leaves the files out and err.
run() {
    ending=$("$root/build/tests/lib/limit" 120 out err "$@")
}

# exits STATUS COMMAND...: a crash never counts as the status that was expected.
exits() {
    status=$1
    shift
    run "$@" && [ "$ending" = "exit status $status" ]
}

# holds FILE PATTERN: all of the file's text matches the shell pattern.
holds() {
    # shellcheck disable=SC2254 # meant as a pattern
    case $(cat "$1") in $2) ;; *) return 1 ;; esac
}

# prints STATUS PATTERN COMMAND...: on stdout, with nothing on stderr.
prints() {
    status=$1 pattern=$2
    shift 2
    exits "$status" "$@" && holds out "$pattern" && [ ! -s err ]
}

# complains STATUS PATTERN COMMAND...: on stderr, with nothing on stdout.
complains() {
    status=$1 pattern=$2
    shift 2
    exits "$status" "$@" && holds err "$pattern" && [ ! -s out ]
}

# The next two feed the file "in" to a problem's program and to its reference.
# answers PROBLEM ANSWER
answers() {
    for solver in "$root/build/$1" "$root/build/tests/$1/reference"; do
        exits 0 "$solver" <in && echo "$2" | cmp - out && [ ! -s err ] || return
    done
}

# refuses PROBLEM PATTERN: in one line of plain text. The reference has its own words.
refuses() {
    complains 1 "$1: *" "$root/build/tests/$1/reference" <in && is_plain_line err &&
        complains 1 "$1: $2" "$root/build/$1" <in && is_plain_line err
}

is_plain_line() {
    [ "$(LC_ALL=C tr -d ' -~' <"$1" | wc -c)" -eq 1 ]
}

# Sets copy to an unbuilt copy of the project, for tests that write under build/.
copy_project() {
    copy="$scratch/it's a copy"
    rm -rf "$copy"
    mkdir "$copy" && cp -R "$root/Makefile" "$root/src" "$root/tests" "$copy"
}

for source in "$root"/tests/*/*.c; do
    source=${source#"$root"/}
    targets="${targets:-all} build/${source%.c}"
done
# shellcheck disable=SC2086 # a list of words
build $targets
make_scratch
cd "$scratch" && : >out && : >err && ending=none || exit 2
exec </dev/null

[ $# -gt 0 ] || set -- cases input limits judge stress explain make
for suite; do
    # shellcheck source=/dev/null
    . "$root/tests/self/$suite.sh"
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
