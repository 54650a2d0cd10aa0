# Compares a solution's results with those of the mistakes that the problem's wrong.c can make.
#
# RESULTS is a file with a line "RESULT/FILE/DIGEST" for each case, failures first. DIGEST stands
# for the output of a failed case. RESULT is one of:
#   passed, answered  it ended normally, with the right answer or with another
#   crashed           any crash, hang, MLE or flood; they all count as the same result
#   slow              one of the largest cases, which had a TLE or was not run; it is left out
#   skipped           another case that was not run

# has_evidence RESULTS: whether there is a wrong answer, or two crashes. A lone crash has no answer
# to compare, and any bug can cause it.
has_evidence() {
    local crashes
    crashes=$(grep -c '^crashed/' "$1")
    grep -q '^answered/' "$1" || [ "$crashes" -ge 2 ]
}

# can_be_named RESULTS: a match on a part of the small cases is often wrong.
can_be_named() {
    has_evidence "$1" && ! grep -q '^skipped/' "$1"
}

# name_mistake PROBLEM CASES RESULTS: prints the rule whose mistake explains every result, or
# nothing. A near match is often wrong.
name_mistake() {
    local problem="$1" cases="$2" results="$3" rule switches
    can_be_named "$results" || return 0
    suspects "$problem" "$results" >"$results.suspects"
    while read -r rule switches; do
        show_progress "comparing with the mistake $rule"
        behaves_like "$problem" "$cases" "$switches" <"$results" || continue
        printf '%s\n' "$rule"
        break
    done <"$results.suspects"
}

# may_break PROBLEM CASES RESULTS FILE: whether some form of that case's mistake gets the solution's
# result on it, and the solution failed every case that this form fails. It must also pass a tenth
# of the cases, since one that fails nearly all fails those of any rule. Without this evidence, a
# hint often blames right code.
may_break() {
    local problem="$1" cases="$2" results="$3" file="$4" passed total rule switches
    passed=$(grep -c '^passed/' "$results")
    total=$(wc -l <"$results")
    has_evidence "$results" && [ $((10 * passed)) -ge $((total)) ] || return
    results_to_match "$file" <"$results" >"$results.to-match"
    suspects "$problem" "$results" >"$results.suspects"
    while read -r rule switches; do
        [ "$rule" = "${file%%.*}" ] || continue
        behaves_like "$problem" "$cases" "$switches" <"$results.to-match" && return
    done <"$results.suspects"
    return 1
}

# results_to_match FILE < RESULTS: prints those that a form must share with the solution, for a hint
# on that case. A run that printed nothing is no evidence, so it also counts as passed.
results_to_match() {
    local file="$1"
    export file
    run_awk -F / -v silence="$(digest_of_silence)" '
        /^(passed|skipped)/ || $2 == ENVIRON["file"] { print }
        /^answered/ && $3 == silence { print "passed/" $2 }'
}

# suspects PROBLEM RESULTS: prints "RULE SWITCH..." for each mistake whose rule has a failed case.
suspects() {
    list_mistakes "$1" | run_awk '
        FILENAME != ARGV[1] { if ($1 in failed) print; next }
        /^(answered|crashed)/ { split($0, parts, /[\/.]/); failed[parts[2]] = 1 }' "$2" -
}

# behaves_like PROBLEM CASES SWITCHES < RESULTS: whether wrong.c with those switches gets the
# solution's result on every case. A skipped case counts as passed.
behaves_like() {
    local result file digest
    while IFS=/ read -r result file digest; do
        case $result in
        passed | skipped) passes "$1" "$3" "$2/$file" || return ;;
        answered) gives_output "$1" "$3" "$2/$file" "$digest" || return ;;
        crashed) crashes "$1" "$3" "$2/$file" || return ;;
        esac
    done
}

# passes PROBLEM SWITCHES INPUT: whether wrong.c ends normally, with the right answer.
passes() {
    run_wrong "$1" "$2" "$3" || return
    "$BUILT/tests/lib/compare" "$3.out" "$SCRATCH/wrong.stdout" >/dev/null
}

# gives_output PROBLEM SWITCHES INPUT DIGEST: whether wrong.c ends normally, with that output.
gives_output() {
    local compared
    run_wrong "$1" "$2" "$3" || return
    compared=$("$BUILT/tests/lib/compare" "$3.out" "$SCRATCH/wrong.stdout")
    [ "${compared##* }" = "$4" ]
}

# crashes PROBLEM SWITCHES INPUT: whether wrong.c does. Status 2 only rejects the switches.
crashes() {
    run_wrong "$1" "$2" "$3"
    case $? in 0 | 2) return 1 ;; esac
}

# run_wrong PROBLEM SWITCHES INPUT: returns its status, and leaves SCRATCH/wrong.stdout.
run_wrong() {
    # shellcheck disable=SC2086 # a list of words
    (ulimit -t 60 && exec "$BUILT/tests/$1/wrong" $2 <"$3" >"$SCRATCH/wrong.stdout")
} 2>/dev/null
