# Works out from all the results of judge.sh what went wrong.

# load_result FILE: sets what run_case set for that case.
load_result() {
    file=$1 stem=$copies/$1
    IFS='|' read -r verdict result output detail <"$stem.result" || die "lost the result of $1"
}

# A TLE on one of the largest inputs may be mere slowness, so it does not count as a crash.
is_slow() {
    case "$verdict $largest " in TLE*" ${file%%.*} "*) ;; *) return 1 ;; esac
}

# behaves_like RULE SWITCH...: wrong.c with those switches gets the solution's result on every
# case. The rule's own case must have failed, and goes first since it rules out the most.
behaves_like() {
    load_result "$1.in"
    if [ "$verdict" = AC ] || is_slow; then return 1; fi
    show_progress "comparing with the mistake $1"
    shift
    { echo "/$file" && cat "$scratch/order"; } >"$scratch/comparisons" || die 'cannot write a file'
    while IFS=/ read -r _ file; do
        load_result "$file" && solution_result=$result
        is_slow || run_case "$stem" "$scratch/wrong" "$built/tests/$problem/wrong" "$@"
        [ "$result" = "$solution_result" ] || return
    done <"$scratch/comparisons"
}

# Sets rule to the one whose mistake explains every result. A near match is often wrong, and
# so is a match on fewer cases, so this needs a full run of the problem's own cases.
find_mistake() {
    "$own_cases" && [ "$not_run" -eq 0 ] || return
    build "build/tests/$problem/wrong"
    list_mistakes >"$scratch/mistakes" || die 'cannot list the mistakes'
    while read -r rule switches; do
        # shellcheck disable=SC2086 # a list of words
        if [ -f "$copies/$rule.in" ] && behaves_like "$rule" $switches; then return; fi
    done <"$scratch/mistakes"
    return 1
}

# Sets advice if the reference disagrees with the user's own case, which may be mistyped.
doubt_case() {
    build "build/tests/$problem/reference"
    run_case "$copies/$shown" "$scratch/reference" "$built/tests/$problem/reference"
    case $verdict in
    RE) advice="check $shown, which our reference rejects: $(head -n 1 "$stem.stderr")" ;;
    WA) advice="check the answer file of $shown: our reference answers $(cat "$stem.stdout")" ;;
    esac
}

# Sets shown to the failure to show in full. Then sets advice if the trouble is not in the
# rules of the problem, mistake if a known one matches, or else hint.
diagnose() {
    load_result "$shown"
    find_advice
    if "$all_alike" && ! "$read_stdin"; then
        advice='every input gave the same result, so it probably does not read stdin (input.txt?)'
    elif "$all_alike" && [ -z "$advice" ]; then
        advice='it reads stdin, but every input gave the same result: look at the first one'
    elif is_slow; then
        look_up "$home/facts.txt" too-slow && advice=$found
    fi
    if [ "$verdict" = RE ]; then need_tools; fi
    seconds=60 work=. # for our own programs, whatever -t was
    "$own_cases" || doubt_case
    if [ -n "$advice" ]; then
        return
    elif find_mistake; then
        look_up "$home/hints.txt" "$rule" && shown=$rule.in mistake="$rule: $found"
    else
        look_up "$home/hints.txt" "${shown%%.*}" && hint=${found:+this case tests a rule: $found}
    fi
}
