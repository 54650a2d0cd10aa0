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

# check_rare_form PROBLEM SWITCHES: a mistake from real code that few inputs show.
check_rare_form() {
    local seed
    problems_with generate.c wrong.c | grep -qx "$1" || return 0
    for seed in 1 2 3 4 5; do
        ( check "$1: stress.sh finds $2, with seed $seed"
            # shellcheck disable=SC2086 # a list of words
            stress -s "$seed" "$1" "$PROJECT/build/tests/$1/wrong" $2
            prints 1 'WA *1 failed'
        )
    done
}

check_rare_form gears far-one-way-and-back
check_rare_form eggs flag-reset-in-the-loop
check_rare_form eggs 'zero-cannot-strike ends-at-no-target'
check_rare_form blizzard any-gap-can-join
check_rare_form blizzard 'last-run-stays when-alone'
check_rare_form blizzard last-run-waits
check_rare_form blizzard last-round-stays
check_rare_form blizzard one-marble-stays

# A mistake must be named without the largest cases, since a slow solution never finishes those.
# More cases could only rule out more of the others.
SMALL_PROJECT=$SCRATCH/small-project
cp -Rp "$PROJECT" "$SMALL_PROJECT"

# check_naming PROBLEM RULE SWITCHES
check_naming() {
    local copy="$SMALL_PROJECT" report="*mistake: $2: *"
    ! is_slow "$(fact "$1" largest)" "$2" TLE || copy=$PROJECT
    # The stand-in for a search that is too slow is a lone crash, which gets no name.
    ! is_speed_trap "$1" "$2" || report="RE  $2 *"
    ( check "$1: judge.sh finds $3"
        # shellcheck disable=SC2086 # a list of words
        run sh "$copy/tests/judge.sh" -t 60 "$1" "$copy/build/tests/$1/wrong" $3
        prints 1 "$report"
    )
}

# is_speed_trap PROBLEM RULE
is_speed_trap() {
    case $(hint_of "$1" "$2") in speed:*) ;; *) return 1 ;; esac
}

for problem in $(problems_with wrong.c hints.txt); do
    for rule in $(fact "$problem" largest); do
        rm -f "$SMALL_PROJECT/tests/$problem/cases/$rule".*
    done
    list_mistakes "$problem" | while read -r rule switches; do
        check_naming "$problem" "$rule" "$switches"
        [ "$switches" = "$rule" ] || continue
        has_file "$problem" generate.c || continue
        ! is_speed_trap "$problem" "$rule" || continue
        ( check "$problem: stress.sh finds $rule, by a wrong answer or the stand-in for a crash"
            # A short run reaches the large inputs sooner, and is often enough.
            for count in 100 1000; do
                stress -n "$count" "$problem" "$PROJECT/build/tests/$problem/wrong" "$rule"
                [ "$(cat ending)" = 'exit status 0' ] || break
            done
            prints 1 '[WR][AE] *1 failed'
            grep -Eq '^WA |index out of range' out
        )
    done
done
