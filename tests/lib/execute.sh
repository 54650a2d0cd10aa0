# From a program and cases to records. Every run of a solution starts here.
#
# PROGRAM, here and in the steps that follow, is a folder. It holds:
#   command       the command line that runs it
#   seconds       the time limit for each case
#   jobs          how many cases may run at once
#   typed         the FILE or COMMAND, as the user would type it
#   language      its language, if that is known
#   records       a line for each case that has run (see records.sh)
#   runs/         FILE.stdout and FILE.stderr of each case; empty unless it was decisive (see below)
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
# records. STOP is a function, which gets PROGRAM FILE RECORD for each failure before it is added,
# and succeeds to end the run there.
#
# A decisive failure beside other cases runs again alone, and only that run counts. If the result
# changes, or the case ran out of time or memory, all later cases run alone too.
run_cases() {
    local program="$1" cases="$2" list="$3" stop="$4" file progress beside alone
    while [ "$(field "$program" jobs)" -gt 1 ]; do
        run_at_once "$program" "$cases" "$list" "$stop" && return
        beside=$(field "$program" record)
        IFS=/ read -r file progress <"$program/rest"
        run_alone "$program" "$cases" "$file" "$progress"
        alone=$(field "$program" record)
        if ran_out "$alone" || [ "$(result_of "$alone")" != "$(result_of "$beside")" ]; then
            set_field "$program" jobs 1
        fi
        accept_record "$program" "$file" "$alone" "$stop" || return 0
        list=$program/later
        tail -n +2 "$program/rest" >"$list" || die 'cannot list the cases'
    done
    wait # for a build in the background
    run_at_once "$program" "$cases" "$list" "$stop"
}

# at_first_failure: a STOP for run_cases.
at_first_failure() {
    true
}

# at_second_stop PROGRAM FILE RECORD: a STOP for run_cases, at the second TLE or flood.
at_second_stop() {
    was_stopped "$3" && [ "$(count_records "$1" 'output == "stopped"')" -gt 0 ]
}

# run_one_case PROGRAM CASES FILE PROGRESS: runs it alone, adds its record, and keeps its outputs.
run_one_case() {
    run_alone "$@"
    save_record "$1" "$(field "$1" record)"
}

# fails_alone PROGRAM CASES FILE: makes a failed case ready to be shown. Unless it was decisive, it
# runs again, and must give the same result.
fails_alone() {
    [ ! -s "$1/runs/$3.ending" ] || return 0
    run_alone "$1" "$2" "$3" "running ${3%.*} again"
    [ "$(result_of "$(field "$1" record)")" = "$(result_of "$(record_field "$1" "$3" record)")" ]
}

# run_alone PROGRAM CASES FILE PROGRESS: leaves its record in PROGRAM/record.
run_alone() {
    local program="$1" cases="$2" file="$3" seconds
    show_progress "$4"
    seconds=$(field "$program" seconds)
    eval "set -- $(field "$program" command)"
    wait # for a build in the background
    start_case "$program" "$cases" "$file" "$seconds" "$@"
    finish_case "$program" "$cases" "$file" "$seconds" $!
}

# run_at_once PROGRAM CASES LIST STOP: keeps "jobs" cases running, and collects them in order.
# Fails if one must run again alone. It then leaves its record in PROGRAM/record, and it and the
# later cases in the list PROGRAM/rest.
run_at_once() {
    local program="$1" cases="$2" list="$3" stop="$4" jobs seconds file progress record
    local queue='' oldest running=0 # a line of queue is PROCESS/FILE/PROGRESS
    jobs=$(field "$program" jobs)
    seconds=$(field "$program" seconds)
    eval "set -- $(field "$program" command)"
    while true; do
        while [ "$running" -lt "$jobs" ] && IFS=/ read -r file progress; do
            start_case "$program" "$cases" "$file" "$seconds" "$@"
            queue=$queue$!/$file/$progress$NEWLINE
            running=$((running + 1))
        done
        [ -n "$queue" ] || break
        oldest=${queue%%"$NEWLINE"*}
        file=${oldest#*/}
        file=${file%%/*}
        show_progress "${oldest##*/}"
        finish_case "$program" "$cases" "$file" "$seconds" "${oldest%%/*}"
        IFS= read -r record <"$program/record"
        if [ "$jobs" -gt 1 ] && is_decisive "$program" "$file" "$record" "$stop"; then
            cancel_cases "$program" "$queue"
            # The rest of the list is still unread on stdin.
            { printf '%s' "$queue" | LC_ALL=C cut -d / -f 2- && cat; } >"$program/rest" ||
                die 'cannot list the cases'
            return 1
        fi
        queue=${queue#*"$NEWLINE"}
        running=$((running - 1))
        accept_record "$program" "$file" "$record" "$stop" || break
    done <"$list"
    cancel_cases "$program" "$queue"
}

# is_decisive PROGRAM FILE RECORD STOP: whether it is a failure that a report may rest on: the first
# with its verdict, one that ran out of time or memory, or one that ends the run.
is_decisive() {
    ! has_passed "$3" || return
    ran_out "$3" || is_new_verdict "$1" "$3" || "$4" "$1" "$2" "$3"
}

# accept_record PROGRAM FILE RECORD STOP: adds it. Fails if the run ends there.
accept_record() {
    local goes_on=true
    if ! is_decisive "$@"; then
        discard_outputs "$1/runs/$2"
    elif "$4" "$1" "$2" "$3"; then
        goes_on=false
    fi
    save_record "$1" "$3"
    "$goes_on"
}

# discard_outputs STEM: empties the files, which is quicker than starting rm for each case.
discard_outputs() {
    true >"$1.stdout"
    true >"$1.stderr"
    true >"$1.ending"
}

# start_case PROGRAM CASES FILE SECONDS COMMAND...: starts its guard. As on a judge, a source file
# gets an empty folder for each case.
start_case() {
    local stem="$1/runs/$3" input="$2/$3" seconds="$4" place=.
    [ ! -f "$1/source" ] || place=$stem.folder
    shift 4
    start_guard "$seconds" "$place" "$input" "$stem" "$@"
}

# finish_case PROGRAM CASES FILE SECONDS PROCESS: waits for it, and leaves its record in
# PROGRAM/record.
finish_case() {
    local stem="$1/runs/$3"
    await_guard "$5" "$stem"
    [ ! -d "$stem.folder" ] || rm -rf "$stem.folder"
    make_record "$2" "$3" "$stem" "$4" >"$1/record" || die 'cannot save a result'
}

# cancel_cases PROGRAM QUEUE: stops those runs, and clears the way for them to run again.
cancel_cases() {
    local queue="$2" process stem
    while [ -n "$queue" ]; do
        process=${queue%%/*}
        queue=${queue#*/}
        stem=$1/runs/${queue%%/*}
        queue=${queue#*"$NEWLINE"}
        stop_guard "$process" "$stem"
        rm -rf "$stem.folder" "$stem.ending"
    done
}
