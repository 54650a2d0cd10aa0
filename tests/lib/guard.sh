# Runs commands under the guard, limit.c. Call these from the main shell and never inside $(...),
# or the traps cannot stop the command.

# start_guard SECONDS JOBS PLACE INPUT STEM COMMAND-LINE: starts it in the background, in the folder
# PLACE, as one of JOBS that share the memory. Afterwards $! is the process to wait for. It leaves
# STEM.stdout, STEM.stderr and STEM.ending, which holds what limit.c printed.
start_guard() {
    local seconds="$1" megabytes=$((TOTAL_MEGABYTES / $2)) place="$3" input="$4" stem="$5"
    eval "set -- $6"
    {
        enter "$place" || exit
        exec "$BUILT/tests/lib/limit" -u "$seconds" "$megabytes" "$stem.stdout" "$stem.stderr" "$@"
    } <"$input" >"$stem.ending" &
}

# enter PLACE: prepares this process to run a command in that folder, which it makes. PLACE is
# "." for a user's own command, which runs in their folder with their limits.
enter() {
    unset FORCE_COLOR # Node would print a number in colour, even into a file
    [ "$1" != . ] || return 0
    [ -d "$1" ] || make_run_folder "$1" || return
    cd "$1" || return
    export TMPDIR="$1"
    raise_stack
}

# make_run_folder FOLDER: the judge let a solution open "dev/stdin", with no leading slash. Few
# solutions do, so a link that cannot be made is no error.
make_run_folder() {
    mkdir "$1" "$1/dev" || return
    ln -s /dev/stdin "$1/dev/stdin" 2>/dev/null || true
}

# Deep recursion and large local arrays need more than the usual 8 MB of stack.
raise_stack() {
    ulimit -s 524288 2>/dev/null || ulimit -s "$(ulimit -H -s)"
}

# await_guard PROCESS STEM: a shell runs its traps at once only during wait, which is why every
# guard is started in the background.
await_guard() {
    wait "$1" 2>/dev/null
    need_ending "$2"
}

# need_ending STEM: for a guard that has ended. Dies unless its command could be run.
need_ending() {
    local ending
    { read -r ending && read -r _; } <"$1.ending" || die 'the guard gave no result'
    case $ending in 'cannot run'*) die "$ending" ;; esac
}

# ending_of STEM: prints how the command ended, in the words of limit.c.
ending_of() {
    head -n 1 "$1.ending"
}
