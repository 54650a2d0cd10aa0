# Where a script keeps its files: the temporary folder, and build/.

# Sets SCRATCH to a folder that goes away, with every running command, however the script ends.
# Sets BUILT to build/, or to a temporary folder if the project's own cannot be written.
open_workspace() {
    SCRATCH=''
    trap 'close_workspace' EXIT
    trap 'close_workspace; exit 2' USR1 # from die
    trap 'close_workspace; exit 129' HUP
    # To die of the signal itself tells a calling loop to stop too.
    trap 'close_workspace; trap - INT; kill -s INT $$; exit 130' INT
    trap 'close_workspace; exit 131' QUIT
    trap 'close_workspace; exit 141' PIPE
    trap 'close_workspace; exit 143' TERM
    SCRATCH=$(new_temporary_folder judge)
    if is_writable "$ROOT/build"; then
        BUILT=$ROOT/build
    else
        ln -s "$ROOT/Makefile" "$ROOT/src" "$ROOT/tests" "$SCRATCH" || die 'cannot make links'
        BUILT=$SCRATCH/build
    fi
}

# Stops what runs in the background, and removes SCRATCH.
close_workspace() {
    local process
    trap '' HUP INT QUIT PIPE TERM USR1
    trap - EXIT
    [ -n "$SCRATCH" ] || return 0
    # Through a file, because $(jobs) is empty in dash.
    {
        jobs -p >"$SCRATCH/jobs"
        while read -r process; do
            stop_process "$process"
        done <"$SCRATCH/jobs"
        wait
    } 2>/dev/null
    rm -rf "$SCRATCH"
    show_progress ''
}

# stop_process PROCESS: ends one that runs in the background, even if Ctrl-Z paused it. A shell that
# has only just forked may lose a signal, so the signal is sent until the process is gone.
stop_process() {
    while kill -s CONT "$1" && kill "$1"; do
        env sleep 0 # waiting for any program makes the shell notice the ones that have ended
    done
}

# new_temporary_folder PREFIX: makes it, and prints its full path.
new_temporary_folder() {
    local folder
    folder=$(mktemp -d "${TMPDIR:-/tmp}/$1.XXXXXX")
    [ -d "$folder" ] || die 'cannot make a temporary folder'
    (CDPATH='' cd -P -- "$folder" && pwd)
}

# is_writable FOLDER: makes the folder if it is missing.
is_writable() {
    [ -d "$1" ] || mkdir -p "$1" 2>/dev/null || return
    [ -w "$1" ]
}

# build PATH...: makes these programs under BUILT, such as tests/lib/limit. Silent unless it fails.
build() {
    local path log
    for path; do
        shift
        set -- "$@" "build/$path"
    done
    log=$(cd "${BUILT%/*}" && "$MAKE_COMMAND" -s "$@" 2>&1 </dev/null) ||
        die "cannot build $*$NEWLINE$log"
}

# keep_case INPUT PATH: saves INPUT and INPUT.out as build/PATH.in and .out, and prints the path
# of the first. If that cannot be written, a new temporary folder takes its place.
keep_case() {
    local stem="$ROOT/build/$2"
    is_writable "${stem%/*}" || stem=$(new_temporary_folder failed)/${2##*/} || exit
    if ! cp "$1" "$stem.in" || ! cp "$1.out" "$stem.out"; then
        rm -f "$stem.in" "$stem.out"
        die 'cannot save the failure'
    fi
    printf '%s\n' "$stem.in"
}
