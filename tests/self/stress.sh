# shellcheck shell=sh disable=SC2154 # a suite of run.sh
# stress.sh and the generators, run from an unbuilt copy with an awkward path.
copy_project
stress=$copy/tests/stress.sh

for problem in $problems; do
    check "$problem passes a short stress run" \
        prints 0 'AC  every input, seed 7?30 passed, 0 failed' sh "$root/tests/stress.sh" -n 30 -s 7 "$problem"
done

# Pinned so that any compiler or platform that draws other numbers is noticed.
generates() {
    for round in 1 2 3 4 5 6 7 8 9; do "$root/build/tests/$1/generate" 7 "$round" 9; done >made
    prints 0 "$2[!0-9]*" cksum <made
}
check 'a gears seed gives the same inputs everywhere' generates gears 1682410962
check 'a blizzard seed gives the same inputs everywhere' generates blizzard 619148816
check 'an eggs seed gives the same inputs everywhere' generates eggs 885251613

# printed LABEL: the command that the report gives after that label.
printed() {
    sed -n "s/^ *$1: *//p" report
}

check 'stress.sh builds what it needs, and finds a mistake' prints 1 'WA  input * of 1000, seed 1*1 failed' \
    sh "$stress" eggs "$root/build/tests/eggs/wrong" zero-is-broken
cp out report
check 'its repeat command gives the wrong answer' prints 0 "$(printed actual)" sh -c "$(printed repeat)"
check 'its explain command gives the right one' prints 0 "*answer: $(printed expected)" sh -c "$(printed explain)"
check 'the saved failure is a case for judge.sh' \
    prints 0 '*1 passed, 0 failed' sh "$copy/tests/judge.sh" -d "$copy/build/failed/eggs" eggs
check 'stress.sh reports a crash' prints 1 'RE  input 1 *' sh "$stress" eggs false
check 'stress.sh reports a hang' prints 1 'TLE input 1 *' sh "$stress" -t 0.1 eggs sleep 300
check 'stress.sh cannot judge a missing command' complains 2 '*cannot run*' sh "$stress" eggs ./missing
for option in -n0 -nx -n99999999999 -sx -s-1; do
    check "stress.sh refuses $option" complains 2 'stress.sh: -? needs*' sh "$stress" "$option" eggs
done
