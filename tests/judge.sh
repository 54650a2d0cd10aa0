#!/bin/sh
usage() {
    cat <<'END'
usage: judge.sh [-t SECONDS] [-d DIR] PROBLEM [COMMAND...]

Runs COMMAND on each NAME.in, smallest first, and compares its output with NAME.out.

  PROBLEM     gears, blizzard or eggs
  COMMAND     ./a.out, python3 my.py, java Main... (default: our own program)
  -t SECONDS  time limit for a case (default: 10; 0.5 works)
  -d DIR      folder of cases (default: tests/PROBLEM/cases)

Exits 0 if all passed, 1 if a case failed, 2 if nothing could be judged.
END
}

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd) || exit 2
. "$root/tests/lib/common.sh"
. "$root/tests/lib/verdict.sh"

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
[ $# -gt 0 ] || set -- "$root/build/$problem"
folder=${folder-$root/tests/$problem/cases}
[ -d "$folder" ] || die "no such folder: $folder"
folder=${folder%/}
prepare "$@"

for input in "$folder"/*.in; do
    [ -e "$input" ] || [ -L "$input" ] || die "no cases (NAME.in beside NAME.out) in $folder"
    for file in "$input" "${input%.in}.out"; do
        if [ ! -f "$file" ] || [ ! -r "$file" ]; then die "missing or unreadable: $file"; fi
    done
    printf '%s/%s\n' "$(LC_ALL=C wc -w -c <"$input")" "${input##*/}"
done >"$scratch/sizes"

# Fewest values first. Ties go by the hints, which put a rule before those that build on it.
hints=$root/tests/$problem/hints.txt
awk 'NR == FNR { rank[$1 ".in"] = NR; next }
    { name = substr($0, index($0, "/") + 1); print $1, (name in rank ? rank[name] : 9999), $0 }' \
    "$hints" "$scratch/sizes" | LC_ALL=C sort -k1,1n -k2,2n -k4,4n | cut -d / -f 2 >"$scratch/names"

# hint_for NAME
hint_for() {
    while read -r rule text; do
        if [ "$rule" = "$1" ]; then printf '%s' "$text"; fi
    done <"$hints"
}

passed=0 failed=0
while IFS= read -r name; do
    name=${name%.in}
    show_progress "case $((passed + failed + 1)): $name"
    run_case "$folder/$name" "$@"
    if [ "$verdict" = AC ]; then
        passed=$((passed + 1))
        continue
    fi
    failed=$((failed + 1))
    hint=$(hint_for "$name")
    if [ "$failed" -eq 1 ]; then
        smallest=$name${hint:+: $hint}
        show_verdict "$verdict" "$name${detail:+ ($detail)}"
        [ -z "$hint" ] || printf '    hint:     %s\n' "$hint"
        show_failure "$folder/$name" "$@"
    else
        show_verdict "$verdict" "$name${detail:+ ($detail)}${hint:+: $hint}"
    fi
done <"$scratch/names"

if [ "$failed" -eq 0 ]; then
    show_verdict AC 'every case'
elif [ "$passed" -gt 0 ]; then
    show_verdict AC 'every other case'
    # A long list pushes the failure that matters off the screen.
    [ "$failed" -le 3 ] || printf 'One mistake can fail many cases. Start with %s\n' "$smallest"
elif [ "$failed" -gt 1 ]; then
    echo 'No case passed: before any hint, check that the command runs and prints only the answer.'
fi
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
