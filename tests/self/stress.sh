# stress.sh and the generators.
for name in $problems; do
    use "$name"
    check "$problem passes a short stress run" prints 0 'AC  every input, seed 7?time:*memory:*30 passed, 0 failed' \
        sh "$stress" -n 30 -s 7 "$problem"
    for round in 1 2 3 4 5 6 7 8 9; do "$built/tests/$problem/generate" 7 "$round" 9; done >made
    look_up "$home/facts.txt" checksum
    check "$problem: a seed gives the same inputs on every platform" prints 0 "${found}[!0-9]*" cksum <made
done

copy_project
check 'an unbuilt copy finds a failure' prints 1 'WA  input 1 of 1000, seed 1*1 failed' sh "$stress" "$problem" echo 999
cp out report
check 'repeat gives the wrong answer' runs_as_printed repeat 0 999
check 'explain gives the right one' runs_as_printed explain 0 "*answer: $(sed -n 's/^ *expected: //p' report)"
check 'it is saved as a case' prints 0 '*1 passed, 0 failed' sh "$judge" -d "$copy/build/failed/$problem" "$problem"
check 'stress.sh reports a crash' prints 1 'RE  input 1 *' sh "$stress" "$problem" false
check 'stress.sh reports a hang' prints 1 'TLE input 1 *' sh "$stress" -t 0.1 "$problem" sleep 300
check 'a closed pipe is no error' prints 0 'RE *' sh -c '"$@" | head -n 1' sh sh "$stress" "$problem" false
# Permissions do not stop root, but a link to nowhere does.
rm -r "$copy/build" && ln -s missing/build "$copy/build"
check 'a checkout that cannot be written still shows the input' prints 1 'WA*input:*' sh "$stress" "$problem" echo 999
cp out report
check 'and explains it' runs_as_printed explain 0 '*answer: *'
