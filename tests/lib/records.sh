# Records: the results of runs, a line each. Only this file knows their layout.
#   verdict       AC, WA, RE, TLE or MLE
#   output        the word from compare.c, or "stopped" after a TLE, an MLE or a flood
#   line, column  where the output first differs
#   digest        the same for outputs that are the same, from compare.c
#   detail        how the run ended, or empty for exit status 0
#   milliseconds, kilobytes, bytes_read   what it used, as limit.c tells
#   file          the case; last, because a name may hold any character

# make_record PROGRAM CASES FILE: prints the record of a run that has ended.
make_record() {
    local stem="$1/runs/$3" verdict=RE output=stopped line=0 column=0 digest=0
    local detail milliseconds kilobytes bytes_read
    { read -r detail && read -r milliseconds kilobytes bytes_read; } <"$stem.ending"
    case $detail in
    timeout) verdict=TLE detail="over $(field "$1" seconds) s" ;;
    memory) verdict=MLE detail="over $TOTAL_MEGABYTES MB" ;;
    flood) verdict=WA detail='stopped for flooding its output' ;;
    *)
        "$BUILT/tests/lib/compare" "$2/$3.out" "$stem.stdout" >"$stem.compared"
        read -r output line column digest <"$stem.compared" || die 'cannot compare the output'
        ;;
    esac
    case $detail/$output in
    'exit status 0/right') verdict=AC detail='' ;;
    'exit status 0/'*) verdict=WA detail='' ;;
    esac
    printf '%s|' "$verdict" "$output" "$line" "$column" "$digest" "$detail"
    printf '%s|%s|%s|%s\n' "$milliseconds" "$kilobytes" "$bytes_read" "$3"
}

# Prints the digest of a run that printed nothing.
digest_of_silence() {
    local compared
    compared=$("$BUILT/tests/lib/compare" /dev/null /dev/null)
    printf '%s\n' "${compared##* }"
}

# save_record PROGRAM RECORD
save_record() {
    printf '%s\n' "$2" >>"$1/records" || die 'cannot save a result'
}

# has_passed RECORD
has_passed() {
    case $1 in 'AC|'*) ;; *) return 1 ;; esac
}

# result_of < RECORD: prints the part that a second run of the case should repeat.
result_of() {
    LC_ALL=C cut -d '|' -f 1-6
}

# query PROGRAM AWK-CODE [VALUE]: runs the code on each record in PROGRAM/records. It can use each
# field by its name, "record" for all of them, "name" for the case without .in, and "value" for
# VALUE.
query() {
    local value="${3:-}"
    export value
    run_awk -F '|' '
        BEGIN { value = ENVIRON["value"] }
        {
            verdict = $1; output = $2; line = $3; column = $4; digest = $5; detail = $6
            milliseconds = $7 + 0; kilobytes = $8 + 0; bytes_read = $9 + 0
            file = record = $0
            for (skipped = 0; skipped < 9; skipped++) file = substr(file, index(file, "|") + 1)
            name = substr(file, 1, length(file) - 3)
        }
        '"$2" <"$1/records"
}

# record_field PROGRAM FILE FIELD: prints one field of that case's record.
record_field() {
    query "$1" "file == value { print $3 }" "$2"
}

# count_records PROGRAM CONDITION: prints how many records meet a condition in awk.
count_records() {
    query "$1" "$2"' { count++ } END { print count + 0 }'
}

# has_records PROGRAM CONDITION [COUNT]: whether one record meets it, or at least COUNT do.
has_records() {
    local count
    count=$(count_records "$1" "$2")
    [ "$count" -ge "${3:-1}" ]
}

# count_runs PROGRAM: prints how many cases have run.
count_runs() {
    query "$1" 'END { print NR }'
}

# count_failures PROGRAM: prints how many cases failed.
count_failures() {
    count_records "$1" 'verdict != "AC"'
}

# first_failure PROGRAM: prints the first case that failed, or nothing.
first_failure() {
    query "$1" 'verdict != "AC" { print file; exit }'
}

# overrule PROGRAM FILE VERDICT: gives a case that passed the verdict of its sanitized run. Drops
# the records after it, since the sanitizers never checked those cases.
overrule() {
    # shellcheck disable=SC2016 # awk's own fields
    query "$1" '
        BEGIN { OFS = "|" }
        file == value { $1 = "'"$3"'"; $6 = "found by the sanitizers" }
        { print }
        file == value { exit }' "$2" >"$1/overruled"
    mv "$1/overruled" "$1/records" || die 'cannot save a result'
}
