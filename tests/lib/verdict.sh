# Runs a solution on one input and gives the verdict, for judge.sh and stress.sh.
. "$root/tests/lib/source.sh"
. "$root/tests/lib/report.sh"
seconds=10 work=. most_time=-1 most_memory=0

# describe_arguments OPTIONS: the end of the usage text.
describe_arguments() {
    echo "  PROBLEM     a name or a number: $choices
  FILE        source in C, C++, Java, Python or JavaScript, such as my.cpp
  COMMAND     any other program, such as ./a.out (default: our own program)
  -t SECONDS  time limit for each input (default: 10; 0.5 works)
$1

Exits 0 if all passed, 1 on a failure or a compile error, 2 if it cannot judge."
}

# other_option LETTER: the getopts results that both scripts treat alike.
other_option() {
    case $1$OPTARG in
    t*[!0-9.]* | t*.*.*) misused "-t needs a number of seconds, not \"$OPTARG\"" ;;
    t*[1-9]*) seconds=$OPTARG ;;
    t*) misused '-t needs more than 0 seconds' ;;
    \?h | \?-) usage && exit 0 ;;
    :*) misused "-$OPTARG needs a value" ;;
    *) misused "unknown option -$OPTARG" ;;
    esac
}

# prepare TARGETS [FILE | COMMAND...]: builds the helpers, the targets and a source file.
prepare() {
    targets=$1
    shift
    case ${1:-} in -*) misused "$1 is not a command: options go before the problem" ;; esac
    [ $# -gt 0 ] || targets="$targets build/$problem"
    make_scratch
    # shellcheck disable=SC2086 # a list of words
    build build/tests/lib/limit build/tests/lib/compare build/tests/lib/excerpt $targets
    helpers=$built/tests/lib
    if is_source "$@"; then build_source "$1"; fi
}

# guard SECONDS INPUT STEM COMMAND...: runs it in the folder work, with its output going to
# STEM.stdout and STEM.stderr. Sets ending, milliseconds, kilobytes and bytes_read.
guard() {
    allowed=$1 input=$2 stem=$3
    shift 3
    running=true
    # In the background, because a shell runs its traps at once only during wait.
    { cd "$work" && exec "$helpers/limit" -u "$allowed" "$stem.stdout" "$stem.stderr" "$@"; } \
        <"$input" >"$scratch/ending" &
    wait $! || die "the guard failed while it ran $(quote "$1")"
    running=false
    { read -r ending && read -r milliseconds kilobytes bytes_read; } <"$scratch/ending" ||
        die 'the guard gave no result'
    case $ending in 'cannot run'*) die "cannot run $(quote "$1"):${ending#*:}$(why_not "$1")" ;; esac
}

# why_not PROGRAM: the likely reason why it could not be run.
why_not() {
    case $1 in *' '*) [ -e "$1" ] || echo '; give the command without quotes around it' ;; esac
    [ -f "$1" ] || return
    find_language "$1" && echo '; give a source file alone, with nothing after it' && return
    case $1 in */*) echo '; give the command that runs it' ;; *) echo "; try ./$1" ;; esac
}

# run_case INPUT STEM COMMAND...: judges by INPUT.out. Sets verdict and detail, and output
# and hash as compare.c describes them. result is what a diagnosis compares.
run_case() {
    guard "$seconds" "$@"
    output=none hash=none detail=$ending verdict=RE result=crash
    case $ending in
    timeout) verdict=TLE detail="over $seconds s" ;;
    flood) verdict=WA detail='stopped for flooding its output' ;;
    *)
        compared=$("$helpers/compare" "$input.out" "$stem.stdout")
        output=${compared% *} hash=${compared#* }
        case $output in right | among | text | wrong) ;; *) die 'cannot compare the output' ;; esac
        [ "$ending" = 'exit status 0' ] || return 0
        verdict=WA detail='' result=$compared
        [ "$output" != right ] || verdict=AC
        ;;
    esac
}

# run_solution LABEL INPUT [FILE | COMMAND...]: run_case, noting the most time and memory.
run_solution() {
    label=$1 input=$2
    shift 2
    [ $# -gt 0 ] || set -- "$built/$problem"
    # shellcheck disable=SC2086 # a list of words
    [ -z "$source" ] || set -- $runner "$entry"
    run_case "$input" "$input" "$@"
    [ "$milliseconds" -le "$most_time" ] || most_time=$milliseconds slowest=$label
    [ "$kilobytes" -le "$most_memory" ] || most_memory=$kilobytes
}
