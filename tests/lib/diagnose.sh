# From records to a CONCLUSION: a folder with the field "shown", the case to show in full, and at
# most one of these:
#   advice   the trouble is probably not in the rules of the problem
#   mistake  a known mistake explains every result
#   hint     what the shown case tests

# diagnose PROBLEM FOLDER CASES PROGRAM CONCLUSION: for a solution that failed a case of FOLDER.
diagnose() {
    local problem="$1" folder="$2" cases="$3" program="$4" conclusion="$5" shown
    shown=$(first_failure "$program")
    choose_case "$program" "$shown" "$conclusion"
    if ! is_own_folder "$problem" "$folder"; then
        doubt_case "$problem" "$cases" "$shown" "$conclusion" && return
    fi
    advise "$conclusion" "$(advice_on_input "$problem" "$program" "$shown")" && return
    advise "$conclusion" "$(advice_on_speed "$problem" "$program" "$shown")" && return
    advise "$conclusion" "$(advice_on_output "$problem" "$program" "$shown")" && return
    if is_own_folder "$problem" "$folder"; then
        blame_rule "$problem" "$cases" "$program" "$conclusion" && return
    fi
    set_field "$conclusion" hint "$(hint_of "$problem" "$shown")"
}

# diagnose_one PROBLEM PROGRAM CONCLUSION: for a run that stopped at its first failure.
diagnose_one() {
    local shown
    shown=$(first_failure "$2")
    choose_case "$2" "$shown" "$3"
    advise "$3" "$(advice_on_output "$1" "$2" "$shown")"
}

# choose_case PROGRAM FILE CONCLUSION: shows that case, unless the tools are what failed.
choose_case() {
    [ "$(record_field "$1" "$2" verdict)" != RE ] || need_tools "$1"
    set_field "$3" shown "$2"
}

# is_own_folder PROBLEM FOLDER: whether FOLDER is the problem's own cases/.
is_own_folder() {
    [ "$(CDPATH='' cd -P -- "$2" && pwd)" = "$ROOT/tests/$1/cases" ]
}

# advise CONCLUSION TEXT: sets the advice. Fails if TEXT is empty.
advise() {
    [ -n "$2" ] && set_field "$1" advice "$2"
}

# doubt_case PROBLEM CASES FILE CONCLUSION: gives advice if the reference disagrees with the
# user's own case, which may be mistyped. Fails if not.
doubt_case() {
    local reference="$SCRATCH/reference" stem="$SCRATCH/reference/runs/$3"
    has_file "$1" reference.c || return
    build "tests/$1/reference"
    set_limits "$reference" 60
    set_field "$reference" command "$(quote "$BUILT/tests/$1/reference")"
    run_one_case "$reference" "$2" "$3" 'checking the case'
    case $(record_field "$reference" "$3" verdict) in
    RE) advise "$4" "check $3, which our reference rejects: $(head -n 1 "$stem.stderr")" ;;
    WA) advise "$4" "check the answer file of $3: our reference answers $(cat "$stem.stdout")" ;;
    *) return 1 ;;
    esac
}

# advice_on_input PROBLEM PROGRAM FILE: prints advice if the input made no difference.
advice_on_input() {
    all_alike "$2" || return 0
    if [ "$(count_records "$2" 'bytes_read != 0')" -eq 0 ]; then
        echo 'every input gave the same result, so it probably does not read stdin (input.txt?)'
    elif [ -z "$(advice_on_output "$@")" ]; then
        echo 'it reads stdin, but every input gave the same result: look at the first one'
    fi
}

# all_alike PROGRAM: whether there were three runs or more, all with the same ending and output.
all_alike() {
    local first file
    [ "$(count_records "$1" 1)" -ge 3 ] || return
    [ "$(count_records "$1" 'NR == 1 { first = detail } detail != first')" -eq 0 ] || return
    first=$(query "$1" 'NR == 1 { print file }')
    query "$1" '{ print file }' >"$1/files"
    while IFS= read -r file; do
        cmp -s "$1/runs/$first.stdout" "$1/runs/$file.stdout" || return
    done <"$1/files"
}

# advice_on_speed PROBLEM PROGRAM FILE: prints advice if that case may have failed by slowness.
advice_on_speed() {
    is_slow "$(fact "$1" largest)" "$3" "$(record_field "$2" "$3" verdict)" || return 0
    fact "$1" too-slow
}

# advice_on_output PROBLEM PROGRAM FILE: prints advice if that run broke no rule of the problem.
advice_on_output() {
    case $(record_field "$2" "$3" 'output "/" detail') in
    right/exit*) echo 'the answer is right, but the exit status must be 0: return 0 from main' ;;
    among/) echo 'the right answer is there among other output: print only the answer' ;;
    text/) echo 'the output must be a single number: print only the answer' ;;
    esac
}

# blame_rule PROBLEM CASES PROGRAM CONCLUSION: sets the mistake, and shows its own case. Fails if
# no known mistake matches.
blame_rule() {
    local rule
    has_file "$1" wrong.c || return
    [ "$(count_records "$3" 1)" -eq $(($(wc -l <"$2/list"))) ] || return
    build "tests/$1/wrong"
    list_results "$1" "$3" >"$3/results" || die 'cannot list the results'
    rule=$(name_mistake "$1" "$2" "$3/runs" "$3/results")
    [ -n "$rule" ] || return
    set_field "$4" shown "$rule.in"
    set_field "$4" mistake "$rule: $(hint_of "$1" "$rule")"
}

# list_results PROBLEM PROGRAM: prints RESULTS, as mistake.sh describes them.
list_results() {
    local largest verdict result file
    largest=$(fact "$1" largest)
    query "$2" 'verdict != "AC" { print verdict "/" (detail ? "crashed" : "answered") "/" file }' |
        while IFS=/ read -r verdict result file; do
            ! is_slow "$largest" "$file" "$verdict" || result=slow
            printf '%s/%s\n' "$result" "$file"
        done
    query "$2" 'verdict == "AC" { print "passed/" file }'
}
