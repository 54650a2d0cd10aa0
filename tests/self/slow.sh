# The checks that take minutes. CI runs them: sh tests/self/run.sh slow
copy_project

# agrees_on_all VALUES INPUT: each ? in the input takes each of the values.
agrees_on_all() {
    case $2 in
    *'?'*) for value in $1; do agrees_on_all "$1" "${2%%\?*}$value${2#*\?}" || return; done ;;
    *) echo "$2" | tee in && ours=$("$program" <in) && [ "$ours" = "$("$reference" <in)" ] ;;
    esac >out
}

check_row() {
    [ "$1" != every ] || check "$problem agrees with its reference on every $3" agrees_on_all "$2" "$3"
}

for name in $problems; do
    use "$name" && list_mistakes >mistakes
    check "$problem agrees with its reference on 3,000 inputs" prints 0 'AC*' sh "$stress" -n 3000 -s 2 "$problem"
    for_rows "$home/inputs.txt" check_row
    # shellcheck disable=SC2086 # lists of words
    while read -r rule switches; do
        check "judge.sh names $switches" prints 1 "*mistake: $rule: *" sh "$judge" "$problem" "$wrong" $switches
        if [ "$switches" != "$rule" ] || grep -q "^$rule  *speed:" "$home/hints.txt"; then continue; fi
        check "stress.sh finds $rule" prints 1 '[WR][AE] *1 failed' sh "$stress" "$problem" "$wrong" "$rule"
        check "$rule: by a wrong answer, or the stand-in for a crash" grep -Eq '^WA |index out of range' out
    done <mistakes
done
