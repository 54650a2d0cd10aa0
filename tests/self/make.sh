# The Makefile's targets and variables.

# makes ARGUMENT...: without the flags and variables of the make that runs these tests.
makes() {
    run env MAKEFLAGS= "$MAKE_COMMAND" -C "$PROJECT" "$@" \
        DESTDIR="$PWD/stage area" PREFIX=/opt/practice
    exits 0
}

( check 'make uses CC and CFLAGS, and keeps the warning'
    makes -n -B CC=my-cc CFLAGS=-my-flag
    holds out '*my-cc *-my-flag *-DWARN_OF_EXTRA_DATA *src/sum.c*'
)
( check 'make test-all runs the plain runner and then the suites'
    makes -n test-all
    holds out '*sh tests/run.sh*sh tests/self/run.sh*'
)
( check 'make install replaces old files, and make uninstall removes only the programs'
    bin='stage area/opt/practice/bin'
    mkdir -p "$bin"
    echo old >"$bin/sum"
    ln "$bin/sum" "$bin/other"
    makes install
    for problem in $(problems_with) sum; do
        judge "$problem" "$bin/$problem"
        prints 0 'AC*'
    done
    holds "$bin/other" old
    makes uninstall
    run ls "$bin"
    prints 0 other
)
( check 'make clean removes build/'
    copy_project
    test -d "$PROJECT/build"
    makes clean
    test ! -e "$PROJECT/build"
)
