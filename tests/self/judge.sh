# judge.sh: its verdicts, its report and its arguments.
make_case 'one case/pair' '1 1\n' '2\n'

# gives SENTENCE PATTERN SOLUTION
gives() {
    case $2 in AC*) wanted=0 limit=1000 ;; TLE*) wanted=1 limit=0.5 ;; *) wanted=1 limit=60 ;; esac
    check "$1" prints "$wanted" "$2" sh "$judge" -t "$limit" -d 'one case' "$problem" sh -c "$3"
}
for_rows "$root/tests/self/verdicts.txt" gives
korean=$(printf '\354\236\205\353\240\245')
gives 'Korean is shown as text' "WA*actual:   $korean*" "echo $korean"
gives 'a command is quoted to be repeated' 'WA*' "echo \"it's \$(head -n 1)\"" && cp out report
check 'it runs as printed' runs_as_printed repeat 0 "it's 1 1"

for name in a b c d; do make_case "four/$name" "1 1\\n" '2\n'; done
check 'the run stops at the second TLE' prints 1 'TLE a*TLE b*2 of 4 cases were not run*0 passed, 2 failed' \
    sh "$judge" -t 0.1 -d four "$problem" sleep 300
check 'the run stops at the second flood' prints 1 '*2 of 4 cases were not run*' sh "$judge" -d four "$problem" yes
check 'a terminal gets progress and colour' prints 0 '*case 1 of*32mAC*' "$terminal" sh "$judge" "$problem"
check 'NO_COLOR turns colour off' prints 0 '*KAC  every case*' env NO_COLOR=1 "$terminal" sh "$judge" "$problem"
ln -s "$judge" link && check 'a link to the script works' prints 0 'AC*' sh link "$problem"

# misuse SCRIPT PATTERN ARGUMENTS
misuse() {
    arguments=$(echo " $3" | sed "s/@/$problem/")
    check "$1.sh $3 is an error" complains 2 "$1.sh: $2*" sh -c 'sh "$0"'"$arguments" "$root/tests/$1.sh"
}
: >my.c
for_rows "$root/tests/self/misuse.txt" misuse
for name in judge stress explain repeat; do
    check "$name.sh answers -h" prints 0 "usage: $name.sh *" sh "$root/tests/$name.sh" -h
done
check 'the temporary folder is there during a run, and gone after it' prints 0 '' \
    sh -c '"$@" | grep "actual: *judge[.]" >seen && ls -A tmp' sh sh "$judge" -d 'one case' "$problem" ls tmp
