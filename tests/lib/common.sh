# shellcheck shell=sh
# What the scripts share. Set root (the project's folder) and define usage, then source it.
: "${root:?}"
script=${0##*/}

# Nothing could be judged.
die() {
    clear_progress
    printf '%s: %s\n' "$script" "$*" >&2
    exit 2
}

misused() {
    die "$* (try $script -h)"
}

at_terminal() {
    [ -t 1 ] && [ "${TERM:-}" != dumb ]
}

# show_progress TEXT: a status line that the next output replaces, on a terminal only.
show_progress() {
    if at_terminal; then printf '\r\033[K%s' "$1"; fi
}

clear_progress() {
    show_progress ''
}

# choose_problem NAME: sets problem, and tools to the folder of its built helpers.
choose_problem() {
    case ${1:-} in
    gears | blizzard | eggs) ;;
    -h | --help) usage && exit 0 ;;
    '') misused 'name a problem: gears, blizzard or eggs' ;;
    *) misused "unknown problem \"$1\": choose gears, blizzard or eggs" ;;
    esac
    problem=$1
    # shellcheck disable=SC2034 # for the scripts that source this file
    tools=$root/build/tests/$problem
}

# build TARGET...: silent unless it fails.
build() {
    build_log=$(cd "$root" && make -s "$@" 2>&1 </dev/null) ||
        die "$(printf 'cannot build %s\n%s' "$*" "$build_log")"
}

# Sets scratch to a folder that goes away, with any running command, however we end.
make_scratch() {
    scratch='' running=''
    trap 'clean_up' EXIT
    trap 'exit 129' HUP
    trap 'exit 130' INT
    trap 'exit 131' QUIT
    trap 'exit 141' PIPE
    trap 'exit 143' TERM
    scratch=$(mktemp -d "${TMPDIR:-/tmp}/judge.XXXXXX") || die 'cannot make a temporary folder'
}

clean_up() {
    trap '' HUP INT QUIT PIPE TERM
    if [ -n "$running" ]; then
        kill "$running"
        wait "$running"
    fi 2>/dev/null
    rm -rf "$scratch"
    clear_progress
}

# Prints its arguments as a command line that can be pasted into a shell. A path
# under the current folder is written from there.
quote() {
    gap=
    for word; do
        case $word in "$PWD"/*/*) word=${word#"$PWD"/} ;; esac
        case $word in
        '' | *[!A-Za-z0-9_./:=+,@-]*) word="'$(printf '%s\n' "$word" | sed "s/'/'\\\\''/g")'" ;;
        esac
        printf '%s%s' "$gap" "$word"
        gap=' '
    done
}
