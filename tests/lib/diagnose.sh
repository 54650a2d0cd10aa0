# From records to a CONCLUSION, which is a folder with these fields:
#   shown         the case to show in full
#   error, where  what the sanitizers found in it, or that they change its answer (see sanitize.sh)
#   sanitize      set if the command that repeats it must use the sanitizers
#   sanitizers    how their run went, if the solution passed every case without them
#   warning       a variable that the compiler suspects is used before it is set
#   advice        the trouble is probably not in the rules of the problem (see advice.sh)
#   mistake       a known mistake explains every result
#   hint          the solution may break the rule that the shown case tests
#   unknown       set if the known mistakes were tried, and none is even likely
#   duplicates    stress.sh passed, but fewer than half of its inputs were different

# diagnose PROBLEM CASES PROGRAM CONCLUSION: for a solution that failed a case.
diagnose() {
    local problem="$1" cases="$2" program="$3" conclusion="$4" shown
    list_results "$problem" "$cases" "$program" >"$program/results"
    shown=$(best_failure "$program")
    restore_outputs "$program" "$cases" "$shown" || shown=$(first_failure "$program")
    choose_case "$program" "$shown" "$conclusion"
    advise_on_failure "$problem" "$cases" "$program" "$shown" "$conclusion" ||
        blame_rule "$problem" "$cases" "$program" "$conclusion"
    sanitize_shown "$program" "$cases" "$conclusion"
    has_finding "$conclusion" && return

    # These say less, so they are tried only if nothing was found.
    advise_on_sameness "$program" "$shown" "$conclusion" && return
    guess_rule "$problem" "$cases" "$program" "$conclusion" && return
    examine_crash "$problem" "$cases" "$program" "$conclusion"
    has_finding "$conclusion" && return
    [ ! -f "$conclusion/error" ] || return 0 # a different answer is all that was found
    shown=$(field "$conclusion" shown)
    advise_on_loop "$problem" "$cases" "$program" "$shown" "$conclusion" && return
    if knows_mistakes "$problem" "$cases" && can_be_named "$program/results"; then
        set_field "$conclusion" unknown yes
    fi
}

# has_finding CONCLUSION: a different answer from the sanitized build says too little to be one. It
# is the only error of a failed case that does not set "sanitize".
has_finding() {
    [ -f "$1/advice" ] || [ -f "$1/mistake" ] || [ -f "$1/sanitize" ]
}

# diagnose_one PROBLEM CASES PROGRAM CONCLUSION: for a run that stopped at its first failure.
diagnose_one() {
    local problem="$1" cases="$2" program="$3" conclusion="$4" shown
    shown=$(first_failure "$program")
    choose_case "$program" "$shown" "$conclusion"
    advise_on_output "$problem" "$cases" "$program" "$shown" "$conclusion" 'on this input, '
    sanitize_shown "$program" "$cases" "$conclusion"
    has_finding "$conclusion" && return
    advise_on_loop "$problem" "$cases" "$program" "$shown" "$conclusion"
}

# examine_crash PROBLEM CASES PROGRAM CONCLUSION: shows the smallest crash, if there is one, because
# a crash can point to a line.
examine_crash() {
    local problem="$1" cases="$2" program="$3" conclusion="$4" crash
    crash=$(query "$program" 'verdict == "RE" { print file; exit }')
    [ -n "$crash" ] && [ "$crash" != "$(field "$conclusion" shown)" ] || return 0
    restore_outputs "$program" "$cases" "$crash" || return 0
    choose_case "$program" "$crash" "$conclusion"
    rm -f "$conclusion/error" # it was about the case that was shown before
    advise_on_failure "$problem" "$cases" "$program" "$crash" "$conclusion"
    sanitize_shown "$program" "$cases" "$conclusion"
}

# list_results PROBLEM CASES PROGRAM: prints RESULTS, as mistake.sh describes them.
list_results() {
    local largest verdict result file digest
    largest=$(fact "$1" largest)
    {
        query "$3" '
            { result = detail ? "crashed" : "answered" }
            verdict != "AC" { print verdict "/" result "/" file "/" digest }'
        query "$3" 'verdict == "AC" { print "AC/passed/" file }'
        # The run stops only at a TLE, an MLE or a flood, so the rest may be just as slow.
        run_awk -F / "NR > $(count_runs "$3")"' { print "TLE/skipped/" $1 }' <"$2/list"
    } | while IFS=/ read -r verdict result file digest; do
        ! is_slow "$largest" "$file" "$verdict" || result=slow
        printf '%s/%s/%s\n' "$result" "$file" "$digest" || die 'cannot list the results'
    done
}

# best_failure PROGRAM [RULE]: prints the smallest failure, or the smallest of that rule. It passes
# over those that may be slowness.
best_failure() {
    local file
    file=$(run_awk -F / -v rule="${2:-}" '
        /^(answered|crashed)/ && (rule == "" || index($2, rule ".") == 1) { print $2; exit }
    ' <"$1/results")
    printf '%s\n' "${file:-$(first_failure "$1")}"
}

# choose_case PROGRAM FILE CONCLUSION: shows that case, unless the tools are what failed.
choose_case() {
    [ "$(record_field "$1" "$2" verdict)" != RE ] || need_tools "$1"
    set_field "$3" shown "$2"
}

# knows_mistakes PROBLEM CASES: whether a solution's results can be compared with those of wrong.c.
knows_mistakes() {
    is_standard "$1" "$2" && has_file "$1" wrong.c
}

# blame_rule PROBLEM CASES PROGRAM CONCLUSION: if a known mistake matches, sets it and shows a
# case of its rule.
blame_rule() {
    local rule file hint
    knows_mistakes "$1" "$2" || return 0
    build "tests/$1/wrong"
    rule=$(name_mistake "$1" "$2" "$3/results")
    [ -n "$rule" ] || return 0
    file=$(best_failure "$3" "$rule")
    restore_outputs "$3" "$2" "$file" || return 0
    set_field "$4" shown "$file"
    hint=$(hint_of "$1" "$rule")
    set_field "$4" mistake "$rule: your solution behaves like one that breaks this rule: $hint"
}

# guess_rule PROBLEM CASES PROGRAM CONCLUSION: sets the hint if there is evidence for it, or else
# fails. A problem with no wrong.c can give none, and its hints are shown as its author wrote them.
guess_rule() {
    local problem="$1" cases="$2" results="$3/results" conclusion="$4" shown hint
    shown=$(field "$conclusion" shown)
    hint=$(hint_of "$problem" "$shown")
    is_standard "$problem" "$cases" && [ -n "$hint" ] || return
    ! passed_when_sanitized "$3" "$shown" || return # then the rule is not the cause
    ! has_file "$problem" wrong.c || may_break "$problem" "$cases" "$results" "$shown" || return
    set_field "$conclusion" hint "$hint"
}
