# Advice, for trouble that is not in the rules of the problem. Each piece must follow from what
# a run showed. A function named advise_on_* sets the field "advice" of a CONCLUSION (see
# diagnose.sh), or fails if it has nothing to say.

# advise CONCLUSION TEXT: sets the advice. Fails if TEXT is empty.
advise() {
    [ -n "$2" ] && set_field "$1" advice "$2"
}

# advise_on_failure PROBLEM CASES PROGRAM FILE CONCLUSION: the first of these that applies.
advise_on_failure() {
    local problem="$1" cases="$2" program="$3" file="$4" conclusion="$5"
    advise_on_case "$problem" "$cases" "$file" "$conclusion" ||
        advise_on_input "$cases" "$program" "$file" "$conclusion" ||
        advise_on_speed "$problem" "$program" "$file" "$conclusion" ||
        advise_on_output "$problem" "$cases" "$program" "$file" "$conclusion"
}

# advise_on_case PROBLEM CASES FILE CONCLUSION: if the reference disagrees with the user's own
# case, which may be mistyped.
advise_on_case() {
    local reference="$SCRATCH/reference" stem="$SCRATCH/reference/runs/$3" answer
    ! is_standard "$1" "$2" && has_file "$1" reference.c || return
    build "tests/$1/reference"
    set_limits "$reference" 60 1
    set_field "$reference" command "$(quote "$BUILT/tests/$1/reference")"
    run_one_case "$reference" "$2" "$3" 'checking the case'
    answer=$(head -n 5 "$stem.stdout")
    case $(record_field "$reference" "$3" verdict) in
    RE) advise "$4" "check $3, which our reference rejects: $(head -n 1 "$stem.stderr")" ;;
    WA) advise "$4" "check the answer file of $3: our reference answers $answer" ;;
    *) return 1 ;;
    esac
}

# advise_on_input CASES PROGRAM FILE CONCLUSION: if the input was never read.
advise_on_input() {
    local cases="$1" program="$2" file="$3" conclusion="$4"
    all_alike "$program" || return
    ! reads_stdin "$cases" "$program" "$file" || return
    if [ -z "$(record_field "$program" "$file" detail)" ] || wants_a_file "$program" "$file"; then
        advise "$conclusion" \
            'every input gave the same result, so it probably does not read stdin (input.txt?)'
    else
        advise "$conclusion" 'it fails as it starts, before it reads any input'
    fi
}

# advise_on_sameness PROGRAM FILE CONCLUSION: if every run ended normally, with the same output.
advise_on_sameness() {
    [ -z "$(record_field "$1" "$2" detail)" ] && all_alike "$1" || return
    advise "$3" 'every input gave the same output'
}

# all_alike PROGRAM: whether there were three runs or more, all with the same ending and output.
all_alike() {
    local differs='{ result = detail "/" digest } NR == 1 { first = result } result != first'
    has_records "$1" 'NR == 3' && ! has_records "$1" "$differs"
}

# reads_stdin CASES PROGRAM FILE: on Linux, /dev/stdin opens the file anew, and the guard cannot
# see it being read. So that case runs once more from a pipe, to count what is left in it.
reads_stdin() {
    local cases="$1" program="$2" file="$3" probe="$2/probe" command left size
    local count_left='cat | { "$@" >/dev/null 2>&1; wc -c; }'
    ! has_records "$program" 'bytes_read != 0' || return 0
    set_limits "$probe" "$(field "$program" seconds)" 1
    command=$(field "$program" command)
    set_field "$probe" command "$(quote sh -c "$count_left" sh) $command"
    [ ! -f "$program/source" ] || set_field "$probe" source "$(field "$program" source)"
    run_one_case "$probe" "$cases" "$file" 'checking that stdin is read'
    read -r left <"$probe/runs/$file.stdout"
    size=$(wc -c <"$cases/$file")
    [ "$left" != $((size)) ]
}

# wants_a_file PROGRAM FILE: whether that run seems to have failed on opening a file of its own.
# In C that is a silent crash, so then the program is searched for the usual names.
wants_a_file() {
    local messages="$1/runs/$2.stderr"
    if [ -s "$messages" ]; then
        LC_ALL=C grep -Ei 'no ?such ?file' "$messages" |
            LC_ALL=C grep -Eqv "shared (object|librar)|dylib|can't open file"
    else
        eval "set -- $(field "$1" command)"
        [ -f "$1" ] && LC_ALL=C grep -Eq 'in(put)?[0-9]*[.]txt' "$1"
    fi
}

# advise_on_speed PROBLEM PROGRAM FILE CONCLUSION: if that case may have failed by slowness.
advise_on_speed() {
    local largest verdict
    largest=$(fact "$1" largest)
    verdict=$(record_field "$2" "$3" verdict)
    is_slow "$largest" "$3" "$verdict" || return
    advise "$4" "$(fact "$1" too-slow)"
}

# advise_on_loop PROBLEM CASES PROGRAM FILE CONCLUSION: after a TLE or an MLE on a small input.
advise_on_loop() {
    case $(record_field "$3" "$4" verdict) in TLE | MLE) ;; *) return 1 ;; esac
    is_small "$1" "$2/$4" || return
    advise "$5" 'the input is small, so this may be an endless loop'
}

# is_small PROBLEM INPUT: whether it has at most 500 values, and fewer than each of the problem's
# largest cases. Its name cannot tell, because it may be generated or be the user's own.
is_small() {
    local values name most
    values=$(wc -w <"$2")
    for name in $(fact "$1" largest); do
        has_file "$1" "cases/$name.in" || continue
        most=$(wc -w <"$ROOT/tests/$1/cases/$name.in")
        [ $((values)) -lt $((most)) ] || return
    done
    [ $((values)) -le 500 ]
}

# advise_on_output PROBLEM CASES PROGRAM FILE CONCLUSION [SCOPE]: if the fault of that run is in the
# form of its output, or in its exit status. SCOPE goes before a claim that the answer is right.
advise_on_output() {
    local problem="$1" cases="$2" program="$3" file="$4" conclusion="$5" scope="${6:-}" text=''
    case $(record_field "$program" "$file" 'output "/" detail') in
    right/exit*)
        text='the exit status must be 0 (in C, return 0 from main)'
        [ ! -s "$program/runs/$file.stderr" ] ||
            text='the program failed after its output: see its stderr'
        has_wrong_value "$program" || text="${scope}the answer is right, but $text"
        ;;
    format/)
        text='the answer'
        has_wrong_value "$program" || text="${scope}the value is right, but it"
        text="$text must be written exactly as expected"
        ;;
    among/ | text/)
        has_one_word_answers "$problem" || return
        text='the output must be one number: print only the answer'
        ! always_has_answer "$cases" "$program" ||
            text='the right answer is there among other output: print only the answer'
        ;;
    esac
    advise "$conclusion" "$text"
}

# has_wrong_value PROGRAM: whether some run ended with output that is not the right value.
has_wrong_value() {
    has_records "$1" "output !~ /right|format|stopped/ && digest != \"$(digest_of_silence)\""
}

# always_has_answer CASES PROGRAM: whether each output had the answer in it, and among other output
# for two different answers. One answer may be there by chance, as a 0 is on a printed board.
always_has_answer() {
    local file answers
    ! has_records "$2" 'output != "among" && output != "right"' || return
    answers=$(query "$2" 'output == "among" { print file }' | while IFS= read -r file; do
        field "$1" "$file.out"
    done | sort -u | wc -l)
    [ "$answers" -gt 1 ]
}
