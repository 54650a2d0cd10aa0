# Finds, checks and orders the cases of judge.sh.

# Puts tidy copies of the folder's cases in the folder copies. Sets total, and writes the
# file order with a line ".../NAME.in" for each case.
gather_cases() {
    set --
    for input in "$folder"/*.[iI][nN]; do
        [ -e "$input" ] || [ -L "$input" ] || die "no cases (NAME.in beside NAME.out) in $folder"
        case ${input##*/} in *"$newline"*) die "a line break in the name of $input" ;; esac
        answer=${input%.*}.out
        [ -e "$answer" ] || [ ! -e "${input%.*}.OUT" ] || answer=${input%.*}.OUT
        for file in "$input" "$answer"; do
            if [ ! -f "$file" ] || [ ! -r "$file" ]; then die "missing or unreadable: $file"; fi
        done
        set -- "$@" "$input" "$answer"
    done
    for answer in "$folder"/*.[oO][uU][tT]; do
        for input in "${answer%.*}".in "${answer%.*}".[iI][nN]; do [ ! -e "$input" ] || continue 2; done
        case ${answer##*/} in a.out | '*'*) continue ;; esac
        printf '%s: warning: %s has no .in file beside it, and is not a case\n' "$script" "$answer" >&2
    done
    total=$(($# / 2)) copies=$scratch/cases own_cases=false
    [ "$(CDPATH='' cd -P -- "$folder" && pwd)" != "$home/cases" ] || own_cases=true
    mkdir "$copies" || die 'cannot make a temporary folder'
    log=$("$helpers/tidy" "$copies" "$@" 2>&1 >"$scratch/sizes") || die "cannot read the cases: $log"

    # Fewest values first. Ties go by the hints, which put a rule before those that build on it.
    awk 'NR == FNR { rank[$1 ".in"] = NR; next }
        { name = substr($0, index($0, "/") + 1); print $1, (name in rank ? rank[name] : 9999), $0 }' \
        "$home/hints.txt" "$scratch/sizes" >"$scratch/ranks" || die 'awk failed'
    LC_ALL=C sort -k1,1n -k2,2n -k4,4n "$scratch/ranks" >"$scratch/order" || die 'sort failed'
}
