# What every script starts with: the globals, errors, progress, and small tools.
#
# These are all the globals. Each but PROGRESS is set once, and every other variable is local.
#   ROOT             the project's folder; the script sets it before it loads this file
#   SCRIPT           the script's name, for errors
#   HERE             the user's current folder
#   AT_TERMINAL      true if the report goes to a terminal, or else false
#   PROGRESS         the status line that is on the screen, or nothing
#   DEFAULT_SECONDS  the time limit for each input, if -t is not given
#   TOTAL_MEGABYTES  the memory that all runs together may hold
#   MAKE_COMMAND     the name of GNU make; the Makefile exports it, or the user may set it
#   NEWLINE          a line break
#   SCRATCH          a temporary folder; open_workspace sets it
#   BUILT            the folder that make builds into; open_workspace sets it
# shellcheck disable=SC2034 # used by the other files
SCRIPT=${0##*/}
HERE=$(pwd -P)
if [ -t 1 ] && [ "${TERM:-}" != dumb ]; then
    AT_TERMINAL=true
else
    AT_TERMINAL=false
fi
PROGRESS=''
DEFAULT_SECONDS=10
TOTAL_MEGABYTES=2100 # just over the most that the judge allowed: 2,080, for blizzard in Python
MAKE_COMMAND=${MAKE_COMMAND:-make}
NEWLINE='
'

# die MESSAGE: nothing can be judged, so the script exits 2. The signal carries that out of a
# subshell, so that a caller of $(...) cannot go on to a verdict.
die() {
    show_progress ''
    printf '%s: %s\n' "$SCRIPT" "$*" >&2
    kill -s USR1 $$
    exit 2
}
trap 'exit 2' USR1

# misused MESSAGE: as die, for wrong arguments.
misused() {
    die "$* (try $SCRIPT -h)"
}

# show_progress TEXT: a status line that the next output replaces, on a terminal only. An empty
# TEXT clears it. With no status line it writes nothing, because the line may hold other output.
show_progress() {
    if "$AT_TERMINAL" && [ -t 2 ] && [ -n "$1$PROGRESS" ]; then
        PROGRESS=$1
        printf '\r\033[K%.79s' "$1" >&2
    fi
}

# set_field FOLDER NAME VALUE: a result with named fields is a folder, with a file for each.
set_field() {
    printf '%s\n' "$3" >"$1/$2" || die "cannot write in $1"
}

# field FOLDER NAME: prints the value, or nothing if it was never set.
field() {
    local line
    [ -f "$1/$2" ] || return 0
    while IFS= read -r line; do
        printf '%s\n' "$line"
    done <"$1/$2"
}

# make_folder FOLDER...
make_folder() {
    mkdir -p "$@" || die 'cannot make a temporary folder'
}

# run_awk ARGUMENT...: awk on bytes, whatever the user's locale. A failure is an error.
run_awk() {
    LC_ALL=C awk "$@" || die 'awk failed'
}

# quote WORD...: prints them as a command line, for eval or for the user to paste.
quote() {
    local word gap=''
    for word; do
        case $word in
        *"'"*) word="'$(printf '%s\n' "$word" | LC_ALL=C sed "s/'/'\\\\''/g")'" ;;
        '' | *[!A-Za-z0-9_./:+,@-]*) word="'$word'" ;;
        esac
        printf '%s%s' "$gap" "$word"
        gap=' '
    done
}

# quote_for_user WORD...: as quote, but a path under the current folder is written from there.
quote_for_user() {
    local word
    for word; do
        shift
        case $word in "$HERE"/*/*) word=${word#"$HERE"/} ;; esac
        set -- "$@" "$word"
    done
    quote "$@"
}
