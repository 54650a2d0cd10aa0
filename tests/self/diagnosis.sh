# judge.sh names a mistake only on an exact match, and knows what is no mistake in the rules.

# judge_code PROBLEM CODE [OPTION...]: judges shell code, in which "right" is our program and
# "wrong" is wrong.c.
judge_code() {
    local problem="$1" code="$2"
    shift 2
    ln -sf "$PROJECT/build/$problem" right
    ln -sf "$PROJECT/build/tests/$problem/wrong" wrong
    judge "$@" "$problem" sh -c "$code"
}

# crash_on ANSWER...: prints shell code that passes an answer on, but crashes on those.
crash_on() {
    echo "{ read a; case ' $* ' in *\" \$a \"*) echo oops \$a >&2; exit 1 ;; esac; echo \$a; }"
}

# advises PATTERN: the report gives this advice, and blames no rule.
advises() {
    prints 1 "*advice:  $1*"
    never_says '^mistake:|hint:|^No known|^(WA|RE).*: '
}

for problem in $(problems_with wrong.c hints.txt forms.txt cases/sample-2.in); do
    form=$(list_mistakes "$problem" | awk '$1 != $2 && !found++')
    rule=${form%% *}
    switches=${form#* }
    ( check "$problem: a form of $rule is named, and shown by its own case"
        judge_code "$problem" "./wrong $switches"
        prints 1 "?? *$rule*input:*
AC  every other case
mistake: $rule: your solution behaves like one that breaks this rule: $(hint_of "$problem" "$rule")
time: *"
    )
    ( check "$problem: a mistake is not named if one result differs"
        cp "$PROJECT/tests/$problem/cases/sample-2.in" odd
        judge_code "$problem" "cat >in; cmp -s in odd && echo 999 || ./wrong $switches <in"
        prints 1 "*WA  sample-2$NEWLINE*"
        never_says '^mistake:'
    )
done

( check 'blizzard: zeros that stay after a later round fail two cases, and are named'
    judge blizzard "$PROJECT/build/tests/blizzard/wrong" later-round-keeps-zeros
    prints 1 'WA  everything-explodes.4*WA  everything-explodes.5*mistake: everything-explodes: *'
)

# check_small_trap RULE FIRST-LINE ANSWER: of the input that is shown, and of the mistake on it.
check_small_trap() {
    ( check "blizzard: $1 fails three cases or more, and is shown and named"
        enter_project
        at_terminal judge blizzard build/tests/blizzard/wrong "$1"
        prints 1 "WA *input:    $2*actual:   $3?*and [2-9] more*mistake: $1: *"
        fits_the_screen
    )
}

check_small_trap chain-survives-last-run '5 1' 19
check_small_trap explosion-keeps-the-end '5 2' 5
check_small_trap outer-run-scores-once '3 1' 30
( check 'gears: an int that is shifted with no mask fails two cases or more, and is named'
    judge gears "$PROJECT/build/tests/gears/wrong" far-one-way-and-back
    prints 1 'WA  far-one-way-and-back*actual:   1?*WA  mixed-moves*mistake: far-one-way-and-back:*'
)
( check 'the report on a mistake that fails many cases fits a terminal'
    enter_project
    at_terminal judge blizzard build/tests/blizzard/wrong three-do-not-explode
    prints 1 '*and * more*mistake: *'
    fits_the_screen
)
( check "a form that only a rule's second case catches is named, and shown by that case"
    copy_project
    sum_case "$PROJECT/tests/sum/cases/negative-values-count" 5 2 8
    sum_case "$PROJECT/tests/sum/cases/earlier" 1 -1
    judge_code sum './wrong skips-negatives'
    prints 1 'WA  negative-values-count.2?*WA  earlier*mistake: negative-values-count: *'
)
( check "a case whose name only starts like a rule's is not shown for that rule"
    copy_project
    sum_case "$PROJECT/tests/sum/cases/negative-values-counted" 1 -1
    judge_code sum './wrong skips-negatives'
    prints 1 'WA  negative-values-count?    input:*mistake: negative-values-count: *'
)
( check 'white space at the end of a wrong answer does not hide its mistake, but other space does'
    judge_code sum 'printf "%s \r\n\n" $(./wrong skips-negatives)'
    prints 1 '*mistake: negative-values-count: *'
    judge_code sum './wrong skips-negatives | sed "s/^23$/2 3/"'
    never_says '^mistake:'
)
( check 'the diagnosis does not run under -t'
    copy_project
    make_script "$PROJECT/build/tests/sum/wrong" \
        'cat >in; [ "$(head -n 1 in)" != 1 ] || sleep 2' \
        'exec ./real-wrong "$@" <in'
    cp "$SCRATCH/project/build/tests/sum/wrong" real-wrong
    judge -t 1 sum ./real-wrong skips-negatives
    prints 1 '*mistake: negative-values-count: *'
)

( check 'a hint needs the failures of some form of its mistake, and others may be added'
    judge_code sum './wrong skips-negatives | sed s/^80$/81/'
    prints 1 '*hint:     this case tests a rule: a negative value*'
    never_says '^mistake:|^No known'
)
( check 'it also needs the same wrong answer as that form, on the shown case only'
    judge_code sum './wrong skips-negatives | sed s/^13$/14/'
    prints 1 'WA  negative-values-count?*actual:   14*No known mistake matches*'
    never_says '^mistake:|hint:'
    judge_code sum './wrong skips-negatives | sed s/^23$/24/'
    prints 1 'WA  negative-values-count?    hint: *actual:   13*'
)
( check 'without that evidence there is no hint'
    judge_code sum './right | sed s/^11$/12/'
    prints 1 'WA  negative-values-count*No known mistake matches*explain:*'
    never_says '^mistake:|hint:'
)
( check 'nor is there one for a case that no form of its mistake fails'
    copy_project
    sum_case "$PROJECT/tests/sum/cases/negative-values-count.3" 9
    judge_code sum './wrong skips-negatives | sed s/^9$/0/'
    prints 1 'WA  negative-values-count.3*No known mistake matches*'
    never_says '^mistake:|hint:'
)
for silence in 'exit 0' 'echo " "; exit 0' 'exit 1'; do
    ( check "a run that only does \"$silence\" is no evidence for a rule that gives wrong answers"
        judge_code eggs "read n; [ \$n = 1 ] || { $silence; }; echo 0"
        prints 1 '??  no-egg-strikes-itself*No known mistake matches*'
        never_says '^mistake:|hint:'
    )
done
( check 'nor is a run that printed nothing on a later case of the rule'
    judge_code sum './wrong skips-negatives | sed /^23$/d'
    prints 1 'WA  negative-values-count?*No known mistake matches*'
    never_says 'hint:'
)
( check 'a crash gets the hint of a mistake that crashes there too, and a silent end does not'
    judge_code sum 'answer=$(./wrong one-value) && echo "$answer" | sed s/^80$/81/'
    prints 1 'RE  one-value*hint:     *a single value*'
    judge_code sum './wrong one-value | sed s/^80$/81/'
    prints 1 'WA  one-value*'
    never_says 'hint:'
)
( check 'with no wrong.c, a run that printed nothing keeps its hint'
    copy_project
    rm "$PROJECT/tests/sum/wrong.c"
    judge_code sum './right | sed /^11$/d'
    prints 1 'WA  negative-values-count?    hint: *'
)
( check 'if nothing is found, the smallest crash is shown in place of a smaller wrong answer'
    judge_code sum "./right | sed s/^2\$/99/ | $(crash_on 16 80)"
    prints 1 'RE  negative-values-count.2 (exit*stderr:   oops 16?*WA  sample-1*RE  many-values.2*
No known mistake matches.
time:*'
)
( check 'a hint, or advice, keeps its wrong answer in front of a crash'
    judge_code sum "./wrong skips-negatives | $(crash_on 80)"
    prints 1 'WA  negative-values-count?    hint: *RE  many-values.2*'
    judge_code sum "./right | sed s/^2\$/2.0/ | $(crash_on 80)"
    prints 1 'WA  sample-1*RE  many-values.2*advice:  the value is right*'
)
( check 'a crash that does not repeat leaves the wrong answer shown'
    judge_code sum './right | sed s/^2$/99/ >answer; grep -vx 16 answer || ! mkdir tried'
    prints 1 'WA  sample-1*actual:   99*RE  negative-values-count.2*Compare your steps*'
)
( check 'a crash that is shown for want of a finding has its case checked too'
    sum_case mine/a 1 1
    make_case mine/b '5\n1\n1\n1\n' '3\n'
    judge_code sum './right >/dev/null && echo 99' -d mine
    prints 1 'RE  b *advice:  check b.in, which our reference rejects*'
)
( check 'a crash that did not repeat is not shown later with the outputs of its second run'
    copy_project
    edit_project tests/sum/facts.txt /^too-slow/d
    make_script solution 'answer=$(./right)' \
        'case $answer in 30) sleep 300 ;; 80) ! mkdir tried || exit 1 ;; esac' 'echo $answer'
    judge_code sum ./solution -t 1
    prints 1 'TLE many-values (*RE  many-values.2 (*'
)
( check 'a hang on a small input may be an endless loop, and no hang is listed as slowness'
    judge_code sum './right | grep -vx -e 2 -e 30 || sleep 300' -t 1
    holds out 'TLE sample-1*TLE many-values (over 1 s)?Stopped*'
    advises 'the input is small, so this may be an endless loop'
)
( check 'a hang that has a hint keeps it'
    judge_code sum './wrong one-value >answer || sleep 300; sed s/^80$/81/ answer' -t 1
    prints 1 'TLE one-value*hint:     *a single value*'
    never_says '^advice:'
)
( check 'an input is not called small if it is as long as one of the largest cases, or very long'
    copy_project
    mkdir mine
    cp "$PROJECT/tests/sum/cases/many-values.in" mine/a.in
    echo 30 >mine/a.out
    judge_code sum 'sleep 300' -t 0.2 -d mine
    never_says '^advice:'
    rm "$PROJECT/tests/sum/facts.txt" "$PROJECT/tests/sum/reference.c"
    judge_code sum 'sleep 300' -t 0.2 -d mine
    advises 'the input is small'
    expand_input '500/(1/)500' >mine/a.in
    judge_code sum 'sleep 300' -t 0.2 -d mine
    never_says '^advice:'
)
( check 'one crash on one case is compared with no mistake'
    judge_code sum './wrong one-value'
    prints 1 'RE  one-value*8 passed, 1 failed'
    never_says '^mistake:|hint:|^No known'
)
( check 'two crashes can get a name'
    judge_code sum './wrong room=20'
    prints 1 'RE  many-values*mistake: many-values: *'
)
( check 'a buffer of 512 bytes is no mistake in the rules of gears'
    judge_code gears 'cat >in; [ $(wc -c <in) -lt 512 ] || kill -SEGV $$; ./right <in'
    prints 1 'RE  *hundred-turns-anticlockwise*'
    never_says '^mistake:|hint:'
)
( check 'slowness on the largest cases does not hide a mistake'
    judge_code eggs 'cat >in; grep -qx 8 in && sleep 300; ./wrong zero-is-broken <in' -t 1
    prints 1 '*cases were not judged*mistake: zero-is-broken: *'
)
( check 'a failure after a slow case is shown with its own output'
    make_script solution 'answer=$(./right)' \
        'case $answer in 30) sleep 300 ;; 80) answer=81 && echo debug >&2 ;; esac' 'echo $answer'
    judge_code sum ./solution -t 1
    prints 1 'WA  many-values.2*actual:   81?    stderr:   debug?*TLE many-values *'
)
( check 'a run that stopped on smaller cases gets no name'
    copy_project
    sum_case "$PROJECT/tests/sum/cases/one-value.2" 8
    judge_code sum './wrong one-value || sleep 300' -t 1
    prints 1 'TLE one-value*8 of 10 cases were not judged*'
    never_says '^mistake:|^No known'
)
( check 'a part of the cases, given with -d, gets no name and no hint'
    mkdir part
    cp "$PROJECT"/tests/sum/cases/negative* "$PROJECT"/tests/sum/cases/sample* part
    judge_code sum './wrong skips-negatives' -d part
    prints 1 'WA  negative-values-count*'
    never_says '^mistake:|hint:|^No known'
)
( check 'to fail nearly every case is not blamed on the reading'
    judge_code sum 'awk "{ sum += \$1 } END { print sum }"'
    prints 1 '*No known mistake matches*0 passed, 9 failed'
    never_says '^advice:'
)
( check 'a hint needs a tenth of the cases to pass, or else the crash is shown'
    copy_project
    rm "$PROJECT"/tests/sum/cases/sample-1.*
    sum_case "$PROJECT/tests/sum/cases/ninth" 2 2 2 2
    sum_case "$PROJECT/tests/sum/cases/tenth" 3 3 3 3
    judge_code sum "./right | $(crash_on 80) >answer && sed 's/^[^7].*/1/' answer"
    prints 1 'WA  zero-is-a-value*hint: *1 passed, 9 failed'
    sum_case "$PROJECT/tests/sum/cases/eleventh" 4 4 4 4
    judge_code sum "./right | $(crash_on 80) >answer && sed 's/^[^7].*/1/' answer"
    prints 1 'RE  many-values.2*stderr:   oops 80*1 passed, 10 failed'
    never_says 'hint:'
)
( check 'a hint is given if most cases fail, but not if the output never changes'
    copy_project
    rm "$PROJECT"/tests/sum/cases/sample-1.*
    judge_code sum './right | sed s/^[^7].*/1/'
    prints 1 '*hint: *a 0 does not end*1 passed, 7 failed'
    judge_code sum './right >/dev/null; echo 7'
    advises 'every input gave the same output'
)

( check 'a file is read in place of stdin'
    echo 1 5 >input.txt
    judge_code sum './right <input.txt'
    advises '*probably does not read stdin'
)
( check 'the file that is read is missing'
    judge_code sum './right <input.txt'
    holds out 'RE*'
    advises '*probably does not read stdin'
)
for output in 'echo 0' true; do
    ( check "of a solution that reads and then does \"$output\", only what was seen is said"
        judge_code sum "./right >/dev/null; $output"
        advises 'every input gave the same output'
    )
done
( check 'outputs that differ only in spaces at the end of an inner line are the same'
    judge_code sum 'printf "%$(./right)s\nx\n" ""'
    advises 'every input gave the same output'
)
( check 'stdin is read by the name /dev/stdin'
    judge_code sum 'cat /dev/stdin >/dev/null; echo 0'
    advises 'every input gave the same output'
)
( check 'an exception after the reading gets no advice'
    judge_code sum './right >/dev/null; echo IndexError >&2; exit 1'
    prints 1 'RE*IndexError*'
    never_says '^advice:'
)
( check 'a crash before any reading is not blamed on stdin'
    judge_code sum 'echo "ModuleNotFoundError: No module named numpy" >&2; exit 1'
    advises 'it fails as it starts'
    never_says 'stdin'
)
( check 'the value is right, but it has a decimal point'
    judge_code sum 'echo "$(./right).0"'
    advises 'the value is right, but'
)
( check 'the value is not called right if another is wrong, but the format is still pointed out'
    judge_code sum './right | sed "s/^7$/007/; s/^80$/81/"'
    holds out 'WA  one-value*actual:   007*'
    advises 'the answer must be written exactly as expected'
)
( check 'nor is the answer, but the exit status is still pointed out'
    judge_code sum './right | sed s/^80$/81/; exit 2'
    advises 'the exit status must be 0'
    judge_code sum './right | sed s/^80$/81/; echo IndexError >&2; exit 1'
    advises 'the program failed after its output'
)
for word in 3.0 7.5 -7 None; do
    ( check "a lone wrong $word is not extra output"
        judge_code sum "./right | sed s/^7\$/$word/"
        prints 1 "WA  one-value*actual:   $word*"
        never_says '^advice:'
    )
done
( check 'an exception follows the answer'
    judge_code sum './right; echo IndexError >&2; exit 1'
    advises 'the answer is right, but the program failed after its output'
    never_says 'return 0'
)
( check 'the answer has a prefix'
    judge_code sum 'printf "#1 "; ./right'
    advises 'the right answer is there*only the answer'
)
( check 'debug lines surround the answer'
    judge_code sum 'echo step 99; ./right; echo done'
    advises 'the right answer is there'
)
( check 'a prompt comes before a wrong answer'
    judge_code sum 'printf "N? 99"; ./right'
    advises 'the output must be one number'
)
( check 'a 0 on a printed board is not the right answer among other output'
    make_case zeros/a '1\n0\n' '0\n'
    make_case zeros/b '2\n0\n0\n' '0\n'
    judge_code sum 'cat; echo 99' -d zeros
    advises 'the output must be one number'
    judge_code blizzard 'cat; echo 999'
    advises 'the output must be one number'
)
( check 'main returns no 0'
    judge_code sum './right; exit 2'
    holds out 'RE*'
    advises 'the answer is right, but *return 0 from main'
)
( check 'only long inputs fail'
    judge_code sum 'cat >in; [ $(wc -l <in) -gt 35 ] && echo 999 || ./right <in'
    prints 1 '*stress.sh may find*'
    never_says '^mistake:'
)
for largest in blizzard/largest-board-doubles eggs/eight-eggs; do
    ( check "a TLE on $largest may be slowness, and the advice holds at any -t"
        cp "$PROJECT/tests/${largest%/*}/cases/${largest#*/}.in" slow
        judge_code "${largest%/*}" 'cat >in; cmp -s in slow && sleep 300; ./right <in' -t 1
        holds out 'TLE*'
        advises 'this may be slowness*or an endless loop: try a larger -t?time:'
    )
done
