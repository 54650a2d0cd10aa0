# Runs side by side give the report of -j 1, except that a crash or TLE that passes alone becomes
# a note. They lose no failure, and leave nothing behind.

# Writes ./meet, which passes only if another copy runs beside it within a few seconds.
make_meet() {
    sum_case two/a 1 1
    sum_case two/b 2 0
    make_script meet \
        ': >"$MEETING/$$"' \
        'for _ in 1 2 3; do' \
        '    [ "$(ls "$MEETING" | wc -l)" -lt 2 ] || exec echo 2' \
        '    sleep 1' \
        'done'
    mkdir meeting
    export MEETING="$PWD/meeting"
}

# make_unsteady 'INPUT) CODE'...: writes ./solution, which is right, except that it does CODE the
# first time that it gets INPUT.
make_unsteady() {
    local item branches=''
    for item; do
        branches="$branches'${item%%)*}') ${item#*)} ;;$NEWLINE"
    done
    make_script solution 'input=$(xargs)' \
        "! mkdir \"seen \$input\" 2>/dev/null || case \$input in $branches esac" \
        "echo \"\$input\" | $(quote "$PROJECT/build/sum")"
}

# fake_sanitized_program LINE: the sanitized build of sum.c becomes a script that adds a line to the
# file "starts", and then runs LINE.
fake_sanitized_program() {
    needs_sanitizers "${CC:-cc}"
    make_script fake 'echo >>"$TEST_FOLDER/starts"' "$1"
    wrap_compiler 'sum.c*-fsanitize' 'exec cp "$TEST_FOLDER/fake" program'
    export TEST_FOLDER="$PWD"
}

# with_process_limit COUNT SCRIPT ARGUMENT...: fakes ulimit -u, because the real limit would count
# all the other processes of whoever runs this test.
with_process_limit() {
    local fake="ulimit() { if [ \$1 = -u ]; then echo $1; else command ulimit \"\$@\"; fi; }"
    local name="$2"
    shift 2
    run sh -c "$fake; . \"\$0\"" "$PROJECT/tests/$name.sh" "$@"
}

# same_report SCRIPT ARGUMENT...: -j 4 prints what -j 1 does, times aside.
same_report() {
    local name="$1" jobs
    shift
    for jobs in 1 4; do
        script "$name" -j "$jobs" "$@"
        prints 1 '*failed'
        grep -v -e '^time:' -e '^memory:' out >"report-$jobs"
    done
    diff report-1 report-4
}

( check 'a command runs one at a time, unless -j is given'
    make_meet
    judge -d two sum ./meet
    prints 1 'WA  a*1 passed, 1 failed'
    rm meeting/*
    judge -j 2 -d two sum ./meet
    prints 0 'AC*'
)
( check 'a source file runs on every core, and -j sets the number'
    make_meet
    make_script bin/nproc 'echo 2'
    PATH=$PWD/bin:$PATH
    judge -d two sum "$SOURCES/meet.c"
    prints 0 'AC*'
    rm meeting/*
    judge -j 1 -d two sum "$SOURCES/meet.c"
    prints 1 'WA  a*'
)
( check 'a low limit on processes lowers the number that run at once, for a COMMAND and a FILE'
    make_meet
    for solution in ./meet "$SOURCES/meet.c"; do
        rm -f meeting/*
        with_process_limit 100 judge -j 2 -d two sum "$solution"
        prints 1 'WA  a*1 passed, 1 failed'
    done
)
( check 'however low that limit is, one input runs at a time'
    with_process_limit 30 stress -n 3 sum
    prints 0 'AC*3 passed, 0 failed'
)
( check 'each case of a source file has a folder of its own'
    judge -j 4 sum "$SOURCES/keeps-a-file.c"
    prints 0 'AC*'
)
( check 'the sanitized program is built beside the plain one'
    make_meet
    make_script meeting-cc '[ "$1" = -E ] || [ "$("$MEETING/../meet")" = 2 ] || exit 3' \
        "exec ${CC:-cc} \"\$@\""
    export CC="$PWD/meeting-cc"
    judge -d two sum "$SOURCES/keeps-a-file.c"
    prints 0 'AC*'
)
( check 'the report of judge.sh is that of -j 1, whichever case ends first'
    make_script solution 'input=$(cat)' \
        '[ "$(echo $input)" != "3 5 -2 8" ] || sleep 1' \
        'echo "$input" | "$1" skips-negatives'
    same_report judge sum ./solution "$PROJECT/build/tests/sum/wrong"
)
( check 'so is the report of stress.sh, and the input that it saves'
    copy_project
    same_report stress -s 3 sum "$PROJECT/build/tests/sum/wrong" skips-negatives
    run ls "$PROJECT/build/failed/sum"
    holds out '*seed-3-input-48-of-1000.in*'
    [ "$(grep -c '^seed-3-.*in$' out)" -eq 1 ]
)
( check 'so is the report on a hang'
    same_report judge -t 0.3 sum sleep 300
)
for trouble in 'sleep 300/timeout' 'kill -KILL $$/signal 9, *' 'exit 1/exit status 1'; do
    ( check "a case that ends in \"${trouble%/*}\" only once passes alone, and the report says so"
        make_unsteady "1 7) ${trouble%/*}"
        judge -j 3 -t 1 sum ./solution
        prints 0 "AC*note:    failed once, and then passed alone: one-value (${trouble#*/})
time:*9 passed, 0 failed"
    )
done
for jobs in 1 2; do
    for trouble in 'exec echo 99' 'exec yes'; do
        ( check "-j $jobs: \"$trouble\" is a wrong answer that counts, though it does not repeat"
            make_unsteady "1 7) $trouble"
            judge -j "$jobs" sum ./solution
            prints 1 'WA  one-value*actual:   [9y]*8 passed, 1 failed'
        )
    done
    ( check "-j $jobs: stress.sh counts a wrong answer that does not repeat"
        make_unsteady "$("$PROJECT/build/tests/sum/generate" 1 1 9 | xargs)) exec echo -99"
        stress -j "$jobs" -n 9 sum ./solution
        prints 1 'WA  input 1 of 9*actual:   -99*0 passed, 1 failed'
    )
done
( check 'a wrong answer counts if it comes late, beside a crash that is excused'
    make_unsteady '1 7) exit 1' '2 1 1) sleep 1; exec echo 99' '3 1 0 2) exit 3'
    judge -j 3 sum ./solution
    prints 1 'WA  sample-1*actual:   99*
note:    *: one-value (exit status 1); zero-is-a-value (exit status 3)
time:*8 passed, 1 failed'
)
( check 'a crash that repeats is not excused'
    judge -j 2 sum false
    prints 1 'RE  one-value*0 passed, 9 failed'
    never_says '^note:'
)
( check 'a crash that gives a wrong answer alone is not said to have passed'
    make_unsteady '1 7) exit 1'
    judge -j 2 sum sh -c 'answer=$(./solution) && echo "$answer" | sed s/^7$/99/'
    test -d 'seen 1 7'
    prints 1 'WA  one-value*actual:   99*8 passed, 1 failed'
    never_says '^note:'
)
( check 'cases stay side by side after a wrong answer, and not after a crash'
    make_meet
    make_case two/0 '0\n' '0\n'
    make_script solution '[ "$(cat)" != 0 ] || exit "$1"' 'exec ./meet'
    judge -j 2 -d two sum ./solution 0
    prints 1 'WA  0*2 passed, 1 failed'
    rm meeting/*
    judge -j 2 -d two sum ./solution 1
    prints 1 'RE  0*WA  a*1 passed, 2 failed'
)
( check 'a guard that fails beside a crash is an error, and is not excused'
    copy_project
    make_script "$PROJECT/build/tests/lib/limit" \
        'case $4 in *sample-1*) ! mkdir tried || exit ;; esac' 'exec "$GUARD" "$@"'
    judge -j 2 sum false
    complains 2 'judge.sh: the guard gave no result'
)
( check 'after a failure that does not hold alone, stress.sh runs all later inputs alone'
    make_script solution 'input=$(cat)' \
        '[ "$input" != "$(cat first)" ] || ! mkdir tried || exit 1' \
        '[ ! -d tried ] || [ "$input" != "$(cat late)" ] || ! mkdir tried-late || exit 1' \
        'echo "$input" | "$1"'
    "$PROJECT/build/tests/sum/generate" 1 1 40 >first
    "$PROJECT/build/tests/sum/generate" 1 40 40 >late
    stress -j 2 -n 40 sum ./solution "$PROJECT/build/sum"
    prints 1 'RE  input 40 of 40*note: *: input 1 (exit status 1)?time:*39 passed, 1 failed'
)
( check 'an RE beside others runs again alone, even after a WA that holds'
    make_script solution 'input=$(cat)' \
        '[ "$(echo $input | wc -w)" -ne 51 ] || ! mkdir tried || exit 1' \
        'echo "$input" | "$1" skips-negatives'
    judge -j 2 sum ./solution "$PROJECT/build/tests/sum/wrong"
    prints 1 '*mistake: negative-values-count*note: *many-values.3 (exit*7 passed, 2 failed'
)
( check 'the case of a named mistake is shown only if its answer repeats, and has its own stderr'
    copy_project
    sum_case "$PROJECT/tests/sum/cases/earlier" 1 -1
    make_script solution 'input=$(cat)' 'echo $input >&2' \
        '[ "$(echo $input)" != "3 5 -2 8" ] || mkdir "$2" 2>/dev/null || exec echo 12' \
        'echo "$input" | "$1" skips-negatives'
    judge sum sh -c 'exec ./solution "$0" "tried-$$"' "$PROJECT/build/tests/sum/wrong"
    prints 1 'WA  negative-values-count?*stderr:   3 5 -2 8?*mistake: *'
    judge sum ./solution "$PROJECT/build/tests/sum/wrong" tried
    prints 1 'WA  earlier*stderr:   2 1 -1?*'
    never_says '^mistake:'
)
( check 'a crash under the sanitizers that does not repeat is in the report too'
    sum_case one/pair 1 1
    fake_sanitized_program '[ "$(wc -l <"$TEST_FOLDER/starts")" -gt 1 ] && echo 2'
    judge -j 2 -d one sum "$SOURCES/sum.c"
    prints 0 'AC*note: *: pair (exit status 1) under the sanitizers?time:*'
)
( check "a sanitizer's error counts, though it does not repeat, for a FILE and a COMMAND"
    needs_sanitizers "${CC:-cc}"
    export MARK="$PWD/mark"
    judge -j 2 sum "$SOURCES/overruns-once.c"
    prints 1 'RE  sample-1 (found by the sanitizers)*error:    heap-buffer-overflow*1 failed'
    never_says '^note:'
    rm mark
    ${CC:-cc} -fsanitize=address -o sanitized "$SOURCES/overruns-once.c"
    judge -j 2 sum env ASAN_OPTIONS=detect_leaks=0 ./sanitized
    prints 1 'RE  sample-1 *heap-buffer-overflow*8 passed, 1 failed'
)
( check 'a sanitizer that runs out of memory only once is excused, since load can cause that'
    make_unsteady '1 7) echo "SUMMARY: AddressSanitizer: out-of-memory" >&2; exit 1'
    judge -j 2 sum ./solution
    prints 0 'AC*note: *: one-value (exit status 1)?time:*'
)
( check 'a bare abort under the sanitizers is excused if it passes alone, and counts if it repeats'
    sum_case one/pair 1 1
    fake_sanitized_program '[ "$(wc -l <"$TEST_FOLDER/starts")" -le "$ABORTS" ] || exec echo 2
        echo "SUMMARY: AddressSanitizer: ABRT" >&2; exit 1'
    export ABORTS=1
    judge -j 2 -d one sum "$SOURCES/sum.c"
    prints 0 'AC*note: *: pair (exit status 1) under the sanitizers?time:*'
    rm starts
    ABORTS=2
    judge -j 2 -d one sum "$SOURCES/sum.c"
    prints 1 'RE  pair (found by the sanitizers)*error:    the program aborted (ABRT)*'
)
( check 'an abort that follows a real report counts, though it does not repeat'
    make_unsteady '1 7) cat report >&2; exit 1'
    printf '%s\n' "vector:9: at(): Assertion 'n < size()' failed." \
        'SUMMARY: AddressSanitizer: ABRT' >report
    judge -j 2 sum ./solution
    prints 1 'RE  one-value*8 passed, 1 failed'
)
( check 'cases that crash only under the sanitizers, with no error, restart the others only once'
    fake_sanitized_program 'exit 1'
    judge -j 4 sum "$SOURCES/sum.c"
    prints 0 'AC*could not check every case*'
    [ "$(wc -l <starts)" -le 13 ] || fail 'more than nine cases and four restarts'
)
( check 'the sanitizers stop at their first TLE'
    fake_sanitized_program 'sleep 300'
    judge -j 1 -t 1 sum "$SOURCES/sum.c"
    prints 0 'AC*could not check every case*'
    [ "$(wc -l <starts)" -eq 1 ]
)
for jobs in 1 2; do
    ( check "-j $jobs: a case that runs alone waits for the sanitized build"
        make_meet
        make_script meet '[ -e "$MEETING/built" ] && echo 2'
        wrap_compiler 'meet.c*-fsanitize' 'sleep 2 && : >"$MEETING/built"'
        judge -j "$jobs" -d two sum "$SOURCES/meet.c"
        prints 0 'AC*'
    )
done
( check 'a case that runs again gets a new folder'
    make_meet
    make_script meet \
        '[ ! -e mark ] || exit 1' \
        ': >mark' \
        '! mkdir "$MEETING/tried" || sleep 300' \
        'echo 2'
    judge -j 2 -t 1 -d two sum "$SOURCES/meet.c"
    prints 0 'AC*'
    test -d meeting/tried
)
( check 'the files that a source file writes are removed after each case'
    make_meet
    make_script meet '[ "$(ls -d ../*.folder | wc -l)" -eq 1 ] && echo 2'
    judge -j 1 -d two sum "$SOURCES/meet.c"
    prints 0 'AC*'
)
( check 'a hang is tried once beside others, and then only twice more'
    judge -j 3 -t 1 sum sh -c 'echo started >>log.txt; sleep 300'
    prints 1 'TLE*0 passed, 2 failed'
    [ "$(wc -l <log.txt)" -eq 5 ]
)
( check 'the runs beside a failure are stopped when the script ends'
    make_script solution '[ "$(cat)" = "$(cat first)" ] || { sleep 20; echo alive >&7; }'
    "$PROJECT/build/tests/sum/generate" 1 1 1000 >first
    run sh -c '"$@" 7>&1 | cat' sh sh "$PROJECT/tests/stress.sh" -j 4 -t 60 sum ./solution
    prints 0 'WA  input 1 of*0 passed, 1 failed'
    never_says alive
)
