# judge.sh names a mistake only on an exact match, and knows what is no mistake in the rules.
# shellcheck disable=SC2086 # lists of words

# advises SENTENCE PATTERN SOLUTION: in the shell code, $0 is our program, $1 wrong.c, $2 a sample.
advises() {
    check "$problem: $1" prints 1 "$2" sh "$judge" "$problem" sh -c "$3" "$program" "$wrong" "$sample.in"
    case $2 in *advice:*) blame='hint:|^(WA|RE).*: ' ;; *) blame='^mistake:' ;; esac
    check "$problem: $1, and no rule is blamed" sh -c '[ -s out ] && ! grep -E -e ^mistake: -e "$0" out' "$blame"
}

# The next prompt takes the last of the 24 rows.
fits() {
    exits 1 env NO_COLOR=1 "$terminal" sh "$judge" "$problem" "$@" && holds out '*and * more*mistake: *' &&
        sed 's/.*\[K//' out | awk '{ rows += 1 + int((length($0) - 1) / 80) } END { exit rows > 23 }'
}

for name in $problems; do
    use "$name" && list_mistakes | awk '$1 != $2 { print; exit }' >mistake && read -r rule switches <mistake
    look_up "$home/hints.txt" "$rule"
    check "$problem: $switches is named, and shown by its own case" prints 1 "?? *$rule*input:*
AC  every other case
mistake: $rule: $found
time: *" sh "$judge" "$problem" "$wrong" $switches
    advises 'one result differs from the mistake' '*hint:     this case tests a rule: *Start with *' \
        'cat >in; cmp -s in "$2" && echo 999 || "$1" '"$switches <in"
done
longest_case=$(cd "$root/tests" && grep -c '' -- */cases/*.in | sort -t : -k 2n | tail -n 1)
use "${longest_case%%/*}" && check 'the report fits a terminal' fits "$wrong" "$(sed -n '4s/ .*//p' "$home/hints.txt")"
for_rows "$root/tests/self/advice.txt" advises
look_up "$home/facts.txt" largest && largest=$home/cases/${found##* }.in
[ -z "$found" ] || check 'a TLE on the largest input is slowness' prints 1 'TLE*advice:  *slowness*' \
    sh "$judge" -t 1 "$problem" sh -c 'cat >in; cmp -s in "$1" && sleep 300; "$0" <in' "$program" "$largest"
