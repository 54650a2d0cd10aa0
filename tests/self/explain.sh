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
