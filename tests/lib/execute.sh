# From a program and cases to records. Every run of a solution starts here.
#
# PROGRAM, here and in the steps that follow, is a folder. It holds:
#   command       the command line that runs it
#   seconds       the time limit for each case
#   jobs          how many cases may run at once
#   typed         the FILE or COMMAND, as the user would type it
#   language      its language, if that is known
#   records       a line for each case that has run (see records.sh)
#   excused       a line for each case that crashed or had a TLE, and then passed alone
#   runs/         FILE.stdout, FILE.stderr and FILE.ending of each case (see accept_case)
# For a source file, it also holds:
#   source        the path of the user's file
#   build/        the folder in which a copy of it is built
#   copy          the name of that copy
#   compiler      the process that builds it
#   build.stderr  the compiler's messages
#   sanitized/    a second PROGRAM, built with the sanitizers
# Any other file in it is temporary, and belongs to the step that writes it.

# set_limits PROGRAM SECONDS JOBS: makes the folder, with no records yet.
set_limits() {
    make_folder "$1/runs"
    set_field "$1" seconds "$2"
    set_field "$1" jobs "$3"
    true >"$1/records"
}

# run_cases PROGRAM CASES LIST STOP: runs the cases of the file LIST (see cases.sh), and adds their
# records in that order. STOP is a function, which gets PROGRAM FILE after each failure, and
# succeeds to end the run there.
#
# Cases run side by side until the first crash or TLE, which the load may have caused, or until one
# goes over its share of the memory. That case and the rest run one at a time.
run_cases() {
    local program="$1" cases="$2" list="$3" stop="$4"
    if [ "$(field "$program" jobs)" != 1 ]; then
        run_side_by_side "$program" "$cases" "$list" "$stop" && return
        set_field "$program" jobs 1
        list=$program/rest
    fi
    run_one_at_a_time "$program" "$cases" "$list" "$stop"
}

# at_first_failure: a STOP for run_cases.
at_first_failure() {
    true
}

# at_second_stop PROGRAM FILE: a STOP for run_cases, at the second TLE, MLE or flood.
at_second_stop() {
    has_records "$1" 'output == "stopped"' 2
}

# run_side_by_side PROGRAM CASES LIST STOP: keeps "jobs" cases running, and accepts them in order.
# Fails at a case that has not answered, and leaves it and the later ones in the list PROGRAM/rest.
# Cases that have started then go on running.
run_side_by_side() {
    local program="$1" cases="$2" list="$3" stop="$4" jobs free processes='' file progress next
    jobs=$(field "$program" jobs)
    free=$jobs
    # The list is read twice: on stdin to accept the cases, and further ahead on 3 to start them.
    # shellcheck disable=SC2094 # nothing writes it
    while IFS=/ read -r file progress; do
        while [ "$free" -gt 0 ] && IFS=/ read -r next _ <&3; do
            start_case "$program" "$cases" "$next" "$jobs" 3<&-
            processes="$processes$! "
            free=$((free - 1))
        done
        show_progress "$progress"
        await_guard "${processes%% *}" "$program/runs/$file"
        processes=${processes#* }
        free=$((free + 1))
        if ! has_answered "$program/runs/$file"; then
            { printf '%s\n' "$file/$progress" && cat; } >"$program/rest" ||
                die 'cannot list the cases'
            return 1
        fi
        accept_case "$program" "$cases" "$file" "$stop" || break
    done <"$list" 3<"$list"
    # After a STOP, the diagnosis may run a case alone, with all the memory.
    for next in $processes; do
        stop_process "$next" 2>/dev/null
    done
}

# run_one_at_a_time PROGRAM CASES LIST STOP: an answer that a case has already given counts.
run_one_at_a_time() {
    local program="$1" cases="$2" list="$3" stop="$4" file progress
    wait # for the cases that are still running, and for a build in the background
    while IFS=/ read -r file progress; do
        show_progress "$progress"
        if [ ! -f "$program/runs/$file.ending" ]; then
            run_case "$program" "$cases" "$file"
        elif ! has_answered "$program/runs/$file"; then
            retry_case "$program" "$cases" "$file"
        fi
        accept_case "$program" "$cases" "$file" "$stop" || break
    done <"$list"
}

# has_answered STEM: whether that run ended in a way that load cannot cause: normally, in a flood,
# or with a sanitizer's error. A bare abort is not one: it also follows a thread that cannot start.
has_answered() {
    local ending
    need_ending "$1"
    read -r ending <"$1.ending"
    case $ending in
    'exit status 0' | flood) return 0 ;;
    memory) return 1 ;; # it had only a share
    esac
    case $(find_error "$1.stderr" AC) in '' | *'(ABRT)') return 1 ;; esac
}

# retry_case PROGRAM CASES FILE: runs it again. If it passes now, notes how it failed before.
retry_case() {
    local ending
    ending=$(ending_of "$1/runs/$3")
    rm -rf "$1/runs/$3.folder"
    run_case "$1" "$2" "$3"
    [ "$ending" != memory ] || return 0 # it only went over its share, which is no failure
    has_passed "$(make_record "$1" "$2" "$3")" || return 0
    printf '%s (%s)\n' "${3%.*}" "$ending" >>"$1/excused" || die 'cannot save a result'
}

# accept_case PROGRAM CASES FILE STOP: adds the record of a run that has ended. Fails if STOP ends
# the run there. To save disk, only that case and the first failure keep their outputs.
accept_case() {
    local program="$1" cases="$2" file="$3" stop="$4" stem="$1/runs/$3" record
    [ ! -d "$stem.folder" ] || rm -rf "$stem.folder"
    record=$(make_record "$program" "$cases" "$file")
    save_record "$program" "$record"
    if ! has_passed "$record"; then
        ! "$stop" "$program" "$file" || return
        [ "$file" != "$(first_failure "$program")" ] || return 0
    fi
    # To empty the files is quicker than to start rm for each case.
    true >"$stem.stdout"
    true >"$stem.stderr"
    true >"$stem.ending"
}

# run_one_case PROGRAM CASES FILE PROGRESS: adds its record, and keeps its outputs.
run_one_case() {
    show_progress "$4"
    run_case "$1" "$2" "$3"
    save_record "$1" "$(make_record "$1" "$2" "$3")"
}

# restore_outputs PROGRAM CASES FILE: runs a failed case again, unless its outputs were kept.
# Fails if the result is not the same.
restore_outputs() {
    local before again
    show_progress "checking ${3%.*}"
    [ -s "$1/runs/$3.ending" ] || run_case "$1" "$2" "$3"
    before=$(record_field "$1" "$3" record | result_of)
    again=$(make_record "$1" "$2" "$3" | result_of)
    [ "$again" = "$before" ]
}

# run_case PROGRAM CASES FILE: runs it alone, to its end.
run_case() {
    start_case "$1" "$2" "$3" 1
    await_guard $! "$1/runs/$3"
}

# start_case PROGRAM CASES FILE JOBS: starts its guard, as one of JOBS. As on a judge, a source file
# gets a new folder for each case.
start_case() {
    local stem="$1/runs/$3" place=. seconds
    read -r seconds <"$1/seconds"
    [ ! -f "$1/source" ] || place=$stem.folder
    start_guard "$seconds" "$4" "$place" "$2/$3" "$stem" "$(field "$1" command)"
}
