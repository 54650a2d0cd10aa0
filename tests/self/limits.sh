# The rows of each inputs.txt: each limit from both sides, and each message for bad input.

# check_row PROBLEM KIND EXPECTED INPUT
check_row() {
    case $2 in legal | wider | bad) ;; *) return ;; esac
    ( check "$1: $4 is $2"
        expand_input "$4" >in
        case $2 in
        bad) rejects "$1" "$3" ;;
        *) answers "$1" "$3" ;;
        esac
        run "$PROJECT/build/tests/$1/reference" --strict <in
        case $2 in
        legal) exits 0 ;;
        *) exits 1 ;;
        esac
    )
}

for problem in $(problems_with inputs.txt reference.c); do
    for_rows "$problem" check_row
done
