# However a run ends, nothing stays behind, and a pause is no TLE.

# stop_with JOBS SECONDS ACTION: judges that many copies at once of a solution that starts a child,
# waits for the other copies, and then does ACTION. A child writes "alive" if it is not stopped.
# The file pid holds the script's process number.
stop_with() {
    make_copies "$1" '{ sleep 20; echo alive; } >&7 &' "$3"
    make_script start 'echo $$ >pid' 'exec "$@"'
    run sh -c '"$@" 7>&1 | cat' sh "$GUARD" 60 "$TOTAL_MEGABYTES" report errors \
        ./start sh "$PROJECT/tests/judge.sh" -j "$1" -t "$2" -d cases sum ./solution
    [ "$(wc -l <started)" -ge "$1" ]
    rmdir tmp
}

# make_copies COUNT FIRST THEN: writes that many cases, and a solution that does FIRST, waits until
# a copy has started for each case, and does THEN.
make_copies() {
    local number=0
    while [ $((number += 1)) -le "$1" ]; do
        sum_case "cases/$number" 1 1
    done
    make_script solution "$2" 'echo >>started' \
        "until [ \$(wc -l <started) -ge $1 ]; do :; done" "$3"
}

( check 'children are stopped at the limit'
    stop_with 1 1 wait
    prints 0 'exit status 1'
)
for jobs in 1 3; do
    ( check "-j $jobs: children are stopped after an answer"
        stop_with "$jobs" 60 'echo 2'
        prints 0 'exit status 0'
    )
    ( check "-j $jobs: SIGTERM stops everything"
        stop_with "$jobs" 60 'mkdir once && kill "$(cat pid)"; wait'
        prints 0 'exit status 143'
    )
    ( check "-j $jobs: Ctrl-C ends it by the signal, which stops a loop"
        stop_with "$jobs" 60 'mkdir once && kill -INT "-$(cat pid)"; wait'
        prints 0 'signal 2, *'
    )
    ( check "-j $jobs: Ctrl-Z stops the solution and its clock"
        make_script start \
            'echo $$ >group' \
            '(trap "" TSTP; until [ -e stopping ]; do sleep 1; done' \
            ' sleep 3; : >woken; kill -CONT -$$) &' \
            'exec "$@"'
        make_copies "$jobs" : '
            mkdir stopping && kill -TSTP "-$(cat group)"
            sleep 1
            [ -e woken ] && echo 2 || echo "it ran on while the script was stopped"'
        run ./start sh "$PROJECT/tests/judge.sh" -j "$jobs" -t 2.5 -d cases sum ./solution
        prints 0 'AC*'
        [ "$(wc -l <started)" -eq "$jobs" ] || fail 'a case ran again'
    )
done
( check 'Ctrl-Z stops a case that is just starting'
    cat >interrupted.c <<'END'
#include <signal.h>
#include <unistd.h>
pid_t interrupted_fork(void) {
    pid_t child = fork();
    if (child > 0) raise(SIGTSTP);
    return child;
}
END
    ${CC:-cc} -Dfork=interrupted_fork -c "$PROJECT/tests/lib/limit.c"
    ${CC:-cc} -o guard limit.o interrupted.c
    make_script pauses \
        './guard 60 100 out err sh -c "sleep 1; ls woken" >ending &' \
        'sleep 3' \
        ': >woken' \
        'while kill -s CONT $!; do sleep 1; done'
    "$GUARD" 60 "$TOTAL_MEGABYTES" report errors ./pauses
    prints 0 woken
)
( check 'Ctrl-C stops a case that is just starting, and so loses the first signal'
    copy_project
    make_script "$PROJECT/build/tests/lib/limit" \
        'trap "lost=true" TERM' \
        'kill -INT "$PPID"' \
        'until [ -n "$lost" ]; do :; done' \
        'exec "$GUARD" "$@"'
    run sh -c '"$@" 7>&1 | cat' sh "$GUARD" 60 "$TOTAL_MEGABYTES" report errors \
        sh "$PROJECT/tests/judge.sh" sum sh -c 'sleep 5; echo alive >&7'
    prints 0 'signal 2, *'
    never_says alive
    rmdir tmp
)
( check 'Ctrl-C prints no error, whichever count it interrupts'
    sum_case cases/a 1 1
    sum_case cases/b 1 2
    sum_case cases/c 1 3
    for tool in awk wc; do
        make_script "bin/$tool" \
            'case "$0 $*" in */wc\ * | *count++* | *"print NR"*)' \
            '    echo >>counts' \
            '    [ "$(grep -c "" counts)" -ne "$LAST_COUNT" ] || kill -INT 0' \
            'esac' \
            "exec $(quote "$(command -v "$tool")") \"\$@\""
    done
    export LAST_COUNT=0
    : >out
    until grep -q failed out; do
        LAST_COUNT=$((LAST_COUNT + 1))
        : >counts
        run env PATH="$PWD/bin:$PATH" sh "$PROJECT/tests/judge.sh" -d cases sum echo 0
        is_empty err
        grep -q failed out || holds ending 'signal 2, *'
    done
    [ "$LAST_COUNT" -gt 5 ] || fail 'too few counts were interrupted'
)
( check 'the signal from die is not lost, whichever call of awk fails'
    # Each call takes its number by making a file, because two may run at once.
    make_script broken/awk 'set -C' 'call=1' \
        'until true 2>/dev/null >"calls/$call"; do call=$((call + 1)); done' \
        '[ "$call" -ne "$FAILING_CALL" ] || exit 1' \
        "exec $(quote "$(command -v awk)") \"\$@\""
    export FAILING_CALL=1
    while :; do
        mkdir calls
        run env PATH="$PWD/broken:$PATH" sh "$PROJECT/tests/judge.sh" sum \
            sh -c '"$0" | sed s/^11$/12/' "$PROJECT/build/sum"
        [ -e "calls/$FAILING_CALL" ] || break
        complains 2 'judge.sh: awk failed*'
        rm -r calls
        FAILING_CALL=$((FAILING_CALL + 1))
    done
    prints 1 'WA*No known mistake matches*'
    [ "$FAILING_CALL" -gt 20 ] || fail 'too few calls were made to fail'
)
# The hang that this looks for shows only while every core is busy, as in CI.
( check 'a guard that was built with the sanitizers can be stopped'
    needs_sanitizers "${CC:-cc}"
    ${CC:-cc} -fsanitize=address -o guard "$PROJECT/tests/lib/limit.c"
    mkfifo started
    make_script stops '. "$1/tests/lib/workspace.sh"' \
        'for try in 1 2 3 4 5 6 7 8 9 10; do' \
        '    ./guard 60 100 a b sh -c "echo >started; exec sleep 20" &' \
        '    cat started' \
        '    stop_process $!' \
        'done'
    "$GUARD" 60 "$TOTAL_MEGABYTES" out err ./stops "$PROJECT" >ending
    exits 0
)
# The pause lets the script reach its wait. bash 5.2 loses a signal while it parses a $(...).
# A call with -E only asks about a flag, and is no build.
( check 'SIGTERM stops the builds too'
    make_script stuck-cc '[ "$1" != -E ] || exit' ': >"$TMPDIR/left"' \
        'case "$*" in *-fsanitize*) sleep 2 && kill "$(cat "$LOG.pid")" ;; esac' \
        'sleep 20; echo alive >&7'
    make_script start 'echo $$ >"$LOG.pid"' 'exec "$@"'
    export CC="$PWD/stuck-cc" LOG="$PWD/builds"
    run sh -c '"$@" 7>&1 | cat' sh "$GUARD" 60 "$TOTAL_MEGABYTES" report errors \
        ./start sh "$PROJECT/tests/judge.sh" sum "$SOURCES/sum.c"
    prints 0 'exit status 143'
    rmdir tmp
)
