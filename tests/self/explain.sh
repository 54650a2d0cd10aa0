# explain.sh tells each step and ends with the answer.

for problem in $(problems_with reference.c explained.txt); do
    sample=$PROJECT/tests/$problem/cases/sample-2.in
    ( check "$problem: each step is told"
        script explain "$problem" <"$sample"
        prints 0 "$(cat "$PROJECT/tests/$problem/explained.txt")"
    )
    ( check "$problem: a pipe may stay open"
        mkfifo pipe
        exec <>pipe
        cat "$sample" >pipe
        script explain "$problem"
        prints 0 '*answer: *'
    )
done

( check 'bad input is not explained'
    echo x >in
    script explain gears <in
    complains 1 'gears: line 1: *'
)
( check 'blizzard: the cells that the ice hits have the numbers of the statement'
    expand_input '5 4/(0 0 0 0 0/)5 1 2/2 2/3 2/4 2/' >in
    script explain blizzard <in
    prints 0 '*hits cells 7, 22?*hits cells 3, 14?*hits cells 1, 10?*hits cells 5, 18?*'
)
