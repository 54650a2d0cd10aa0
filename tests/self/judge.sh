# judge.sh: its verdicts, its report and its arguments.

# judge_pair SOLUTION [SECONDS]: judges shell code on one case, whose answer is 2.
judge_pair() {
    sum_case 'one case/pair' 1 1
    judge -t "${2:-60}" -d 'one case' sum sh -c "$1"
}

( check 'a plain answer is AC'
    judge_pair 'echo 2'
    prints 0 'AC  every case?next:*time:*memory:*1 passed, 0 failed'
)
for output in '2' '2 \t\n' '2\r\n' '2\n\n \n'; do
    ( check "white space at the end does not matter: $output is AC"
        judge_pair "printf '$output'"
        prints 0 'AC*'
    )
done
( check 'stderr does not count'
    judge_pair 'echo 2; echo debug >&2'
    prints 0 'AC*'
)
( check 'a huge sparse file is allowed, as .NET and ZGC need'
    judge_pair 'dd if=/dev/null of=sparse bs=1048576 seek=200 && rm sparse && echo 2'
    prints 0 'AC*'
)
( check 'no output is WA'
    judge_pair true
    prints 1 'WA  pair*actual:   (nothing)*0 passed, 1 failed'
)
( check 'another number is WA'
    judge_pair 'echo 3'
    prints 1 'WA  pair*expected: 2*actual:   3*'
)
for output in '22\n' ' 2\n' '\n2\n' '02\n' '2.0\n' '2\n2\n' '2\000\n' '2 x\n'; do
    ( check "anything else matters: $output is WA"
        judge_pair "printf '$output'"
        prints 1 'WA*'
    )
done
( check 'a right answer and then a crash is RE'
    judge_pair 'echo 2; kill -SEGV $$'
    prints 1 'RE  pair (signal 11, *'
)
( check 'a failure is shown with its stderr'
    judge_pair 'echo 2; echo oops >&2; exit 1'
    prints 1 'RE  pair (exit status 1)*stderr:   oops*'
)
for status in 124 127 139; do
    ( check "status $status is the solution's own: no timeout, missing program or signal"
        judge_pair "echo 2; exit $status"
        prints 1 "RE  pair (exit status $status)*"
    )
done
( check 'a spin is TLE, with its CPU time and no repeat line'
    judge_pair 'while :; do :; done' 0.5
    prints 1 'TLE pair (over 0.5 s)*time:    ?.?? s of CPU on pair (stopped, so *'
    never_says '^time: +0[.]00|repeat:'
)
( check 'after a TLE, the time is not that of a case that ended'
    judge -t 0.3 sum sh -c '"$0" | grep -vx 16 || sleep 300' "$PROJECT/build/sum"
    prints 1 '*s of CPU on negative-values-count.2 (stopped, so the full time is unknown); *'
)
( check 'a sleep that ignores signals is TLE'
    judge_pair 'echo 2; trap "" TERM INT ALRM; sleep 300' 0.5
    prints 1 'TLE*'
)
( check 'a flood is stopped, and has no repeat line'
    judge_pair yes
    prints 1 'WA  pair (stopped for flooding*more lines*'
    never_says 'repeat:'
)
( check 'a flood of stderr is stopped'
    judge_pair 'yes >&2; sleep 300'
    prints 1 'WA  pair (stopped for flooding*'
)
( check 'a flood in one line is cut'
    judge_pair 'cat /dev/zero'
    prints 1 'WA  pair (stopped for flooding*actual:   [?]*[?]...*'
)
( check 'control and invisible characters are shown as ?'
    judge_pair 'printf "\357\273\2772\033\302\233 x\302\240y\342\200\213z\342\200\256"'
    prints 1 'WA*actual:   [?][?][?]2[?][?][?] x[?][?]y[?][?][?]z[?][?][?]*'
)
( check 'broken UTF-8 is shown as ?'
    judge_pair 'printf "\300\257\277\354\236x"'
    prints 1 'WA*actual:   [?][?][?][?][?]x*'
)
( check 'Korean is shown as text, whatever the locale'
    korean=$(printf '\354\236\205\353\240\245')
    export LC_ALL=C
    judge_pair "echo $korean"
    prints 1 "WA*actual:   $korean*"
)
( check 'a command is quoted, and runs as printed'
    judge_pair "echo \"it's \$(head -n 1)\""
    prints 1 'WA*'
    run_printed repeat
    prints 0 "it's 2"
)

( check 'an AC gives the stress.sh command, with the same time limit'
    judge -t 30 sum sh -c '"$0" | sed s/^90$/91/' "$PROJECT/build/sum"
    prints 0 'AC  every case?next:    *stress.sh -t 30 sum sh -c *time:*'
    run_printed next
    prints 1 'WA  input *expected: 90*'
)
( check 'an AC gives no stress.sh command if there is no reference'
    copy_project
    rm "$PROJECT/tests/sum/reference.c"
    judge sum
    prints 0 'AC*'
    never_says '^next:'
)
( check 'the cases run smallest first, and ties go by the hints'
    judge sum sh -c '"$0" | tee -a order' "$PROJECT/build/sum"
    prints 0 'AC*'
    printf '%s\n' 7 2 3 11 6 16 30 80 150 | diff - order
)
( check 'the most time and memory are reported, not the last'
    ${CC:-cc} -o costly "$SOURCES/costly-on-one-value.c"
    judge sum ./costly
    prints 0 '*time:    ?.?? s of CPU on one-value; *memory:  [5-9]? MB*'
    never_says '^time: +0[.][01]'
)
( check 'a language gets extra time, but not for blizzard'
    make_script bin/python3 'exec "$@"'
    sum_case one/pair 1 1
    judge -d one eggs bin/python3 echo 2
    prints 0 '*the judge allowed 8 s for Python*'
    judge -d one blizzard bin/python3 echo 2
    prints 0 '*the judge allowed 1 s?memory*'
)
( check 'a language gets extra memory, for blizzard too'
    for allowed in java/2064 python3/2080 node/2048; do
        make_script "bin/${allowed%/*}" 'exec "$@"'
        sum_case one/pair 1 1
        judge -d one blizzard "bin/${allowed%/*}" echo 2
        prints 0 "*memory: *the judge allowed ${allowed#*/} MB for *"
    done
)
( check 'the run stops at the second TLE'
    judge -t 0.1 sum sleep 300
    prints 1 'TLE one-value*TLE sample-1*7 of 9 cases were not judged*0 passed, 2 failed'
)
( check 'the run stops at the second flood'
    judge sum yes
    prints 1 '*7 of 9 cases were not judged*'
)
( check 'a terminal gets progress and colour'
    at_terminal_raw judge sum
    prints 0 '*case 1 of 9*32mAC*'
)
( check 'NO_COLOR turns colour off'
    at_terminal judge sum
    prints 0 'AC  every case*'
)
( check 'a link to the script works'
    ln -s "$PROJECT/tests/judge.sh" link
    run sh link sum
    prints 0 'AC*'
)
for stream in 1 2; do
    ( check "debug text on stream $stream is kept for one failure only, and for no case that passed"
        make_script solution 'du -sk "$TMPDIR" >used' "yes | head -n 500000 >&$stream" '"$1"'
        judge sum ./solution "$PROJECT/build/sum"
        holds out '*[09] passed, [09] failed'
        [ "$(cut -f 1 used)" -lt 2000 ] || fail "the last case found $(cat used) kB in use"
    )
done
( check 'the temporary folder is there during a run, and gone after it'
    judge_pair 'ls tmp'
    prints 1 '*actual:   judge.*'
    rmdir tmp
)
