# From a program and cases to records. Every run of a solution starts here.

# set_limits PROGRAM SECONDS: makes the folder, and sets the time limit for each case.
set_limits() {
    make_folder "$1/runs"
    set_field "$1" seconds "$2"
}

# run_cases PROGRAM CASES LIST STOP: runs the cases of the file LIST (see cases.sh). Adds their
# records to PROGRAM/records, and leaves each output in PROGRAM/runs/FILE.stdout and .stderr.
# STOP is first-failure, or second-stop to end at the second TLE or flood.
run_cases() {
    local program="$1" cases="$2" list="$3" stop="$4" seconds file progress record stopped=0
    seconds=$(field "$program" seconds)
    eval "set -- $(field "$program" command)"
    while IFS=/ read -r file progress; do
        show_progress "$progress"
        start_case "$program" "$cases" "$file" "$seconds" "$@"
        await_guard $! "$program/runs/$file"
        record=$(make_record "$cases" "$file" "$program/runs/$file" "$seconds")
        printf '%s\n' "$record" >>"$program/records" || die 'cannot save a result'
        [ "$stop" != first-failure ] || has_passed "$record" || break
        ! was_stopped "$record" || [ $((stopped += 1)) -lt 2 ] || break
    done <"$list"
}

# start_case PROGRAM CASES FILE SECONDS COMMAND...: starts its guard. As on a judge, a source file
# gets an empty folder for each case.
start_case() {
    local stem="$1/runs/$3" input="$2/$3" seconds="$4" place=.
    [ ! -f "$1/source" ] || place=$stem.folder
    shift 4
    start_guard "$seconds" "$place" "$input" "$stem" "$@"
}

# run_one_case PROGRAM CASES FILE PROGRESS: as run_cases, for a single case.
run_one_case() {
    set_field "$1" list "$3/$4"
    run_cases "$1" "$2" "$1/list" first-failure
}
