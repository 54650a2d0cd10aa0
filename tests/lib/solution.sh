# From the user's arguments to a PROGRAM (see source.sh) that is ready to run.

# prepare_solution PROBLEM PROGRAM SECONDS [FILE | COMMAND...]: makes PROGRAM. For a COMMAND, its
# field "repeat" is that command as the user would type it. Fails if a FILE does not compile.
prepare_solution() {
    local problem="$1" program="$2" seconds="$3"
    shift 3
    if [ $# -eq 0 ]; then
        build "$problem"
        set -- "$BUILT/$problem"
    fi
    set_limits "$program" "$seconds"
    if is_source "$@"; then
        show_progress "building $1"
        build_source "$1" "$program" && return
        need_tools "$program"
        return 1
    fi
    check_command "$1"
    set_field "$program" language "$(language_of_command "$1")"
    set_field "$program" command "$(quote "$@")"
    set_field "$program" repeat "$(quote_for_user "$@")"
}

# check_command PROGRAM: dies, with the likely reason, if it cannot be run.
check_command() {
    local start
    start="cannot run $(quote_for_user "$1")"
    case $1 in
    -*) misused "$1 is not a command: options go before the problem" ;;
    */*) [ ! -f "$1" ] || [ ! -x "$1" ] || return 0 ;;
    *) ! command -v "$1" >/dev/null || return 0 ;;
    esac
    if [ -d "$1" ]; then
        die "$start: it is a folder"
    elif [ ! -e "$1" ]; then
        case $1 in *' '*) die "$start: not found; give the command without quotes around it" ;; esac
        die "$start: not found"
    elif language_of "$1" >/dev/null; then
        die "$start: give a source file alone, with nothing after it"
    elif [ -x "$1" ]; then
        die "$start: not found; try ./$1"
    else
        die "$start: give the command that runs it"
    fi
}
