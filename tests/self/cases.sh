# Our programs pass the cases, the cases obey the statement, and each trap catches its mistake.
# shellcheck disable=SC2086 # switches is a list of words

passes_cases() {
    prints 0 'AC  every case*' sh "$judge" -t 60 "$problem" "$@"
}

# catches RULE SWITCH...: by a wrong answer, or by wrong.c's stand-in for a crash.
catches() {
    trap_case=$home/cases/$1 && shift
    if exits 0 "$wrong" "$@" <"$trap_case.in"; then ! cmp out "$trap_case.out"; return; fi
    [ "$ending" = 'exit status 1' ] && holds err 'index out of range'
}

knows_every_switch() {
    "$wrong" --list | sort >known
    tr ' ' '\n' <mistakes | sed -e 's/=.*//' -e '/^$/d' | sort -u | diff known -
}

obeys_the_statement() {
    for file in "$home"/cases/*.in; do "$reference" --strict <"$file" | cmp - "${file%.in}.out" || return; done
}

has_only_pairs() {
    for file in "$home"/cases/*; do
        case $file in *.in | *.out) [ -f "${file%.*}.in" ] && [ -f "${file%.*}.out" ] && continue ;; esac
        echo "stray file: $file" && return 1
    done
}

for name in $problems; do
    use "$name"
    if check "$problem passes its cases" passes_cases; then state=ok; else state=FAILED; fi
    set -- "$home"/cases/sample-*.in && samples=$# && set -- "$home"/cases/*.in
    echo "$problem: $samples samples, $(($# - samples)) traps: $state"
done
for source in "$root"/src/*.c; do
    check "${source##*/} has its folder" test -f "$root/tests/$(basename "$source" .c)/facts.txt"
done
for name in $problems; do
    use "$name" && list_mistakes >mistakes
    check "$problem: the strict reference passes the cases, as they are saved" obeys_the_statement
    check "$problem: wrong.c is right when no mistake is named" passes_cases "$wrong"
    check "$problem: cases/ holds only NAME.in beside NAME.out" has_only_pairs
    check "$problem: wrong.c has just the switches of hints.txt and forms.txt" knows_every_switch
    while read -r rule switches; do
        check "$problem: $rule catches $switches" catches "$rule" $switches
    done <mistakes
done
