# When a tool, the disk or a case file is at fault, the solution gets no blame and no credit.
make_case one/pair '1 1\n' '2\n'

# saved SENTENCE INPUT ANSWER: the solution is right only if its input is exactly "1 1" and an LF.
saved() {
    make_case saved/pair "$2" "$3"
    check "$1" prints 0 'AC*' sh "$judge" -d saved "$problem" sh -c 'cmp - one/pair.in && echo 2'
}
saved 'a byte order mark is ignored' '\0357\0273\02771 1\n' '\0357\0273\02772\n'
saved 'UTF-16 is decoded' '\0376\0377\00001\0000 \00001' '\0377\03762\0000\r\0000\n\0000'
saved 'CRLF and stray spaces are tidied' '\r\n1\0302\0240 1 \r\n\r\n' '2\r\n'
cp one/pair.in saved/2.IN && cp one/pair.out saved/2.OUT && cp one/pair.out saved/lone.out
check '2.IN is a case, and lone.out gets a warning' prints 0 '*warning*lone.out*2 passed, 0 failed' \
    sh -c '"$@" 2>&1' sh sh "$judge" -d saved "$problem" echo 2
for answer in '' ' \n' '\0377\0376'; do
    make_case bad/pair '1 1\n' "$answer"
    check "'$answer' is no answer" complains 2 '*pair.out: the file is empty' sh "$judge" -d bad "$problem" true
done
rm bad/pair.out
check 'a missing answer file is an error' complains 2 '*missing*pair.out' sh "$judge" -d bad "$problem"
check 'a bad input is pointed out' prints 1 '*advice:  check pair.in*rejects*' sh "$judge" -d one "$problem"
make_case typo/a "$(cat "$sample.in")\\n" '99999\n'
check 'so is a wrong answer file' prints 1 '*advice:  check the answer file*' sh "$judge" -d typo "$problem"

mkdir a=b broken
check 'TMPDIR may be a=b' prints 1 'WA*' env TMPDIR=a=b sh "$judge" -d one "$problem" echo 3
for tool in awk sort mktemp; do for code in 0 1; do
    rm -f broken/* && printf '#!/bin/sh\nexit %s\n' "$code" >"broken/$tool" && chmod +x "broken/$tool"
    check "$tool that only exits $code is an error" \
        complains 2 'judge.sh: *' env PATH="$PWD/broken:$PATH" sh "$judge" "$problem" true
done; done
# A limit on file size stands in for a full disk: at once, or while the solution writes.
for blocks in 0 50; do for each in "$judge" "$stress"; do
    check "no verdict with $blocks blocks free" complains 2 "*${each##*/}: *" sh -c \
        'trap "" XFSZ; ulimit -f "$0"; exec "$@"' "$blocks" sh "$each" "$problem" sh -c 'yes | head -n 99999'
done; done

copy_project
echo 'while [ "$1" != -o ]; do shift; done; : >"$2"; chmod +x "$2"; exit 1' >half-cc
check 'a build may stop halfway' complains 2 '*cannot build*' env MAKEFLAGS= CC="sh $PWD/half-cc" sh "$judge" "$problem"
check 'three runs may then start at once' prints 0 '3' sh -c \
    'for run in 1 2 3; do "$@" & done | grep -c "^AC  every"' sh sh "$judge" "$problem"
for helper in compare limit tidy; do
    : >"$copy/build/tests/lib/$helper"
    check "a broken $helper is an error" complains 2 '*judge.sh: *' sh "$judge" "$problem" true
    rm "$copy/build/tests/lib/$helper"
done
