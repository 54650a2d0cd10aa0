# Source files in each language. A language that is not installed is skipped.
. "$root/tests/lib/source.sh"
make_case cases/sum '20 22\n' '42\n' && copy_project && ours=$root/src/$problem.c
printf '%s\n' 'seconds 1' 'megabytes 200' 'extra-time yes' >"$copy/tests/$problem/facts.txt"
mkdir sources && echo 'int main(void) { return 0; }' >empty.c

submit() {
    find_language "$1" && probe="$tool --version || $tool -version"
    case $1 in sanitized-*) probe="$builder $sanitizers empty.c && ./program" tool=AddressSanitizer ;; esac
    sh -c "$probe" >log 2>&1 || { echo "skipped $1: $tool is not installed" && return; }
    printf '%b\n' "$3" >"sources/$1"
    case $2 in AC*) wanted=0 ;; *) wanted=1 ;; esac
    check "$1 gives $2" prints "$wanted" "$2" sh "$judge" -t 60 -d cases "$problem" "sources/$1" &&
        cp out report && check "$1 leaves nothing beside it" prints 0 "$1" ls -A sources
    case $1 in wrong.cc) check 'its repeat command runs' runs_as_printed repeat 0 41 ;; esac
    case $1 in *-overflow.c) check 'its repeat command runs' runs_as_printed repeat 1 '*runtime error*' ;; esac
    rm -rf sources/*
}
for_rows "$root/tests/self/sources.txt" submit

printf '#!/bin/sh\necho 42\n' >script.py
printf '#!/bin/sh\ncase "$*" in *-fsanitize*) exit 1 ;; esac\nexec %s "$@"\n' "${CC:-cc}" >plain-cc
chmod +x script.py plain-cc
check 'a script runs by its #! line' prints 0 'AC*' sh "$judge" -d cases "$problem" ./script.py
check 'no sanitizers' prints 0 'AC*sanitizers: skipped*' env CC="$PWD/plain-cc" sh "$judge" "$problem" "$ours"
check 'stress.sh takes a file' prints 0 'AC*5 passed*' sh "$stress" -n 5 "$problem" "$ours"
check 'a missing compiler is named' complains 2 '*needs no-such-cc*' env CC=no-such-cc sh "$judge" "$problem" empty.c
check 'a broken compiler is no CE' complains 2 '*even on an empty program*' env CC=false sh "$judge" "$problem" empty.c
