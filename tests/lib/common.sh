# What all the scripts share. Set root (the project's folder) and define usage, then source it.
script=${0##*/} here=$(pwd -P) built=${root:?}/build scratch='' running=false at_terminal=false
if [ -t 1 ] && [ "${TERM:-}" != dumb ]; then at_terminal=true; fi

# Exits 2: nothing could be judged.
die() {
    show_progress ''
    printf '%s: %s\n' "$script" "$*" >&2
    exit 2
}

misused() {
    die "$* (try $script -h)"
}

# show_progress TEXT: a status line that the next output replaces, on a terminal only.
show_progress() {
    if "$at_terminal"; then printf '\r\033[K%.79s' "$1"; fi
}

# look_up FILE KEY: sets found to the rest of the line that starts with KEY.
look_up() {
    while read -r key found; do [ "$key" != "$2" ] || return 0; done <"$1"
    found=
}

problems='' choices=''
for file in "$root"/src/*.c; do
    name=${file##*/} && name=${name%.c}
    [ -f "$root/tests/$name/facts.txt" ] || continue
    look_up "$root/tests/$name/facts.txt" number
    problems="$problems $name" choices="${choices:+$choices, }$name ($found)"
done

# choose_problem NAME|NUMBER: sets problem, and home to its folder.
choose_problem() {
    case ${1:-} in
    -h | --help) usage && exit 0 ;;
    '') misused "name a problem: $choices" ;;
    esac
    problem=
    for name in $problems; do
        case "$1|, $choices" in "$name|"* | *", $name ($1)"*) ;; *) continue ;; esac
        [ -z "$problem" ] || die "both $problem and $name have the number $1"
        problem=$name home=$root/tests/$name
    done
    [ -n "$problem" ] || misused "unknown problem \"$1\": choose from $choices"
}

# Prints a line "RULE SWITCH..." for each mistake that the problem's wrong.c can make.
list_mistakes() {
    awk 'NR == FNR { print $1, $1; next } /^[a-z]/' "$home/hints.txt" "$home/forms.txt"
}

# build TARGET...: silent unless it fails. Sets built to the folder that holds the results,
# which is a temporary one if the project's own cannot be written.
build() {
    log=$(cd "${built%/*}" && make -s "$@" 2>&1 </dev/null) && return
    if [ "$built" != "$root/build" ] || [ -w "$built" ]; then
        die "$(printf 'cannot build %s\n%s' "$*" "$log")"
    fi
    make_scratch
    ln -s "$root/Makefile" "$root/src" "$root/tests" "$scratch" || die 'cannot make links'
    built=$scratch/build
    build "$@"
}

# Sets scratch to a folder that goes away, with any running command, however we end.
make_scratch() {
    [ -z "$scratch" ] || return 0
    trap 'clean_up' EXIT
    # To die of the signal itself tells a calling loop to stop too.
    trap 'clean_up; trap - INT; kill -s INT $$; exit 130' INT
    # shellcheck disable=SC2064 # expanded now on purpose
    for signal in HUP/129 QUIT/131 PIPE/141 TERM/143; do trap "clean_up; exit ${signal#*/}" "${signal%/*}"; done
    case ${TMPDIR:-/} in /*) ;; *) TMPDIR=$here/$TMPDIR ;; esac
    scratch=$(mktemp -d "${TMPDIR:-/tmp}/judge.XXXXXX")
    [ -d "$scratch" ] || die 'cannot make a temporary folder'
}

clean_up() {
    trap '' HUP INT QUIT PIPE TERM
    trap - EXIT
    if "$running"; then
        kill -s CONT $! && kill $!
        wait $!
    fi 2>/dev/null
    rm -rf "$scratch"
    show_progress ''
}

# Prints its arguments as a command line that can be pasted into a shell. A path
# under the current folder is written from there.
quote() {
    gap=
    for word; do
        case $word in "$here"/*/*) word=${word#"$here"/} ;; esac
        case $word in
        '' | *[!A-Za-z0-9_./:+,@-]*) word="'$(printf '%s\n' "$word" | sed "s/'/'\\\\''/g")'" ;;
        esac
        printf '%s%s' "$gap" "$word"
        gap=' '
    done
}
