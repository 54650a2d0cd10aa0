# The cases obey the statement, our programs pass them, and each trap catches its mistake.

# obeys_the_statement PROBLEM FILE: FILE is relative to the project.
obeys_the_statement() {
    local reference="build/tests/$1/reference" answer="${2%.in}.out"
    "$PROJECT/$reference" --strict <"$PROJECT/$2" >strict 2>why || fail "$2: $(cat why)
To mend it, keep to the limits in tests/$1/README.md, put one space between values, end
every line with LF (the last one too), and save as plain ASCII. Or keep the case in a
folder of your own, and pass that to judge.sh -d. To check it:
  make -s $reference && $reference --strict < $2"
    cmp -s strict "$PROJECT/$answer" || fail "$answer: it must be the answer and one LF, \
and the reference answers $(cat strict). To mend it:
  make -s $reference && $reference < $2 > $answer"
}

# is_caught PROBLEM RULE SWITCH...: a case of that rule gets a wrong answer, or the stand-in for a
# crash.
is_caught() {
    local folder="$PROJECT/tests/$1/cases" wrong="$PROJECT/build/tests/$1/wrong" rule="$2" input
    shift 2
    for input in "$folder/$rule.in" "$folder/$rule".*.in; do
        [ -f "$input" ] || break
        run "$wrong" "$@" <"$input"
        if [ "$(cat ending)" != 'exit status 0' ]; then
            complains 1 'index out of range'
            return
        fi
        cmp -s out "${input%.in}.out" || return 0
    done
    fail 'it is not caught'
}

for problem in $(problems_with); do
    ( check "$problem passes its cases under the judge"
        judge -t 60 "$problem"
        prints 0 'AC  every case*'
    )
    ( check "$problem: cases/ holds only NAME.in beside NAME.out"
        for file in "$PROJECT/tests/$problem"/cases/*; do
            case $file in
            *.in | *.out) [ -f "${file%.*}.in" ] && [ -f "${file%.*}.out" ] && continue ;;
            esac
            fail "${file#"$PROJECT"/} is not half of a case: add the other half, or move it away"
        done
    )
done

for problem in $(problems_with reference.c); do
    ( check "$problem: the cases obey the statement and its layout"
        for file in "$PROJECT/tests/$problem"/cases/*.in; do
            obeys_the_statement "$problem" "${file#"$PROJECT"/}"
        done
    )
done

for problem in $(problems_with wrong.c hints.txt switches.h); do
    ( check "$problem: switches.h has just the switches of hints.txt and forms.txt"
        "$PROJECT/build/tests/$problem/wrong" --list | sort >declared
        list_mistakes "$problem" | tr ' ' '\n' | sed 's/=.*//; /^$/d' | sort -u >used
        diff declared used
    )
    ( check "$problem: wrong.c rejects an unknown switch"
        run "$PROJECT/build/tests/$problem/wrong" no-such-switch=1
        complains 2 'unknown switch "no-such-switch=1"*'
    )
done

for problem in $(problems_with wrong.c hints.txt); do
    ( check "$problem: wrong.c is right when no mistake is named"
        judge -t 60 "$problem" "$PROJECT/build/tests/$problem/wrong"
        prints 0 'AC  every case*'
    )
    list_mistakes "$problem" | while read -r rule switches; do
        ( check "$problem: a case of $rule catches $switches"
            # shellcheck disable=SC2086 # a list of words
            is_caught "$problem" "$rule" $switches
        )
    done
done
