# The rows of each inputs.txt: each limit from both sides, and each message for bad input.

check_row() {
    case $1 in
    legal | wider) write_input "$3" && check "$problem answers $3" answers "$2" ;;
    bad) write_input "$3" && check "$problem rejects $3" rejects "$2" ;;
    *) return ;;
    esac
    if [ "$1" = legal ]; then wanted=0; else wanted=1; fi
    check "$problem: --strict exits $wanted on $3" exits "$wanted" "$reference" --strict <in
}

for name in $problems; do
    use "$name"
    for_rows "$home/inputs.txt" check_row
done
