# Reads the messages of other tools: compilers, interpreters and sanitizers.

# hide_folder FOLDER < text: prints the text without that path.
hide_folder() {
    local folder="$1"
    export folder
    LC_ALL=C tr '\000' '?' | run_awk '{
        at = index($0, ENVIRON["folder"])
        print at ? substr($0, 1, at - 1) substr($0, at + length(ENVIRON["folder"])) : $0
    }'
}

# cause_of_exception < text: prints the place and the message of an exception in Python, Java or
# Node, or nothing. Of a Python traceback, it keeps the last place outside Python's own library.
cause_of_exception() {
    run_awk '
        /^  File ".*", line [0-9]/ && (place == "" || $0 !~ /\/lib\/(python|pypy)|"<frozen/) {
            place = substr($0, 3); code = ""; at = NR
        }
        at && NR == at + 1 && /^    / { code = substr($0, 3) "\n" }
        at && /^[A-Za-z]/ { message = $0 }
        /^Exception in thread / && !thrown { thrown = $0; sub(/^[^"]*"[^"]*" /, "", thrown) }
        NR == 1 && /[.][cm]?js:[0-9]+$/ { frame = $0 }
        /^[A-Za-z]*Error[: ]/ && !at && !thrown { thrown = $0 }
        thrown && !frame && /^[ \t]+at / && $0 !~ /at java[.]|node:/ {
            frame = $0; sub(/^[ \t]+/, "", frame)
        }
        END {
            if (at && message) print place "\n" code message
            else if (thrown && frame) print frame "\n" thrown
        }'
}

# find_error MESSAGES VERDICT: prints the first error that a sanitizer reported, or nothing. Unless
# VERDICT, that of the plain run, is RE, a stack overflow or a failed allocation may be the
# sanitizer's own doing, and is ignored. An error may start anywhere in a long line of debug text.
find_error() {
    local error
    error=$(LC_ALL=C tr '\000' '?' <"$1" | run_awk -v misuse='a library container was misused: ' '
        function report(text) { if (!found++) print text }
        match($0, /: runtime error: /) { report(substr($0, RSTART + RLENGTH)) }
        match($0, ": Assertion \047.*\047 failed") {
            report(misuse substr($0, RSTART + 2, RLENGTH - 2))
        }
        match($0, /assertion .* failed: /) && /:[0-9]+: / {
            report(misuse substr($0, RSTART + RLENGTH))
        }
        /^SUMMARY: AddressSanitizer: / { sub(/[^A-Za-z-].*/, "", $3); report($3) }')
    case $error in
    stack-overflow | *too-big | out-of-memory) [ "$2" = RE ] || error='' ;;
    SEGV) error='an invalid address was used (SEGV)' ;;
    ABRT) error='the program aborted (ABRT)' ;;
    'load of value '*)
        error="$error (it may be out of range or never have been set,"
        error="$error and copying a struct reads its members)"
        ;;
    esac
    printf '%s\n' "$error"
}

# find_line MESSAGES NAME: prints the first line number that a sanitizer gives in the file NAME.
# The name must stand alone, or follow the folder that it was built in: s.cpp is also the end of
# asan_interceptors.cpp, and the C library has an abort.c of its own.
find_line() {
    local marker="$2:"
    export marker
    run_awk '/^ *#[0-9]+ |: runtime error: |: Assertion / {
        at = index($0, ENVIRON["marker"])
        line = at ? substr($0, at + length(ENVIRON["marker"])) + 0 : 0
        before = " " substr($0, 1, at - 1)
        if (line && before ~ /( |\/build\/)([.]\/)?$/) { print line; exit }
    }' <"$1"
}

# find_unset_variable MESSAGES NAME: prints the compiler's first warning about an unset variable in
# the file NAME, or nothing. g++ 13 and later may warn inside a header, and give the file only in a
# note. gcc uses curly quotes in a UTF-8 locale, and may quote an internal expression. That is
# shortened to the name of its member, or else is called "a value".
find_unset_variable() {
    local name="$2"
    export name
    run_awk 'BEGIN { start = "./" ENVIRON["name"] ":" }
        index($0, start) != 1 { next }
        /: warning: .*[[]-W[a-z-]*uninitialized[a-z-]*]$|: note: [^ ]* was declared here$/ {
            message = substr($0, length(start) + 1)
            gsub(/\342\200\230|\342\200\231/, "\047", message)
            split(message, parts, "\047")
            variable = parts[2]
            sub(/.*(::|offsetof.*, )/, "", variable)
            sub(/[)]+$/, "", variable)
            variable = variable ~ /^__|[<*]|[.][0-9]|\\/ ? "a value" : "\047" variable "\047"
            printf "%s:%d: %s may be used before it is set\n", ENVIRON["name"], message, variable
            exit
        }' <"$1"
}

# from_first_error < messages: prints them from the first error on, whichever tool gave it. It skips
# warnings, notes, quoted code and the lines that lead up to a message. Of those that lead up to the
# error, it keeps the last one in the user's file, whose path starts with "./". The text after
# "error: " may be the user's own words, so it does not decide what a line is.
from_first_error() {
    LC_ALL=C tr '\000' '?' | run_awk '
        found { print; next }
        { start = $0; sub(/error: .*/, "", start) }
        start ~ /: (warning|note): / { place = ""; next }
        start ~ /^In |: (In|At) |:[0-9]+:   / || (NR > 1 && /^ /) {
            if (/(^|from )[.]\//) place = $0 "\n"
            next
        }
        { found = 1; print place $0 }'
}
