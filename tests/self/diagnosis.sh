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

# advises PATTERN: the report gives this advice, and blames no rule.
advises() {
    prints 1 "*advice:  $1*"
    never_says '^mistake:|hint:|^(WA|RE).*: '
}

for problem in $(problems_with wrong.c hints.txt forms.txt cases/sample-2.in); do
    form=$(list_mistakes "$problem" | awk '$1 != $2 { print; exit }')
    rule=${form%% *}
    switches=${form#* }
    ( check "$problem: a form of $rule is named, and shown by its own case"
        judge_code "$problem" "./wrong $switches"
        prints 1 "?? *$rule*input:*
AC  every other case
mistake: $rule: $(hint_of "$problem" "$rule")
time: *"
    )
    ( check "$problem: a mistake is not named if one result differs"
        cp "$PROJECT/tests/$problem/cases/sample-2.in" odd
        judge_code "$problem" "cat >in; cmp -s in odd && echo 999 || ./wrong $switches <in"
        prints 1 '*hint:     this case tests a rule: *Start with *'
        never_says '^mistake:'
    )
done

( check 'the report on a mistake that fails many cases fits a terminal'
    at_terminal judge blizzard "$PROJECT/build/tests/blizzard/wrong" three-do-not-explode
    prints 1 '*and * more*mistake: *'
    fits_the_screen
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
( check 'the answer never changes'
    judge_code sum './right >/dev/null; echo 0'
    advises 'it reads stdin, but'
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
    advises 'the output must be a single number'
)
( check 'main returns no 0'
    judge_code sum './right; exit 2'
    holds out 'RE*'
    advises '*return 0'
)
( check 'only long inputs fail'
    judge_code sum 'cat >in; [ $(wc -l <in) -gt 35 ] && echo 999 || ./right <in'
    prints 1 '*stress.sh will probably find*'
    never_says '^mistake:'
)
( check 'a TLE on the largest input may be slowness'
    cp "$PROJECT/tests/blizzard/cases/largest-board-doubles.in" slow
    judge_code blizzard 'cat >in; cmp -s in slow && sleep 300; ./right <in' -t 1
    holds out 'TLE*'
    advises '*slowness'
)
