# What the tests run on: copies of the project, cases and inputs.

# Builds PROJECT, a copy with the problem in tests/self/sum added. No test may change it.
make_project() {
    mkdir "$PROJECT" || return
    cp -R "$ROOT/Makefile" "$ROOT/src" "$ROOT/tests" "$PROJECT" || return
    chmod -R u+w "$PROJECT"
    chmod +x "$PROJECT"/tests/*.sh
    rm -rf "$PROJECT/tests/sum"
    cp -R "$PROJECT/tests/self/sum" "$PROJECT/tests/sum"
    mv "$PROJECT/tests/sum/sum.c" "$PROJECT/src"
    make_sum_cases "$PROJECT/tests/sum/cases"
    (cd "$PROJECT" && printf 'build/%s\n' tests/*/*.c) |
        sed 's/\.c$//' |
        xargs "$MAKE_COMMAND" -s -C "$PROJECT" all
}

# make_sum_cases FOLDER: nine cases, here in the order in which judge.sh runs them.
# shellcheck disable=SC2046 # lists of words
make_sum_cases() {
    sum_case "$1/one-value" 7
    sum_case "$1/sample-1" 1 1
    sum_case "$1/zero-is-a-value" 1 0 2
    sum_case "$1/negative-values-count" 5 -2 8
    sum_case "$1/sample-2" 1 2 3
    sum_case "$1/negative-values-count.2" 9 8 -7 6
    sum_case "$1/many-values" $(yes 1 | head -n 30)
    sum_case "$1/many-values.2" $(yes 2 | head -n 40)
    sum_case "$1/many-values.3" $(yes 3 | head -n 50)
} 2>/dev/null

# sum_case STEM VALUE...: writes a case of the problem "sum".
sum_case() {
    local stem="$1" value total=0
    shift
    for value; do
        total=$((total + value))
    done
    make_case "$stem" "$(printf '%s\n' $# "$@")\\n" "$total\\n"
}

# make_case STEM INPUT ANSWER: the contents are printf %b strings.
make_case() {
    mkdir -p "${1%/*}"
    printf '%b' "$2" >"$1.in"
    printf '%b' "$3" >"$1.out"
}

# Gives this test a PROJECT of its own, with an awkward path and no run bits, as from a ZIP.
copy_project() {
    cp -Rp "$PROJECT" "it's a=copy"
    PROJECT="$PWD/it's a=copy"
    chmod a-x "$PROJECT"/tests/*.sh
}

# Makes the test's own folder the project, so that the paths in a report are short and fixed.
enter_project() {
    cp -Rp "$PROJECT/Makefile" "$PROJECT/src" "$PROJECT/tests" "$PROJECT/build" .
    PROJECT=$PWD
    unset CC CXX
}

# edit_project FILE SED-CODE: changes a file of the copy that copy_project made.
edit_project() {
    sed "$2" "$PROJECT/$1" >edited
    ! cmp -s edited "$PROJECT/$1" || fail "$2 changes nothing in $1"
    cp edited "$PROJECT/$1"
}

# make_script FILE LINE...: writes an executable shell script.
make_script() {
    local file="$1"
    shift
    mkdir -p "$(dirname "$file")"
    printf '%s\n' '#!/bin/sh' "$@" >"$file"
    chmod +x "$file"
}

# wrap_compiler PATTERN CODE: makes CC a compiler that first runs this shell code, if its arguments
# contain the pattern.
wrap_compiler() {
    make_script my-cc "case \"\$*\" in *$1*) $2 ;; esac" "exec ${CC:-cc} \"\$@\""
    export CC="$PWD/my-cc"
}

# Dies if ONLY_PROBLEM is mistyped, which would drop tests in silence.
check_only_problem() {
    local problem
    for problem in ${ONLY_PROBLEM:-}; do
        has_program "$problem" || die "ONLY_PROBLEM must name a program in src/, not \"$problem\""
    done
}

# problems_with [FILE...]: prints the problems that have a program, and all of these files in their
# folder. ONLY_PROBLEM in the environment limits them to one.
problems_with() {
    local problem file
    for problem in ${ONLY_PROBLEM:-$(list_problems)}; do
        has_program "$problem" || continue
        for file; do
            has_file "$problem" "$file" || continue 2
        done
        echo "$problem"
    done
}

# for_rows PROBLEM FUNCTION: calls FUNCTION PROBLEM KIND EXPECTED INPUT for each row of its
# inputs.txt.
for_rows() {
    local row rest bar=' | '
    [ -s "$ROOT/tests/$1/inputs.txt" ] || exit
    while IFS= read -r row <&4; do
        case $row in '#'* | '') continue ;; esac
        rest=${row#*"$bar"}
        "$2" "$1" "${row%%"$bar"*}" "${rest%%"$bar"*}" "${rest#*"$bar"}"
    done 4<"$ROOT/tests/$1/inputs.txt"
}

# expand_input TEXT: prints an input. In TEXT, / ends a line and (X)N is N copies of X.
expand_input() {
    LC_ALL=C awk -v text="$1" 'BEGIN {
        while (match(text, /[(][^()]*[)][0-9]+/)) {
            split(substr(text, RSTART + 1, RLENGTH - 1), part, ")")
            copies = ""
            piece = part[1]
            for (n = part[2]; n > 0; n = int(n / 2)) {
                if (n % 2) copies = copies piece
                piece = piece piece
            }
            text = substr(text, 1, RSTART - 1) copies substr(text, RSTART + RLENGTH)
        }
        printf "%s", text
    }' | LC_ALL=C tr / '\n'
}
