# Problems and cases that users add.

# Adds the problem "bare" to a copy of the project, with nothing but its program and two cases.
add_bare_problem() {
    copy_project
    cp "$PROJECT/src/sum.c" "$PROJECT/src/bare.c"
    sum_case "$PROJECT/tests/bare/cases/pair" 1 1
    sum_case "$PROJECT/tests/bare/cases/triple" 1 2 3
}

( check 'a program and its cases are enough for make test and judge.sh'
    add_bare_problem
    script run bare
    prints 0 '*2 passed, 0 failed'
    judge bare
    prints 0 'AC  every case?time:*memory:*2 passed, 0 failed'
    never_says 'allowed'
    judge bare echo 2
    prints 1 'WA  triple*repeat:*1 passed, 1 failed'
    never_says 'explain:|hint:|No known'
)
( check 'cases alone are enough to judge a FILE or a COMMAND, and make test passes them over'
    add_bare_problem
    rm "$PROJECT/src/bare.c"
    judge bare "$SOURCES/sum.c"
    prints 0 'AC  every case*2 passed, 0 failed'
    never_says '^next:'
    judge bare echo 2
    prints 1 'WA  triple*1 passed, 1 failed'
    run env MAKEFLAGS= "$MAKE_COMMAND" -s -C "$PROJECT" test
    prints 0 '*passed, 0 failed'
    never_says bare
)
( check 'a script that needs a missing file says which one'
    add_bare_problem
    stress bare
    complains 2 '*needs the file tests/bare/generate.c*'
    cp "$PROJECT/tests/sum/generate.c" "$PROJECT/tests/bare"
    stress bare
    complains 2 '*needs the file tests/bare/reference.c*'
    script explain bare
    complains 2 '*needs the file tests/bare/reference.c*'
    mv "$PROJECT/src/bare.c" "$PROJECT/src/moved.c"
    judge bare
    complains 2 '*give a FILE or COMMAND, as there is no src/bare.c*'
    judge moved
    complains 2 '*needs the folder tests/moved/cases*'
)
( check 'hints.txt may be empty, and each file adds its own feature, however it is saved'
    add_bare_problem
    : >"$PROJECT/tests/bare/hints.txt"
    judge bare
    prints 0 'AC*2 passed*'
    printf '\357\273\277triple  three values\r\n' >"$PROJECT/tests/bare/hints.txt"
    printf 'seconds 0.5 \r\nnumber 7' >"$PROJECT/tests/bare/facts.txt"
    judge 7 echo 2
    prints 1 '*a rule: three values?    input:*the judge allowed 0.5 s?memory:  * MB?1 passed*'
)
( check 'a hint may hold any text, and still ranks its case'
    add_bare_problem
    sum_case "$PROJECT/tests/bare/cases/rounding" 2 3
    echo 'rounding a / b rounds toward zero' >"$PROJECT/tests/bare/hints.txt"
    judge bare sh -c 'read n; echo $((2 * n))'
    prints 1 'WA  rounding?    hint: *: a / b rounds toward zero?*WA  pair*1 passed, 2 failed'
)
( check 'an answer of many lines is shown by the first line that differs'
    add_bare_problem
    make_case "$PROJECT/tests/bare/cases/a" '1\n' "$(awk 'BEGIN { while (++n <= 40) print n }')"
    judge bare awk 'BEGIN { while (++n <= 40) print (n == 20 ? 99 : n) }'
    prints 1 'WA  a*differs:  first in line 20?    expected: 20?    actual:   99?*'
    judge bare awk 'BEGIN { while (++n <= 39) print n }'
    prints 1 'WA  a*differs:  first in line 40?    expected: 40?    actual:   (nothing)?*'
)
( check 'a long line is shown from where it differs, and each cut is marked'
    make_case long/a '1\n' "$(printf '%0300d 5' 0)"
    judge -d long sum printf '%0300d 6 %038d' 0 7
    prints 1 '*line 1, shown from column 282?    expected: ...0*0 5?    actual:   ...0*0 6 0*07?  *'
    judge -d long sum printf '%0300d 6 %039d' 0 77
    prints 1 '*actual:   ...0*0 6 0*07...?    repeat:*'
    judge -d long sum echo 1
    prints 1 '*first in line 1?    expected: 0*0...?    actual:   1?    repeat:*'
)
( check 'an answer of four short lines is shown whole, even at a terminal'
    make_case short/a '1\n' '1\n2\n3\n4\n'
    at_terminal judge -d short sum printf '1\n9\n3\n4\n'
    prints 1 '*expected: 1? * 2? * 3? * 4?    actual:   1? * 9? * 3? * 4?    repeat:*'
)
( check 'a problem with longer answers gets no advice about a single number'
    add_bare_problem
    make_case "$PROJECT/tests/bare/cases/long" '4\n1\n1\n1\n1\n' '1\n2\n'
    judge bare printf '2\n3\n'
    prints 1 'WA  pair*'
    never_says 'only the answer'
)
( check 'an answer of many lines keeps its spaces, blank lines and Korean'
    make_case art/a '1\n' '\0357\0273\0277 *\r\n\r\n*  \0354\0240\0220\r\n'
    judge -d art sum printf ' *\n\n*  \354\240\220\n'
    prints 0 'AC*'
    judge -d art sum printf '*\n* \354\240\220\n'
    prints 1 'WA*expected:  [*]?*actual:   [*]?*'
)
( check 'an answer of one line with several values keeps its spaces'
    make_case table/a '1\n' '  1   2\n'
    judge -d table sum echo '  1   2'
    prints 0 'AC*'
    judge -d table sum echo '1 2'
    prints 1 'WA*'
)
for answer in 2770656903 -9223372036854775807; do
    ( check "a reference may answer $answer, which does not fit an int"
        copy_project
        edit_project tests/sum/reference.c "s/finish(sum)/finish(${answer}LL)/"
        rm "$PROJECT/build/tests/sum/reference"
        stress -n 2 sum echo "$answer"
        prints 0 'AC*2 passed, 0 failed'
        stress -n 2 sum echo -1524310393
        prints 1 "WA*expected: $answer?    actual:   -1524310393*"
    )
done
( check 'a copied problem is listed, and its number must be its own'
    copy_project
    cp "$PROJECT/src/gears.c" "$PROJECT/src/twin.c"
    cp -R "$PROJECT/tests/gears" "$PROJECT/tests/twin"
    judge 14891
    complains 2 '*both gears and twin*'
    edit_project tests/twin/facts.txt 's/^number .*/number 1/'
    stress -n 3 1
    prints 0 'AC*'
    judge -h
    prints 0 '*twin (1)*'
)
( check 'the suites name a case that breaks the layout, and fail a test or suite that is bad'
    copy_project
    for problem in $(list_problems) sum; do
        rm -rf "$PROJECT/src/$problem.c" "${PROJECT:?}/tests/$problem"
    done
    mkdir "$PROJECT/tests/mine"
    cp "$PROJECT/tests/self/sum/sum.c" "$PROJECT/src/mine.c"
    cp "$PROJECT/tests/self/sum/reference.c" "$PROJECT/tests/mine"
    make_case "$PROJECT/tests/mine/cases/pasted" '1\n5' '5\n'
    sum_case "$PROJECT/tests/no-program/cases/pair" 1 1
    : >"$PROJECT/tests/self/empty.sh"
    echo '( check "a bad step"; false; true )' >"$PROJECT/tests/self/bad.sh"
    run env MAKEFLAGS= ONLY_PROBLEM= CFLAGS=-O0 sh "$PROJECT/tests/self/run.sh" cases empty bad
    prints 1 'FAIL mine*tests/mine/cases/pasted.in: *LF line end*To mend it*
FAIL empty ran no checks*
FAIL a bad step*2 passed, 3 failed'
)
( check 'a mistyped ONLY_PROBLEM is an error'
    run env ONLY_PROBLEM=gear sh "$PROJECT/tests/self/run.sh" explain
    complains 2 'run.sh: ONLY_PROBLEM must name *"gear"'
)
