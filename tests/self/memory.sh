# The runs of a script share one total of memory. The tests lower it, so none needs gigabytes.

# lower_total MEGABYTES: in this test's own PROJECT. Also writes three cases whose answer is 2.
# The total holds for the compiler too, so a test that submits a source file needs room for it.
lower_total() {
    copy_project
    edit_project tests/lib/common.sh "s/^TOTAL_MEGABYTES=.*/TOTAL_MEGABYTES=$1/"
    sum_case cases/a 1 1
    sum_case cases/b 2 0
    sum_case cases/c 3 -1
}

# build_grower MEGABYTES: writes ./grows, which holds that much and then prints 2.
build_grower() {
    ${CC:-cc} -o grows "$SOURCES/grows.c"
    export MEGABYTES="$1"
}

( check 'the guard stops a run over its limit, and no other'
    build_grower 40
    "$GUARD" 60 30 out err ./grows >ending
    holds ending memory
    "$GUARD" 60 60 out err ./grows >ending
    prints 0 2
)
( check 'address space that is only reserved does not count'
    printf '%s\n' '#include <stdlib.h>' '#include <unistd.h>' 'void *volatile bytes;' \
        'int main(void) { bytes = malloc(500 << 20); sleep(1); return !bytes; }' >reserves.c
    ${CC:-cc} -o reserves reserves.c
    "$GUARD" 60 30 out err ./reserves >ending
    exits 0
)
( check 'runs side by side get a share of 2100 MB, and a run alone gets all of it'
    copy_project
    make_script "$PROJECT/build/tests/lib/limit" 'echo $3 >>limits' 'exec "$GUARD" "$@"'
    judge -j 3 sum false
    run uniq limits
    prints 0 '700?2100'
)
for jobs in 1 3; do
    ( check "-j $jobs: a run over the total is MLE, with no repeat line, and the second is the last"
        lower_total 60
        build_grower 90
        judge -j "$jobs" -d cases sum ./grows
        prints 1 'MLE a (over 60 MB)*MLE b (over 60 MB)*1 of 3 cases were not judged*2 failed'
        never_says 'repeat:|^note:'
    )
done
( check 'stress.sh gives MLE to a source file too'
    lower_total 250
    export MEGABYTES=280
    stress -j 2 sum "$SOURCES/grows.c"
    prints 1 'MLE input 1 of 1000, seed 1 (over 250 MB)*an endless loop*0 passed, 1 failed'
    never_says 'repeat:'
)
( check 'after an MLE, the run under the sanitizers gets only a second'
    needs_sanitizers "${CC:-cc}"
    lower_total 250
    export MEGABYTES=280 LIMITS="$PWD/limits"
    make_script "$PROJECT/build/tests/lib/limit" 'echo $2 >>"$LIMITS"' 'exec "$GUARD" "$@"'
    stress -j 1 -t 50 sum "$SOURCES/grows.c"
    prints 1 'MLE input 1 of*'
    holds limits '*?50?*?1'
)
( check 'a run over its share runs again alone, and passes with no note'
    lower_total 90
    build_grower 50
    judge -j 3 -d cases sum sh -c 'echo >>starts; exec ./grows'
    prints 0 'AC*3 passed, 0 failed'
    never_says '^note:'
    [ "$(wc -l <starts)" -eq 6 ]
)
( check 'to go over a share is no MLE, whatever is on stderr'
    lower_total 90
    build_grower 50
    judge -j 3 -d cases sum sh -c 'echo "my.c:1:1: runtime error: ignored" >&2; exec ./grows'
    prints 0 'AC*3 passed, 0 failed'
)
( check "a run over the judge's limit but within its share is AC, with a warning"
    lower_total 240
    edit_project tests/sum/facts.txt 's/^megabytes.*/megabytes 20/'
    build_grower 50
    judge -j 3 -d cases sum sh -c 'echo >>starts; exec ./grows'
    prints 0 'AC*memory:  5? MB; the judge allowed 20 MB, so this is over the limit?3 passed*'
    [ "$(wc -l <starts)" -eq 3 ]
)
( check 'to go over the total only under the sanitizers is no failure'
    needs_sanitizers "${CC:-cc}"
    lower_total 250
    export MEGABYTES=1 SANITIZED_MEGABYTES=280
    judge -j 2 -d cases sum "$SOURCES/grows.c"
    prints 0 'AC*could not check every case*3 passed, 0 failed'
    never_says '^note:'
)
( check 'an MLE is named as a crash is, on the largest cases too'
    lower_total 60
    rm "$PROJECT"/tests/sum/cases/many-values.3.*
    build_grower 90
    judge sum sh -c '"$0" room=20 2>/dev/null || exec ./grows' "$PROJECT/build/tests/sum/wrong"
    prints 1 'MLE many-values (*mistake: many-values: *6 passed, 2 failed'
)
( check 'the runs beside a failure are stopped before the diagnosis runs one alone'
    needs_sanitizers "${CC:-cc}"
    "$PROJECT/build/tests/sum/generate" 1 1 1000 >first
    make_script meet 'cd "$MEETING/.."' \
        '[ -z "$ASAN_OPTIONS" ] || { rm -f meeting/alive; sleep 2; exec ls meeting >seen; }' \
        'cmp -s - first || while :; do : >meeting/alive; sleep 1; done'
    mkdir meeting
    export MEETING="$PWD/meeting"
    stress -j 2 -t 60 sum "$SOURCES/meet.c"
    prints 1 'WA  input 1 of*'
    test -e seen
    is_empty seen
)
