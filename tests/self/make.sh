# shellcheck shell=sh disable=SC2154 # a suite of run.sh
# The Makefile's targets and variables.
copy_project

# Without the flags and variables of the make that runs these tests.
makes() {
    exits 0 env MAKEFLAGS= make -C "$copy" "$@"
}

honours_variables() {
    makes -n CC=my-cc CFLAGS=-my-flag && holds out '*my-cc *-my-flag *src/gears.c*'
}

installs() {
    makes install DESTDIR="$scratch/stage area" PREFIX=/opt/practice || return
    for problem in $problems; do
        prints 0 'AC*' sh "$root/tests/judge.sh" "$problem" "stage area/opt/practice/bin/$problem" || return
    done
}

cleans() {
    [ -d "$copy/build" ] && makes clean && [ ! -e "$copy/build" ]
}

check 'make honours CC and CFLAGS' honours_variables
check 'make install honours DESTDIR and PREFIX' installs
check 'make clean removes build/' cleans
