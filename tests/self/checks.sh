# What the suites are written with. A test is a subshell that starts with its sentence:
#
#     ( check 'a plain answer is AC'
#         judge sum echo 2
#         prints 0 'AC*'
#     )
#
# It runs in an empty folder, and fails at its first command that fails.

# The globals of the suites.
PROJECT=$SCRATCH/project # the built copy under test; copy_project gives a test its own
GUARD=$PROJECT/build/tests/lib/limit
TERMINAL=$PROJECT/build/tests/self/terminal
SOURCES=$PROJECT/tests/self/sources
TALLY=$SCRATCH/tally # a line for each test that started, passed or was skipped
export GUARD TERMINAL SOURCES TERM=xterm NO_COLOR=''

# check SENTENCE: starts a test.
check() {
    local folder
    echo started >>"$TALLY"
    folder=$(mktemp -d "$SCRATCH/test.XXXXXX") || exit
    cd "$folder" || exit
    mkdir tmp || exit
    export TMPDIR="$PWD/tmp"
    printf '%s\n' "$1" >sentence
    exec 8>&1 >log 2>&1
    trap 'end_check $?' EXIT
    set -e
}

# end_check STATUS: a failure shows why, and what the last run printed.
end_check() {
    set +e
    if [ "$1" -eq 0 ]; then
        echo passed >>"$TALLY"
        return
    fi
    printf 'FAIL %s\n' "$(cat sentence)" >&8
    cat log out err 2>/dev/null | head -n 40 | sed 's/^/    /' >&8
}

# fail REASON
fail() {
    printf '%s\n' "$*"
    exit 1
}

# needs WHAT COMMAND...: skips the test unless the command works within a few seconds.
needs() {
    local what="$1"
    shift
    [ "$("$GUARD" 10 "$TOTAL_MEGABYTES" out err "$@")" != 'exit status 0' ] || return 0
    echo "skipped: $(cat sentence) (needs $what)" >&8
    echo skipped >>"$TALLY"
    trap - EXIT
    exit 0
}

# needs_sanitizers COMPILER: some are known to hang at the start, which needs cuts short.
needs_sanitizers() {
    echo 'int main(void) { return 0; }' >empty.c
    needs "the sanitizers of $1" sh -c '$0 -fsanitize=address,undefined -o empty empty.c' "$1"
    needs "the sanitizers of $1" env ASAN_OPTIONS=detect_leaks=0 ./empty
}

needs_gnu_cxx() {
    needs g++ sh -c '${CXX:-c++} --version | grep "Free Software"'
}

# run COMMAND...: leaves the files out, err and ending, for the assertions below.
run() {
    "$GUARD" 300 "$TOTAL_MEGABYTES" out err "$@" >ending 8>&-
}

# script NAME ARGUMENT...: runs tests/NAME.sh. PATH picks the shell.
script() {
    local name="$1"
    shift
    run sh "$PROJECT/tests/$name.sh" "$@"
}

judge() {
    script judge "$@"
}

stress() {
    script stress "$@"
}

# at_terminal_raw NAME ARGUMENT...: as script, but at a terminal. out gets every byte written.
at_terminal_raw() {
    local name="$1"
    shift
    run "$TERMINAL" sh "$PROJECT/tests/$name.sh" "$@"
}

# at_terminal NAME ARGUMENT...: the same without colour, and out gets what stays on the screen.
at_terminal() {
    (NO_COLOR=1 && at_terminal_raw "$@")
    sed 's/.*\[K//' out >screen
    mv screen out
}

# run_printed LABEL: runs the command that the last report printed after that label.
run_printed() {
    run sh -c "$(sed -n "s/^ *$1: *//p" out)"
}

# exits STATUS: the last run ended so. A crash or a hang is never a pass.
exits() {
    holds ending "exit status $1"
}

# holds FILE PATTERN: all of the file's text matches the shell pattern.
holds() {
    # shellcheck disable=SC2254 # meant as a pattern
    case $(cat "$1") in
    $2) ;;
    *) fail "$1 should match \"$2\", but starts \"$(head -n 1 "$1")\"" ;;
    esac
}

# is_empty FILE
is_empty() {
    [ ! -s "$1" ] || fail "$1 should be empty"
}

# prints STATUS PATTERN: the last run wrote this on stdout, and nothing on stderr.
prints() {
    exits "$1"
    holds out "$2"
    is_empty err
}

# complains STATUS PATTERN: the last run wrote this on stderr, and nothing on stdout.
complains() {
    exits "$1"
    holds err "$2"
    is_empty out
}

# never_says REGEX: the last run printed something, and no line of it matches.
never_says() {
    [ -s out ] || fail 'nothing was printed'
    ! grep -E -e "$1" out || fail "no line should match $1"
}

# fits_the_screen: out fits 80 by 24, with a row left for the next prompt. Call enter_project
# before the run, or the length of TMPDIR counts too.
fits_the_screen() {
    awk '{ rows += 1 + int((length($0) - 1) / 80) } END { exit rows > 23 }' out ||
        fail 'the report does not fit 80 by 24'
}

# is_plain_line FILE: it is one line of printable ASCII.
is_plain_line() {
    [ "$(LC_ALL=C tr -d ' -~' <"$1" | wc -c)" -eq 1 ] || fail "$1 is not one plain line"
}

# answers PROBLEM ANSWER: the program and its reference both give this for the file "in".
answers() {
    local solver
    for solver in "$1" "tests/$1/reference"; do
        run "$PROJECT/build/$solver" <in
        prints 0 "$2"
        echo "$2" | cmp - out
    done
}

# rejects PROBLEM PATTERN: both reject the file "in", and the program says this.
rejects() {
    run "$PROJECT/build/tests/$1/reference" <in
    complains 1 "$(title_of "$1"): *"
    is_plain_line err
    run "$PROJECT/build/$1" <in
    complains 1 "$(title_of "$1"): $2"
    is_plain_line err
}

# title_of PROBLEM: prints the name that its program gives itself in errors.
title_of() {
    sed -n 's/^#define PROGRAM "\(.*\)"/\1/p' "$PROJECT/src/$1.c"
}
