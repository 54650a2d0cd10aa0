# Source files in each language. A test whose language is not installed is skipped.

# submit FILE [NAME]: judges a file of sources/, or of this folder, saved as NAME. The case is
# 20 + 22, and the limits are 1 s and 200 MB.
submit() {
    local file="$1" name="${2:-$1}"
    [ -f "$file" ] || file=$SOURCES/$file
    needs_language_of "$name"
    sum_case cases/pair 20 22
    mkdir -p desk
    cp "$file" "desk/$name"
    judge -t 60 -d cases sum "desk/$name"
    [ "$(ls -A desk)" = "$name" ] || fail "files were left beside $name"
}

# needs_language_of FILE
needs_language_of() {
    case $1 in
    *.cpp | *.cc) needs C++ sh -c '${CXX:-c++} --version' ;;
    *.java) needs Java javac -version ;;
    *.py) needs Python python3 --version ;;
    *.js) needs Node.js node --version ;;
    esac
}

# submit_two_builds PLAIN SANITIZED: judges C that runs one statement, by how it was built.
submit_two_builds() {
    needs_sanitizers "${CC:-cc}"
    printf '#include <%s>\n' stdio.h stdlib.h >my.c
    printf 'int main(void) { if (!getenv("ASAN_OPTIONS")) %s; else %s; }\n' "$1" "$2" >>my.c
    submit my.c
}

# judge_two_bugs CODE: judges C whose sanitized build adds 1 to the answer. CODE is its other bug,
# and is run on each value.
judge_two_bugs() {
    needs_sanitizers "${CC:-cc}"
    sed -e "s/sum += value;/{ $1; & }/" \
        -e 's/count == 3 ? .* : sum/sum + !!getenv("ASAN_OPTIONS")/' \
        "$SOURCES/unset-value.c" >my.c
    judge sum my.c
}

# judge_group FILE...: runs the manual's loop for a study group on these files, with 20 + 22.
judge_group() {
    sum_case cases/pair 20 22
    mkdir group
    cp "$@" group
    ln -s "$PROJECT/tests" tests
    sed -n '/^for file in group/,/^done/p' tests/README.md | sed 's/eggs/-d cases sum/' >loop
    run sh loop
}

# needs_fill COMPILER
needs_fill() {
    needs "$1 to fill variables" sh -c '$0 -ftrivial-auto-var-init=pattern -E - </dev/null' "$1"
}

( check "C is built with the judge's macros and libm"
    submit sum.c
    prints 0 'AC*allowed 1 s?memory:  [0-9]* MB?1 passed, 0 failed'
    holds out '*next: *stress.sh -t 60 sum desk/sum.c?time:*'
)
( check 'C has a large stack'
    submit deep.c
    prints 0 'AC*'
)
( check 'repeat.sh runs a file in a new folder, with the large stack'
    script repeat "$SOURCES/deep.c"
    prints 0 42
    echo 2 20 22 >in
    script repeat "$SOURCES/keeps-a-file.c" <in
    prints 0 42
    test ! -e values.txt
)
( check 'a source in UTF-16 is decoded'
    printf '\376\377\000x\000y\000(\000\n' >utf16.c
    submit utf16.c
    prints 1 'CE*utf16.c:1:*xy*'
)
( check 'a typo in C is CE, with its line'
    submit typo.c
    prints 1 'CE  desk/typo.c*typo.c:2:*0 passed, 1 failed'
)
( check 'C with no main is CE'
    echo 'int answer;' >no-main.c
    submit no-main.c
    prints 1 'CE*main*'
)
( check 'too much time is a warning'
    submit slow.c
    prints 0 'AC*time:    1.[1-9]? s of CPU on pair; the judge allowed 1 s, so this is over the *'
)
( check "the manual's loop for a study group keeps that warning, and no other time"
    judge_group "$SOURCES/slow.c" "$SOURCES/sum.c"
    prints 0 'group/slow.c: AC  every case?time: *, so this is over the limit?1 passed, 0 failed
group/sum.c: AC  every case?1 passed, 0 failed'
)
( check "the manual's loop for a study group keeps an error that has no line, and a warning"
    needs_sanitizers "${CC:-cc}"
    needs_fill "${CC:-cc}"
    judge_group "$SOURCES/unset-variable.c"
    prints 0 'group/unset-variable.c: WA *error: *different answer*0 passed, 1 failed'
    holds out "*${NEWLINE}warning: unset-variable.c:[67]: 'unset' may be used before it is set?0 *"
)
( check 'a leak is no failure'
    needs_sanitizers "${CC:-cc}"
    submit leak.c
    prints 0 'AC*sanitizers: no error found?next:*'
)
( check 'an overrun is shown with its line'
    needs_sanitizers "${CC:-cc}"
    submit overrun.c
    prints 1 'RE  pair*input:    2*error:*where:    overrun.c:9: bytes[[]count]*0 passed, 1 failed'
)
( check 'a case that the sanitizers never ran is not counted as passed'
    needs_sanitizers "${CC:-cc}"
    sum_case two/a 20 22
    sum_case two/b 22 20
    judge -d two sum "$SOURCES/overrun.c"
    prints 1 'RE  a *stopped at this error: 1 of 2 cases were not checked*0 passed, 1 failed'
    holds out '*The plain build, without the sanitizers, passed every case.?The sanitizers stop*'
)
( check 'the plain build is said to pass if the error is in the last case, but not if it failed'
    submit_two_builds 'puts("42")' 'abort()'
    prints 1 'RE  pair (found by the sanitizers)*The plain build, *passed every case.?time:*'
    submit_two_builds 'puts("41")' 'abort()'
    prints 1 'WA  pair*error: *'
    never_says 'plain build'
)
( check 'an overflow is shown with its line, and its repeat command runs'
    needs_sanitizers "${CC:-cc}"
    submit overflow.c
    prints 1 'RE*error:    signed integer overflow*where:    overflow.c:5:*'
    run_printed repeat
    complains 1 '*runtime error*'
)
# The sanitizers' own files end in s.cpp, and the C library has an abort.c.
for fault in 's.cpp/puts(strcpy((char *)malloc(1), getenv("PATH")))' 'abort.c/abort()' \
    'my.c/fputs("my.c:1: debug\n", stderr), abort()'; do
    ( check "the line of an error in ${fault%%/*} is not taken from other text with that name in it"
        needs_sanitizers "${CC:-cc}"
        printf '#include <%s>\n' stdio.h stdlib.h string.h >solution
        printf 'int main(void) {\n    %s;\n    puts("42");\n}\n' "${fault#*/}" >>solution
        submit solution "${fault%%/*}"
        prints 1 "RE*where:    ${fault%%/*}:5: *"
    )
done
( check 'an error is found at the end of a long line of debug text'
    needs_sanitizers "${CC:-cc}"
    sed 's/^int main.*/& fprintf(stderr, "%80000d%c", 1, 0);/' "$SOURCES/overflow.c" >my.c
    submit my.c
    prints 1 'RE*error:    signed integer overflow*where:    my.c:5:*'
)
( check 'a crash that is shown after a TLE gets its full time under the sanitizers'
    needs_sanitizers "${CC:-cc}"
    sum_case two/a 7
    sum_case two/b 1 1
    judge -j 1 -t 5 -d two sum "$SOURCES/hangs-then-crashes.c"
    prints 1 'RE  b *where:    hangs-then-crashes.c:11: *TLE a *'
)
( check 'a stack overflow in the plain run too is shown with its line'
    needs_sanitizers "${CC:-cc}"
    submit runaway.c
    prints 1 'RE  pair (signal 11*error:    stack-overflow*where:    runaway.c:[123]: *'
)
( check "the sanitizers go on past a stack overflow of their own, to an error on a later case"
    needs_sanitizers "${CC:-cc}"
    judge sum "$SOURCES/late-overrun.c"
    prints 1 'RE  many-values.2 (found by the sanitizers)*late-overrun.c:16: *7 passed, 1 failed'
    sum_case only/one 7
    judge -d only sum "$SOURCES/late-overrun.c"
    prints 0 'AC*sanitizers: no error found, but they could not check every case*'
)
( check 'a wrong answer that only the sanitized build gives is a failure'
    needs_sanitizers "${CC:-cc}"
    judge sum "$SOURCES/unset-value.c"
    prints 1 'WA  zero-is-a-value (found by the sanitizers)*expected: 3?    actual:   -[1-9]*
    error:    *build gave a different answer*repeat.sh --sanitize*2 passed, 1 failed'
    holds out '*error:    the plain build was right, but *'
    run_printed repeat
    prints 0 '-[1-9]*'
)
for answer in 40 42; do
    ( check "a wrong answer that the sanitized build turns into $answer is noted, and repeats"
        submit_two_builds 'puts("41")' "puts(\"$answer\")"
        prints 1 'WA  pair?*actual:   41?    error:    the sanitized build gave a different answer*'
        run_printed repeat
        prints 0 41
        stress -n 1 sum my.c
        prints 1 'WA*error:    the sanitized build gave a different answer (one possible cause*'
    )
done
for builds in 'puts("41")/puts("41 ")' 'puts("41")/exit(3)' 'exit(3)/puts("41")' \
    'puts("41")/for (;;) puts("41")'; do
    ( check "two builds that do $builds did not give different answers"
        submit_two_builds "${builds%/*}" "${builds#*/}"
        prints 1 '[WR][AE]  pair*repeat:*'
        never_says 'error:'
    )
done
for stream in stdout stderr; do
    ( check "a flood of $stream by only the sanitized build is called one, and is not repeated"
        submit_two_builds 'puts("42")' "for (;;) fprintf($stream, \"%999d\\n\", 42)"
        prints 1 'WA  pair*error:    the plain build was right, but the sanitized build flooded *'
        never_says 'repeat:|different answer'
    )
done
( check 'a named mistake stays beside a different answer from the sanitized build'
    judge_two_bugs 'if (value < 0) continue'
    prints 1 'WA*error:    *different answer*mistake: negative-values-count: *'
)
( check 'a hint stays beside a different answer, and in front of a crash'
    judge_two_bugs 'if (value < 0) continue; if (count == 40) abort()'
    prints 1 'WA  negative-values-count?    hint: *error:    *different answer*RE  many-values.2*'
)
( check 'there is no hint if the sanitized build passes the shown case, and one if it fails it too'
    needs_sanitizers "${CC:-cc}"
    sed -e 's/sum += value;/if (value > 0 || getenv("ASAN_OPTIONS")) &/' \
        -e 's/count == 3 ? .* : sum/sum + (count == 40)/' "$SOURCES/unset-value.c" >plain-only.c
    judge sum plain-only.c
    prints 1 'WA  negative-values-count?    input:*error:    *different answer*'
    never_says 'hint:'
    sed 's/ || getenv("ASAN_OPTIONS")//' plain-only.c >both.c
    judge sum both.c
    prints 1 'WA  negative-values-count?    hint: *'
)
( check 'a C file keeps its hint if the sanitizers are skipped'
    wrap_compiler -fsanitize 'exit 1'
    sed -e 's/sum += value;/if (value > 0) &/' -e 's/count == 3 ? .* : sum/sum + (count == 40)/' \
        "$SOURCES/unset-value.c" >my.c
    judge sum my.c
    prints 1 'WA  negative-values-count?    hint: *'
)
( check 'a crash with a line is shown in place of a different answer'
    judge_two_bugs 'if (count == 2) sum++; if (count == 40) abort()'
    prints 1 'RE  many-values.2*where:    my.c:9: *repeat.sh --sanitize*WA  sample-1*'
    never_says 'different answer'
)
( check 'a crash with no line does not keep the different answer of another case'
    judge_two_bugs 'if (count == 2) sum++; if (count == 40) exit(3)'
    prints 1 'RE  many-values.2*WA  sample-1*No known mistake matches*'
    never_says 'error:'
)
( check 'a different answer that is all that was found stands alone'
    judge_two_bugs 'if (count == 2) sum++'
    prints 1 'WA  sample-1*error:    the sanitized build gave a different answer*'
    never_says 'hint:|^advice:|^No known|--sanitize'
)
( check 'an output that never changes gets its advice beside a different answer, and no hint'
    judge_two_bugs 'sum = 7; continue'
    prints 1 'WA*error:    *different answer*advice:  every input gave the same output*'
    never_says 'hint:'
)
for file in my.c my.cpp; do
    ( check "a local variable that $file reads before it is set gives a wrong answer"
        needs_sanitizers "${CC:-cc}"
        needs_fill "${CC:-cc}"
        needs_fill "${CXX:-c++}"
        submit unset-variable.c "$file"
        prints 1 'WA  pair (found by the sanitizers)*actual:   -[1-9]*read before it is set*'
        run_printed repeat
        prints 0 '-[1-9]*'
        grep -qx -e -16842968 -e -1431655724 out # 42 plus the pattern of gcc, or of clang
    )
done
( check 'a bool that memset fills with -1 is said to be possibly out of range'
    submit_two_builds 'puts("42")' \
        '{ volatile _Bool seen[4]; __builtin_memset((void *)seen, -1, 4); return seen[1]; }'
    prints 1 'RE*error:    load of value 255*(it may be out of range or never have been set*'
)
( check 'a compiler that cannot fill variables, as gcc 11, keeps its sanitizers and builds once'
    needs_sanitizers "${CC:-cc}"
    make_script old-cc \
        'case "$*" in *overflow.c*-fsanitize*) echo >>"$BUILDS" ;; esac' \
        'case "$*" in *-ftrivial-auto-var-init*) echo unknown option >&2 && exit 1 ;; esac' \
        "exec ${CC:-cc} \"\$@\""
    export CC="$PWD/old-cc" BUILDS="$PWD/builds"
    submit overflow.c
    prints 1 'RE*error:    signed integer overflow*'
    [ "$(wc -l <builds)" -eq 1 ]
)
( check 'the repeat command names the compiler that was used'
    make_script opt/bin/my-cc "exec ${CC:-cc} -DANSWER=41 \"\$@\""
    export CC="$PWD/opt/bin/my-cc"
    printf '#include <stdio.h>\nint main(void) { printf("%%d", ANSWER); }\n' >macro.c
    submit macro.c
    unset CC
    run_printed repeat
    prints 0 41
)
( check 'a compiler whose programs all crash is no RE'
    make_script crashing-cc 'printf "#!/bin/sh\nexit 9\n" >program' 'chmod +x program'
    export CC="$PWD/crashing-cc"
    submit sum.c
    complains 2 '*even on an empty program*'
)
( check 'sanitizers that hang at the start are given up'
    make_script stuck-cc \
        "case \"\$*\" in *-fsanitize*) ;; *) exec ${CC:-cc} \"\$@\" ;; esac" \
        'printf "#!/bin/sh\nsleep 30\n: >\"%s\"\n" "$WAITED" >program' \
        'chmod +x program'
    export CC="$PWD/stuck-cc" WAITED="$PWD/waited"
    submit sum.c
    prints 0 'AC*sanitizers: skipped*'
    test ! -e waited
)
( check 'C that opens input.txt crashes in silence, and is told why'
    judge sum "$SOURCES/reads-a-file.c"
    prints 1 'RE*advice:  *probably does not read stdin*'
)
( check 'a file may open dev/stdin in judge.sh, stress.sh and repeat.sh'
    sed 's|^int main.*|& freopen("dev/stdin", "r", stdin);|' "$SOURCES/sum.c" >my.c
    submit my.c
    prints 0 'AC*'
    stress -n 5 sum my.c
    prints 0 'AC*'
    echo 2 20 22 | script repeat my.c
    prints 0 42
)
( check "dev/stdin is all that a file finds in its folder, and a command's folder gets nothing"
    printf '%s\n' '#include <stdlib.h>' 'int main(void) { return system("find -L ."); }' >my.c
    script repeat my.c </dev/null
    prints 0 '.?./dev?./dev/stdin'
    judge sum
    prints 0 'AC*'
    test ! -e dev
)
( check 'a file is judged even if dev/stdin cannot be made'
    make_script broken/ln 'echo "ln: not permitted" >&2' 'exit 1'
    PATH=$PWD/broken:$PATH
    submit sum.c
    prints 0 'AC*'
)
for compiler in cc clang-22; do
    ( check "C that gcc 11 only warned of is accepted by $compiler"
        needs "$compiler" "$compiler" --version
        export CC="$compiler"
        submit old-style.c
        prints 0 'AC*'
        mv out report
        needs_sanitizers "$compiler"
        holds report 'AC*sanitizers: no error found?next:*'
    )
    ( check "a left shift of a negative value, or into the sign bit, is no error with $compiler"
        needs_sanitizers "$compiler"
        export CC="$compiler"
        submit shifts.c
        prints 0 'AC*sanitizers: no error found?next:*'
    )
    ( check "a bad count of places, or a signed overflow, is shown with its line by $compiler"
        needs_sanitizers "$compiler"
        export CC="$compiler"
        for fault in '<< -one/shift exponent -1' '<< 32 * one/shift exponent 32' \
            '+ 2147483647/signed integer overflow'; do
            sed "s/<< 31/${fault%/*}/" "$SOURCES/shifts.c" >my.c
            submit my.c
            prints 1 "RE*error:    ${fault#*/}*where:    my.c:8: *"
            never_says 'never have been set'
        done
    )
done
( check 'a compiler with no sanitizers is no failure'
    wrap_compiler -fsanitize 'exit 1'
    submit sum.c
    prints 0 'AC*sanitizers: skipped*'
)
( check 'a missing compiler is named'
    export CC=no-such-cc
    submit sum.c
    complains 2 '*needs no-such-cc*'
)
( check 'a broken compiler is no CE'
    export CC=false
    submit sum.c
    complains 2 '*even on an empty program*'
)
( check 'stress.sh takes a file'
    stress -n 5 gears "$PROJECT/src/gears.c"
    prints 0 'AC*5 passed*'
)

( check 'C++ is C++17, and its file may have any name'
    submit sum.cpp "it's my sum.cpp"
    prints 0 'AC*'
)
for name in my.cc my.cxx my.c++ my.C my.CPP; do
    ( check "$name is C++"
        needs_language_of my.cpp
        echo '#include <cstdio>' >"$name"
        echo 'int main() { std::puts("42"); }' >>"$name"
        script repeat "$name"
        prints 0 42
    )
done
for name in my.PY my.cjs my.mjs; do
    ( check "$name is a source file"
        : >"$name"
        judge sum "$name" extra
        complains 2 '*source file alone*'
    )
done
( check 'a wrong C++ file is WA, and its repeat command runs'
    submit wrong.cpp wrong.cc
    prints 1 'WA  pair*actual:   41*'
    run_printed repeat
    prints 0 41
)
( check 'a typo in C++ is CE'
    echo 'int main() { return nothing; }' >typo.cpp
    submit typo.cpp
    prints 1 'CE*typo.cpp:1:*'
)
( check 'an index past the end of a vector is shown with its line'
    needs_sanitizers "${CXX:-c++}"
    submit vector.cpp
    prints 1 'RE*where:    vector.cpp:6:*'
)
( check 'a crash shows its line in place of a hint, in judge.sh and in stress.sh'
    needs_sanitizers "${CXX:-c++}"
    judge sum "$SOURCES/empty-vector.cpp"
    prints 1 'RE  one-value (signal*error:*where:    empty-vector.cpp:13: *repeat.sh --sanitize*'
    never_says 'hint:|^No known'
    stress -t 2 -j 1 sum "$SOURCES/no-return.cpp" # some compilers make this an endless loop
    prints 1 '*input 1 of*error: *without returning*where:    no-return.cpp:*'
)
( check 'a crash shows its line even if a wrong answer is smaller'
    needs_sanitizers "${CXX:-c++}"
    sed -e 's/count == 1/count == 30/' -e 's/sum = 0/sum = count == 2/' \
        "$SOURCES/empty-vector.cpp" >my.cpp
    judge sum my.cpp
    prints 1 'RE  many-values (signal*where:    my.cpp:13: *--sanitize*WA  sample-1*2 failed'
    never_says '^No known'
)
( check 'with g++, a copy of an unset bool beside a string fails, and a default value mends it'
    needs_gnu_cxx
    needs_sanitizers "${CXX:-c++}"
    needs_fill "${CXX:-c++}"
    sed 's/int number;/& std::string name;/' "$SOURCES/unset-member.cpp" >copies.cpp
    submit copies.cpp my.cpp
    prints 1 'RE*error: *copying a struct reads its members)?    where:    my.cpp:7: struct Value*'
    sed 's/bool counts/& = true/' copies.cpp >my.cpp
    submit my.cpp
    prints 0 'AC*sanitizers: no error found?next:*'
)
for compiler in c++ 'clang++-22 -stdlib=libc++'; do
    ( check "contest C++, and what only clang makes an error, are accepted by $compiler"
        needs "$compiler" sh -c 'echo "#include <vector>" | $0 -x c++ -E -' "$compiler"
        export CXX="$compiler"
        submit contest.cpp my.cpp
        prints 0 'AC*'
        submit lenient.cpp my.cpp
        prints 0 'AC*'
        mv out report
        needs_sanitizers "$compiler"
        holds report 'AC*sanitizers: no error found?next:*'
    )
    for type in bool 'enum { NO, YES }'; do
        ( check "a member of type $type that is never set is shown with its line by $compiler"
            needs_sanitizers "$compiler"
            needs_fill "$compiler"
            export CXX="$compiler"
            sed "s/bool counts/$type counts/" "$SOURCES/unset-member.cpp" >my.cpp
            submit my.cpp
            prints 1 'RE*error:    load of value*never have been set*where:    my.cpp:22: if *'
        )
    done
    ( check "an index past the end of a short string is shown with its line by $compiler"
        needs_sanitizers "$compiler"
        export CXX="$compiler"
        submit short-string.cpp
        prints 1 'RE*error:    a library container was misused: ?*where:    short-string.cpp:6:*'
    )
done
( check 'g++ rejects the narrowing of a constant, as the judge did'
    needs_gnu_cxx
    echo 'int most[] = {1e9}; int main() {}' >narrow.cpp
    submit narrow.cpp
    prints 1 'CE*narrow.cpp:1:*narrowing*'
)
# Each fault follows many warnings: in the file, deep in a template, and in the linker.
for fault in 'std::max(1, pairs.size())/error: no matching' \
    'std::sort(boxes, boxes + 2)/my.cpp:17:' 'missing()/[uU]ndefined*missing'; do
    ( check "a CE for ${fault%/*} shows its error, in judge.sh and in repeat.sh"
        needs_gnu_cxx
        sed "s/FAULT/${fault%/*}/" "$SOURCES/narrowings.cpp" >my.cpp
        submit my.cpp
        prints 1 "CE*${fault#*/}*"
        never_says 'warning'
        grep -q 'error: ' out
        script repeat my.cpp
        prints 1 "CE*${fault#*/}*"
    )
done
for fault in 'static_assert(9 <= 8, "At most 8 eggs");' '#error TODO: note: finish this' \
    '#error In short: warning: no'; do
    ( check "the words in $fault do not hide that error"
        { echo "$fault" && sed s/FAULT/later/ "$SOURCES/narrowings.cpp"; } >my.cpp
        submit my.cpp
        prints 1 'CE  desk/my.cpp?    message:  ./my.cpp:1:*error: *'
    )
done
( check 'nor do the words in a warning make it an error'
    printf '%s\n' '#warning mind this: error: none' 'int main() { return nothing; }' >my.cpp
    submit my.cpp
    prints 1 'CE*my.cpp:2:*'
    never_says 'mind this'
)
( check 'messages in which no error is found are shown as they are'
    wrap_compiler typo.c 'echo "typo.c:2:1: warning: fatal here" >&2 && exit 1'
    submit typo.c
    prints 1 'CE*message:  typo.c:2:1: warning: fatal here?0 passed*'
)
( check "g++ speaks English, Korean code stays readable, and a solution keeps the user's locale"
    export LANGUAGE=ja LC_ALL=C.UTF-8
    needs 'g++ in Japanese' sh -c '${CXX:-c++} 2>&1 | LC_ALL=C grep "[^ -~]"'
    korean=$(printf '\355\225\251')
    sed "s|FAULT;|std::max(1, pairs.size()); // $korean|" "$SOURCES/narrowings.cpp" >my.cpp
    submit my.cpp
    prints 1 "CE*error: no matching*// $korean*"
    never_says narrowing
    printf '%s\n' '#include <stdlib.h>' 'int main() { system("echo $LANGUAGE $LC_ALL"); }' >my.cpp
    submit my.cpp
    prints 1 'WA*actual:   ja C.UTF-8?*'
)
for file in my.c my.cpp; do
    ( check "$file may include malloc.h on a system that has none"
        mkdir mac
        echo 'enum { ANSWER = 42 };' >mac/stdlib.h
        printf '%s\n' '#include <malloc.h>' '#ifdef __cplusplus' 'extern "C"' '#endif' \
            'int printf(const char *, ...);' 'int main(void) { printf("%d", ANSWER); }' >"$file"
        export CC="${CC:-cc} -nostdinc" CXX="${CXX:-c++} -nostdinc" CPATH="$PWD/mac"
        submit "$file"
        prints 0 'AC*'
    )
done
( check "a compiler's own bits/stdc++.h comes before ours"
    mkdir -p own/bits
    echo '#error its own' >own/bits/stdc++.h
    export CPLUS_INCLUDE_PATH="$PWD/own"
    submit contest.cpp
    prints 1 'CE*its own*'
)

( check 'Java may have a package, any file name, and a comment in CP949'
    printf '// \307\325 public class Wrong\n' | cat - "$SOURCES/Sum.java" >'my sum.java'
    submit 'my sum.java'
    prints 0 'AC*allowed 3 s for Java*allowed 416 MB for Java*'
)
( check "Java may have a byte order mark and a Korean class, and gets the judge's properties"
    printf '\357\273\277' >Korean.java
    LC_ALL=C sed "s/Property /$(printf '\355\225\251') /" "$SOURCES/Property.java" >>Korean.java
    submit Korean.java
    prints 1 'WA*actual:   1*'
)
( check "Java runs the public class, not a helper, a nested class or Main's other method"
    submit Nested.java
    prints 0 'AC*'
)
( check 'Java runs Main before the public class'
    sed 's/void main() {}/public static void main(String[] a) { System.out.println(7); }/' \
        "$SOURCES/Nested.java" >Nested.java
    submit Nested.java
    prints 1 'WA*actual:   7?*'
)
( check 'with no public class, Java runs the one that the file is named after'
    submit Unmarked.java
    prints 0 'AC*'
)
( check 'an exception in Java keeps its line at a terminal'
    submit Throws.java
    at_terminal judge -d cases sum desk/Throws.java
    prints 1 'RE*stderr:   at Throws.main(Throws.java:3)*IndexOutOfBoundsException*'
)
( check 'Java with the public class Main may have any file name'
    sed 's/class Sum/class Main/' "$SOURCES/Sum.java" >14891.java
    submit 14891.java
    prints 0 'AC*'
)
( check 'Java has a large stack'
    submit Deep.java
    prints 0 'AC*'
)
( check 'endless recursion in Java takes little more memory than its full stack'
    sed 's/calls - 1/calls/' "$SOURCES/Deep.java" >Deep.java
    submit Deep.java
    prints 1 'RE  pair*StackOverflowError*Deep.java:3*memory:  [56][0-9][0-9] MB;*'
)
( check 'a typo in Java is CE'
    echo 'class Typo { int x = ; }' >Typo.java
    submit Typo.java
    prints 1 'CE*Typo.java:1:*'
)
( check 'Java with no main is CE'
    echo 'class NoMain {}' >NoMain.java
    submit NoMain.java
    prints 1 'CE*no class has*main*'
)

( check 'Python may be named after a module that it imports, and be saved in CP949'
    printf '# \307\325\n' | cat - "$SOURCES/sum.py" >queue.py
    submit queue.py
    prints 0 'AC*allowed 5 s for Python*'
)
( check 'Python that names its encoding keeps it'
    printf '# coding: cp949\nprint(ord("\307\325") - 54633 + 42)\n' >declared.py
    submit declared.py
    prints 0 'AC*'
)
( check 'an exception in Python is RE, and its files stay in the temporary folder'
    submit crash.py
    prints 1 'RE  pair*ZeroDivisionError*'
    test ! -e output.txt
)
( check 'a Python traceback keeps its last file and line at a terminal'
    needs_language_of crash.py
    enter_project
    at_terminal judge sum tests/self/sources/crash.py
    prints 1 'RE*stderr:   File "crash.py", line 2, in share*total // parts*ZeroDivisionError*'
    fits_the_screen
)
( check "a folder whose name ends like Python's library is not taken for it"
    needs_language_of crash.py
    mkdir -p mylib/python
    cp "$SOURCES/crash.py" mylib/python
    at_terminal judge sum python3 mylib/python/crash.py
    prints 1 'RE*stderr:   File "*crash.py", line 2, in share*'
)
( check 'a missing Python module is not blamed on stdin, but input.txt is'
    needs_language_of my.py
    echo 'import no_such_module' >my.py
    judge sum my.py
    prints 1 'RE*ModuleNotFoundError*advice:  it fails as it starts*'
    echo 'open("input.txt")' >my.py
    judge sum my.py
    prints 1 'RE*advice:  *probably does not read stdin*'
)
( check 'a typo in Python is CE'
    echo 'print(' >typo.py
    submit typo.py
    prints 1 'CE*SyntaxError*0 passed, 1 failed'
)
( check 'a script runs by its #! line'
    sum_case cases/pair 20 22
    make_script script.py 'echo 42'
    judge -d cases sum ./script.py
    prints 0 'AC*'
)

for path in /dev/stdin dev/stdin ./dev/stdin; do
    ( check "JavaScript may read $path"
        sed "s|/dev/stdin|$path|" "$SOURCES/sum.js" >my.js
        submit my.js
        prints 0 'AC*allowed 5 s for JavaScript*'
    )
    ( check "JavaScript that reads $path is seen to read"
        needs_language_of my.js
        sed "s|/dev/stdin|$path|" "$SOURCES/constant.js" >my.js
        judge sum my.js
        prints 1 'WA*advice:  every input gave the same output*'
    )
done
( check "JavaScript sees the judge's platform on a Mac, and FORCE_COLOR does no harm"
    echo 'Object.defineProperty(process, "platform", {value: "darwin"});' >mac.cjs
    export NODE_OPTIONS="--require \"$PWD/mac.cjs\"" FORCE_COLOR=1
    unset NO_COLOR
    submit platform.js
    prints 0 'AC*'
)
( check 'an exception in JavaScript keeps its line at a terminal'
    echo 'null.length;' >throws.js
    submit throws.js
    at_terminal judge -d cases sum desk/throws.js
    prints 1 'RE*stderr:   throws.js:1*TypeError*'
)
( check 'JavaScript has a large stack'
    submit deep.js
    prints 0 'AC*'
)
( check "runaway recursion in JavaScript is a RangeError, with no more stack than a Mac's"
    echo 'const forever = () => 1 + forever(); forever();' >forever.js
    ulimit -s 65520 2>/dev/null || ulimit -s "$(ulimit -H -s)"
    submit forever.js
    prints 1 'RE  pair (exit status 1)*RangeError*'
)
( check 'a typo in JavaScript is CE'
    echo 'console.log(;' >typo.js
    submit typo.js
    prints 1 'CE*SyntaxError*'
)

# recurses_forever FILE PATTERN: on a small scale, with 32 MB of stack and a share of 16 MB.
recurses_forever() {
    ( check "endless recursion in $1 goes over its share, and is RE when it runs alone"
        needs_language_of "$1"
        case $1 in *.c | *.cpp) needs_sanitizers "${CC:-cc}" ;; esac
        copy_project
        edit_project tests/lib/common.sh 's/^TOTAL_MEGABYTES=.*/TOTAL_MEGABYTES=512/'
        edit_project tests/lib/guard.sh 's/ulimit -s 524288/ulimit -s 32768/'
        edit_project tests/lib/language.sh 's/-Xss512m/-Xss32m/'
        cp "$SOURCES/runaway.c" my.c
        cp "$SOURCES/runaway.c" my.cpp
        sed 's/calls - 1/calls/' "$SOURCES/Deep.java" >Deep.java
        echo 'const forever = () => 1 + forever(); forever();' >my.js
        sum_case cases/pair 20 22
        judge -j 32 -t 60 -d cases sum "$1"
        prints 1 "RE  pair*$2*repeat:*"
    )
}

recurses_forever my.c 'stack-overflow*where:    my.c:[123]: '
recurses_forever my.cpp 'stack-overflow*where:    my.cpp:[123]: '
recurses_forever Deep.java 'StackOverflowError*Deep.java:3'
recurses_forever my.js 'my.js:1*RangeError'

for function in compiler_of build_command run_command empty_program; do
    ( check "a language that $function lacks is an error"
        needs_language_of my.py
        copy_project
        edit_project tests/lib/language.sh "/^$function()/,/^}/s/^    Python/    Cobra/"
        submit crash.py
        complains 2 "judge.sh: $function in tests/lib/language.sh has no branch for Python"
    )
done
