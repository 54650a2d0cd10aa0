# stress.sh and the generators.

for problem in $(problems_with generate.c reference.c); do
    ( check "$problem passes a short stress run"
        stress -n 30 -s 7 "$problem"
        prints 0 'AC  every input, seed 7?time:*memory:*30 passed, 0 failed'
    )
    [ -n "$(fact "$problem" checksum)" ] || continue
    ( check "$problem: a seed gives the same inputs on every platform"
        for round in 1 2 3 4 5 6 7 8 9; do
            "$PROJECT/build/tests/$problem/generate" 7 "$round" 9
        done >made
        run cksum <made
        prints 0 "$(fact "$problem" checksum)[!0-9]*"
    )
done

( check 'the solution gets every input of the given seed and count, in order'
    stress -n 40 -s 7 sum sh -c 'tee -a seen | "$0"' "$PROJECT/build/sum"
    prints 0 'AC*40 passed, 0 failed'
    round=0
    while [ $((round += 1)) -le 40 ]; do
        "$PROJECT/build/tests/sum/generate" 7 "$round" 40
    done | cmp - seen
)
( check 'a generator that ignores ROUND gives no AC, but one input may pass, and a failure counts'
    copy_project
    make_script "$PROJECT/build/tests/sum/generate" 'printf "1\n%s\n" "$1"'
    for count in 2 40; do
        stress -n "$count" -s 7 sum echo 7
        complains 2 "*tests/sum/generate.c printed the same input in all $count rounds*"
        holds err '*rounds (one possible cause: it ignores ROUND*'
    done
    stress -n 1 -s 7 sum echo 7
    prints 0 'AC*1 passed, 0 failed'
    stress -n 40 -s 7 sum echo 8
    prints 1 'WA  input 1 of 40*'
)
for round in 1 17 40; do
    ( check "inputs that differ only in round $round of 40 are judged"
        copy_project
        make_script "$PROJECT/build/tests/sum/generate" 'echo 1' "echo \$((\$2 == $round))"
        stress -n 40 sum
        prints 0 'AC*note:    only 2 of the 40 inputs were different?time:*40 passed, 0 failed'
    )
done
( check 'a pass gets a note if fewer than half of the inputs, over all batches, were different'
    copy_project
    make_script "$PROJECT/build/tests/sum/generate" 'echo 1' 'echo $(($2 % 20))'
    stress -n 41 sum
    prints 0 'AC  every input, seed 1?note:    only 20 of the 41 inputs were different?time:*'
    stress -n 40 sum
    prints 0 'AC  every input, seed 1?time:*'
    stress -n 41 sum sh -c '"$0" | sed s/19/18/' "$PROJECT/build/sum"
    prints 1 'WA  input 19 of 41*'
    never_says '^note:'
)
( check 'inputs that cannot be counted give no verdict'
    make_script broken/cksum 'exit 1'
    run env PATH="$PWD/broken:$PATH" sh "$PROJECT/tests/stress.sh" -n 5 sum
    complains 2 'stress.sh: cksum failed'
)
( check 'an unbuilt copy finds a failure, saves it, and prints commands that run'
    copy_project
    rm -r "$PROJECT/build"
    stress sum echo 999
    prints 1 'WA  input 1 of 1000, seed 1*0 passed, 1 failed'
    cp out report
    run_printed repeat
    prints 0 999
    cp report out
    run_printed explain
    prints 0 "*answer: $(sed -n 's/^ *expected: //p' report)"
    judge -d "$PROJECT/build/failed/sum" sum
    prints 0 '*1 passed, 0 failed'
)
( check 'the most time and memory are those of the whole run'
    ${CC:-cc} -o costly "$SOURCES/costly-on-one-value.c"
    make_script solution '[ -e once ] || { echo 1 1 | ./costly >once; }' 'exec ./costly'
    stress -n 40 sum ./solution
    prints 0 '*s of CPU on input 1; *memory:  [5-9]? MB*'
)
( check 'stress.sh gives advice'
    stress sum sh -c 'echo sum:; "$0"' "$PROJECT/build/sum"
    prints 1 '*advice:  the output must be one number*'
)
for fault in 'echo $("$0").0/value' '"$0"; exit 2/answer'; do
    ( check "stress.sh calls the ${fault#*/} right only for the input that it stopped at"
        stress sum sh -c "${fault%/*}" "$PROJECT/build/sum"
        prints 1 "*advice:  on this input, the ${fault#*/} is right, but*"
    )
done
( check 'stress.sh reports a crash'
    stress sum false
    prints 1 'RE  input 1 *'
)
( check 'stress.sh reports a hang'
    stress -t 0.1 sum sleep 300
    prints 1 'TLE input 1 *advice:  the input is small, so this may be an endless loop*'
)
( check 'a hang in which the sanitizers find an error gets no guess about a loop'
    needs_sanitizers "${CC:-cc}"
    sed 's/puts("42");/while (most) continue;/' "$SOURCES/overflow.c" >my.c
    stress -j 1 -t 0.2 sum my.c
    prints 1 'TLE input 1 *error:    signed integer overflow*'
    never_says '^advice:'
)
( check 'a closed pipe is no error'
    run sh -c '"$@" | head -n 1' sh sh "$PROJECT/tests/stress.sh" sum false
    prints 0 'RE *'
)
( check 'a checkout that cannot be written still shows the input, and explains it'
    copy_project
    rm -r "$PROJECT/build"
    # Permissions do not stop root, but a link to nowhere does.
    ln -s missing/build "$PROJECT/build"
    stress sum echo 999
    prints 1 'WA*input:*'
    run_printed explain
    prints 0 '*answer: *'
)
