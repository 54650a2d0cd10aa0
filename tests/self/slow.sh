# The checks that take minutes. CI runs them: sh tests/self/run.sh slow
copy_project

# agrees_on_all KIND LARGEST INPUT: for an "every" row, each ? takes each value from 1 to LARGEST.
agrees_on_all() {
    [ "$1" = every ] || return 0
    awk -v largest="$2" -v text="$3" 'function fill(text,    value, copy) {
            if (text !~ /[?]/) print text
            else while (value++ < largest) { copy = text; sub(/[?]/, value, copy); fill(copy) }
        } BEGIN { fill(text) }' >rows
    check "$problem agrees with its reference on every $3 up to $2" sh -c '[ -s rows ] && while read -r row; do
        echo "$row" >in; ours=$("$0" <in) && [ "$ours" = "$("$1" <in)" ] || { cat in; exit 1; }; done <rows' "$program" "$reference"
}

for name in $problems; do
    use "$name" && list_mistakes >mistakes
    check "$problem agrees with its reference on 3,000 inputs" prints 0 'AC*' sh "$copy/tests/stress.sh" -n 3000 -s 2 "$problem"
    for_rows "$home/inputs.txt" agrees_on_all
    # shellcheck disable=SC2086 # lists of words
    while read -r rule switches; do
        check "$problem: judge.sh names $switches" prints 1 "*mistake: $rule: *" sh "$judge" "$problem" "$wrong" $switches </dev/null
        [ "$switches" != "$rule" ] ||
            check "$problem: stress.sh finds $rule" prints 1 '[WR][AE] *1 failed' sh "$copy/tests/stress.sh" "$problem" "$wrong" "$rule" </dev/null
    done <mistakes
done
