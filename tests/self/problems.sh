# Problems and cases that users add.

( check 'a copied problem is listed, and its number must be its own'
    copy_project
    cp "$PROJECT/src/gears.c" "$PROJECT/src/twin.c"
    cp -R "$PROJECT/tests/gears" "$PROJECT/tests/twin"
    judge 14891
    complains 2 '*both gears and twin*'
    sed 's/^number .*/number 1/' "$PROJECT/tests/gears/facts.txt" >"$PROJECT/tests/twin/facts.txt"
    stress -n 3 1
    prints 0 'AC*'
    judge -h
    prints 0 '*twin (1)*'
)
( check 'the suites name a case that breaks the layout, and fail a test or suite that is bad'
    copy_project
    rm -r "${PROJECT:?}"/src/* "$PROJECT"/tests/*/facts.txt
    rm -r "$PROJECT/tests/gears" "$PROJECT/tests/eggs" "$PROJECT/tests/blizzard"
    mkdir "$PROJECT/tests/mine"
    cp "$PROJECT/tests/self/sum/sum.c" "$PROJECT/src/mine.c"
    cp "$PROJECT/tests/self/sum/reference.c" "$PROJECT/tests/mine"
    cp "$PROJECT/tests/self/sum/facts.txt" "$PROJECT/tests/self/sum/hints.txt" "$PROJECT/tests/mine"
    make_case "$PROJECT/tests/mine/cases/pasted" '1\n5' '5\n'
    : >"$PROJECT/tests/self/empty.sh"
    echo '( check "a bad step"; false; true )' >"$PROJECT/tests/self/bad.sh"
    run env MAKEFLAGS= CFLAGS=-O0 sh "$PROJECT/tests/self/run.sh" cases empty bad
    prints 1 'FAIL mine*tests/mine/cases/pasted.in: *LF line end*To mend it*
FAIL empty ran no checks*
FAIL a bad step*2 passed, 3 failed'
)
