# What the project knows about a problem. It needs only tests/NAME/cases/.

# Prints the name of each problem.
list_problems() {
    local name
    for name in "$ROOT"/tests/*/; do
        name=${name%/}
        name=${name##*/}
        if [ -d "$ROOT/tests/$name/cases" ] || has_program "$name"; then
            printf '%s\n' "$name"
        fi
    done
}

# has_program PROBLEM
has_program() {
    [ -f "$ROOT/src/$1.c" ]
}

# Prints the problems for a message, as "eggs (16987), gears (14891)".
describe_problems() {
    local name number gap=''
    for name in $(list_problems); do
        number=$(fact "$name" number)
        printf '%s%s%s' "$gap" "$name" "${number:+ ($number)}"
        gap=', '
    done
}

# find_problem NAME|NUMBER: prints the problem's name.
find_problem() {
    local name found=''
    [ -n "$1" ] || misused "name a problem: $(describe_problems)"
    for name in $(list_problems); do
        [ "$1" = "$name" ] || [ "$1" = "$(fact "$name" number)" ] || continue
        [ -z "$found" ] || die "both $found and $name have the number $1"
        found=$name
    done
    if [ -n "$found" ]; then
        printf '%s\n' "$found"
    elif has_program "$1"; then
        die "$1 needs the folder tests/$1/cases, with NAME.in beside NAME.out"
    else
        misused "unknown problem \"$1\": choose from $(describe_problems)"
    fi
}

# has_file PROBLEM FILE: whether the problem's folder has it.
has_file() {
    [ -f "$ROOT/tests/$1/$2" ]
}

# need_file PROBLEM FILE: dies if the problem's folder lacks it.
need_file() {
    has_file "$1" "$2" || die "$1 needs the file tests/$1/$2 for this (see tests/README.md)"
}

# read_table PROBLEM FILE: prints its lines "KEY TEXT", without comments, blank lines, and what
# an editor may have added. A missing file is an empty one.
read_table() {
    has_file "$1" "$2" || return 0
    run_awk '{
        sub(/^\357\273\277/, "")
        sub(/[ \t\r]+$/, "")
        sub(/^[ \t]+/, "")
        sub(/[ \t]+/, " ")
    } /^[^#]/' <"$ROOT/tests/$1/$2"
}

# look_up PROBLEM FILE KEY: prints the text of the first line with that key.
look_up() {
    local table
    table=$NEWLINE$(read_table "$1" "$2")
    case $table in *"$NEWLINE$3 "*) ;; *) return 0 ;; esac
    table=${table#*"$NEWLINE$3 "}
    printf '%s\n' "${table%%"$NEWLINE"*}"
}

# fact PROBLEM KEY: prints that line of facts.txt, or nothing.
fact() {
    look_up "$1" facts.txt "$2"
}

# hint_of PROBLEM CASE: prints the hint of the rule that a case such as RULE.2.in tests, or nothing.
hint_of() {
    look_up "$1" hints.txt "${2%%.*}"
}

# list_mistakes PROBLEM: prints a line "RULE SWITCH..." for each mistake that its wrong.c can make.
list_mistakes() {
    read_table "$1" hints.txt | run_awk '{ print $1, $1 }'
    read_table "$1" forms.txt
}

# has_one_word_answers PROBLEM: whether the answer to each of its cases is a single word.
has_one_word_answers() {
    LC_ALL=C find "$ROOT/tests/$1/cases/." -name '*.out' -exec awk '
        FNR == 1 { words = 0 }
        { sub(/\r/, ""); words += NF }
        words > 1 { exit 1 }' {} + 2>/dev/null
}

# is_slow LARGEST FILE VERDICT: whether it is a TLE on one of the largest cases, which may be mere
# slowness. LARGEST is that fact of the problem.
is_slow() {
    case "$3 $1 " in TLE*" ${2%%.*} "*) ;; *) return 1 ;; esac
}
