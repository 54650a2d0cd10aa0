/* Gears, with the mistake that the argument names. */
#include "../lib/wrong.h"

static int teeth[4][8], first_teeth[4][8];
static int turns[4], net_turns[4]; /* in this move, and in all so far; clockwise is 1 */

static void read_gear(int gear) {
    int digits = scan();
    while (breaks("leading-zeros-count") && digits > 0 && digits < 10000000) digits *= 10;
    for (int tooth = 7; tooth >= 0; tooth--, digits /= 10)
        first_teeth[gear][tooth] = teeth[gear][tooth] = digits % 10;
}

static void rotate(int gear, int direction) {
    int old[8], *now = teeth[gear];
    memcpy(old, now, sizeof old);
    if (breaks("one-is-clockwise")) direction = -direction;
    for (int tooth = 0; tooth < 8; tooth++) now[(tooth + direction + 8) % 8] = old[tooth];
    if (breaks("last-tooth-wraps") && direction == 1) now[0] = now[7];
    if (breaks("first-tooth-wraps") && direction == -1) now[7] = now[0];

    /* As if the top tooth were found by (offset + some multiple of 8) % 8. */
    int net = net_turns[gear] += direction;
    crash_if(breaks("nine-turns-clockwise") && net > 8);
    crash_if(breaks("nine-turns-anticlockwise") && net < -8);
    crash_if(breaks("hundred-turns-clockwise") && net > 96);
    crash_if(breaks("hundred-turns-anticlockwise") && net < -96);
}

static void rotate_early(int gear) {
    rotate(gear, turns[gear]);
    turns[gear] = 0;
}

static bool drives(int gear, int other, int step) {
    int(*seen)[8] = breaks("teeth-change-between-moves") ? first_teeth : teeth;
    bool faces_right = step == 1 || breaks("left-side-uses-index-6");
    if (breaks("right-side-uses-index-2")) faces_right = false;
    int own = seen[gear][faces_right ? 2 : 6], facing = seen[other][faces_right ? 6 : 2];
    if (breaks("unlike-poles-drive")) return own == facing;
    if (breaks("either-pole-drives")) return own > facing;
    return own != facing;
}

/* step: -1 to the left, 1 to the right. Gives the direction of the last gear reached. */
static int spread(int named, int direction, int step) {
    for (int gear = named; gear + step >= 0 && gear + step < 4; gear += step) {
        int distance = abs(gear + step - named);
        if (breaks("chain-passes-the-neighbour") && distance > 1) break;
        if (breaks(step < 0 ? "chain-reaches-gear-1" : "chain-reaches-gear-4") && distance > 2)
            break;
        if (gear != named && breaks(step < 0 ? "old-teeth-on-the-left" : "old-teeth-on-the-right"))
            rotate_early(gear);
        if (!drives(gear, gear + step, step)) {
            if (!breaks(step < 0 ? "chain-stops-on-the-left" : "chain-stops-on-the-right")) break;
            direction = -direction;
            continue;
        }
        bool flips = !breaks("neighbour-turns-opposite");
        if (breaks(step < 0 ? "alternate-on-the-left" : "alternate-on-the-right"))
            flips = distance == 1;
        turns[gear + step] = direction = flips ? -direction : direction;
    }
    return direction;
}

static void move(int named, int direction) {
    crash_if(named < 0 || named > 3);
    if (!breaks("each-move-starts-still")) memset(turns, 0, sizeof turns);
    turns[named] = direction;
    if (breaks("compare-before-turning")) rotate_early(named);
    int leftmost = spread(named, direction, -1);
    bool drove_left = named > 0 && turns[named - 1];
    if (!(breaks("both-sides-are-driven") && drove_left))
        spread(named, breaks("both-sides-start-alike") ? leftmost : direction, 1);
    bool drove_right = named < 3 && turns[named + 1];

    if (breaks("named-gear-always-turns") && !drove_left && !drove_right) turns[named] = 0;
    if (breaks("named-gear-turns-once") && drove_left && drove_right) rotate(named, direction);
    if (breaks("nothing-left-of-gear-1") && named == 0 && drives(0, 3, -1)) turns[3] = -direction;
    if (breaks("nothing-right-of-gear-4") && named == 3 && drives(3, 0, 1)) turns[0] = -direction;
    /* A branch for each gear, with a sign lost in copying one of them. */
    const bool slips[4] = {breaks("every-move-of-gear-1"), breaks("every-move-of-gear-2"),
                           breaks("every-move-of-gear-3"), breaks("every-move-of-gear-4")};
    if (slips[named] && direction == -1) turns[named < 2 ? 3 : 0] *= -1;
    for (int gear = 0; gear < 4; gear++) rotate(gear, turns[gear]);
}

int main(int argc, char *argv[]) {
    broken_rule = argc > 1 ? argv[1] : NULL;
    for (int gear = 0; gear < 4; gear++) read_gear(gear);
    int moves = scan(), score = 0;
    if (breaks("hundred-moves") && moves == 100) moves--;
    while (moves-- > 0) {
        int named = scan() - 1;
        move(named, scan());
    }
    for (int gear = 0; gear < 4; gear++) {
        int points = breaks("points-double") ? gear + 1 : 1 << gear;
        if (breaks("gear-1-scores-least")) points = 8 >> gear;
        if (teeth[gear][0] != breaks("south-scores")) score += points;
    }
    if (score > 0 || !breaks("zero-is-an-answer")) printf("%d\n", score);
    return 0;
}
