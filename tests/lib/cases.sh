# From a folder of cases to tidy copies, smallest first.
#
# CASES, in the steps that follow, is a folder with FILE and FILE.out for each case, where FILE
# is a name such as sample-1.in. Its file "list" has a line "FILE/PROGRESS TEXT" for each, and its
# field "folder" says where they came from.

# gather_cases PROBLEM FOLDER CASES: makes CASES from the user's FOLDER.
gather_cases() {
    local problem="$1" folder="$2" cases="$3" log listed files
    make_folder "$cases"
    list_pairs "$folder" >"$cases/pairs" || die 'cannot list the cases'
    warn_of_lone_answers "$folder"
    log=$("$BUILT/tests/lib/tidy" "$folder" "$cases" <"$cases/pairs" 2>&1 >"$cases/sizes") ||
        die "cannot read the cases: $log"
    order_cases "$problem" "$cases/sizes" >"$cases/list"
    listed=$(wc -l <"$cases/list")
    files=$(wc -l <"$cases/pairs")
    [ $((2 * listed)) -eq $((files)) ] || die 'cannot put the cases in order'
    set_field "$cases" folder "$(CDPATH='' cd -P -- "$folder" && pwd)"
}

# is_standard PROBLEM CASES: whether they are those of tests/PROBLEM/cases, not of another folder.
is_standard() {
    [ "$(field "$2" folder)" = "$ROOT/tests/$1/cases" ]
}

# list_pairs FOLDER: prints the names of each case's input and answer, on two lines.
list_pairs() {
    local input answer file
    for input in "$1"/*.[iI][nN]; do
        [ -e "$input" ] || [ -L "$input" ] || die "no cases (NAME.in beside NAME.out) in $1"
        case ${input##*/} in *"$NEWLINE"*) die "a line break in the name of $input" ;; esac
        answer=${input%.*}.out
        [ -e "$answer" ] || [ ! -e "${input%.*}.OUT" ] || answer=${input%.*}.OUT
        for file in "$input" "$answer"; do
            [ -f "$file" ] && [ -r "$file" ] && continue
            die "missing or unreadable: $file"
        done
        printf '%s\n' "${input##*/}" "${answer##*/}" || return
    done
}

# warn_of_lone_answers FOLDER
warn_of_lone_answers() {
    local answer extension
    for answer in "$1"/*.[oO][uU][tT]; do
        for extension in in IN In iN; do
            [ ! -e "${answer%.*}.$extension" ] || continue 2
        done
        case ${answer##*/} in a.out | '*'*) continue ;; esac
        printf '%s: warning: %s has no .in file beside it, and is not a case\n' \
            "$SCRIPT" "$answer" >&2
    done
}

# order_cases PROBLEM SIZES: prints the list, from the output of tidy. Fewest values come first.
# Ties go by the hints, which put a rule before those that build on it.
order_cases() {
    read_table "$1" hints.txt >"$SCRATCH/hints"
    run_awk '
        FILENAME == ARGV[1] { rank[$1 ".in"] = FNR; next }
        { file = substr($0, index($0, "/") + 1); print $1, (file in rank ? rank[file] : 9999), $0 }
    ' "$SCRATCH/hints" "$2" | LC_ALL=C sort -k1,1n -k2,2n -k4,4n | run_awk -F / '
        { files[NR] = $2 }
        END {
            for (i = 1; i <= NR; i++) {
                name = substr(files[i], 1, length(files[i]) - 3)
                print files[i] "/case " i " of " NR ": " name
            }
        }'
}
