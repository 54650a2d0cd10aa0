# The checks that take minutes. They run only when named: sh tests/self/run.sh slow

# agrees_on_all PROBLEM VALUES INPUT: each ? in the input takes each of the values.
agrees_on_all() {
    local value ours
    case $3 in
    *'?'*)
        for value in $2; do
            agrees_on_all "$1" "$2" "${3%%\?*}$value${3#*\?}"
        done
        ;;
    *)
        echo "$3" >in
        ours=$("$PROJECT/build/$1" <in)
        [ "$ours" = "$("$PROJECT/build/tests/$1/reference" <in)" ] || fail "they differ on $3"
        ;;
    esac
}

# check_row PROBLEM KIND VALUES INPUT
check_row() {
    [ "$2" = every ] || return 0
    ( check "$1 agrees with its reference on every $4"
        agrees_on_all "$1" "$3" "$4"
    )
}

for problem in $(problems_with generate.c reference.c); do
    ( check "$problem agrees with its reference on 3,000 inputs"
        stress -n 3000 -s 2 "$problem"
        prints 0 'AC*'
    )
done
for problem in $(problems_with inputs.txt reference.c); do
    for_rows "$problem" check_row
done
for problem in $(problems_with wrong.c hints.txt); do
    wrong=$PROJECT/build/tests/$problem/wrong
    list_mistakes "$problem" | while read -r rule switches; do
        # The stand-in for a search that is too slow is a lone crash, which gets no name.
        case $(hint_of "$problem" "$rule") in
        speed:*)
            ( check "$problem: judge.sh shows the case $rule"
                judge -t 60 "$problem" "$wrong" "$rule"
                prints 1 "RE  $rule *"
            )
            continue
            ;;
        esac
        ( check "$problem: judge.sh names $switches"
            # shellcheck disable=SC2086 # a list of words
            judge -t 60 "$problem" "$wrong" $switches
            prints 1 "*mistake: $rule: *"
        )
        [ "$switches" = "$rule" ] || continue
        has_file "$problem" generate.c || continue
        ( check "$problem: stress.sh finds $rule, by a wrong answer or the stand-in for a crash"
            stress "$problem" "$wrong" "$rule"
            prints 1 '[WR][AE] *1 failed'
            grep -Eq '^WA |index out of range' out
        )
    done
done
