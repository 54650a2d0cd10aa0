# explain.sh tells each step and ends with the answer.
explain=$root/tests/explain.sh
mkfifo open-pipe
for name in $problems; do
    use "$name"
    check "$problem: each step" prints 0 "$(cat "$home/explained.txt")" sh "$explain" "$problem" <"$sample.in"
    check "$problem: a pipe may stay open" prints 0 '*answer: *' \
        sh -c 'exec <>open-pipe; cat "$2" >open-pipe; sh "$0" "$1"' "$explain" "$problem" "$sample.in"
done
echo x >in
check 'bad input is not explained' complains 1 "$title: line 1: *" sh "$explain" "$problem" <in
