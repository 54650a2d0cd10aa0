# The arguments that judge.sh and stress.sh share.

# describe_arguments OPTIONS: prints the end of the usage text, around the script's own options.
describe_arguments() {
    printf '%s\n' "
  PROBLEM     a name or a number: $(describe_problems)
  FILE        source in $(describe_languages), such as my.cpp
  COMMAND     any other program, such as ./a.out (default: our own program)
  -t SECONDS  time limit for each input (default: $DEFAULT_SECONDS; 0.5 works)
  -j JOBS     inputs at once (default: every core for a FILE, 1 for a COMMAND)
$1

Exits 0 if all passed, 1 on a failure or a compile error, 2 if it cannot judge."
}

# check_seconds VALUE: dies unless it suits -t.
check_seconds() {
    case $1 in
    *[!0-9.]* | *.*.*) misused "-t needs a number of seconds, not \"$1\"" ;;
    *[1-9]*) ;;
    *) misused '-t needs more than 0 seconds' ;;
    esac
}

# check_jobs VALUE: dies unless it suits -j.
check_jobs() {
    case $1 in
    '' | *[!0-9]* | 0* | ????*) misused "-j needs a number from 1 to 999, not \"$1\"" ;;
    esac
}

# asks_for_help OPTION LETTER: takes a result of getopts that the script has no use for.
# Succeeds for -h and --help, and dies on any other.
asks_for_help() {
    case $1$2 in
    '?h' | '?-') ;;
    :*) misused "-$2 needs a value" ;;
    *) misused "unknown option -$2" ;;
    esac
}
