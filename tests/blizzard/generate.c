/* Makes a legal blizzard input. Random boards seldom explode, so a board is built
 * backwards, from the line that the first spell's ice will leave. */
#include "../lib/generate.h"
#include "spiral.h"

enum { UP = 1, DOWN = 2, MOST_RINGS = 24, MOST_CELLS = 49 * 49 };

static int marbles, line[MOST_CELLS + 1];
static bool iced[MOST_CELLS + 4]; /* by the first spell */

/* Lays a run, and returns the cell after it. A run that meets the ice may go on beyond it,
 * and is then long enough to explode. */
static int lay_run(int cell, int length, int number, bool across) {
    if (iced[cell]) cell++;
    for (int before = 1; before <= 3; before++)
        if (iced[cell + before] && across) length = before + 1 + between(4 - before, 3);
    for (; length > 0 && cell <= marbles; length--) line[cell++] = number;
    return cell;
}

/* Where two numbers alternate, the runs that an explosion brings together always match:
 * runs of two and three then make chains that go deep, and that run into one another. */
static void fill_line(int shortest, int longest) {
    int number = between(1, 3), previous = number % 3 + 1;
    int third_number_odds = one_in(2) ? MOST_CELLS : between(2, 8);
    bool few_chains = one_in(4); /* so that each has room to run long */
    for (int cell = 1; cell <= marbles;) {
        int length = one_in(third_number_odds) ? 1 : between(shortest, longest);
        cell = lay_run(cell, length, number, one_in(10) == few_chains);
        int next = one_in(third_number_odds) ? 6 - number - previous : previous;
        previous = number;
        number = next;
    }
}

/* A chain starts at one hit of the ice. Its inner runs are short and its outer ones long, so it
 * often reaches the last run, which the next hit has made long enough to explode. */
static void fill_chain_to_the_end(int hit, int next_hit) {
    int numbers[2] = {between(1, 3)};
    numbers[1] = numbers[0] % 3 + 1;
    marbles = next_hit + 2;
    for (int cell = 1, run = 0; cell <= marbles; run++)
        cell = lay_run(cell, cell < hit ? 1 : 3, numbers[run % 2], cell >= hit - 3);
}

/* Fills the line from that cell to one end, with runs of two numbers in turn, so that a chain from
 * the hit uses up the runs back to that cell. The next run has the shared number. */
static void fill_half(int cell, int step, int hit, int own, int shared) {
    int rounds = (abs(hit - cell) + 2) / 3;
    for (int run = 1; cell >= 1 && cell <= marbles; run++) {
        int length = run < rounds ? 3 : run == rounds ? 4 : 1 + (run == 2 * rounds) + one_in(8);
        for (; length > 0 && cell >= 1 && cell <= marbles; cell += step) {
            line[cell] = run % 2 ? own : shared;
            if (!iced[cell]) length--;
        }
    }
}

/* Two chains end in the same round, with their last runs side by side, midway between the hits.
 * The marbles around that pair then meet, and explode too. */
static void fill_chains_side_by_side(int hit, int next_hit) {
    int middle = (hit + next_hit) / 2, shared = between(1, 3);
    int inner = (shared + between(0, 1)) % 3 + 1;
    fill_half(middle, -1, hit, inner, shared);
    fill_half(middle + 1, 1, next_hit, 6 - shared - inner, shared);
}

/* Ice on cell 3 joins all the marbles into one run, so the first spell empties the board. */
static void fill_one_run(void) {
    marbles = 6;
    lay_run(1, 0, between(1, 3), true);
}

/* An iced marble differs from both neighbours, so no run of four is there at first. */
static void fill_iced_cells(void) {
    for (int cell = 1; cell <= marbles; cell++) {
        if (!iced[cell]) continue;
        line[cell] = between(1, 3);
        while (line[cell] == line[cell - 1] || line[cell] == line[cell + 1])
            line[cell] = line[cell] % 3 + 1;
    }
}

int main(int argc, char *argv[]) {
    start(argc, argv);
    int rings = progress < 50 ? 1 : growing(2, MOST_RINGS);
    int spells = rings == MOST_RINGS && one_in(2) ? 100 : between(1, growing(4, 100));
    /* Over many spells, a small board fills, empties and ends in every way. */
    if (progress >= 300 && progress < 900 && one_in(2)) {
        rings = between(2, 3);
        spells = between(10, growing(40, 100));
    }
    int side = 2 * rings + 1;
    bool is_small = rings <= 5; /* the larger boards are kept for long chains and full lines */

    /* Runs of one overflow the board as they regroup, and ice in the upward direction hits nearest
     * to the end of the line, where marbles are kept or lost. */
    bool crowded = one_in(3);
    marbles = side * side - 1;
    if (!crowded && one_in(2)) marbles = between(0, one_in(3) ? 1 : one_in(3) ? 8 : marbles);
    else if (one_in(3)) marbles -= between(1, 3);

    /* A marble that is left behind by mistake takes many spells to score. */
    bool empties = is_small && !crowded && spells >= 10 && one_in(14);
    int direction = empties ? DOWN : between(1, 4);
    int distance = one_in(4) ? between(1, rings) : rings;
    int hits[MOST_RINGS + 1] = {0};
    for (int step = 1; step <= distance; step++) {
        hits[step] = cell_at(step * step_down[direction], step * step_right[direction]);
        iced[hits[step]] = true;
    }
    int shortest = crowded || one_in(4) ? 1 : 2;
    bool has_two_hits = !crowded && distance > 1;
    if (empties) fill_one_run();
    else if (has_two_hits && one_in(16)) fill_chain_to_the_end(hits[distance - 1], hits[distance]);
    else if (has_two_hits && is_small && marbles > hits[distance] && one_in(3))
        fill_chains_side_by_side(hits[distance - 1], hits[distance]);
    else fill_line(shortest, crowded ? 1 : one_in(4) ? 2 : 3);
    fill_iced_cells();

    printf("%d %d\n", side, spells);
    for (int down = -rings; down <= rings; down++)
        for (int right = -rings; right <= rings; right++)
            printf("%d%c", line[cell_at(down, right)], right < rings ? ' ' : '\n');
    while (spells-- > 0) {
        printf("%d %d\n", direction, distance);
        direction = crowded && one_in(2) ? UP : between(1, 4);
        distance = one_in(3) ? between(1, rings) : rings;
    }
    return 0;
}
