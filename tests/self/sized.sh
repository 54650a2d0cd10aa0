# shellcheck shell=sh
# Inputs of any size, for the tests of the limits and for the benchmark.

# spinning_gears K [MOVE]: gear 1 has one south pole, and is turned K times.
spinning_gears() {
    printf '%s\n' 10000000 00000000 00000000 00000000 "$1"
    awk -v k="$1" -v move="${2:-1 1}" 'BEGIN { while (k-- > 0) print move }'
}

# full_board N M MARBLE [SPELL]: MARBLE is an awk expression in row and column.
full_board() {
    awk -v n="$1" -v m="$2" -v spell="${4:-1 1}" 'BEGIN {
        print n, m
        for (row = 0; row < n; row++)
            for (column = 0; column < n; column++) {
                centre = row == int(n / 2) && column == row
                printf "%d%s", (centre ? 0 : '"$3"'), (column < n - 1 ? " " : "\n")
            }
        while (m-- > 0) print spell
    }'
}

# equal_eggs N DURABILITY WEIGHT
equal_eggs() {
    awk -v n="$1" -v egg="$2 $3" 'BEGIN { print n; while (n-- > 0) print egg }'
}
