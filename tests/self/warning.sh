# The compiler's warnings. One about an unset variable is shown, and none changes a verdict.

WARNING="warning: my.c*:[1-9]*: 'sum' may be used before it is set"

# judge_edited SED-CODE [NAME]: judges sources/maybe-unset.c, so changed, on 20 + 22.
judge_edited() {
    sed "$1" "$SOURCES/maybe-unset.c" >"${2:-my.c}"
    sum_case cases/pair 20 22
    judge -d cases sum "${2:-my.c}"
}

# compiler_does CODE: makes CC a compiler that runs this shell code before a sanitized build of
# my.c, and gives no warnings of its own.
compiler_does() {
    needs_sanitizers "${CC:-cc}"
    CC="${CC:-cc} -w"
    wrap_compiler 'my.c*-fsanitize' "$1"
}

# compiler_says LINE...: makes CC a compiler whose sanitized build prints these lines.
compiler_says() {
    printf '%s\n' "$@" >messages
    export MESSAGES="$PWD/messages"
    compiler_does 'cat "$MESSAGES" >&2'
}

# keeps_sanitizers LINE...: with these lines after it, an overrun is found and right code passes.
keeps_sanitizers() {
    sum_case cases/pair 20 22
    printf '%s\n' "$@" | cat "$SOURCES/overrun.c" - >my.c
    judge -d cases sum my.c
    prints 1 'RE  pair (found by the sanitizers)*where:    my.c:9: *'
    run_printed repeat
    complains 1 '*my.c:9*'
    printf '%s\n' "$@" | cat "$SOURCES/sum.c" - >my.c
    judge -d cases sum my.c
    prints 0 'AC  every case?sanitizers: no error found?next:*'
}

for tools in cc/my.c c++/my.cpp clang-22/my.c 'clang++-22 -stdlib=libc++/my.cpp'; do
    ( check "right code gets the warning from ${tools%/*}, and is still AC"
        needs_sanitizers "${tools%/*}"
        export CC="${tools%/*}" CXX="${tools%/*}"
        judge_edited '' "${tools#*/}"
        prints 0 "AC  every case?sanitizers: no error found?$WARNING?next:*1 passed, 0 failed"
        judge_edited 's/value, sum;/value, sum = 0;/' "${tools#*/}"
        prints 0 'AC  every case?sanitizers: no error found?next:*'
    )
done
for flag in '' -Werror; do
    ( check "a maximum that is never set gets the warning from c++ $flag"
        needs_sanitizers "${CXX:-c++}"
        needs_gnu_cxx
        export CXX="${CXX:-c++} $flag"
        sum_case cases/pair 20 22
        cp "$SOURCES/unset-maximum.cpp" my.cpp
        judge -d cases sum my.cpp
        prints 0 "AC  every case?sanitizers: no error found?$WARNING?next:*"
        sed 's/int sum;/int sum = 0;/' "$SOURCES/unset-maximum.cpp" >my.cpp
        judge -d cases sum my.cpp
        prints 0 'AC  every case?sanitizers: no error found?next:*'
    )
done
( check "the plain build's warning is shown only if the sanitized build gave none, or failed"
    compiler_says "./my.c:3:1: warning: 'sanitized' is used uninitialized [-Wuninitialized]"
    make_script both-cc \
        "echo \"./my.c:2:1: warning: 'plain' is used uninitialized [-Wuninitialized]\" >plain" \
        'case "$*" in *-fsanitize*) [ -z "$BROKEN" ] || exit 1 ;; *) cat plain >&2 ;; esac' \
        "exec \"$CC\" \"\$@\""
    export CC="$PWD/both-cc" BROKEN=''
    judge_edited ''
    prints 0 "AC*no error found?warning: my.c:3: 'sanitized' may be used before it is set?next:*"
    true >messages
    judge_edited ''
    prints 0 "AC*no error found?warning: my.c:2: 'plain' may be used before it is set?next:*"
    BROKEN=yes
    judge_edited ''
    prints 0 "AC*sanitizers: skipped*warning: my.c:2: 'plain' *"
    judge_edited 's/sum + value/sum - value/'
    prints 1 "WA*warning: my.c:2: 'plain' *"
)
( check 'a failure gets the warning in both scripts, and a pass of stress.sh does not'
    needs_sanitizers "${CC:-cc}"
    judge_edited 's/sum + value/sum - value/'
    prints 1 "WA  pair*$NEWLINE$WARNING?time:*"
    stress -n 5 sum my.c
    prints 1 "WA  input 1 *$NEWLINE$WARNING?time:*"
    stress -n 5 sum "$SOURCES/maybe-unset.c"
    prints 0 'AC  every input, seed 1?time:*'
)
( check 'the line of an error is shown in place of the warning'
    needs_sanitizers "${CC:-cc}"
    judge_edited 's/sum + value/& + 2147483647/'
    prints 1 'WA*where:    my.c:9: *'
    never_says 'warning'
)
( check "the warning is found in a UTF-8 locale, whatever the file's name"
    needs_sanitizers "${CC:-cc}"
    export LC_ALL=C.UTF-8
    judge_edited '' "it's 1:2.c"
    prints 0 "AC*warning: it's 1:2.c:[1-9]*: 'sum' may be used before it is set?next:*"
)
( check 'a compiler that is given -Werror keeps its sanitizers'
    needs_sanitizers "${CC:-cc}"
    export CC="${CC:-cc} -Werror"
    judge_edited ''
    prints 0 "AC*sanitizers: no error found?$WARNING*"
)
( check "only the first warning of this kind in the user's own file is shown"
    compiler_says "/usr/include/./my.c:1:1: warning: 'a' is used uninitialized [-Wuninitialized]" \
        "./my.c:2:1: warning: unused variable 'uninitialized' [-Wunused-variable]" \
        "./my.c:13:1: warning: 'c' may be used uninitialized [-Wmaybe-uninitialized]" \
        "./my.c:4:1: warning: 'd' is used uninitialized [-Wuninitialized]"
    judge_edited ''
    prints 0 "AC*no error found?warning: my.c:13: 'c' may be used before it is set?next:*"
)
( check 'a warning inside a header is shown at the line that declares the variable'
    compiler_says "./my.c:2:1: note: first 'sizeof' operand was declared here" \
        "/usr/include/max.h:9:7: warning: 'sum' may be used uninitialized [-Wmaybe-uninitialized]" \
        "./my.c:5:23: note: 'sum' was declared here"
    judge_edited ''
    prints 0 "AC*warning: my.c:5: 'sum' may be used before it is set?next:*"
)
# Names that gcc has printed.
for name in "*(unsigned char*)((char*)&e + offsetof(Egg, Egg::broken))/'broken'" \
    "*(unsigned char *)((char *)&e + offsetof(struct Egg, broken))/'broken'" \
    "egg.weight/'egg.weight'" "_max2/'_max2'" '*p_6 + 4/a value' '<anonymous>/a value' \
    '__builtin_alloca_with_align/a value' 'a.56/a value' '\U0000d569/a value' \
    '((unsigned char *)__builtin_alloca_with_align (_26, 256))[33]/a value'; do
    ( check "${name%/*} is shown as ${name#*/}"
        compiler_says "./my.c:5:9: warning: '${name%/*}' is used uninitialized [-Wuninitialized]"
        judge_edited ''
        prints 0 "AC*warning: my.c:5: ${name#*/} may be used before it is set?next:*"
    )
done

UNUSED='void spare(void) { int unused; }'
for compiler in cc clang-22; do
    ( check "a warning that a pragma makes an error does not cost the sanitizers of $compiler"
        needs_sanitizers "$compiler"
        export CC="$compiler"
        keeps_sanitizers '#pragma GCC diagnostic error "-Wall"' "$UNUSED"
    )
done
for flag in -Werror=unused-variable -pedantic-errors; do
    ( check "nor does one that $flag makes an error"
        needs_sanitizers "${CC:-cc}"
        export CC="${CC:-cc} $flag"
        keeps_sanitizers "$UNUSED" 'int none[0];'
    )
done
( check 'nor does a flood of warnings'
    compiler_does 'case "$*" in *" -w") ;; *) yes "my.c:1:1: warning: again" >&2 ;; esac'
    keeps_sanitizers
)
( check 'warnings do not hide why the disk stopped the sanitized build'
    compiler_does 'case "$*" in *" -w") ;; *) yes warning | head -n 9 >&2 ;; esac
        echo No space left on device >&2 && exit 1'
    judge_edited ''
    complains 2 '*my-cc failed (exit status 1): No space left on device'
)
( check 'a sanitized build that fails even without warnings is tried only twice'
    export BUILDS="$PWD/builds"
    compiler_does 'echo >>"$BUILDS" && exit 1'
    judge_edited ''
    prints 0 'AC  every case?sanitizers: skipped*'
    [ "$(wc -l <builds)" -eq 2 ]
)
