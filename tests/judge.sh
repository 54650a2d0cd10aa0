#!/bin/sh
ROOT=$(readlink -f -- "$0" 2>/dev/null) || ROOT=$0
ROOT=$(CDPATH='' cd -P -- "$(dirname -- "$ROOT")/.." && pwd) || exit 2
. "$ROOT/tests/lib/all.sh"

usage() {
    echo 'usage: judge.sh [-t SECONDS] [-j JOBS] [-d DIR] PROBLEM [FILE | COMMAND...]

Runs a solution on each NAME.in, smallest first, and checks it by NAME.out.'
    describe_arguments '  -d DIR      folder of cases (default: tests/PROBLEM/cases)'
}

# judge PROBLEM FOLDER SECONDS JOBS [FILE | COMMAND...]: prints the report. Fails unless all pass.
judge() {
    local problem="$1" folder="$2" seconds="$3" jobs="$4" kept
    local cases="$SCRATCH/cases" program="$SCRATCH/solution" conclusion="$SCRATCH/conclusion"
    shift 4
    gather_cases "$problem" "$folder" "$cases"
    if ! prepare_solution "$problem" "$program" "$seconds" "$jobs" "$@"; then
        print_report report_compile_error "$program"
        return 1
    fi
    run_cases "$program" "$cases" "$cases/list" at_second_stop
    make_folder "$conclusion"
    if [ -z "$(first_failure "$program")" ]; then
        sanitize_all "$program" "$cases" "$conclusion"
    else
        diagnose "$problem" "$cases" "$program" "$conclusion"
    fi
    kept=$(path_to_repeat "$problem" "$folder" "$cases" "$(field "$conclusion" shown)")
    print_report report_cases "$problem" "$cases" "$program" "$conclusion" "$kept"
    [ -z "$kept" ]
}

# path_to_repeat PROBLEM FOLDER CASES [FILE]: prints a lasting path of that case, exactly as the
# solution got it. If tidying changed the case, the tidied copy is kept.
path_to_repeat() {
    [ -n "$4" ] || return 0
    if cmp -s "$2/$4" "$3/$4"; then
        printf '%s\n' "$2/$4"
    else
        keep_case "$3/$4" "tidied/$1/${4%.*}"
    fi
}

main() {
    local option seconds="$DEFAULT_SECONDS" jobs='' folder='' has_folder=false problem
    while getopts :t:j:d: option; do
        case $option in
        t) check_seconds "$OPTARG" && seconds=$OPTARG ;;
        j) check_jobs "$OPTARG" && jobs=$OPTARG ;;
        d) folder=$OPTARG has_folder=true ;;
        *) asks_for_help "$option" "$OPTARG" && usage && return ;;
        esac
    done
    shift $((OPTIND - 1))
    problem=$(find_problem "${1:-}")
    shift
    "$has_folder" || folder=$ROOT/tests/$problem/cases
    [ -d "$folder" ] || die "no such folder: $folder"
    open_workspace
    build tests/lib/limit tests/lib/compare tests/lib/excerpt tests/lib/tidy
    judge "$problem" "${folder%/}" "$seconds" "$jobs" "$@"
}

main "$@"
