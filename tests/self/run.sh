#!/bin/sh
# run.sh [SUITE...]: the project's tests of itself. Every other NAME.sh in this folder is a
# suite, except bench.sh. With no arguments, all run but the slow one.
# shellcheck disable=SC2046,SC2086 # lists of words
root=$(CDPATH='' cd -P -- "$(dirname -- "$0")/../.." && pwd) || exit 2
. "$root/tests/lib/common.sh"

build all $(cd "$root" && printf 'build/%s\n' tests/*/*.c | sed 's/\.c$//')
. "$root/tests/lib/checks.sh"
make_scratch
[ $# -gt 0 ] || set -- cases $(cd "$root/tests/self" && printf '%s\n' *.sh | sed 's/\.sh$//' |
    grep -vx -e run -e bench -e slow -e cases)

passed=0 failed=0
for suite; do
    [ -f "$root/tests/self/$suite.sh" ] || die "no such suite: $suite"
    folder=$(mktemp -d "$scratch/$suite.XXXXXX") && tally=$folder.tally && : >"$tally" || exit 2
    (
        cd "$folder" && mkdir tmp && export TMPDIR="$folder/tmp" TERM=xterm NO_COLOR='' || exit
        use $problems
        # shellcheck source=/dev/null
        . "$root/tests/self/$suite.sh"
        grep -q . "$tally" && echo finished >>"$tally"
    ) </dev/null
    good=$(grep -c passed "$tally") bad=$(grep -c failed "$tally")
    grep -q finished "$tally" || { echo "FAIL $suite ran no checks, or stopped early" && bad=$((bad + 1)); }
    if [ "$bad" -eq 0 ]; then state=ok; else state="$bad FAILED"; fi
    echo "$suite: $((good + bad)) checks: $state"
    passed=$((passed + good)) failed=$((failed + bad))
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
