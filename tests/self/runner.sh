# tests/run.sh, the plain runner behind make test.

# program_is C-STATEMENTS: makes a project whose only problem, "tiny", has two cases with the
# answer 2.
program_is() {
    mkdir -p tiny/src tiny/tests
    cp "$PROJECT/Makefile" tiny
    cp "$PROJECT/tests/run.sh" tiny/tests
    printf '#include <stdio.h>\n#include <stdlib.h>\nint main(void) { %s }\n' "$1" >tiny/src/tiny.c
    make_case tiny/tests/tiny/cases/a '1 1\n' '2\n'
    make_case tiny/tests/tiny/cases/b '2 0\n' '2\n'
}

( check 'make test prints a line for each problem, and the total'
    run "$MAKE_COMMAND" -s -C "$PROJECT" test
    prints 0 '*blizzard: * ok, 0 failed*eggs: *gears: *sum: 9 ok, 0 failed*passed, 0 failed'
)
( check 'one problem can be named'
    script run sum
    prints 0 'sum: 9 ok, 0 failed?9 passed, 0 failed'
)
( check 'an unknown problem is an error'
    script run no-such
    complains 2 'usage: *no src/no-such.c*'
)
( check 'a wrong answer shows the file and the diff, with no tests/lib'
    program_is 'puts("3");'
    run sh tiny/tests/run.sh
    prints 1 'FAIL tests/tiny/cases/a.in: wrong answer*    -2?    +3*0 passed, 2 failed'
)
( check 'CRLF and white space at the end do not matter'
    program_is 'puts("2 \r\n");'
    printf '2' >tiny/tests/tiny/cases/a.out
    printf '\357\273\2772\t\r\n\r\n' >tiny/tests/tiny/cases/b.out
    make_case tiny/tests/tiny/cases/utf-16 '1' '\0377\03762\0000\r\0000\n\0000'
    run sh tiny/tests/run.sh
    prints 0 '*3 passed, 0 failed'
)
( check 'an answer may be copied from a web page'
    program_is 'puts(getchar() == 49 ? "2" : "1 2");'
    printf '\342\200\213\302\2402\302\240\342\200\213\n\302\240\n' >tiny/tests/tiny/cases/a.out
    printf '\342\200\2131\302\2402\302\240\n' >tiny/tests/tiny/cases/b.out
    run sh tiny/tests/run.sh
    prints 0 '*2 passed, 0 failed'
)
# A limit on file size stands in for a full disk.
for ending in 'return 0;' 'return fflush(stdout) != 0;'; do
    ( check "a program that does \"$ending\" is not blamed for a full disk"
        program_is "puts(\"2\"); $ending"
        run sh tiny/tests/run.sh
        run sh -c 'trap "" XFSZ; ulimit -f 0; exec sh tiny/tests/run.sh'
        complains 2 '*run.sh: cannot write in the temporary folder *'
    )
done
( check 'make may have another name, for make test, judge.sh and the suites'
    program_is 'puts("2");'
    ln -s "$(command -v "$MAKE_COMMAND")" mingw32-make
    make_script bin/make 'exit 127'
    export MAKEFLAGS='' PATH="$PWD/bin:$PATH"
    unset MAKE_COMMAND
    run "$PWD/mingw32-make" -s -C tiny test
    prints 0 '*2 passed, 0 failed'
    export MAKE_COMMAND="$PWD/mingw32-make"
    judge sum
    prints 0 'AC*'
    run env CFLAGS=-O0 sh "$PROJECT/tests/self/run.sh" make
    prints 0 'make: * checks: ok*'
)
for wrong in 'puts(" 2");' 'puts("2\n2");' 'printf("2%c", 0);' 'return 0;'; do
    ( check "$wrong is a wrong answer"
        program_is "$wrong"
        run sh tiny/tests/run.sh
        prints 1 'FAIL *wrong answer*0 passed, 2 failed'
    )
done
# 24 and 25 are also the numbers of the signals that end a loop.
for ending in 'return 3;' 'return 24;' 'return 25;' 'abort();'; do
    ( check "$ending after the right answer is a failure"
        program_is "puts(\"2\"); fflush(stdout); fputs(\"oops\\n\", stderr); $ending"
        run sh tiny/tests/run.sh
        prints 1 'FAIL *a.in: exit status *oops*0 passed, 2 failed'
    )
done
for step in 'continue;' 'printf("%9999d", 2);'; do
    ( check "an endless loop of $step fails once, and ends its problem"
        program_is "for (;;) $step"
        run sh tiny/tests/run.sh
        prints 1 'FAIL *a.in: endless loop*the rest not run?0 passed, 1 failed'
    )
done
( check 'an answer of one word may have spaces around it, and a longer one keeps them'
    program_is 'puts(getchar() == 49 ? "2" : "1 2");'
    printf '\n  2\n' >tiny/tests/tiny/cases/a.out
    printf '  1   2\n' >tiny/tests/tiny/cases/b.out
    run sh tiny/tests/run.sh
    prints 1 'FAIL *b.in: wrong answer*1 passed, 1 failed'
)
( check 'MINE.IN beside MINE.OUT is run'
    program_is 'puts("2");'
    echo 1 2 >tiny/tests/tiny/cases/MINE.IN
    echo 3 >tiny/tests/tiny/cases/MINE.OUT
    run sh tiny/tests/run.sh
    prints 1 'FAIL *MINE.IN: wrong answer*-3*2 passed, 1 failed'
)
( check 'a limit that cannot be set is no failure'
    program_is 'puts("2");'
    # A soft limit cannot be raised above the hard one.
    run sh -c 'ulimit -t 4 && ulimit -f 30000 && exec sh tiny/tests/run.sh'
    prints 0 '*2 passed, 0 failed'
)
( check 'after a failed build, the old program is not run'
    program_is 'puts("2");'
    run sh tiny/tests/run.sh
    prints 0 '*2 passed, 0 failed'
    program_is 'a typo'
    touch -t 200001010000 tiny/build/tiny
    run sh tiny/tests/run.sh
    complains 2 '*tiny.c*'
)
( check 'an empty answer is no pass, even if the program prints nothing'
    program_is 'return 0;'
    : >tiny/tests/tiny/cases/a.out
    printf ' \r\n' >tiny/tests/tiny/cases/b.out
    run sh tiny/tests/run.sh
    prints 1 'FAIL *write its answer in *a.out?FAIL *b.in*0 passed, 2 failed'
)
( check 'a missing answer is named'
    program_is 'puts("2");'
    rm tiny/tests/tiny/cases/b.out
    run sh tiny/tests/run.sh
    prints 1 'FAIL *write its answer in tests/tiny/cases/b.out*1 passed, 1 failed'
)
( check 'no cases is no pass'
    program_is 'puts("2");'
    rm -r tiny/tests/tiny
    run sh tiny/tests/run.sh
    prints 1 'FAIL no cases: add tests/tiny/cases/*0 passed, 1 failed'
)
