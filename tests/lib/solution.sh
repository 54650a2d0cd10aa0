# From the user's arguments to a PROGRAM (see execute.sh) that is ready to run.

# prepare_solution PROBLEM PROGRAM SECONDS JOBS [FILE | COMMAND...]: makes PROGRAM. JOBS is empty
# for the default. Fails if a FILE does not compile.
prepare_solution() {
    local problem="$1" program="$2" seconds="$3" jobs="$4"
    shift 4
    if is_source "$@"; then
        show_progress "building $1"
        set_limits "$program" "$seconds" "$(within_process_limit "${jobs:-$(count_cores)}")"
        set_field "$program" typed "$(quote_for_user "$1")"
        start_build "$1" "$program" ''
        ! can_be_sanitized "$program" || start_sanitized_build "$program"
        finish_build "$program" && return
        need_tools "$program"
        return 1
    fi
    if [ $# -eq 0 ]; then
        has_program "$problem" || misused "give a FILE or COMMAND, as there is no src/$problem.c"
        build "$problem"
        set -- "$BUILT/$problem"
    fi
    # A command runs in the user's folder, and may keep state there.
    set_limits "$program" "$seconds" "$(within_process_limit "${jobs:-1}")"
    check_command "$@"
    set_field "$program" language "$(language_of_command "$1")"
    set_field "$program" command "$(quote "$@")"
    set_field "$program" typed "$(quote_for_user "$@")"
}

# Prints the number of cores. Linux has nproc, and macOS has getconf.
count_cores() {
    nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1
}

# within_process_limit JOBS: prints JOBS, or fewer if each would have under 64 of the user's
# processes and threads. A solution's threads could otherwise leave none for this script.
within_process_limit() {
    local most
    # shellcheck disable=SC3045 # dash has -p where other shells have -u
    most=$(ulimit -u 2>/dev/null || ulimit -p)
    case $most in
    '' | *[!0-9]*) echo "$1" ;;
    *) echo $((most >= 64 * $1 ? $1 : most >= 64 ? most / 64 : 1)) ;;
    esac
}

# check_command COMMAND...: dies, with the likely reason, if it cannot be run.
check_command() {
    local reason
    case $1 in -*) misused "$1 is not a command: options go before the problem" ;; esac
    if is_runnable "$1"; then
        reason=$(why_not_script "$(command -v "$1")")
    else
        reason=$(why_not_program "$1")
    fi
    [ -z "$reason" ] || die "cannot run $(quote_for_user "$1"): $reason"
}

# is_runnable PROGRAM: whether it is an executable file, or the name of one on PATH.
is_runnable() {
    case $1 in
    */*) [ -f "$1" ] && [ -x "$1" ] ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

# why_not_program PROGRAM: prints the likely reason why it is not runnable.
why_not_program() {
    if [ -d "$1" ]; then
        echo 'it is a folder'
    elif [ ! -e "$1" ]; then
        case $1 in
        *' '*) echo 'not found; give the command without quotes around it' ;;
        *) echo 'not found' ;;
        esac
    elif language_of "$1" >/dev/null; then
        echo 'options go before the problem, and one source file alone goes after it' \
            '(tests/README.md shows a loop over several files)'
    elif [ -x "$1" ] && ! is_unbuilt_source "$1"; then
        printf 'not found; try ./%s\n' "$1"
    else
        echo "FILE may be $(describe_languages)." \
            'For anything else, build it and give the command that runs it'
    fi
}

# is_unbuilt_source FILE: on a Windows drive, a source file looks executable like any other.
is_unbuilt_source() {
    case $1 in
    *.kt | *.rs | *.swift | *.go | *.cs | *.rb | *.ts) ;;
    *) language_of "$1" >/dev/null || return ;;
    esac
    [ -z "$(hash_bang_of "$1")" ]
}

# why_not_script FILE: prints why an executable file would fail before its first line, or nothing.
why_not_script() {
    local first second interpreter
    [ -f "$1" ] || return 0
    ! is_unbuilt_source "$1" || why_not_program "$1"
    hash_bang_of "$1" | sed 's/env  *-S/env/' | while read -r first second _; do
        interpreter=$first
        case $first/$second in */env/-* | */env/*=*) ;; */env/?*) interpreter=$second ;; esac
        case $interpreter in
        *"$(printf '\r')") echo 'its #! line ends in CR; save it with LF line ends' ;;
        *) is_runnable "$interpreter" || echo "its #! line needs $interpreter, which is missing" ;;
        esac
    done
}
