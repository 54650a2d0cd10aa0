# shellcheck shell=sh disable=SC2154 # a suite of run.sh
# The cases obey the statement, our programs pass them, and each trap catches its mistake.

# catches RULE: by a wrong answer, or by wrong.c's stand-in for a crash.
catches() {
    run "$tools/wrong" "$1" <"$cases/$1.in" || return
    case $ending in
    'exit status 0') ! cmp out "$cases/$1.out" ;;
    *) [ "$ending" = 'exit status 1' ] && holds err 'index out of range' ;;
    esac
}

each_mistake_has_one_hint() {
    awk -F '"' '/breaks\(/ { for (i = 2; i < NF; i += 2) if ($i ~ /-/) print $i }' \
        "$root/tests/$problem/wrong.c" | sort -u >mistakes
    awk 'NF > 1 { print $1 }' "$root/tests/$problem/hints.txt" | sort | diff mistakes -
}

has_only_pairs() {
    for file in "$cases"/*; do
        case $file in *.in | *.out) [ -f "${file%.*}.in" ] && continue ;; esac
        echo "stray file: $file"
        return 1
    done
}

passes_cases() {
    prints 0 'AC  every case*' sh "$root/tests/judge.sh" "$problem" "$@"
}

for problem in $problems; do
    cases=$root/tests/$problem/cases tools=$root/build/tests/$problem
    check "$problem passes its cases" passes_cases
    check "$problem: the strict reference passes the cases" passes_cases "$tools/reference" --strict
    check "$problem: wrong.c is right when no mistake is named" passes_cases "$tools/wrong"
    check "$problem: cases/ holds only NAME.in and NAME.out" has_only_pairs
    check "$problem: hints.txt and wrong.c name the same rules" each_mistake_has_one_hint
    while read -r rule _; do
        check "$problem: $rule catches its mistake" catches "$rule"
    done <"$root/tests/$problem/hints.txt"
done
