/* Eggs, as the statement tells it: every sequence of strikes is played to its end. */
#include "../lib/reference.h"

enum { MOST_EGGS = 9 };

/* Eggs count from 1. Each strike makes a new copy of the play, so nothing is undone. */
typedef struct {
    int durability[MOST_EGGS + 1];
    unsigned char target[MOST_EGGS + 1]; /* the egg that each one struck, or 0 */
} Play;

static int count, weights[MOST_EGGS + 1], most_broken = -1;
static Play best_play;

static Play after_strike(Play play, int egg, int target) {
    play.durability[egg] -= weights[target];
    play.durability[target] -= weights[egg];
    play.target[egg] = (unsigned char)target;
    return play;
}

static void try_all(const Play *play, int egg) {
    if (egg > count) {
        int broken = 0;
        for (int each = 1; each <= count; each++) broken += play->durability[each] <= 0;
        if (broken <= most_broken) return;
        most_broken = broken;
        best_play = *play;
        return;
    }
    bool struck = false;
    for (int target = 1; target <= count; target++)
        if (target != egg && play->durability[egg] > 0 && play->durability[target] > 0) {
            Play next = after_strike(*play, egg, target);
            try_all(&next, egg + 1);
            struck = true;
        }
    if (!struck) try_all(play, egg + 1);
}

static void say_durabilities(const Play *play) {
    say("  durabilities:");
    for (int egg = 1; egg <= count; egg++)
        say(" %d%s", play->durability[egg], play->durability[egg] <= 0 ? "*" : "");
    say("\n");
}

static void say_best_play(Play play) {
    say("one best sequence (eggs count from 1, and * marks a broken one)\n  weights:");
    for (int egg = 1; egg <= count; egg++) say(" %d", weights[egg]);
    say("\n");
    say_durabilities(&play);
    for (int egg = 1; egg <= count; egg++) {
        int target = best_play.target[egg];
        if (target == 0) {
            say("\negg %d %s, so nothing happens\n", egg,
                play.durability[egg] <= 0 ? "is broken" : "has no whole egg to strike");
            continue;
        }
        say("\negg %d strikes egg %d: egg %d loses %d, and egg %d loses %d\n", egg, target, egg,
            weights[target], target, weights[egg]);
        play = after_strike(play, egg, target);
        say_durabilities(&play);
    }
}

int main(int argc, char *argv[]) {
    start("eggs", argc, argv);
    Play opening = {{0}, {0}};
    int largest = strict ? 300 : 1000000;
    count = next_int("N", 1, strict ? 8 : MOST_EGGS, '\n');
    for (int egg = 1; egg <= count; egg++) {
        opening.durability[egg] = next_int("durability", 1, largest, ' ');
        weights[egg] = next_int("weight", 1, largest, '\n');
    }
    end_input();
    try_all(&opening, 1);
    say_best_play(opening);
    return finish(most_broken);
}
