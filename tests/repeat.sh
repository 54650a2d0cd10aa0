#!/bin/sh
ROOT=$(readlink -f -- "$0" 2>/dev/null) || ROOT=$0
ROOT=$(CDPATH='' cd -P -- "$(dirname -- "$ROOT")/.." && pwd) || exit 2
. "$ROOT/tests/lib/all.sh"

usage() {
    echo "usage: repeat.sh [--sanitize] FILE < input

Builds a source file as judge.sh does, and runs it once with nothing hidden or compared.
With --sanitize, C and C++ are built with AddressSanitizer and UBSan.
Exits as the program does, 1 if FILE did not compile, 2 if it could not be run."
}

main() {
    local sanitize=false program
    case ${1:-} in
    -h | --help) usage && return ;;
    --sanitize) sanitize=true && shift ;;
    esac
    is_source "$@" || misused 'name one source file'
    open_workspace
    build tests/lib/limit tests/lib/excerpt
    program=$SCRATCH/solution
    show_progress "building $1"
    if ! build_source "$1" "$program"; then
        need_tools "$program"
        print_report report_compile_error "$program"
        return 1
    fi
    if "$sanitize" && can_be_sanitized "$program"; then
        start_sanitized_build "$program"
        finish_sanitized_build "$program" || die 'cannot build or run with the sanitizers'
        program=$program/sanitized
    fi
    show_progress ''
    enter "$program/folder" || die 'cannot enter a temporary folder'
    eval "$(field "$program" command)"
}

main "$@"
