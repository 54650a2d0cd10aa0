# However a run ends, nothing stays behind, and a pause is no TLE.
make_case one/pair '1 1\n' '2\n'

# stops ENDING LIMIT ACTION: the solution starts a child, which writes "alive" if it is not stopped.
stops() {
    solution="{ sleep 20; echo alive; } >&7 & echo started >&7; $3"
    prints 0 "started?$1" sh -c '"$@" 7>&1 | cat' sh "$built/tests/lib/limit" 60 report errors \
        sh -c 'echo $$ >pid; exec "$@"' sh sh "$judge" -t "$2" -d one "$problem" sh -c "$solution" &&
        prints 0 '' ls -A tmp
}
check 'children are stopped after an answer' stops 'exit status 0' 60 'echo 2'
check 'children are stopped at the limit' stops 'exit status 1' 1 wait
check 'SIGTERM stops everything' stops 'exit status 143' 60 'kill "$(cat pid)"; wait'
check 'Ctrl-C ends it by the signal, which stops a loop' stops 'signal 2, *' 60 'kill -INT "-$(cat pid)"; wait'

# The solution would write "early" if it ran on while the script is stopped.
check 'Ctrl-Z stops the solution and its clock' prints 0 'AC*' sh -c 'echo $$ >group
    { trap "" TSTP; until [ -e stopping ]; do sleep 1; done; sleep 3; : >woken; kill -CONT -$$; } &
    exec "$@"' sh sh "$judge" -t 2.5 -d one "$problem" \
    sh -c ': >stopping; kill -TSTP "-$(cat group)"; sleep 1; [ -e woken ] && echo 2 || echo early'
