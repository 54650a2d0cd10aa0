# The Makefile's targets and variables, and a problem that is added by copying another.
copy_project
cp "$root/src/$problem.c" "$copy/src/twin.c" && cp -R "$home" "$copy/tests/twin"
look_up "$home/facts.txt" number
check 'a number that two problems share is an error' complains 2 '*both*' sh "$judge" "$found"
sed 's/^number .*/number 1/' "$home/facts.txt" >"$copy/tests/twin/facts.txt"

# Without the flags and variables of the make that runs these tests.
makes() {
    exits 0 env MAKEFLAGS= make -C "$copy" "$@" DESTDIR="$PWD/stage area" PREFIX=/opt/practice
}
bin='stage area/opt/practice/bin'
mkdir -p "$bin" && echo old >"$bin/twin" && ln "$bin/twin" "$bin/other"

check 'make takes CC and CFLAGS' makes -n CC=my-cc CFLAGS=-my-flag
check 'make uses CC and CFLAGS, and keeps the warning' holds out '*my-cc *-my-flag *-DWARN_OF_EXTRA_DATA *src/twin.c*'
check 'make install works' makes install
for name in $problems twin; do
    check "it installs $name" prints 0 'AC*' sh "$judge" "$name" "$bin/$name"
done
check 'it replaces an old file instead of overwriting it' holds "$bin/other" old
check 'make uninstall works' makes uninstall
check 'it removes only the programs' prints 0 other ls "$bin"
check 'a problem can be named by its number' prints 0 'AC*' sh "$stress" -n 3 1
check 'the usage lists a new problem' prints 0 '*twin (1)*' sh "$judge" -h
: >"$copy/tests/self/empty.sh"
check 'a suite with no checks fails' prints 1 'FAIL empty*' sh "$copy/tests/self/run.sh" empty
[ -d "$copy/build" ] && makes clean || exit
check 'make clean removes build/' test ! -e "$copy/build"
