# Runs commands under the guard, limit.c. Call these from the main shell and never inside $(...),
# or the traps cannot stop the command.

# start_guard SECONDS PLACE INPUT STEM COMMAND...: starts it in the background, in the folder
# PLACE. Afterwards $! is the process to wait for. It leaves STEM.stdout, STEM.stderr and
# STEM.ending, which holds what limit.c printed.
start_guard() {
    local seconds="$1" place="$2" input="$3" stem="$4"
    shift 4
    {
        enter "$place" || exit
        exec "$BUILT/tests/lib/limit" -u "$seconds" "$stem.stdout" "$stem.stderr" "$@"
    } <"$input" >"$stem.ending" &
}

# enter PLACE: prepares this process to run a command in that folder, which it makes. PLACE is
# "." for a user's own command, which runs in their folder with their limits.
enter() {
    unset FORCE_COLOR # Node would print a number in colour, even into a file
    [ "$1" != . ] || return 0
    [ -d "$1" ] || mkdir "$1" || return
    cd "$1" || return
    export TMPDIR="$1"
    raise_stack
}

# Deep recursion and large local arrays need more than the usual 8 MB of stack.
raise_stack() {
    ulimit -s 524288 2>/dev/null || ulimit -s "$(ulimit -H -s)"
}

# await_guard PROCESS STEM: waits for it, and dies unless the command could be run. A shell runs
# its traps at once only during wait, which is why every guard is started in the background.
await_guard() {
    local ending
    wait "$1" 2>/dev/null
    { read -r ending && read -r _; } <"$2.ending" || die 'the guard gave no result'
    case $ending in 'cannot run'*) die "$ending" ;; esac
}

# stop_guard PROCESS STEM: stops it and its command, and waits until they are gone.
stop_guard() {
    # A shell that has only just forked would run its parent's traps, and so remove SCRATCH.
    while [ ! -e "$2.ending" ] && kill -0 "$1"; do
        sleep 0
    done
    [ -s "$2.ending" ] || stop_process "$1"
    wait "$1"
    return 0
} 2>/dev/null

# guard SECONDS PLACE INPUT STEM COMMAND...: runs it to its end. Succeeds if the command does.
guard() {
    start_guard "$@"
    await_guard $! "$4"
    [ "$(ending_of "$4")" = 'exit status 0' ]
}

# ending_of STEM: prints how the command ended, in the words of limit.c.
ending_of() {
    head -n 1 "$1.ending"
}
