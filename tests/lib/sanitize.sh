# Runs a C or C++ file that passed its cases again, under AddressSanitizer and UBSan.

# Sets fault to the error that a sanitizer reported, and place to its line in the source.
# A stack overflow or a failed allocation may be the sanitizer's own doing, and is ignored.
find_fault() {
    fault=$(LC_ALL=C sed -n -e '/AddressSanitizer: stack-overflow/q' -e 's/.*: runtime error: //p' \
        -e "s/.*: \\(Assertion '.*' failed\\).*/a library container was misused: \\1/p" \
        -e '/alloc[a-z-]*too-big/q' -e '/out-of-memory/q' \
        -e 's/^SUMMARY: AddressSanitizer: \([A-Za-z-]*\).*/\1/p' "$stem.stderr") || die 'sed failed'
    fault=${fault%%"$newline"*}
    place=$(name=${source##*/} LC_ALL=C awk '(at = index($0, ENVIRON["name"] ":")) &&
        (line = substr($0, at + length(ENVIRON["name"]) + 1) + 0) { print line; exit }' "$stem.stderr")
}

# Sets sanitized to a line for the report. Returns 1 at the first fault, with file as its case.
sanitize() {
    case ${source:+$language} in C | C++) ;; *) return 0 ;; esac
    sanitized="sanitizers: skipped, because $tool cannot build or run with them"
    tools_work "$sanitizers" && build_source "$source" "$sanitizers" || return 0
    sanitized='sanitizers: no memory error or undefined behaviour found'
    while IFS=/ read -r _ file; do
        show_progress "sanitizers: ${file%.*}"
        run_case "$copies/$file" "$scratch/sanitized" "$entry"
        [ "$verdict" != AC ] || continue
        find_fault
        [ -z "$fault" ] || { sanitized='' && return 1; }
        sanitized='sanitizers: no error found, but they could not check every case'
        [ "$verdict" != TLE ] || break
    done <"$scratch/order"
}

show_fault() {
    printf '    error:    %.200s\n' "$fault"
    [ -n "$place" ] || return 0
    { printf '%s:%s: ' "${source##*/}" "$place" && sed -n "${place}s/^[[:space:]]*//p" "$work/${source##*/}"; } \
        >"$scratch/place" && show_file where: "$scratch/place" 1 0
}
