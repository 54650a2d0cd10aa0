# The "warning:" line, on a variable that the compiler suspects is used before it is set.

WARNING="warning: my.c*:[1-9]*: 'sum' may be used before it is set"

# judge_edited SED-CODE [NAME]: judges sources/maybe-unset.c, so changed, on 20 + 22.
judge_edited() {
    sed "$1" "$SOURCES/maybe-unset.c" >"${2:-my.c}"
    sum_case cases/pair 20 22
    judge -d cases sum "${2:-my.c}"
}

# compiler_says LINE...: makes CC a compiler whose sanitized build also prints these lines.
compiler_says() {
    printf '%s\n' "$@" >messages
    make_script talking-cc 'case "$*" in *-fsanitize*) cat "$MESSAGES" >&2 ;; esac' \
        "exec ${CC:-cc} -w \"\$@\""
    export CC="$PWD/talking-cc" MESSAGES="$PWD/messages"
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
    needs_sanitizers "${CC:-cc}"
    compiler_says "/usr/include/./my.c:1:1: warning: 'a' is used uninitialized [-Wuninitialized]" \
        "./my.c:2:1: warning: unused variable 'uninitialized' [-Wunused-variable]" \
        "./my.c:13:1: warning: 'c' may be used uninitialized [-Wmaybe-uninitialized]" \
        "./my.c:4:1: warning: 'd' is used uninitialized [-Wuninitialized]"
    judge_edited ''
    prints 0 "AC*no error found?warning: my.c:13: 'c' may be used before it is set?next:*"
)
# Names that gcc has printed.
for name in "*(unsigned char*)((char*)&e + offsetof(Egg, Egg::broken))/'broken'" \
    "egg.weight/'egg.weight'" '*p_6 + 4/a value' '__builtin_alloca_with_align/a value'; do
    ( check "${name%/*} is shown as ${name#*/}"
        needs_sanitizers "${CC:-cc}"
        compiler_says "./my.c:5:9: warning: '${name%/*}' is used uninitialized [-Wuninitialized]"
        judge_edited ''
        prints 0 "AC*warning: my.c:5: ${name#*/} may be used before it is set?next:*"
    )
done
