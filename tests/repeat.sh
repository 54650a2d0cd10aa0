#!/bin/sh
usage() {
    echo "usage: repeat.sh [--sanitize] FILE < input

Builds a source file as judge.sh does, and runs it once with nothing hidden or compared.
With --sanitize, C and C++ are built with AddressSanitizer and UBSan.
Exits as the program does, 1 if FILE did not compile, 2 if it could not be run."
}

self=$(readlink -f -- "$0" 2>/dev/null) || self=$0
root=$(CDPATH='' cd -P -- "$(dirname -- "$self")/.." && pwd) || exit 2
. "$root/tests/lib/common.sh"
. "$root/tests/lib/verdict.sh"

with=
case ${1:-} in
-h | --help) usage && exit 0 ;;
--sanitize) with=$sanitizers && shift ;;
esac
if [ $# -ne 1 ] || ! is_source "$1"; then misused 'name one source file'; fi
prepare '' "$1"
[ -z "$with" ] || build_source "$1" "$with" || die 'cannot build with the sanitizers'
show_progress ''
# shellcheck disable=SC2086 # a list of words
cd "$work" && $runner "$entry"
