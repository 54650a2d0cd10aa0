# However a run ends, nothing stays behind, and a pause is no TLE.

# stop_with ACTION SECONDS: judges a solution that starts a child and then does ACTION. The child
# writes "alive" if it is not stopped. The file pid holds the script's process number.
stop_with() {
    sum_case one/pair 1 1
    make_script solution '{ sleep 20; echo alive; } >&7 &' 'echo started >&7' "$1"
    make_script start 'echo $$ >pid' 'exec "$@"'
    run sh -c '"$@" 7>&1 | cat' sh "$GUARD" 60 report errors \
        ./start sh "$PROJECT/tests/judge.sh" -t "$2" -d one sum ./solution
    rmdir tmp
}

( check 'children are stopped after an answer'
    stop_with 'echo 2' 60
    prints 0 'started?exit status 0'
)
( check 'children are stopped at the limit'
    stop_with wait 1
    prints 0 'started?exit status 1'
)
( check 'SIGTERM stops everything'
    stop_with 'kill "$(cat pid)"; wait' 60
    prints 0 'started?exit status 143'
)
( check 'Ctrl-C ends it by the signal, which stops a loop'
    stop_with 'kill -INT "-$(cat pid)"; wait' 60
    prints 0 'started?signal 2, *'
)
( check 'Ctrl-Z stops the solution and its clock'
    sum_case one/pair 1 1
    make_script start \
        'echo $$ >group' \
        '(trap "" TSTP; until [ -e stopping ]; do sleep 1; done' \
        ' sleep 3; : >woken; kill -CONT -$$) &' \
        'exec "$@"'
    make_script solution \
        ': >stopping' \
        'kill -TSTP "-$(cat group)"' \
        'sleep 1' \
        '[ -e woken ] && echo 2 || echo "it ran on while the script was stopped"'
    run ./start sh "$PROJECT/tests/judge.sh" -t 2.5 -d one sum ./solution
    prints 0 'AC*'
)
