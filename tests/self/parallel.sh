# Runs side by side give the report of -j 1, and leave nothing behind.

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

# fake_sanitized_program LINE: the sanitized build of sum.c becomes a script that adds a line to the
# file "starts", and then runs LINE.
fake_sanitized_program() {
    needs_sanitizers "${CC:-cc}"
    make_script fake 'echo >>"$TEST_FOLDER/starts"' "$1"
    make_script faking-cc \
        'case "$*" in *sum.c*-fsanitize*) exec cp "$TEST_FOLDER/fake" program ;; esac' \
        "exec ${CC:-cc} \"\$@\""
    export CC="$PWD/faking-cc" TEST_FOLDER="$PWD"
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
( check 'a low limit on processes lowers the number that run at once'
    make_meet
    # The real limit would count all the other processes of whoever runs this test.
    run sh -c 'ulimit() { echo 100; }; . "$0"' "$PROJECT/tests/judge.sh" -j 2 -d two sum ./meet
    prints 1 'WA  a*1 passed, 1 failed'
)
( check 'each case of a source file has a folder of its own'
    judge -j 4 sum "$SOURCES/keeps-a-file.c"
    prints 0 'AC*'
)
( check 'the sanitized program is built beside the plain one'
    make_meet
    make_script meeting-cc '[ "$("$MEETING/../meet")" = 2 ] || exit 3' "exec ${CC:-cc} \"\$@\""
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
for trouble in 'sleep 300' 'kill -KILL $$' 'exit 1' 'echo 0'; do
    ( check "a case that ends in \"$trouble\" only beside others runs again alone"
        make_script solution \
            'input=$(cat)' \
            '[ "$(echo $input)" != "1 7" ] || ! mkdir tried || '"$trouble" \
            'echo "$input" | "$1"'
        judge -j 3 -t 1 sum ./solution "$PROJECT/build/sum"
        prints 0 'AC*9 passed, 0 failed'
        test -d tried
    )
done
( check 'after a failure that does not hold alone, stress.sh runs all later inputs alone'
    make_script solution 'input=$(cat)' \
        '[ "$input" != "$(cat first)" ] || ! mkdir tried || exit 1' \
        '[ ! -d tried ] || [ "$input" != "$(cat late)" ] || ! mkdir tried-late || exit 1' \
        'echo "$input" | "$1"'
    "$PROJECT/build/tests/sum/generate" 1 1 40 >first
    "$PROJECT/build/tests/sum/generate" 1 40 40 >late
    stress -j 2 -n 40 sum ./solution "$PROJECT/build/sum"
    prints 1 'RE  input 40 of 40*39 passed, 1 failed'
)
( check 'an RE beside others runs again alone, even after a WA that holds'
    make_script solution 'input=$(cat)' \
        '[ "$(echo $input | wc -w)" -ne 51 ] || ! mkdir tried || exit 1' \
        'echo "$input" | "$1" skips-negatives'
    judge -j 2 sum ./solution "$PROJECT/build/tests/sum/wrong"
    prints 1 '*mistake: negative-values-count*7 passed, 2 failed'
    test -d tried
)
( check 'the case of a named mistake is shown only if it fails alone, and has its own stderr'
    copy_project
    sum_case "$PROJECT/tests/sum/cases/earlier" 1 -1
    make_script solution 'input=$(cat)' 'echo $input >&2' \
        '[ "$(echo $input)" != "3 5 -2 8" ] || mkdir "$2" 2>/dev/null || exec echo 11' \
        'echo "$input" | "$1" skips-negatives'
    judge sum sh -c 'exec ./solution "$0" "tried-$$"' "$PROJECT/build/tests/sum/wrong"
    prints 1 'WA  negative-values-count?*stderr:   3 5 -2 8?*mistake: *'
    judge sum ./solution "$PROJECT/build/tests/sum/wrong" tried
    prints 1 'WA  earlier*stderr:   2 1 -1?*'
    never_says '^mistake:'
)
( check 'cases that fail only under the sanitizers, with no error, restart the others only once'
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
( check 'a case that runs again alone waits for the sanitized build'
    make_meet
    make_script meet '[ -e "$MEETING/built" ] && echo 2'
    make_script slow-cc \
        'case "$*" in *meet.c*-fsanitize*) sleep 2 && : >"$MEETING/built" ;; esac' \
        "exec ${CC:-cc} \"\$@\""
    export CC="$PWD/slow-cc"
    judge -j 2 -d two sum "$SOURCES/meet.c"
    prints 0 'AC*'
)
( check 'a case that runs again gets an empty folder'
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
( check 'a failure stops the runs beside it'
    make_script solution '[ "$(cat)" = "$(cat first)" ] || { sleep 20; echo alive >&7; }'
    "$PROJECT/build/tests/sum/generate" 1 1 1000 >first
    run sh -c '"$@" 7>&1 | cat' sh sh "$PROJECT/tests/stress.sh" -j 4 -t 60 sum ./solution
    prints 0 'WA  input 1 of*0 passed, 1 failed'
    never_says alive
)
