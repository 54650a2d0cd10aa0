# shellcheck shell=sh disable=SC2154 # a suite of run.sh
# The checks that take minutes. CI runs them: sh tests/self/run.sh slow
copy_project
stress=$copy/tests/stress.sh

# finds RULE: by a wrong answer, or by wrong.c's stand-in for a crash.
finds() {
    prints 1 '*1 failed' sh "$stress" "$problem" "$root/build/tests/$problem/wrong" "$1" &&
        { holds out 'WA *' || holds out 'RE *index out of range*'; }
}

for problem in $problems; do
    check "$problem agrees with its reference on 3,000 inputs" \
        prints 0 'AC*' sh "$stress" -n 3000 -s 2 "$problem"
    while read -r rule _; do
        check "$problem: stress.sh finds the mistake $rule unaided" finds "$rule"
    done <"$root/tests/$problem/hints.txt"
done

# agrees_on_all N LARGEST: every row of N eggs with values from 1 to LARGEST.
agrees_on_all() {
    awk -v n="$1" -v largest="$2" 'BEGIN {
        for (row = 0; row < largest ^ (2 * n); row++) {
            printf "%d", n
            for (i = 0; i < 2 * n; i++) printf " %d", int(row / largest ^ i) % largest + 1
            print ""
        }
    }' >rows
    [ -s rows ] || return
    while read -r row; do
        echo "$row" >in
        ours=$("$root/build/eggs" <in) && [ "$ours" = "$("$root/build/tests/eggs/reference" <in)" ] &&
            continue
        echo "they differ on: $row"
        return 1
    done <rows
}
check 'eggs agrees on all rows of 2 with values to 6' agrees_on_all 2 6
check 'eggs agrees on all rows of 3 with values to 4' agrees_on_all 3 4
check 'eggs agrees on all rows of 4 with values to 3' agrees_on_all 4 3
