#!/bin/sh
usage() {
    echo 'usage: judge.sh [-t SECONDS] [-d DIR] PROBLEM [FILE | COMMAND...]

Runs a solution on each NAME.in, smallest first, and checks it by NAME.out.
'
    describe_arguments '  -d DIR      folder of cases (default: tests/PROBLEM/cases)'
}

self=$(readlink -f -- "$0" 2>/dev/null) || self=$0
root=$(CDPATH='' cd -P -- "$(dirname -- "$self")/.." && pwd) || exit 2
. "$root/tests/lib/common.sh"
. "$root/tests/lib/verdict.sh"
. "$root/tests/lib/cases.sh"
. "$root/tests/lib/sanitize.sh"
. "$root/tests/lib/diagnose.sh"

unset folder
while getopts :t:d: option; do
    case $option in
    d) folder=$OPTARG ;;
    *) other_option "$option" ;;
    esac
done
shift $((OPTIND - 1))
choose_problem "$@"
shift
folder=${folder-$home/cases}
[ -d "$folder" ] || die "no such folder: $folder"
folder=${folder%/}
prepare build/tests/lib/tidy "$@"
gather_cases
look_up "$home/facts.txt" largest && largest=$found

passed=0 failed=0 stopped=0 shown='' first_outcome='' all_alike=true read_stdin=false
while [ "$stopped" -lt 2 ] && IFS=/ read -r _ file; do
    show_progress "case $((passed + failed + 1)) of $total: ${file%.*}"
    run_solution "${file%.*}" "$copies/$file" "$@"
    echo "$verdict|$result|$output|$detail" >"$copies/$file.result" || die 'cannot save a result'
    if [ "$verdict" = AC ]; then passed=$((passed + 1)); else failed=$((failed + 1)) shown=${shown:-$file}; fi
    case $ending in timeout | flood) stopped=$((stopped + 1)) ;; esac
    [ "$ending $hash" = "${first_outcome:=$ending $hash}" ] || all_alike=false
    [ "$bytes_read" -eq 0 ] || read_stdin=true
done <"$scratch/order"
not_run=$((total - passed - failed))
[ "$not_run" -eq 0 ] || [ "$stopped" -eq 2 ] || die "ran $((passed + failed)) cases of $total"
[ $((passed + failed)) -ge 3 ] || all_alike=false

if [ "$failed" -gt 0 ]; then
    diagnose
elif ! sanitize; then
    passed=$((passed - 1)) failed=1 shown=$file
    echo 'RE|crash|right|found by the sanitizers' >"$copies/$file.result" || die 'cannot save a result'
fi

# A line for each failure but the one that is shown in full.
list_failures() {
    count=0
    while IFS=/ read -r _ file && [ -f "$copies/$file.result" ]; do
        load_result "$file"
        if [ "$verdict" = AC ] || [ "$file" = "$shown" ]; then continue; fi
        count=$((count + 1)) found=
        [ "$count" -le "$listed" ] || continue
        if is_slow; then
            found='probably too slow'
        elif [ -z "$advice" ] && ! "$at_terminal"; then
            look_up "$home/hints.txt" "${file%%.*}"
        fi
        show_verdict "$verdict" "${file%.*}${detail:+ ($detail)}${found:+: $found}"
    done <"$scratch/order"
    [ "$count" -le "$listed" ] || echo "... and $((count - listed)) more"
}

show_conclusion() {
    if [ "$not_run" -gt 0 ]; then
        echo "Stopped at the second TLE or flood: $not_run of $total cases were not run."
    elif [ "$passed" -gt 0 ] && [ -z "$fault" ] && ! "$at_terminal"; then
        show_verdict AC 'every other case'
    fi
    if [ -z "$advice$fault" ] && [ "$(wc -l <"$copies/$shown")" -gt 18 ]; then
        echo 'This input is long to read: stress.sh will probably find a smaller one.'
    fi
    if [ -n "$advice" ]; then
        printf 'advice:  %s\n' "$advice"
    elif [ -n "$mistake" ]; then
        printf 'mistake: %s\n' "$mistake"
    elif [ "$failed" -gt 3 ]; then
        printf 'One mistake can fail many cases. Start with %s\n' "${shown%.*}"
    fi
}

show_report() {
    if [ "$failed" -eq 0 ]; then
        show_verdict AC 'every case'
        [ -z "$sanitized" ] || echo "$sanitized"
    else
        load_result "$shown"
        show_verdict "$verdict" "${shown%.*}${detail:+ ($detail)}"
        show_failure "$copies/$shown" "$kept" "$@"
        list_failures
        show_conclusion
    fi
    show_time_and_memory
}

# The printed commands must read the input as the solution got it.
kept=$folder/$shown
[ -z "$shown" ] || cmp -s "$kept" "$copies/$shown" || keep "$copies/$shown" "tidied/$problem/${shown%.*}"
fit show_report "$@"
finish "$passed" "$failed" "$report"
