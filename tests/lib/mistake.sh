# Compares a solution's results with those of the mistakes that the problem's wrong.c can make.
#
# RESULTS is a file with a line "RESULT/FILE" for each case, failures first. RESULT is one of:
#   passed, answered  it ended normally, with the right answer or with another
#   crashed           any crash, hang or flood; they all count as the same result
#   slow              one of the largest cases, which had a TLE or was not run; it is left out
#   skipped           another case that was not run

# name_mistake PROBLEM CASES OUTPUTS RESULTS: prints the rule whose mistake explains every result,
# or nothing. OUTPUTS holds the solution's FILE.stdout. A near match is often wrong, and so is a
# match on a part of the small cases.
name_mistake() {
    local problem="$1" cases="$2" outputs="$3" results="$4" rule switches
    ! grep -q '^skipped/' "$results" || return 0
    suspects "$problem" "$results" >"$results.suspects"
    while read -r rule switches; do
        show_progress "comparing with the mistake $rule"
        behaves_like "$problem" "$cases" "$outputs" "$switches" <"$results" || continue
        printf '%s\n' "$rule"
        break
    done <"$results.suspects"
}

# may_break PROBLEM CASES RESULTS FILE: whether some form of that case's mistake fails it, and the
# solution failed every case that this form fails and passed some other. Without this evidence, a
# hint often blames right code.
may_break() {
    local problem="$1" cases="$2" results="$3" file="$4" rule switches
    grep -q '^passed/' "$results" || return
    suspects "$problem" "$results" >"$results.suspects"
    while read -r rule switches; do
        [ "$rule" = "${file%%.*}" ] || continue
        ! gives_output "$problem" "$switches" "$cases/$file" "$cases/$file.out" || continue
        fails_no_other "$problem" "$cases" "$switches" <"$results" && return
    done <"$results.suspects"
    return 1
}

# suspects PROBLEM RESULTS: prints "RULE SWITCH..." for each mistake whose rule has a failed case.
# A lone crash is evidence of nothing, since it has no answer to compare and any bug can cause it.
suspects() {
    case $(grep -c '^answered/' "$2")/$(grep -c '^crashed/' "$2") in 0/1) return ;; esac
    list_mistakes "$1" | cat "$2" - | run_awk -F '[ /.]' '
        /^(answered|crashed)\// { failed[$2] = 1; next }
        $1 in failed'
}

# fails_no_other PROBLEM CASES SWITCHES < RESULTS: whether wrong.c with those switches passes every
# case that the solution was not seen to fail.
fails_no_other() {
    local result file
    while IFS=/ read -r result file; do
        case $result in passed | skipped) ;; *) continue ;; esac
        gives_output "$1" "$3" "$2/$file" "$2/$file.out" || return
    done
}

# behaves_like PROBLEM CASES OUTPUTS SWITCHES < RESULTS: whether wrong.c with those switches gets
# the solution's result on every case.
behaves_like() {
    local result file
    while IFS=/ read -r result file; do
        case $result in
        slow) ;;
        crashed) crashes "$1" "$4" "$2/$file" || return ;;
        *) gives_output "$1" "$4" "$2/$file" "$3/$file.stdout" || return ;;
        esac
    done
}

# gives_output PROBLEM SWITCHES INPUT OUTPUT: whether wrong.c ends normally, with that output.
gives_output() {
    run_wrong "$1" "$2" "$3" && "$BUILT/tests/lib/compare" "$4" "$SCRATCH/wrong.stdout" >/dev/null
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
