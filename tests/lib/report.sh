# From records and a conclusion to text. Apart from errors and progress, only this file prints.
#
# The layout is fixed. At a terminal it is shorter, so that a small case fits 80 by 24.

# report_cases PROBLEM CASES PROGRAM CONCLUSION KEPT: the report of judge.sh. KEPT is the path
# of the shown input that outlives this run.
report_cases() {
    local problem="$1" cases="$2" program="$3" conclusion="$4" shown
    shown=$(field "$conclusion" shown)
    if [ -z "$shown" ]; then
        show_verdict AC 'every case'
        show_line sanitizers: "$(field "$conclusion" sanitizers)"
        show_warning "$conclusion"
        show_line next: "$(stress_command "$problem" "$program")"
    else
        show_failure "${shown%.*}" "$@"
        show_other_failures "$program" "$shown"
        show_coverage "$@"
        show_conclusion "$problem" "$program" "$conclusion"
    fi
    show_totals "$problem" "$program"
}

# report_stress PROBLEM CASES PROGRAM CONCLUSION KEPT COUNT SEED: the report of stress.sh.
report_stress() {
    local shown
    shown=$(field "$4" shown)
    if [ -z "$shown" ]; then
        show_verdict AC "every input, seed $7"
        show_line note: "$(field "$4" duplicates)"
    else
        show_failure "${shown%.*} of $6, seed $7" "$@"
        show_conclusion "$1" "$3" "$4"
    fi
    show_totals "$1" "$3"
}

# report_compile_error PROGRAM: from the first error on, or all the messages if none is found.
report_compile_error() {
    local messages="$SCRATCH/messages"
    show_verdict CE "$(field "$1" source)"
    from_first_error <"$1/build.stderr" >"$messages"
    [ -s "$messages" ] || messages=$1/build.stderr
    show_file message: "$messages" 14 3
    echo '0 passed, 1 failed'
}

# print_report FUNCTION ARGUMENT...: prints one of the reports above, but only once it is whole.
# Quiet if the reader has gone, as after "| head".
print_report() {
    local report
    report=$("$@")
    show_progress ''
    printf '%s\n' "$report" 2>/dev/null || [ -p /dev/stdout ] || die 'cannot write the report'
}

# show_verdict VERDICT TEXT
show_verdict() {
    local colour=31
    [ "$1" != AC ] || colour=32
    if "$AT_TERMINAL" && [ -z "${NO_COLOR:-}" ]; then
        printf '\033[%sm%-3s\033[0m %s\n' "$colour" "$1" "$2"
    else
        printf '%-3s %s\n' "$1" "$2"
    fi
}

# show_line LABEL TEXT: nothing if TEXT is empty.
show_line() {
    [ -z "$2" ] || printf '%-8s %s\n' "$1" "$2"
}

# show_detail LABEL TEXT: as show_line, but indented under a verdict.
show_detail() {
    [ -z "$2" ] || printf '    %-9s %s\n' "$1" "$2"
}

# show_file LABEL FILE FIRST LAST: its first and last lines.
show_file() {
    "$BUILT/tests/lib/excerpt" "$1" "$3" "$4" <"$2" || die "cannot show $2"
}

# show_output LABEL FILE
show_output() {
    if "$AT_TERMINAL"; then
        show_file "$1" "$2" 1 2
    else
        show_file "$1" "$2" 12 5
    fi
}

# show_failure TITLE PROBLEM CASES PROGRAM CONCLUSION KEPT: the shown case in full.
show_failure() {
    local title="$1" problem="$2" cases="$3" program="$4" conclusion="$5"
    local kept shown verdict detail hint output
    kept=$(quote_for_user "$6")
    shown=$(field "$conclusion" shown)
    detail=$(record_field "$program" "$shown" detail)
    hint=$(field "$conclusion" hint)
    verdict=$(record_field "$program" "$shown" verdict)
    show_verdict "$verdict" "$title${detail:+ ($detail)}"
    show_detail hint: "${hint:+this case tests a rule: $hint}"
    show_input "$cases/$shown" "$kept"
    output=$(record_field "$program" "$shown" output)
    if [ "$output" != right ] || [ ! -f "$conclusion/error" ]; then
        show_answers "$cases" "$program" "$shown"
    elif [ "$verdict" = WA ]; then
        show_answers "$cases" "$program/sanitized" "$shown"
        output=$(record_field "$program/sanitized" "$shown" output)
    fi
    show_stderr "$program" "$shown"
    [ ! -f "$conclusion/error" ] || show_file error: "$conclusion/error" 1 0
    [ ! -f "$conclusion/where" ] || show_file where: "$conclusion/where" 1 0
    # That command has no guard, so a run that had to be stopped could fill the memory.
    if [ "$output" != stopped ]; then
        show_detail repeat: "$(repeat_command "$program" "$conclusion") < $kept"
    fi
    has_file "$problem" reference.c || return 0
    show_detail explain: "$(script_command explain.sh "$problem") < $kept"
}

# show_input FILE KEPT: a large input is given by its path and size.
show_input() {
    if is_large "$1"; then
        show_detail input: "$2 ($(($(wc -l <"$1"))) lines, $(($(wc -c <"$1"))) bytes)"
    else
        show_file input: "$1" 18 0
    fi
}

# is_large FILE: whether it has too many lines to show, or a line that would wrap.
is_large() {
    local most_lines=18
    ! "$AT_TERMINAL" || most_lines=10
    [ -n "$(run_awk "NR > $most_lines"' || length($0) > 66 { print "large"; exit }' <"$1")" ]
}

# show_answers CASES PROGRAM FILE: a long answer is shown by the first line that differs. Even at a
# terminal, show_output has room for four lines.
show_answers() {
    local expected="$1/$3.out" actual="$2/runs/$3.stdout" line column start=1
    line=$(record_field "$2" "$3" line)
    if [ "$line" -eq 0 ] || { [ "$(wc -l <"$expected")" -le 4 ] && ! is_large "$expected"; }; then
        show_output expected: "$expected"
        show_output actual: "$actual"
        return
    fi
    column=$(record_field "$2" "$3" column)
    if [ "$column" -gt 50 ]; then
        start=$((column - 20))
        show_detail differs: "first in line $line, shown from column $start"
    else
        show_detail differs: "first in line $line"
    fi
    show_part expected: "$expected" "$line" "$start"
    show_part actual: "$actual" "$line" "$start"
}

# show_part LABEL FILE LINE COLUMN: one line of the file, from that column on. "..." marks a cut.
show_part() {
    LC_ALL=C tr '\000' '?' <"$2" | run_awk -v line="$3" -v start="$4" 'NR == line {
        before = start > 1 ? "..." : ""
        after = length($0) >= start + 60 ? "..." : ""
        print before substr($0, start, 60) after
    }' >"$SCRATCH/part"
    show_file "$1" "$SCRATCH/part" 1 0
}

# show_stderr PROGRAM FILE: without the temporary folder in the name of the source.
show_stderr() {
    local messages="$SCRATCH/messages" cause
    [ -s "$1/runs/$2.stderr" ] || return 0
    if [ -f "$1/source" ]; then
        hide_folder "$1/build/" <"$1/runs/$2.stderr" >"$messages"
    else
        messages=$1/runs/$2.stderr
    fi
    if "$AT_TERMINAL"; then
        cause=$(cause_of_exception <"$messages")
        if [ -n "$cause" ]; then
            set_field "$SCRATCH" cause "$cause"
            messages=$SCRATCH/cause
        fi
    fi
    show_output stderr: "$messages"
}

# repeat_command PROGRAM CONCLUSION: prints the command that runs the solution once more.
repeat_command() {
    if [ ! -f "$1/source" ]; then
        field "$1" typed
    elif [ -f "$2/sanitize" ]; then
        solution_command "$1" repeat.sh --sanitize
    else
        solution_command "$1" repeat.sh
    fi
}

# stress_command PROBLEM PROGRAM: prints the command that tries random inputs, if there is one.
stress_command() {
    local seconds
    has_file "$1" generate.c && has_file "$1" reference.c || return 0
    seconds=$(field "$2" seconds)
    if [ "$seconds" = "$DEFAULT_SECONDS" ]; then
        solution_command "$2" stress.sh "$1"
    else
        solution_command "$2" stress.sh -t "$seconds" "$1"
    fi
}

# solution_command PROGRAM NAME ARGUMENT...: as script_command, with the solution at the end and
# the compiler that was chosen for it in front. Its path stays whole, as it runs in another folder.
solution_command() {
    local program="$1"
    shift
    case $(field "$program" language) in
    C) [ -z "${CC:-}" ] || printf 'CC=%s ' "$(quote "$CC")" ;;
    C++) [ -z "${CXX:-}" ] || printf 'CXX=%s ' "$(quote "$CXX")" ;;
    esac
    printf '%s %s\n' "$(script_command "$@")" "$(field "$program" typed)"
}

# script_command NAME ARGUMENT...: a ZIP download loses the bits that let a script run.
script_command() {
    local path="$ROOT/tests/$1"
    shift
    [ -x "$path" ] || printf 'sh '
    quote_for_user "$path" "$@"
}

# show_other_failures PROGRAM SHOWN: a line for each; at a terminal, only their number.
show_other_failures() {
    local others verdict file detail
    if "$AT_TERMINAL"; then
        others=$(($(count_failures "$1") - 1))
        [ "$others" -eq 0 ] || echo "... and $others more (add \"| cat\" to list them)"
        return
    fi
    query "$1" 'verdict != "AC" && file != value { print verdict "/" file "/" detail }' "$2" |
        while IFS=/ read -r verdict file detail; do
            show_verdict "$verdict" "${file%.*}${detail:+ ($detail)}"
        done
}

# show_coverage PROBLEM CASES PROGRAM CONCLUSION: what became of the other cases.
show_coverage() {
    local problem="$1" cases="$2" program="$3" conclusion="$4" shown total ran failed missed
    shown=$(field "$conclusion" shown)
    total=$(($(wc -l <"$cases/list")))
    ran=$(count_runs "$program")
    failed=$(count_failures "$program")
    missed="$((total - ran)) of $total cases"
    if [ -f "$conclusion/sanitizers" ]; then
        echo 'The plain build, without the sanitizers, passed every case.'
    fi
    if [ "$ran" -lt "$total" ] && [ -f "$conclusion/sanitizers" ]; then
        echo "The sanitizers stopped at this error: $missed were not checked or counted."
    elif [ "$ran" -lt "$total" ]; then
        echo "Stopped at the second TLE, MLE or flood: $missed were not judged."
    elif [ "$failed" -lt "$ran" ] && [ ! -f "$conclusion/error" ] && ! "$AT_TERMINAL"; then
        show_verdict AC 'every other case'
    fi
    [ ! -f "$conclusion/advice" ] && [ ! -f "$conclusion/error" ] || return 0
    if is_large "$cases/$shown" && has_file "$problem" generate.c; then
        echo 'This input is long to read: stress.sh may find a smaller one.'
    fi
}

# show_conclusion PROBLEM PROGRAM CONCLUSION: steps are worth comparing only after a normal end.
show_conclusion() {
    local problem="$1" program="$2" conclusion="$3" detail
    show_warning "$conclusion"
    show_line advice: "$(field "$conclusion" advice)"
    show_line mistake: "$(field "$conclusion" mistake)"
    [ -f "$conclusion/unknown" ] || return 0
    detail=$(record_field "$program" "$(field "$conclusion" shown)" detail)
    if has_file "$problem" reference.c && [ -z "$detail" ]; then
        echo 'No known mistake matches. Compare your steps on this input with "explain:".'
    else
        echo 'No known mistake matches.'
    fi
}

# show_warning CONCLUSION: a line that a run pointed to says more than the compiler's guess.
show_warning() {
    [ -f "$1/where" ] || show_line warning: "$(field "$1" warning)"
}

# show_totals PROBLEM PROGRAM: what was excused, the most time and memory, and the counts.
show_totals() {
    local passed failed
    show_line note: "$(describe_excused "$2")"
    show_time "$1" "$2"
    show_memory "$1" "$2"
    passed=$(count_records "$2" 'verdict == "AC"')
    failed=$(count_failures "$2")
    echo "$passed passed, $failed failed"
}

# describe_excused PROGRAM: prints one line on the failures that did not repeat, or nothing.
describe_excused() {
    field "$1" excused | run_awk '
        { printf "%s%s", (NR == 1 ? "failed once, and then passed alone: " : "; "), $0 }'
}

# show_time PROBLEM PROGRAM: a run that was stopped has no full time, so it is given in place of
# the slowest, and marked.
show_time() {
    local language limit allowed most used
    language=$(field "$2" language)
    limit=$(fact "$1" seconds)
    allowed=$limit
    [ "$(fact "$1" extra-time)" = no ] || allowed=$(allowed_seconds "$language" "$limit")
    most=$(query "$2" '
        output == "stopped" { stopped = 1; most = milliseconds; slowest = name; exit }
        NR == 1 || milliseconds > most { most = milliseconds; slowest = name }
        END {
            printf "%.2f s of CPU on %s", int(most / 10) / 100, slowest
            if (stopped) printf " (stopped, so the full time is unknown)"
        }')
    used=${most%% *}
    printf 'time:    %s' "$most"
    show_allowance "$used" s "$limit" "$allowed" "$language"
}

# show_memory PROBLEM PROGRAM
show_memory() {
    local language limit used
    language=$(field "$2" language)
    limit=$(fact "$1" megabytes)
    used=$(query "$2" '
        kilobytes > most { most = kilobytes }
        END { print int((most + 1023) / 1024) }')
    printf 'memory:  %s MB' "$used"
    show_allowance "$used" MB "$limit" "$(allowed_megabytes "$language" "$limit")" "$language"
}

# show_allowance USED UNIT LIMIT ALLOWED LANGUAGE: ends the line, with what the judge allowed if
# LIMIT is known. To be over it is only a warning, because this machine is not the judge's.
show_allowance() {
    if [ -n "$3" ]; then
        printf '; the judge allowed %s %s' "$4" "$2"
        [ "$4" = "$3" ] || printf ' for %s' "$5"
        run_awk -v used="$1" -v allowed="$4" \
            'BEGIN { if (used + 0 > allowed + 0) printf ", so this is over the limit" }'
    fi
    echo
}
