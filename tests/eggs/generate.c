/* Makes a legal eggs input. Small values, and durabilities built from other eggs' weights,
 * often end at exactly 0 or 1; weak eggs break before their turn. A rule that is broken in one
 * situation seldom changes the answer, so some inputs are drawn until one is sensitive to that. */
#include "../lib/generate.h"

static int eggs, durabilities[8], weights[8];

/* The damage of one to three strikes, sometimes plus or minus one. */
static int on_the_edge(int egg) {
    int durability = one_in(2) ? 0 : between(-1, 1);
    for (int strikes = between(1, 3); strikes > 0; strikes--)
        durability += weights[(egg + between(1, eggs - 1)) % eggs];
    return durability;
}

static void make_mixed(void) {
    int heaviest = one_in(3) ? between(2, 6) : growing(9, 300);
    int toughest = heaviest * between(1, 3);
    bool edgy = eggs > 1 && !one_in(3), uneven = one_in(2);
    for (int egg = 0; egg < eggs; egg++)
        weights[egg] = one_in(12) ? heaviest : between(1, uneven && one_in(2) ? 2 : heaviest);
    for (int egg = 0; egg < eggs; egg++)
        durabilities[egg] = edgy && !one_in(5) ? on_the_edge(egg) : between(1, toughest);
}

/* One strike breaks any egg but the last, so it matters which eggs are left to hit it. */
static void make_frail(void) {
    int unit = between(1, growing(3, 50));
    for (int egg = 0; egg < eggs; egg++) {
        weights[egg] = unit * between(2, 3);
        durabilities[egg] = between(1, 2 * unit);
    }
    durabilities[eggs - 1] = unit * between(3, eggs + 2);
}

/* A light egg that never breaks, and may be the only one whole by its turn. */
static void make_survivor(void) {
    make_frail();
    int survivor = between(1, eggs - 2);
    durabilities[survivor] = 300;
    durabilities[0] = weights[survivor] = 1;
    durabilities[eggs - 1] = weights[0];
}

/* Equal eggs after a lighter one, so that only the order of their turns sets them apart. */
static void make_twins(void) {
    int weight = between(2, growing(4, 100));
    for (int egg = 1; egg < eggs; egg++) durabilities[egg] = weights[egg] = weight;
    weights[0] = between(1, weight - 1);
    durabilities[0] = weight * between(1, eggs - 1) + 1;
}

/* One egg that breaks, if at all, only when it takes part in every strike. */
static void make_siege(void) {
    int weight = between(1, growing(3, 30));
    for (int egg = 0; egg < eggs; egg++) {
        weights[egg] = weight;
        durabilities[egg] = 10 * weight;
    }
    int durability = eggs * weight + one_in(4);
    durabilities[between(0, eggs - 1)] = durability;
}

/* Ways to break a rule: the first adds plays, and the others lose some in one egg's turn. */
typedef enum { NO_LAPSE, MAY_SKIP_A_TURN, GIVES_UP_IF_BROKEN, MISSES_A_TARGET } Lapse;
static int odd_egg, odd_target;

static int most_broken(int held, Lapse lapse) {
    int most = 0;
    for (int egg = 0; egg < eggs; egg++) most += durabilities[egg] <= 0;
    if (held == eggs || most >= eggs - 1) return most;
    if (durabilities[held] <= 0)
        return lapse == GIVES_UP_IF_BROKEN && held == odd_egg ? 0 : most_broken(held + 1, lapse);
    if (lapse == MAY_SKIP_A_TURN) most = most_broken(held + 1, lapse);
    for (int target = 0; target < eggs; target++) {
        if (target == held || durabilities[target] <= 0) continue;
        if (lapse == MISSES_A_TARGET && held == odd_egg && target == odd_target) continue;
        durabilities[held] -= weights[target];
        durabilities[target] -= weights[held];
        int broken = most_broken(held + 1, lapse);
        if (broken > most) most = broken;
        durabilities[held] += weights[target];
        durabilities[target] += weights[held];
    }
    return most;
}

/* Draws until the lapse changes the answer. It gives up sooner on six eggs, which are slow. */
static void make_sensitive(Lapse lapse) {
    int draws = eggs < 6 ? 2000 : 200;
    odd_egg = between(lapse == GIVES_UP_IF_BROKEN, eggs - 1);
    odd_target = (odd_egg + between(1, eggs - 1)) % eggs;
    do {
        for (int egg = 0; egg < eggs; egg++) {
            weights[egg] = one_in(3) ? 1 : between(1, 12);
            durabilities[egg] = one_in(3) ? 1 : between(1, 12);
        }
    } while (most_broken(0, lapse) == most_broken(0, NO_LAPSE) && --draws > 0);
}

static int within_limits(int value) {
    return value < 1 ? 1 : value > 300 ? 300 : value;
}

int main(int argc, char *argv[]) {
    start(argc, argv);
    /* Most mistakes need three eggs or more, so few rounds use fewer. */
    eggs = progress < 10 ? 1 : progress < 40 ? 2 : progress < 200 ? 3 : progress < 400 ? 4 : 5;
    if (progress >= 700) eggs = progress < 820 ? 6 : growing(7, 8);
    int kind = eggs < 3 ? 0 : between(0, 15);
    if (eggs >= 5 && eggs <= 6 && one_in(2)) make_sensitive(MAY_SKIP_A_TURN);
    else if (eggs >= 4 && eggs <= 6 && one_in(2))
        make_sensitive(one_in(3) ? MISSES_A_TARGET : GIVES_UP_IF_BROKEN);
    else if (kind == 1 || kind == 2 || kind == 3) make_frail();
    else if (kind == 4) make_survivor();
    else if (kind == 5) make_twins();
    else if (kind == 6 && eggs < 8) make_siege(); /* eight would be slow in Python */
    else make_mixed();
    printf("%d\n", eggs);
    for (int egg = 0; egg < eggs; egg++)
        printf("%d %d\n", within_limits(durabilities[egg]), within_limits(weights[egg]));
    return 0;
}
