# shellcheck shell=sh disable=SC2154 # a suite of run.sh
# The input contract: the forms that give the same answer, and the refusals.

reader_of() {
    sed -n '/^\/\* The reader/,$p' "$root/src/$1.c"
}

has_the_same_reader() {
    reader_of gears >reader && [ -s reader ] && reader_of "$1" | diff reader -
}

# reshape START SPACE NEWLINE END: the sample in another dress, as printf %b escapes.
reshape() {
    printf '%b' "$1"
    before=
    while read -r values; do
        for value in $values; do
            printf '%b%s' "$before" "$value"
            before=$2
        done
        before=$3
    done <"$sample.in"
    printf '%b' "$4"
} >in

accepts() {
    form=$1
    shift
    reshape "$@"
    check "$problem accepts $form" answers "$problem" "$answer"
    check "$problem --strict refuses $form" complains 1 "$problem: line *" "$reference" --strict <in
}

warns() {
    for solver in "$program" "$reference"; do
        exits 0 "$solver" <in && holds out "$answer" && is_plain_line err &&
            holds err "$problem: line $((lines + 1)): warning: data after the last value" || return
    done
}

# The input stays open until the answer has been read from the other end.
answers_before_the_end() {
    rm -f seen && mkfifo seen || return
    # shellcheck disable=SC2016 # for the inner shell
    prints 0 "$answer" sh -c '{ cat "$2"; cat seen; } | "$1" | { head -n 1; : >seen; }' \
        sh "$program" "$sample.in"
}

not_text='bytes that are not plain text*'
for problem in $problems; do
    program=$root/build/$problem reference=$root/build/tests/$problem/reference
    sample=$root/tests/$problem/cases/sample-2
    answer=$(cat "$sample.out") lines=$(($(wc -l <"$sample.in")))
    [ "$problem" = gears ] || check "$problem has the reader of gears" has_the_same_reader "$problem"

    accepts CRLF '' ' ' '\r\n' '\r\n'
    accepts CR '' ' ' '\r' '\r'
    accepts 'tabs and form feeds' '' '\t' '\v\f\n' '\n'
    accepts 'blank lines' '\n' ' ' '\n\n' '\n\n'
    accepts 'extra spaces' ' ' '  ' ' \n ' ' \n'
    accepts 'no final newline' '' ' ' '\n' ''
    accepts 'one long line' '' ' ' ' ' '\n'
    accepts 'a byte order mark' '\0357\0273\0277' ' ' '\n' '\n'
    accepts 'no-break spaces' '' '\0302\0240' '\0302\0240\n' '\n'
    accepts 'zero-width spaces' '' '\0342\0200\0213' '\n' '\0342\0200\0213'

    for extra in '1 1' '\0377\0000'; do
        reshape '' ' ' '\n' "\\n$extra"
        check "$problem warns of data after the last value" warns
        check "$problem --strict refuses it" complains 1 '*nothing may follow*' "$reference" --strict <in
    done

    kept=0
    while [ "$kept" -lt "$lines" ]; do
        awk "NR <= $kept" "$sample.in" >in
        kept=$((kept + 1))
        check "$problem refuses input that ends before line $kept" \
            refuses "$problem" "line $kept: * must be *, found the end of the input"
    done
    for newline in '\n' '\r\n' '\r'; do
        reshape '' ' ' "$newline" x
        check "$problem counts lines that end in $newline" refuses "$problem" "line $lines: *x\""
    done
    reshape '\0377\0376' '\0000 \0000' '\0000\n\0000' '\0000'
    check "$problem refuses UTF-16" refuses "$problem" "line 1: *, found $not_text"
    # The last four begin as an invisible space does: a full-width 1, a dagger, and two halves.
    for bytes in '\0000' '\0033[2J' '\0177' '\0357\0274\0221' '\0342\0200\0240' '\0302' '\0357\0273'; do
        reshape '' ' ' '\n' "$bytes"
        check "$problem refuses the bytes $bytes" refuses "$problem" "line $lines: *, found $not_text"
    done
    check "$problem refuses a word that never ends" complains 1 "*$not_text" "$program" </dev/zero

    check "$problem answers before its input is closed" answers_before_the_end
    check "$problem ends at a terminal with no Ctrl-D" \
        prints 0 "$answer" "$root/build/tests/self/terminal" "$program" <"$sample.in"
    check "$problem answers an argument with its usage" complains 2 'usage: *input: *' "$program" in
    # shellcheck disable=SC2016 # for the inner shell
    check "$problem fails if it cannot write" \
        complains 1 '*cannot write*' sh -c '"$0" >&-' "$program" <"$sample.in"
done

printf '+2 007 +5 0005 7' >in
check '+1 and 007 are integers' answers eggs 2
for number in +1 01; do
    printf '1\n%s 1\n' "$number" >in
    check "--strict refuses $number" complains 1 '*no + and*' "$root/build/tests/eggs/reference" --strict <in
done
for word in x 1x 1.0 1e1 0x1 1,2 + - +-1 4294967297 18446744073709551617 -4294967295; do
    printf '1\n%s 1\n' "$word" >in
    check "$word is no durability" refuses eggs "line 2: durability must be 1 to 1000000, found \"$word\""
done
printf '2 %039d 1 1 1' 1 >in
check 'a value may have 39 characters' answers eggs 2
printf '1 %040d 1' 11 >in
check 'a longer one is refused, not split' refuses eggs 'line 1: durability *, found "0*11..."'
for word in 0000000 000000000 00000002 +0000000 00000000x; do
    printf '%s\n' 00000000 "$word" 00000000 00000000 0 >in
    check "$word is no gear" refuses gears "line 2: a gear must be eight digits, each 0 or 1, found \"$word\""
done
printf '00000000 00000000 00000000 00000000 1\n1 \342\210\2221\n' >in
check 'a typographic minus is refused' refuses gears "line 2: direction must be 1 or -1, found $not_text"
