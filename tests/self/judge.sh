# shellcheck shell=sh disable=SC2154 # a suite of run.sh
# shellcheck disable=SC2016 # the solutions under test are shell code in single quotes
# judge.sh: its verdicts, its report, its guard and its refusals.
judge=$root/tests/judge.sh terminal=$root/build/tests/self/terminal
mkdir 'one case' several alike tmp
TMPDIR=$scratch/tmp && export TMPDIR
printf '2\n1 1\n1 1\n' >'one case/pair.in'
echo 2 >'one case/pair.out'

# gives PATTERN SOLUTION [SECONDS]
gives() {
    case $1 in AC*) wanted=0 ;; *) wanted=1 ;; esac
    prints "$wanted" "$1*" sh "$judge" -t "${3:-60}" -d 'one case' eggs sh -c "$2"
}

for output in '2\n' 2 '2 \t\n' '2\r\n' '2\n\n \n'; do
    check "the output $output is AC" gives 'AC  every case?1 passed, 0 failed' "printf '$output'"
done
for output in '' '3\n' '22\n' ' 2\n' '\n2\n' '02\n' '2.0\n' '2\n2\n' '2\000\n' '2 x\n'; do
    check "the output $output is WA" gives 'WA  pair*0 passed, 1 failed' "printf '$output'"
done
check 'stderr does not count' gives AC 'echo 2; echo debug >&2'
check 'a right answer and then a crash is RE' gives 'RE  pair (signal 11, ' 'echo 2; kill -SEGV $$'
for code in 1 124 127 139; do
    check "exit status $code is RE, shown with stderr" \
        gives "RE  pair (exit status $code)*stderr:   oops" "echo 2; echo oops >&2; exit $code"
done
check 'a spin is TLE' gives 'TLE pair (over 0.1 s)' 'while :; do :; done' 0.1
check 'a deaf sleep is TLE' gives TLE 'echo 2; trap "" TERM INT ALRM; sleep 300' 0.1
check 'a flood is stopped' gives 'WA  pair (stopped for flooding*more lines' 'yes "$(printf %099d 0)"'
check 'a flood that outlives SIGXFSZ is stopped' \
    gives 'WA  pair (stopped for flooding' 'trap "" XFSZ; yes "$(printf %099d 0)" >&2; sleep 300'
check 'a quick command does not wait for the guard' gives AC 'echo 2' 1000
check 'stray bytes are shown as ?' gives 'WA*actual:   [?][?][?]2[?]' 'printf "\357\273\2772\033"'

# A child that lived on would hold the pipe to cat open, and then write to it.
child='{ sleep 20; echo alive >&7; } &'
stops_children() {
    prints 0 '' sh -c '"$@" 7>&1 >/dev/null | cat' sh "$@"
}
check 'children are stopped after an answer' \
    stops_children sh "$judge" -d 'one case' eggs sh -c "$child echo 2"
check 'children are stopped at the limit' \
    stops_children sh "$judge" -t 0.1 -d 'one case' eggs sh -c "$child wait"
check 'SIGTERM stops everything' stops_children sh -c 'echo $$ >pid; exec "$@"' sh \
    sh "$judge" -t 60 -d 'one case' eggs sh -c "$child"' kill "$(cat pid)"; wait'
mkfifo started
check 'Ctrl-C stops everything, with status 130' prints 0 'status 130' sh -c '
    { cat started; printf "\003"; } | "$@" 7>&1 >/dev/null | cat' sh "$terminal" \
    sh -c 'trap : INT; "$@"; echo "status $?" >&7' sh \
    sh "$judge" -t 60 -d 'one case' eggs sh -c "$child : >started; wait"

cp "$root"/tests/eggs/cases/both-can-break.* "$root"/tests/eggs/cases/eight-eggs.* several
cp "$root"/tests/eggs/cases/one-egg-alone.* several
check 'the smallest failure is shown in full, and the next in a line' prints 1 "WA  both-can-break
    hint:     one strike can break both eggs
    input:    2
*
    expected: 2
    actual:   0
    repeat:   echo 0 < several/both-can-break.in
    explain:  *explain.sh* eggs < several/both-can-break.in
WA  eight-eggs: there may be eight eggs, and the last one counts
AC  every other case
1 passed, 2 failed" sh "$judge" -d several eggs echo 0

cp "$root"/tests/eggs/cases/sample-* "$root"/tests/eggs/cases/eight-eggs.* 'one case'/* alike
check 'a long list ends by pointing at its first failure' \
    prints 1 '*Start with sample-1?* passed, * failed' sh "$judge" -d alike eggs echo 2
check 'failing every case is called out' prints 1 '*No case passed*' sh "$judge" -d alike eggs true

repeats() {
    gives WA "echo \"it's \$(head -n 1)\"" && prints 0 "it's 2" sh -c "$(sed -n 's/^ *repeat://p' out)"
}
check 'the repeat command runs as printed' repeats
check 'a terminal gets progress and colour' prints 0 '*case 1: pair*32mAC*' \
    env TERM=xterm NO_COLOR= "$terminal" sh "$judge" -d 'one case' eggs
check 'NO_COLOR turns colour off' prints 0 '*KAC  every case*' \
    env TERM=xterm NO_COLOR=1 "$terminal" sh "$judge" -d 'one case' eggs

cannot_judge() {
    reason=$1
    shift
    check "judge.sh $* judges nothing" complains 2 "judge.sh: $reason*" sh "$judge" "$@"
}
cannot_judge 'name a problem'
cannot_judge 'unknown problem' cogs
cannot_judge 'unknown option' -x eggs
cannot_judge '-t needs' -t
for seconds in '' 0 0.0 . -1 1s 1.2.3; do cannot_judge '-t needs' -t "$seconds" eggs; done
cannot_judge '*options go before' eggs -t 1
cannot_judge 'cannot run ./missing' eggs ./missing
cannot_judge 'cannot run*without quotes' eggs 'python3 my.py'
cannot_judge 'cannot run*compile it' eggs "$root/src/eggs.c"
cannot_judge 'no such folder' -d missing eggs
cannot_judge 'no cases' -d tmp eggs
rm several/eight-eggs.out
cannot_judge 'missing*eight-eggs.out' -d several eggs
for name in judge stress explain; do
    check "$name.sh answers -h" prints 0 "usage: $name.sh *" "$root/tests/$name.sh" -h
done
check 'no temporary file stays behind' prints 0 '' ls -A tmp
