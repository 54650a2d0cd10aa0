# The reader that the programs share: the forms that give the same answer, and the errors.

# reshape SPACE NEWLINE END [START]: writes the sample with other separators (printf %b strings).
reshape() {
    before=${4:-}
    while read -r values; do
        for value in $values; do printf '%b%s' "$before" "$value" && before=$1; done
        before=$2
    done <"$sample.in"
    printf '%b' "$3"
} >in

# accepts FORM SPACE NEWLINE: a form's line end also stands before and after the input.
accepts() {
    reshape "$2" "$3" "$3" "$3"
    check "$problem accepts $1" answers "$answer"
    check "$problem --strict rejects $1" complains 1 "$title: line *" "$reference" --strict <in
}

warns() {
    exits 0 "$1" <in && holds out "$answer" && is_plain_line err &&
        holds err "$title: line $((lines + 1)): warning: data after the last value"
}

not_text='bytes that are not plain text*'
mkfifo open-pipe
for name in $problems; do
    use "$name"
    answer=$(cat "$sample.out") lines=$(($(wc -l <"$sample.in")))
    sed -n '/^\/\* The input reader/,$p' "$root/src/$problem.c" >reader && [ -s reader ] || exit
    [ -e first-reader ] || cp reader first-reader
    check "$problem has the same reader" prints 0 '' diff first-reader reader
    for_rows "$root/tests/self/separators.txt" accepts
    reshape ' ' '\n' ''
    check "$problem needs no final newline" answers "$answer"
    check "$problem --strict does" complains 1 '*LF line end*' "$reference" --strict <in

    check "$problem builds when pasted alone" exits 0 sh -c '${CC:-cc} -o pasted "$0"' "$root/src/$problem.c"
    for extra in '1 1' '\0377\0000' '\0032'; do
        reshape ' ' '\n' "\\n$extra"
        for solver in "$program" "$reference"; do check "$solver warns of $extra at the end" warns "$solver"; done
        check "$problem --strict rejects it" complains 1 '*nothing may follow*' "$reference" --strict <in
        check "$problem, pasted, does not warn" prints 0 "$answer" ./pasted <in
    done
    reshape ' ' '\n' '\0032'
    check "$problem, pasted, takes Ctrl-Z as the end" prints 0 "$answer" ./pasted <in
    check "$problem, pasted, ends while its input is open" \
        prints 0 "$answer" sh -c 'exec <>open-pipe; cat "$0" >open-pipe; ./pasted' "$sample.in"
    check "$problem answers while its input is open" prints 0 "$answer" \
        sh -c '{ cat "$1" open-pipe; } | "$0" | { head -n 1; : >open-pipe; }' "$program" "$sample.in"

    line=0
    while [ $((line += 1)) -le "$lines" ]; do
        awk "NR < $line" "$sample.in" >in
        check "$problem needs line $line" rejects "line $line: * must be *, found the end of the input"
    done
    for line_end in '\n' '\r\n' '\r'; do
        reshape ' ' "$line_end" x
        check "$problem counts lines that end in $line_end" rejects "line $lines: *x\""
    done
    reshape '\0000 \0000' '\0000\n\0000' '\0000' '\0377\0376'
    check "$problem rejects UTF-16" rejects "line 1: *, found $not_text"
    # The last four begin as an invisible space does: a full-width 1, a dagger, and two halves.
    for bytes in '\0000' '\0033[2J' '\0177' '\0357\0274\0221' '\0342\0200\0240' '\0302' '\0357\0273'; do
        reshape ' ' '\n' "$bytes"
        check "$problem rejects the bytes $bytes" rejects "line $lines: *, found $not_text"
    done
    check "$problem rejects a word that never ends" complains 1 "*$not_text" "$program" </dev/zero
    check "$problem ends at a terminal with no Ctrl-D" prints 0 "$answer" "$terminal" "$program" <"$sample.in"
    check "$problem answers an argument with its usage" complains 2 'usage: *input: *' "$program" in
    check "$problem fails if it cannot write" complains 1 '*cannot write*' sh -c '"$0" >&-' "$program" <"$sample.in"
done
