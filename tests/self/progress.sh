# The status line is cleared, and no other output is.

CLEAR=$(printf '\r\033')'[[]K' # as a pattern

# solution_does CODE: writes my.c.
solution_does() {
    printf '#include <%s>\n' signal.h stdio.h unistd.h >my.c
    printf 'int main(void) { %s; }\n' "$1" >>my.c
}

for stream in stdout stderr; do
    ( check "repeat.sh keeps a last line of $stream that has no line end"
        solution_does "fprintf($stream, \"42\"); return 3"
        at_terminal_raw repeat my.c
        prints 3 "${CLEAR}building my.c${CLEAR}42"
    )
done
( check 'so does repeat.sh --sanitize'
    needs_sanitizers "${CC:-cc}"
    solution_does 'printf("42")'
    at_terminal_raw repeat --sanitize my.c
    prints 0 "*with the sanitizers${CLEAR}42"
)
( check "after a crash, only the shell's own line about it follows"
    solution_does 'fputs("42", stderr); raise(SIGSEGV)'
    at_terminal_raw repeat my.c
    prints 139 "*${CLEAR}42*"
    [ "$(tr -cd '\033' <out | wc -c)" -eq 2 ] || fail 'a line was cleared after the start'
)
( check 'after Ctrl-C, nothing follows'
    solution_does 'fputs("42", stderr); kill(getppid(), SIGINT); raise(SIGINT)'
    at_terminal_raw repeat my.c
    holds out "*${CLEAR}42"
    rmdir tmp
)
# The pause lets the script reach its wait.
( check 'Ctrl-C during the build clears the status line'
    solution_does 'printf("42")'
    make_script stuck-cc 'sleep 2' 'kill -INT "$(cat "$PID_FILE")"' 'sleep 20'
    make_script start 'echo $$ >"$PID_FILE"' 'exec "$@"'
    export PID_FILE="$PWD/pid"
    run env CC="$PWD/stuck-cc" "$TERMINAL" ./start sh "$PROJECT/tests/repeat.sh" my.c
    holds out "${CLEAR}building my.c$CLEAR"
    rmdir tmp
)
( check 'judge.sh and stress.sh clear the status line before the report, and nothing after it'
    at_terminal_raw judge sum
    prints 0 "*${CLEAR}case 9 of 9: many-values.3$CLEAR*AC*9 passed, 0 failed"
    at_terminal_raw stress -n 2 sum
    prints 0 "*${CLEAR}input 2 of 2$CLEAR*AC*2 passed, 0 failed"
)
( check 'stress.sh does not clear the status line between batches'
    at_terminal_raw stress -n 17 sum
    prints 0 "*${CLEAR}input 16 of 17${CLEAR}input 17 of 17$CLEAR*AC*"
)
( check 'a script that has shown no status line clears nothing'
    echo 1 7 | at_terminal_raw explain sum
    prints 0 'Type or paste an input for sum:?so far: 7??answer: 7'
    at_terminal_raw judge -x
    prints 2 'judge.sh: unknown option*'
)
