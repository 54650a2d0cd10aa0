# From a program and cases to records. Every run of a solution starts here.

# set_limits PROGRAM SECONDS JOBS: makes the folder. Sets the time limit for each case, and how
# many cases may run at once.
set_limits() {
    make_folder "$1/runs"
    set_field "$1" seconds "$2"
    set_field "$1" jobs "$3"
}

# run_cases PROGRAM CASES LIST STOP: runs the cases of the file LIST (see cases.sh). Adds their
# records to PROGRAM/records, and leaves each output in PROGRAM/runs/FILE.stdout and .stderr.
# STOP is first-failure, or second-stop to end at the second TLE or flood.
#
# The records are those of a run of one case at a time. If a case may have suffered from running
# beside others, it and the cases after it run alone.
run_cases() {
    local program="$1" cases="$2" list="$3" stop="$4" jobs
    jobs=$(field "$program" jobs)
    if [ "$jobs" -gt 1 ]; then
        run_at_once "$program" "$cases" "$list" "$stop" "$jobs" && return
        list=$program/rest
    fi
    wait # for a build in the background
    run_at_once "$program" "$cases" "$list" "$stop" 1
}

# run_one_case PROGRAM CASES FILE PROGRESS: as run_cases, for a single case.
run_one_case() {
    set_field "$1" list "$3/$4"
    run_cases "$1" "$2" "$1/list" first-failure
}

# run_at_once PROGRAM CASES LIST STOP JOBS: keeps JOBS cases running, and collects them in order.
# Fails if one must run again alone, and leaves it and the later ones in the list PROGRAM/rest.
run_at_once() {
    local program="$1" cases="$2" list="$3" stop="$4" jobs="$5" seconds file progress record
    local queue='' oldest started=0 collected=0 stopped=0 # a line of queue is PROCESS/FILE/PROGRESS
    seconds=$(field "$program" seconds)
    eval "set -- $(field "$program" command)"
    while true; do
        while [ $((started - collected)) -lt "$jobs" ] && IFS=/ read -r file progress; do
            start_case "$program" "$cases" "$file" "$seconds" "$@"
            queue=$queue$!/$file/$progress$NEWLINE
            started=$((started + 1))
        done
        [ -n "$queue" ] || break
        oldest=${queue%%"$NEWLINE"*}
        file=${oldest#*/}
        file=${file%%/*}
        show_progress "${oldest##*/}"
        await_guard "${oldest%%/*}" "$program/runs/$file"
        make_record "$cases" "$file" "$program/runs/$file" "$seconds" >"$program/record"
        IFS= read -r record <"$program/record" || die 'cannot save a result'
        if [ "$jobs" -gt 1 ] && may_have_suffered "$record"; then
            cancel_cases "$program" "$queue"
            # The rest of the list is still unread on stdin.
            { printf '%s' "$queue" | LC_ALL=C cut -d / -f 2- && cat; } >"$program/rest" ||
                die 'cannot list the cases'
            return 1
        fi
        printf '%s\n' "$record" >>"$program/records" || die 'cannot save a result'
        queue=${queue#*"$NEWLINE"}
        collected=$((collected + 1))
        [ "$stop" != first-failure ] || has_passed "$record" || break
        ! was_stopped "$record" || [ $((stopped += 1)) -lt 2 ] || break
    done <"$list"
    cancel_cases "$program" "$queue"
}

# start_case PROGRAM CASES FILE SECONDS COMMAND...: starts its guard. As on a judge, a source file
# gets an empty folder for each case.
start_case() {
    local stem="$1/runs/$3" input="$2/$3" seconds="$4" place=.
    [ ! -f "$1/source" ] || place=$stem.folder
    shift 4
    start_guard "$seconds" "$place" "$input" "$stem" "$@"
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
