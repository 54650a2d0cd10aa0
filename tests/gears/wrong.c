/* Gears, with the mistake that the arguments name. */
#include "../lib/wrong.h"
#include "switches.h"

enum { LEFT = -1, RIGHT = 1 };

static int teeth[4][8], first_teeth[4][8];
static int turns[4], net_turns[4]; /* in this move, and in all so far; clockwise is 1 */
static bool ever_turned[4];

static bool on_side(int side, const char *left, const char *right, const char *both) {
    return breaks(side == LEFT ? left : right) || breaks(both);
}

/* Whether a mistake in the chain applies on this side of the named gear. */
static bool applies_going(int side) {
    return !breaks(side == LEFT ? "only-going-right" : "only-going-left");
}

/* As if the gear were a 32-bit int with 12 o'clock in bit 7, shifted with no mask. The 24 bits
 * above the teeth keep what was shifted out, and >> copies the sign bit. Call it after the turn. */
static void shift_without_mask(int gear, int direction) {
    static uint32_t upper_bits[4];
    const uint32_t sign_bit = UINT32_C(1) << 23;
    uint32_t upper = upper_bits[gear];
    if (direction == 1) {
        if (upper & 1) teeth[gear][0] = 1;
        upper_bits[gear] = (upper >> 1) | (upper & sign_bit);
    } else {
        upper_bits[gear] = (upper % sign_bit) << 1 | (uint32_t)teeth[gear][7];
    }
}

static void rotate(int gear, int direction) {
    int old[8], *now = teeth[gear];
    if (direction == 0 || breaks("nothing-turns")) return;
    memcpy(old, now, sizeof old);
    if (breaks("one-is-clockwise")) direction = -direction;
    if (breaks("minus-one-turns-back") && direction == -1)
        direction = breaks("stays-still") ? 0 : 1;
    for (int tooth = 0; tooth < 8; tooth++) now[(tooth + direction + 8) % 8] = old[tooth];

    int start = direction == 1 ? 0 : 7; /* where the tooth that wraps round arrives */
    if (breaks(start ? "first-tooth-wraps" : "last-tooth-wraps"))
        now[start] = breaks("leaves-the-old-tooth") ? old[start]
                     : breaks("leaves-a-zero")      ? 0
                                                    : now[7 - start];
    bool this_way = !breaks(direction == 1 ? "only-anticlockwise" : "only-clockwise");
    for (int tooth = 0; this_way && tooth < 8; tooth++) {
        if (breaks("shift-from-the-far-end") && tooth != start) now[tooth] = old[start];
        if (breaks("every-tooth-moves") && tooth == start + direction) now[tooth] = old[tooth];
    }
    if (breaks("far-one-way-and-back")) shift_without_mask(gear, direction);

    /* As if the top tooth were found by (offset + some multiple of 8) % 8. */
    int net = net_turns[gear] += direction;
    crash_if(abs(net) > 8 && breaks(net > 0 ? "nine-turns-clockwise" : "nine-turns-anticlockwise"));
    crash_if(abs(net) > 96 &&
             breaks(net > 0 ? "hundred-turns-clockwise" : "hundred-turns-anticlockwise"));
}

static void rotate_early(int gear) {
    rotate(gear, turns[gear]);
    turns[gear] = 0;
}

static int tooth_at(int gear, int index) {
    crash_if(breaks("offset-goes-negative") && (index - net_turns[gear]) % 8 < 0);
    return (breaks("teeth-change-between-moves") && index ? first_teeth : teeth)[gear][index];
}

static bool drives(int gear, int other, int side) {
    int right_tooth = setting("right-tooth", 2), left_tooth = setting("left-tooth", 6);
    bool swapped =
        on_side(side, "left-side-uses-index-6", "right-side-uses-index-2", "teeth-2-and-6-touch");
    bool faces_right = (side == RIGHT) != swapped;
    int own = tooth_at(gear, faces_right ? right_tooth : left_tooth);
    int facing = tooth_at(other, faces_right ? left_tooth : right_tooth);
    if (breaks("unlike-poles-drive") && applies_going(side)) return own == facing;
    return breaks("either-pole-drives") ? own > facing : own != facing;
}

/* Returns the direction of the last gear that it reaches. */
static int spread(int named, int direction, int side) {
    bool here = applies_going(side);
    for (int gear = named, next = gear + side; next >= 0 && next < 4; gear = next, next += side) {
        int distance = abs(next - named);
        bool at_end = distance > 2 || (breaks("from-any-gear") && next % 3 == 0);
        if (here && breaks("chain-passes-the-neighbour") && distance > 1) break;
        if (at_end && breaks(side == LEFT ? "chain-reaches-gear-1" : "chain-reaches-gear-4")) break;
        if (gear != named &&
            on_side(side, "old-teeth-on-the-left", "old-teeth-on-the-right", "old-teeth-decide"))
            rotate_early(gear);
        if (breaks("visited-stays") && ever_turned[next]) break;
        if (!drives(here && breaks("compare-each-pair") ? named : gear, next, side)) {
            if (breaks("clears-the-next-gear")) turns[next] = 0;
            if (!on_side(side, "chain-stops-on-the-left", "chain-stops-on-the-right",
                         "like-teeth-stop-the-chain"))
                break;
            if (!breaks("flips-only-when-driven")) direction = -direction;
            continue;
        }
        crash_if(breaks("chain-never-turns-back"));
        bool flips = distance == 1 || !on_side(side, "alternate-on-the-left",
                                               "alternate-on-the-right", "directions-alternate");
        if (here && breaks("neighbour-turns-opposite")) flips = false;
        turns[next] = direction = flips ? -direction : direction;
        ever_turned[next] = true;
    }
    return direction;
}

static void move(int named, int direction) {
    crash_if(named < 0 || named > 3);
    if (!breaks("each-move-starts-still")) memset(turns, 0, sizeof turns);
    turns[named] = direction;
    ever_turned[named] = true;
    if (breaks("compare-before-turning")) rotate_early(named);
    int side = breaks("right-side-first") ? RIGHT : LEFT, last = spread(named, direction, side);
    bool has_first = named + side >= 0 && named + side < 4;
    bool drove_first = has_first && turns[named + side];
    if (breaks("turns-between-the-sides") && (has_first || !breaks("once-a-neighbour")))
        rotate_early(named);
    if (!(breaks("both-sides-are-driven") && drove_first))
        last = spread(named, breaks("both-sides-start-alike") ? last : direction, -side);
    int driven = (named > 0 && turns[named - 1]) + (named < 3 && turns[named + 1]);

    if (breaks("named-gear-keeps-its-way")) turns[named] = last;
    if (breaks("named-gear-always-turns") && driven == 0) turns[named] = 0;
    if (breaks("named-gear-turns-once") && (driven == 2 || breaks("on-every-move")))
        rotate(named, direction);
    if (breaks("once-a-neighbour") && named > 0 && named < 3) rotate(named, direction);
    bool first_turns = breaks("also-when-driven") ? turns[0] : named == 0;
    if (breaks("nothing-left-of-gear-1") && first_turns && drives(0, 3, LEFT)) turns[3] = -turns[0];
    if (breaks("nothing-right-of-gear-4") && named == 3 && drives(3, 0, RIGHT))
        turns[0] = -direction;
    crash_if((breaks("reads-gear-0") && turns[0]) || (breaks("reads-gear-5") && turns[3]));
    /* A branch for each gear, with a sign lost in copying one of them. */
    const bool slips[4] = {breaks("every-move-of-gear-1"), breaks("every-move-of-gear-2"),
                           breaks("every-move-of-gear-3"), breaks("every-move-of-gear-4")};
    if (slips[named] && direction == -1) turns[named < 2 ? 3 : 0] *= -1;
    for (int gear = 0; gear < 4; gear++) rotate(gear, turns[gear]);
}

static int points_of(int gear) {
    static const char *const names[] = {"gear-1-points", "gear-2-points", "gear-3-points",
                                        "gear-4-points"};
    if (breaks("points-double")) return gear + 1;
    if (breaks("gear-1-scores-least")) return 8 >> gear;
    return setting(names[gear], 1 << gear);
}

int main(int argc, char *argv[]) {
    if (argc < 1) return 2;
    take_switches(argv, known_switches);
    for (int gear = 0; gear < 4; gear++) {
        int digits = scan();
        crash_if(breaks("too-few-digits") && digits < 10000000);
        while (breaks("leading-zeros-count") && digits > 0 && digits < 10000000) digits *= 10;
        for (int tooth = 7; tooth >= 0; tooth--, digits /= 10)
            first_teeth[gear][tooth] = teeth[gear][tooth] = digits % 10;
    }
    int moves = scan(), score = 0;
    if (breaks("every-move-counts") || (breaks("hundred-moves") && moves == 100)) moves--;
    while (moves-- > 0) {
        int named = scan() - !breaks("gears-count-from-1");
        move(named, scan());
    }
    for (int gear = 0; gear < 4; gear++)
        if (tooth_at(gear, 0) != breaks("south-scores")) score += points_of(gear);
    if (score > 0 || !breaks("zero-is-an-answer")) printf("%d\n", score);
    return 0;
}
