# The parts of a report, for judge.sh and stress.sh.
newline='
'
fault='' sanitized='' mistake='' hint='' advice='' first_lines=12 last_lines=5 listed=999999

# show_verdict VERDICT TEXT
show_verdict() {
    before='' after='' colour=31
    [ "$1" != AC ] || colour=32
    if "$at_terminal" && [ -z "${NO_COLOR:-}" ]; then before="\\033[${colour}m" after='\033[0m'; fi
    printf '%b%-3s%b %s\n' "$before" "$1" "$after" "$2"
}

# show_file LABEL FILE FIRST LAST
show_file() {
    "$helpers/excerpt" "$1" "$3" "$4" <"$2" || die "cannot show $2"
}

# Sets advice if the run that has just failed went wrong in a way that breaks no rule.
find_advice() {
    case $output/$detail in
    right/exit*) advice='the answer is right, but the exit status must be 0: return 0 from main' ;;
    among/) advice='the right answer is there among other output: print only the answer' ;;
    text/) advice='the output must be a single number: print only the answer' ;;
    esac
}

# script_command NAME ARGUMENT...: a ZIP download loses the bits that let a script run.
script_command() {
    name=$root/tests/$1
    shift
    if [ -x "$name" ]; then quote "$name" "$@"; else quote sh "$name" "$@"; fi
}

# show_failure INPUT KEPT [FILE | COMMAND...]: KEPT is a copy of INPUT that outlives this run.
show_failure() {
    input=$1 kept=$(quote "$2")
    shift 2
    [ $# -gt 0 ] || set -- "$built/$problem"
    [ -z "$hint" ] || printf '    hint:     %s\n' "$hint"
    show_file input: "$input" 12 5
    if [ -n "$fault" ]; then
        show_fault
    else
        show_file expected: "$input.out" 12 5
        show_file actual: "$input.stdout" "$first_lines" "$last_lines"
        [ ! -s "$input.stderr" ] || show_file stderr: "$input.stderr" "$first_lines" "$last_lines"
    fi
    repeat=$(quote "$@")
    [ -z "$source" ] || repeat=$(script_command repeat.sh ${fault:+--sanitize} "$source")
    [ "$language${CC:+ set}" != 'C set' ] || repeat="CC=$(quote "$CC") $repeat"
    [ "$language${CXX:+ set}" != 'C++ set' ] || repeat="CXX=$(quote "$CXX") $repeat"
    printf '    repeat:   %s < %s\n' "$repeat" "$kept"
    printf '    explain:  %s < %s\n' "$(script_command explain.sh "$problem")" "$kept"
}

# keep INPUT PATH: saves a case as build/PATH.in and .out, and sets kept to the first. If the
# project's folder cannot be written, a new temporary folder takes the place of build.
keep() {
    kept=$root/build/$2
    if ! mkdir -p "${kept%/*}" 2>/dev/null || [ ! -w "${kept%/*}" ]; then
        kept=$(mktemp -d "${TMPDIR:-/tmp}/failed.XXXXXX")/${2##*/} || die 'cannot save the failure'
    fi
    cp "$1" "$kept.in" && cp "$1.out" "$kept.out" && kept=$kept.in && return
    rm -f "$kept.in" "$kept.out"
    die 'cannot save the failure'
}

# A figure over the limit is only a warning, because this machine is not the judge's.
show_time_and_memory() {
    look_up "$home/facts.txt" seconds && allowed=$found who='' over=''
    look_up "$home/facts.txt" extra-time
    [ "$found" = no ] || [ "$factor" -eq 1 ] || allowed=$((allowed * factor + extra)) who=" for $language"
    [ "$most_time" -le $((allowed * 1000)) ] || over=', so this is over the limit'
    printf 'time:    %d.%02d s of CPU on %s; the judge allowed %s\n' \
        $((most_time / 1000)) $((most_time % 1000 / 10)) "$slowest" "$allowed s$who$over"
    look_up "$home/facts.txt" megabytes && over=
    [ "$most_memory" -le $((found * 1024)) ] || over=', so this is over the limit'
    echo "memory:  $(((most_memory + 1023) / 1024)) MB; the judge allowed $found MB$over"
}

# fit COMMAND...: sets report to what the command prints. At a terminal, it shows fewer lines
# of output and fewer further failures, if that makes the report fit 80 by 24.
# The digits of room are the first lines, the last lines and the further failures to show.
fit() {
    "$at_terminal" || { report=$("$@") || exit 2; return; }
    for room in 233 232 131 111 110; do
        first_lines=$((room / 100)) last_lines=$((room / 10 % 10)) listed=$((room % 10))
        shorter=$("$@") || exit 2
        rows=$(printf '%s\n' "$shorter" | awk '{ rows += 1 + int((length($0) - 1) / 80) } END { print rows }')
        if [ "$room" = 233 ] || [ "${rows:-0}" -le 22 ]; then report=$shorter; fi
        [ "${rows:-0}" -gt 22 ] || return 0
    done
}

# finish PASSED FAILED REPORT: quiet if the reader has gone, as after "| head".
finish() {
    show_progress ''
    printf '%s\n%s passed, %s failed\n' "$3" "$1" "$2" 2>/dev/null || [ -p /dev/stdout ] ||
        die 'cannot write the report'
    exit $(($2 > 0))
}
