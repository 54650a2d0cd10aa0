#!/bin/sh
ROOT=$(readlink -f -- "$0" 2>/dev/null) || ROOT=$0
ROOT=$(CDPATH='' cd -P -- "$(dirname -- "$ROOT")/.." && pwd) || exit 2
. "$ROOT/tests/lib/all.sh"

usage() {
    echo 'usage: stress.sh [-t SECONDS] [-j JOBS] [-n COUNT] [-s SEED]
                 PROBLEM [FILE | COMMAND...]

Runs a solution against the reference on random inputs, from small to large.
Stops at the first failure, and saves it in build/failed/PROBLEM.'
    describe_arguments '  -n COUNT    number of inputs (default: 1000)
  -s SEED     another seed gives other inputs (default: 1)'
}

# stress PROBLEM COUNT SEED SECONDS JOBS [FILE | COMMAND...]: prints the report.
# Fails unless all pass.
stress() {
    local problem="$1" count="$2" seed="$3" seconds="$4" jobs="$5" shown round kept=''
    local cases="$SCRATCH/cases" program="$SCRATCH/solution" conclusion="$SCRATCH/conclusion"
    shift 5
    if ! prepare_solution "$problem" "$program" "$seconds" "$jobs" "$@"; then
        print_report report_compile_error "$program"
        return 1
    fi
    make_folder "$conclusion"
    if run_inputs "$problem" "$count" "$seed" "$cases" "$program"; then
        note_duplicates "$problem" "$count" "$conclusion"
    else
        diagnose_one "$problem" "$cases" "$program" "$conclusion"
        shown=$(field "$conclusion" shown)
        round=$(count_runs "$program")
        kept=$(keep_case "$cases/$shown" "failed/$problem/seed-$seed-input-$round-of-$count")
    fi
    print_report report_stress "$problem" "$cases" "$program" "$conclusion" "$kept" "$count" "$seed"
    [ -z "$kept" ]
}

# run_inputs PROBLEM COUNT SEED CASES PROGRAM: adds records until one fails, and then fails.
# The inputs are made a batch at a time, and CASES is left with the last batch. The checksum of
# every input is added to SCRATCH/checksums.
run_inputs() {
    local problem="$1" count="$2" seed="$3" cases="$4" program="$5" first=1 last jobs
    jobs=$(field "$program" jobs)
    while [ "$first" -le "$count" ]; do
        last=$((first + 16 * jobs - 1))
        [ "$last" -le "$count" ] || last=$count
        rm -rf "$cases" "$program/runs"
        make_folder "$cases" "$program/runs"
        make_inputs "$problem" "$count" "$seed" "$cases" "$first" "$last"
        (cd "$cases" && cksum ./*.in) >>"$SCRATCH/checksums" || die 'cksum failed'
        run_cases "$program" "$cases" "$cases/list" at_first_failure
        has_passed "$(tail -n 1 "$program/records")" || return
        first=$((last + 1))
    done
}

# make_inputs PROBLEM COUNT SEED CASES FIRST LAST: fills CASES (see lib/cases.sh) with those rounds.
make_inputs() {
    local tools="$BUILT/tests/$1" count="$2" seed="$3" cases="$4" round="$5" file
    while [ "$round" -le "$6" ]; do
        file="input $round.in"
        "$tools/generate" "$seed" "$round" "$count" >"$cases/$file" || die 'the generator failed'
        "$tools/reference" --strict <"$cases/$file" >"$cases/$file.out" ||
            die "the reference failed on input $round of $count, seed $seed"
        echo "$file/input $round of $count" >>"$cases/list" || die 'cannot list the inputs'
        round=$((round + 1))
    done
}

# note_duplicates PROBLEM COUNT CONCLUSION: for a run that passed. One input that passes many times
# is no evidence, so that is an error. A few may be all that a problem has, so that is only noted.
note_duplicates() {
    local problem="$1" count="$2" conclusion="$3" different
    # shellcheck disable=SC2016 # awk's own fields
    different=$(run_awk '!seen[$1, $2]++ { count++ } END { print count }' <"$SCRATCH/checksums")
    if [ "$different" = 1 ] && [ "$count" -gt 1 ]; then
        die "tests/$problem/generate.c printed the same input in all $count rounds" \
            '(one possible cause: it ignores ROUND, and SEED is the same in every round;' \
            'see tests/lib/generate.h)'
    fi
    [ $((2 * different)) -lt "$count" ] || return 0
    set_field "$conclusion" duplicates "only $different of the $count inputs were different"
}

main() {
    local option seconds="$DEFAULT_SECONDS" jobs='' count=1000 seed=1 problem
    while getopts :t:j:n:s: option; do
        case $option in
        t) check_seconds "$OPTARG" && seconds=$OPTARG ;;
        j) check_jobs "$OPTARG" && jobs=$OPTARG ;;
        n) count=$OPTARG ;;
        s) seed=$OPTARG ;;
        *) asks_for_help "$option" "$OPTARG" && usage && return ;;
        esac
    done
    shift $((OPTIND - 1))
    case $count in
    '' | *[!0-9]* | 0* | ??????????*)
        misused "-n needs a count from 1 to 999999999, not \"$count\""
        ;;
    esac
    case $seed in
    '' | *[!0-9]* | ????????????????????*) misused "-s needs up to 19 digits, not \"$seed\"" ;;
    esac
    problem=$(find_problem "${1:-}")
    shift
    need_file "$problem" generate.c
    need_file "$problem" reference.c
    open_workspace
    build tests/lib/limit tests/lib/compare tests/lib/excerpt \
        "tests/$problem/generate" "tests/$problem/reference"
    stress "$problem" "$count" "$seed" "$seconds" "$jobs" "$@"
}

main "$@"
