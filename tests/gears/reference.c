/* Gears, as the statement tells it: each gear passes the turn on, and the teeth move. */
#include "../lib/reference.h"

enum { MOST_MOVES = 1000000 };

static char gears[5][9], before[5][9]; /* gears 1 to 4, now and before this move */
static int named[MOST_MOVES], directions[MOST_MOVES];

static const char *way(int direction) {
    return direction == 1 ? "clockwise" : "anticlockwise";
}

/* driver: the neighbour that turned this gear, or 0. */
static void turn(int gear, int direction, int driver) {
    for (int tooth = 0; tooth < 8; tooth++)
        gears[gear][(tooth + direction + 8) % 8] = before[gear][tooth];
    for (int other = gear - 1; other <= gear + 1; other += 2) {
        if (other < 1 || other > 4 || other == driver) continue;
        int left = other < gear ? other : gear;
        char three_oclock = before[left][2], nine_oclock = before[left + 1][6];
        say("  gears %d and %d touch with %c and %c: ", left, left + 1, three_oclock, nine_oclock);
        if (three_oclock == nine_oclock) {
            say("alike, so the chain stops before gear %d\n", other);
        } else {
            say("gear %d turns %s\n", other, way(-direction));
            turn(other, -direction, gear);
        }
    }
}

static void say_teeth(void) {
    say("  teeth: %s %s %s %s\n", gears[1], gears[2], gears[3], gears[4]);
}

int main(int argc, char *argv[]) {
    start("gears", argc, argv);
    for (int gear = 1; gear <= 4; gear++) {
        const char *teeth = next_token('\n');
        require(strspn(teeth, "01") == 8 && !teeth[8], "a gear must be eight digits, each 0 or 1");
        memcpy(gears[gear], teeth, 8);
    }
    int moves = next_int("K", strict ? 1 : 0, strict ? 100 : MOST_MOVES, '\n');
    for (int move = 0; move < moves; move++) {
        named[move] = next_int("gear number", 1, 4, ' ');
        directions[move] = next_int("direction", -1, 1, '\n');
        require(directions[move] != 0, "direction must be 1 or -1");
    }
    end_input();

    say("start (index 2 of a gear touches index 6 of the next, as they are before a move)\n");
    say_teeth();
    for (int move = 0; move < moves; move++) {
        say("\nmove %d: gear %d turns %s\n", move + 1, named[move], way(directions[move]));
        memcpy(before, gears, sizeof gears);
        turn(named[move], directions[move], 0);
        say_teeth();
    }

    static const int points[5] = {0, 1, 2, 4, 8};
    int score = 0;
    say("\nat 12 o'clock\n");
    for (int gear = 1; gear <= 4; gear++) {
        int earned = gears[gear][0] == '1' ? points[gear] : 0;
        say("  gear %d has %c and scores %d\n", gear, gears[gear][0], earned);
        score += earned;
    }
    return finish(score);
}
