# Whole reports, against the golden files in reports/. After a change that is meant, rewrite
# them with UPDATE_REPORTS=1 sh tests/self/run.sh reports, and read their diff.

# report_is NAME STATUS: the last run printed reports/NAME.txt, but for time and memory.
report_is() {
    prints "$2" '?*'
    sed -e 's/^time: .* s of CPU on [^;]*/time:    (masked)/' \
        -e 's/^memory: *[0-9]* MB/memory:  (masked)/' out >report
    [ -z "${UPDATE_REPORTS:-}" ] || cp report "$ROOT/tests/self/reports/$1.txt"
    diff -u "$ROOT/tests/self/reports/$1.txt" report
}

# solution_is LINE...: writes the script ./solution.
solution_is() {
    enter_project
    make_script solution "$@"
}

# both_reports_are NAME ARGUMENT...: what judge.sh prints into a pipe, and at a terminal.
both_reports_are() {
    local name="$1"
    shift
    judge "$@"
    report_is "$name" 1
    at_terminal judge "$@"
    report_is "$name-at-terminal" 1
}

( check 'the report when all pass'
    enter_project
    judge sum
    report_is accepted 0
)
( check 'the report on a known mistake'
    enter_project
    both_reports_are mistake sum build/tests/sum/wrong skips-negatives
    fits_the_screen
)
( check 'the report on a known mistake and one more failure'
    solution_is 'build/tests/sum/wrong skips-negatives | sed s/^80$/81/'
    both_reports_are hint sum ./solution
)
( check 'the report on an unknown mistake'
    solution_is 'build/sum | sed s/^11$/12/'
    judge sum ./solution
    report_is unknown 1
)
( check 'the report when nearly every case fails'
    solution_is 'echo $(($(build/sum) + 1))'
    both_reports_are all-wrong sum ./solution
    fits_the_screen
)
( check 'the report on a crash with a long stderr'
    solution_is 'read -r count' 'awk "BEGIN { while (++i <= 30) print i }" >&2' 'exit $count'
    both_reports_are crash sum ./solution
    fits_the_screen
)
( check 'the report on a large input'
    enter_project
    both_reports_are large sum build/tests/sum/wrong many-values
)
( check 'the report with advice'
    solution_is 'echo The sum is' 'build/sum'
    judge sum ./solution
    report_is advice 1
)
( check 'the report on a hang'
    solution_is 'sleep 300'
    judge -t 0.2 sum ./solution
    report_is hang 1
)
( check 'the report on a case of your own that is mistyped'
    enter_project
    make_case mine/typo '2\r\n1\r\n1\r\n' '3\r\n'
    judge -d mine sum
    report_is own-case 1
)
( check 'the report on a compile error'
    enter_project
    make_script picky-cc \
        'case "$*" in *typo.c*) echo "typo.c:2:1: error: expected ;" >&2 && exit 1 ;; esac' \
        'exec cc "$@"'
    export CC="$PWD/picky-cc"
    judge sum tests/self/sources/typo.c
    report_is compile-error 1
)
( check 'the reports of stress.sh'
    enter_project
    stress -n 20 -s 3 sum
    report_is stress-accepted 0
    stress -s 3 sum build/tests/sum/wrong skips-negatives
    report_is stress-failed 1
)
