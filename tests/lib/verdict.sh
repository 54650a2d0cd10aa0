# shellcheck shell=sh disable=SC2034,SC2154 # variables are shared with the sourcing script
# Runs a command on one input and reports on it, for judge.sh and stress.sh.
seconds=10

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

# prepare COMMAND...
prepare() {
    case $1 in
    -*) misused "$1 is not a command: options go before the problem" ;;
    "$root/build/$problem") build "build/$problem" ;;
    esac
    build build/tests/lib/limit build/tests/lib/compare
    make_scratch
}

# run_case STEM COMMAND...: judges by STEM.in and STEM.out, and sets verdict and detail.
run_case() {
    stem=$1
    shift
    # In the background, because a shell runs its traps at once only during wait.
    "$root/build/tests/lib/limit" "$seconds" "$scratch/stdout" "$scratch/stderr" "$@" \
        <"$stem.in" >"$scratch/ending" &
    running=$!
    wait "$running" || die "cannot judge $stem.in"
    running=
    read -r ending <"$scratch/ending"
    case $ending in
    'exit status 0')
        verdict=WA detail=
        "$root/build/tests/lib/compare" "$stem.out" "$scratch/stdout" && verdict=AC
        ;;
    timeout) verdict=TLE detail="over $seconds s" ;;
    flood) verdict=WA detail='stopped for flooding its output' ;;
    'cannot run'*) die "cannot run $(quote "$1"):${ending#*:}$(advice "$1")" ;;
    *) verdict=RE detail=$ending ;;
    esac
}

# advice PROGRAM: the likely reason why it could not be run.
advice() {
    case $1 in
    *.c | *.cc | *.cpp | *.java) echo '; compile it, and give the command that runs it' ;;
    *' '*) [ -e "$1" ] || echo '; give the command without quotes around it' ;;
    *.py) echo "; try python3 $1" ;;
    */*) ;;
    *) [ ! -f "$1" ] || echo "; try ./$1" ;;
    esac
}

# show_verdict VERDICT TEXT: quiet if the reader has gone, as after "| head".
show_verdict() {
    clear_progress
    if at_terminal && [ -z "${NO_COLOR:-}" ]; then
        if [ "$1" = AC ]; then colour=32; else colour=31; fi
        printf '\033[%sm%-3s\033[0m %s\n' "$colour" "$1" "$2"
    else
        printf '%-3s %s\n' "$1" "$2"
    fi
} 2>/dev/null

# show_file LABEL FILE KEEP: its first and last lines, with ? for each byte not in KEEP,
# so that a stray byte can be seen and cannot upset the terminal.
show_file() {
    LC_ALL=C tr -c "\\t\\n\\r$3" '?' <"$2" | LC_ALL=C cut -b 1-201 | LC_ALL=C awk -v label="$1" '
        function show(text) {
            sub(/\r$/, "", text)
            gsub(/\r/, "?", text)
            if (length(text) > 200) text = substr(text, 1, 200) "..."
            printf (text == "" ? "    %s%s\n" : "    %-10s%s\n"), label, text
            label = ""
        }
        NR <= 12 { show($0); next }
        { last[NR % 6] = $0 }
        END {
            if (NR == 0) show("(nothing)")
            if (NR > 18) show("... " (NR - 17) " more lines ...")
            for (n = NR > 18 ? NR - 4 : 13; n <= NR; n++) show(last[n % 6])
        }'
}

# show_failure STEM COMMAND...: all about the run that has just failed.
show_failure() {
    stem=$1
    shift
    show_file input: "$stem.in" ' -~'
    show_file expected: "$stem.out" ' -~'
    show_file actual: "$scratch/stdout" ' -~'
    if [ -s "$scratch/stderr" ]; then show_file stderr: "$scratch/stderr" ' -~\200-\377'; fi
    printf '    repeat:   %s < %s\n' "$(quote "$@")" "$(quote "$stem.in")"
    printf '    explain:  %s < %s\n' "$(quote "$root/tests/explain.sh" "$problem")" "$(quote "$stem.in")"
}
