# shellcheck shell=sh disable=SC2154 # a suite of run.sh
# explain.sh tells each step, and ends with the answer.

explains() {
    prints 0 "$2" sh "$root/tests/explain.sh" "$1" <"$root/tests/$1/cases/sample-2.in"
}

check 'gears: who turns, where the chain stops, and the teeth' explains gears '*
move 1: gear 2 turns anticlockwise
  gears 1 and 2 touch with 0 and 1: gear 1 turns clockwise
  gears 2 and 3 touch with 1 and 0: gear 3 turns clockwise
  gears 3 and 4 touch with 0 and 0: alike, so the chain stops before gear 4
  teeth: 01100001 01000111 10100110 10110000
*answer: 2'
check 'blizzard: the ice, each round with its score, and the regrouping' explains blizzard '*
  after the ice
    0 0 0 0 0
    3 1 0 1 0
*round 1: cells 4 to 7 explode: 4 marbles of number 1 score 4 (total 4)
*round 2: cells 2 to 5 explode: 4 marbles of number 3 score 12 (total 16)
*after regrouping*from cell 1: 22 11
*answer: 16'
check 'eggs: a best sequence, with the durabilities' explains eggs '*
egg 2 strikes egg 3: egg 2 loses 6, and egg 3 loses 3
  durabilities: 1 -2[*] 4
*answer: 3'

printf '2\n1 1\n1 x\n' >in
check 'bad input is not explained' complains 1 'eggs: line 3: *' sh "$root/tests/explain.sh" eggs <in
check 'a file name is not mistaken for input' complains 2 '*eggs < in' sh "$root/tests/explain.sh" eggs in
