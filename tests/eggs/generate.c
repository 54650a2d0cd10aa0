/* Makes a legal eggs input. Small values, and durabilities built from other eggs' weights,
 * often end at exactly 0 or 1; weak eggs break before their turn. */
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

static int within_limits(int value) {
    return value < 1 ? 1 : value > 300 ? 300 : value;
}

int main(int argc, char *argv[]) {
    start(argc, argv);
    /* Most mistakes need three eggs or more, so few rounds use fewer. */
    eggs = progress < 10 ? 1 : progress < 40 ? 2 : progress < 300 ? 3 : growing(4, 8);
    int kind = eggs < 3 ? 0 : between(0, 15);
    if (kind == 1 || kind == 2 || kind == 3) make_frail();
    else if (kind == 4) make_survivor();
    else if (kind == 5) make_twins();
    else if (kind == 6 && eggs < 8) make_siege(); /* eight would be slow in Python */
    else make_mixed();
    printf("%d\n", eggs);
    for (int egg = 0; egg < eggs; egg++)
        printf("%d %d\n", within_limits(durabilities[egg]), within_limits(weights[egg]));
    return 0;
}
