# What the suites in tests/self are written with.
judge=$root/tests/judge.sh stress=$root/tests/stress.sh terminal=$built/tests/self/terminal ending=none

# check SENTENCE COMMAND...: one test. A failure shows what the last run did.
check() {
    sentence=$1
    shift
    if "$@" >log 2>&1; then echo passed >>"$tally" && return; fi
    echo failed >>"$tally"
    printf 'FAIL %s\n    last run: %s\n' "$sentence" "$ending"
    head -n 30 log out err 2>&1 | sed 's/^/    /'
    return 1
}

# exits STATUS COMMAND...: leaves the files out and err. A crash or a hang is never a pass.
exits() {
    status=$1
    shift
    ending=$("$built/tests/lib/limit" 300 out err "$@") && [ "$ending" = "exit status $status" ]
}

# holds FILE PATTERN: all of the file's text matches the shell pattern.
holds() {
    # shellcheck disable=SC2254 # meant as a pattern
    case $(cat "$1") in $2) ;; *) return 1 ;; esac
}

# writes FILE EMPTY_FILE STATUS PATTERN COMMAND...: each of the two files is out or err.
writes() {
    stream=$1 silent=$2 status=$3 pattern=$4
    shift 4
    exits "$status" "$@" && holds "$stream" "$pattern" && [ ! -s "$silent" ]
}
prints() { writes out err "$@"; }
complains() { writes err out "$@"; }

# use PROBLEM: makes it the one under test. Tests of the scripts start with the first problem.
use() {
    choose_problem "$1"
    program=$built/$1 reference=$built/tests/$1/reference wrong=$built/tests/$1/wrong
    sample=$home/cases/sample-2 title=$(sed -n 's/^#define PROGRAM "\(.*\)"/\1/p' "$root/src/$1.c")
}

# answers ANSWER, rejects PATTERN: what the program and its reference do with the file "in".
answers() {
    for solver in "$program" "$reference"; do
        exits 0 "$solver" <in && echo "$1" | cmp - out && [ ! -s err ] || return
    done
}

rejects() {
    complains 1 "$title: *" "$reference" <in && is_plain_line err &&
        complains 1 "$title: $1" "$program" <in && is_plain_line err
}

is_plain_line() {
    [ "$(LC_ALL=C tr -d ' -~' <"$1" | wc -c)" -eq 1 ]
}

# make_case STEM INPUT ANSWER: the contents are printf %b strings.
make_case() {
    mkdir -p "${1%/*}" && printf '%b' "$2" >"$1.in" && printf '%b' "$3" >"$1.out"
}

# runs_as_printed LABEL STATUS PATTERN: the command after that label in the file "report".
runs_as_printed() {
    exits "$2" sh -c "$(sed -n "s/^ *$1: *//p" report)" && cat out err >both && holds both "$3"
}

# From here on, tests an unbuilt copy of the project, with an awkward path and no run bits (a ZIP).
copy_project() {
    copy="$PWD/it's a=copy"
    rm -rf "$copy" && mkdir "$copy" && cp -R "$root/Makefile" "$root/src" "$root/tests" "$copy"
    chmod -R u+w "$copy" && chmod a-x "$copy"/tests/*.sh
    judge=$copy/tests/judge.sh stress=$copy/tests/stress.sh
}

# for_rows FILE COMMAND...: calls it with the three fields of each row "A | B | C".
for_rows() {
    table=$1 bar=' | '
    [ -s "$table" ] && shift || exit
    while IFS= read -r row <&4; do
        case $row in '#'* | '') continue ;; esac
        rest=${row#*"$bar"} && "$@" "${row%%"$bar"*}" "${rest%%"$bar"*}" "${rest#*"$bar"}"
    done 4<"$table"
}

# write_input TEXT: makes the file "in". In TEXT, / ends a line and (X)N is N copies of X.
write_input() {
    LC_ALL=C awk -v text="$1" 'BEGIN {
        while (match(text, /[(][^()]*[)][0-9]+/)) {
            split(substr(text, RSTART + 1, RLENGTH - 1), part, ")")
            copies = ""; x = part[1]
            for (n = part[2]; n > 0; n = int(n / 2)) { if (n % 2) copies = copies x; x = x x }
            text = substr(text, 1, RSTART - 1) copies substr(text, RSTART + RLENGTH)
        }
        printf "%s", text }' | LC_ALL=C tr / '\n' >in
}
