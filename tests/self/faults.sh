# When a tool, the disk or a case file is at fault, the solution gets no blame and no credit.

# judge_saved INPUT ANSWER: the solution is right only if its input is exactly "1 1" and an LF.
judge_saved() {
    echo '1 1' >clean
    make_case saved/pair "$1" "$2"
    judge -d saved sum sh -c 'cmp - clean && echo 2'
}

( check 'a byte order mark is ignored'
    judge_saved '\0357\0273\02771 1\n' '\0357\0273\02772\n'
    prints 0 'AC*'
)
( check 'UTF-16 is decoded'
    judge_saved '\0376\0377\00001\0000\0240\00001' '\0377\03762\0000\r\0000\n\0000'
    prints 0 'AC*'
)
( check 'CRLF and stray spaces are tidied'
    judge_saved '\r\n1\0302\0240 \0342\0200\02131 \r\n\r\n\0032' '\r\n 2\r\n'
    prints 0 'AC*'
)
( check 'the printed commands read the tidied copy, which is kept'
    make_case saved/pair '\0357\0273\02771\r\n5\r\n' '5\n'
    judge -d saved sum cat
    prints 1 'WA*'
    run_printed repeat
    printf '1\n5\n' | cmp - out
)
( check '2.IN is a case, and lone.out gets a warning'
    sum_case saved/pair 1 1
    cp saved/pair.in saved/2.IN
    cp saved/pair.out saved/2.OUT
    cp saved/pair.out saved/lone.out
    cp saved/pair.out saved/a.out
    judge -d saved sum echo 2
    exits 0
    holds out '*2 passed, 0 failed'
    holds err '*warning*lone.out*'
    is_plain_line err
)
( check 'a case may have any name'
    sum_case 'saved/ a|b\n*.x' 1 1
    judge -d saved sum echo 3
    prints 1 'WA*expected: 2*0 passed, 1 failed'
    grep -Fx 'WA   a|b\n*.x' out
)
for answer in '' ' \n' '\0377\0376'; do
    ( check "'$answer' is no answer"
        make_case bad/pair '1 1\n' "$answer"
        judge -d bad sum true
        complains 2 '*pair.out: the file is empty'
    )
done
( check 'a missing answer file is an error'
    sum_case bad/pair 1 1
    rm bad/pair.out
    judge -d bad sum
    complains 2 '*missing*pair.out'
)
( check 'a bad input is pointed out'
    make_case bad/pair '2\n1\n' '2\n'
    judge -d bad sum
    prints 1 '*advice:  check pair.in*rejects*'
)
( check 'so is a wrong answer file'
    make_case typo/a '1\n5\n' '99999\n'
    judge -d typo sum
    prints 1 '*advice:  check the answer file*answers 5*'
)

( check 'TMPDIR may be a=b'
    mkdir a=b
    TMPDIR=a=b
    judge sum echo 3
    prints 1 'WA*'
)
for tool in awk sort mktemp; do
    for status in 0 1; do
        ( check "$tool that only exits $status is an error"
            make_script "broken/$tool" "exit $status"
            run env PATH="$PWD/broken:$PATH" sh "$PROJECT/tests/judge.sh" sum true
            complains 2 'judge.sh: *'
        )
    done
done
# A limit on file size stands in for a full disk: at once, or while the solution writes.
for blocks in 0 50; do
    for name in judge stress; do
        ( check "$name.sh gives no verdict with $blocks blocks free"
            make_script limited 'trap "" XFSZ' "ulimit -f $blocks" 'exec "$@"'
            run ./limited sh "$PROJECT/tests/$name.sh" sum sh -c 'yes | head -n 99999'
            complains 2 "*$name.sh: *"
        )
    done
done
# What gcc and clang print when "ulimit -f" kills a step of the build. Both then exit 1.
for message in 'collect2: fatal error: ld terminated with signal 25 [File size limit exceeded]' \
    'clang-22: error: linker command failed due to signal (use -v to see invocation)'; do
    for build in my.c 'my.c*-fsanitize'; do
        ( check "there is no verdict if ${message%%:*} says that a signal ended the build of $build"
            needs_sanitizers "${CC:-cc}"
            wrap_compiler "$build" "echo '$message' >&2 && exit 1"
            cp "$SOURCES/sum.c" my.c
            judge sum my.c
            complains 2 "*my-cc failed (exit status 1): ${message%%:*}: *signal*"
        )
    done
done

( check 'after a build that stopped halfway, three runs may start at once'
    copy_project
    rm -r "$PROJECT/build"
    make_script half-cc 'while [ "$1" != -o ]; do shift; done' ': >"$2"' 'chmod +x "$2"' 'exit 1'
    run env MAKEFLAGS= CC="$PWD/half-cc" sh "$PROJECT/tests/judge.sh" sum
    complains 2 '*cannot build*'
    make_script thrice 'for run in 1 2 3; do "$@" & done | grep -c "^AC  every"'
    run ./thrice sh "$PROJECT/tests/judge.sh" sum
    prints 0 3
)
for helper in compare limit tidy; do
    ( check "a broken $helper is an error"
        copy_project
        : >"$PROJECT/build/tests/lib/$helper"
        judge sum true
        complains 2 '*judge.sh: *'
    )
done
