# The reader that the programs share: the forms that give the same answer, and the errors.

# reshape FILE SPACE NEWLINE END [START]: prints it with other separators (printf %b strings).
reshape() {
    local before="${5:-}" values value
    while read -r values; do
        for value in $values; do
            printf '%b%s' "$before" "$value"
            before=$2
        done
        before=$3
    done <"$1"
    printf '%b' "$4"
}

# accepts PROBLEM FORM SPACE NEWLINE: the line end also stands before and after the input.
accepts() {
    local sample="$PROJECT/tests/$1/cases/sample-2"
    ( check "$1 accepts $2, and --strict does not"
        reshape "$sample.in" "$3" "$4" "$4" "$4" >in
        answers "$1" "$(cat "$sample.out")"
        run "$PROJECT/build/tests/$1/reference" --strict <in
        complains 1 "$(title_of "$1"): line *"
    )
}

# strict_says INPUT MESSAGE: INPUT is a printf %b string for eggs.
strict_says() {
    ( check "--strict says what is wrong with $1"
        printf '%b' "$1" >in
        run "$PROJECT/build/tests/eggs/reference" --strict <in
        complains 1 "eggs: $2"
    )
}

strict_says '1 \n3 4\n' 'line 1: an LF line end must follow the value, found a space'
strict_says '1\r\n3 4\r\n' 'line 1: an LF line end must follow the value, found a CR*'
strict_says '1\n3 4' 'line 2: an LF line end must follow the value, found the end of the input'
strict_says '1\n3\t4\n' 'line 2: a space must follow the value, found a tab'
strict_says '1\n3\n4\n' 'line 2: a space must follow the value, found an LF line end'
strict_says '1\n3  4\n' 'line 2: a value must come next, found a space'
strict_says '1\n\n3 4\n' 'line 2: a value must come next, found an LF line end'
strict_says '\0357\0273\02771\n3 4\n' 'line 1: a value must come next, found an invisible *'
strict_says '1\n3 4\n\n' 'line 3: nothing may follow the last line, found an LF line end'
strict_says '1\n3,4\n' 'line 2: * must be 1 to 300, found "3,4"'
strict_says '1\n3 4x' 'line 2: * must be 1 to 300, found "4x"'
strict_says '1\n03\t4\n' 'line 2: a number must have no + and no leading 0, found "03"'
strict_says '1\n3 301\n' 'line 2: * must be 1 to 300, found "301"'
strict_says '1\n' 'line 2: * must be 1 to 300, found the end of the input'

# reader_of PROBLEM: prints the input reader in its source.
reader_of() {
    sed -n '/^\/\* The input reader/,$p' "$PROJECT/src/$1.c"
}

not_text='bytes that are not plain text*'
for problem in $(problems_with inputs.txt reference.c cases/sample-2.in); do
    program=$PROJECT/build/$problem
    reference=$PROJECT/build/tests/$problem/reference
    sample=$PROJECT/tests/$problem/cases/sample-2.in
    pasted=$SCRATCH/pasted-$problem
    answer=$(cat "${sample%.in}.out")
    lines=$(($(wc -l <"$sample")))

    ( check "$problem has the same reader as another program"
        other=gears
        [ "$problem" != gears ] || other=eggs
        reader_of "$problem" >ours
        reader_of "$other" >theirs
        holds ours '*read_word*'
        diff ours theirs
    )
    accepts "$problem" CRLF ' ' '\r\n'
    accepts "$problem" CR ' ' '\r'
    accepts "$problem" 'tabs and form feeds' '\t' '\v\f\n'
    accepts "$problem" 'blank lines' ' ' '\n\n'
    accepts "$problem" 'extra spaces' '  ' ' \n '
    accepts "$problem" 'one long line' ' ' ' '
    accepts "$problem" 'byte order marks' ' ' '\0357\0273\0277\n'
    accepts "$problem" 'no-break spaces' '\0302\0240' '\0302\0240\n'
    accepts "$problem" 'zero-width spaces' '\0342\0200\0213' '\n\0342\0200\0213'
    ( check "$problem needs no final newline, but --strict does"
        reshape "$sample" ' ' '\n' '' >in
        answers "$problem" "$answer"
        run "$reference" --strict <in
        complains 1 '*LF line end*'
    )

    ( check "$problem builds when pasted alone"
        ${CC:-cc} -o "$pasted" "$PROJECT/src/$problem.c"
    )
    for extra in '1 1' '\0377\0000' '\0032'; do
        ( check "$problem warns of $extra at the end, unless it is pasted"
            reshape "$sample" ' ' '\n' "\\n$extra" >in
            warning="line $((lines + 1)): warning: data after the last value"
            for solver in "$program" "$reference"; do
                run "$solver" <in
                exits 0
                holds out "$answer"
                holds err "$(title_of "$problem"): $warning"
                is_plain_line err
            done
            run "$reference" --strict <in
            complains 1 '*nothing may follow*'
            run "$pasted" <in
            prints 0 "$answer"
        )
    done
    ( check "$problem, pasted, takes Ctrl-Z as the end"
        reshape "$sample" ' ' '\n' '\0032' >in
        run "$pasted" <in
        prints 0 "$answer"
    )
    ( check "$problem, pasted, ends while its input is open"
        mkfifo pipe
        run sh -c 'exec <>pipe; cat "$1" >pipe; "$0"' "$pasted" "$sample"
        prints 0 "$answer"
    )
    ( check "$problem answers while its input is open"
        mkfifo pipe
        run sh -c 'cat "$1" pipe | "$0" | { head -n 1; : >pipe; }' "$program" "$sample"
        prints 0 "$answer"
    )

    line=0
    while [ $((line += 1)) -le "$lines" ]; do
        ( check "$problem needs line $line"
            awk "NR < $line" "$sample" >in
            rejects "$problem" "line $line: * must be *, found the end of the input"
        )
    done
    for line_end in '\n' '\r\n' '\r'; do
        ( check "$problem counts lines that end in $line_end"
            reshape "$sample" ' ' "$line_end" x >in
            rejects "$problem" "line $lines: *x\""
        )
    done
    ( check "$problem rejects UTF-16"
        reshape "$sample" '\0000 \0000' '\0000\n\0000' '\0000' '\0377\0376' >in
        rejects "$problem" "line 1: *, found $not_text"
    )
    # The last four begin as an invisible space does: a full-width 1, a dagger, and two halves.
    for bytes in '\0000' '\0033[2J' '\0177' \
        '\0357\0274\0221' '\0342\0200\0240' '\0302' '\0357\0273'; do
        ( check "$problem rejects the bytes $bytes"
            reshape "$sample" ' ' '\n' "$bytes" >in
            rejects "$problem" "line $lines: *, found $not_text"
        )
    done
    ( check "$problem rejects a word that never ends"
        run "$program" </dev/zero
        complains 1 "*$not_text"
    )
    ( check "$problem ends at a terminal with no Ctrl-D"
        run "$TERMINAL" "$program" <"$sample"
        prints 0 "$answer"
    )
    ( check "$problem answers an argument with its usage"
        run "$program" in
        complains 2 'usage: *input: *'
    )
    ( check "$problem fails if it cannot write"
        run sh -c '"$0" >&-' "$program" <"$sample"
        complains 1 '*cannot write*'
    )
done
