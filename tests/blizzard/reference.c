/* Blizzard, as the statement tells it: the marbles move on the two-dimensional board,
 * and every round searches all of it. */
#include "../lib/reference.h"

enum { WIDEST = 199, MOST_SPELLS = 1000 };

static int side, last_cell, score, board[WIDEST][WIDEST];
static int row_of[WIDEST * WIDEST], column_of[WIDEST * WIDEST], cell_of[WIDEST][WIDEST];
static int directions[MOST_SPELLS], distances[MOST_SPELLS];

static int *square(int cell) {
    return &board[row_of[cell]][column_of[cell]];
}

/* Counts down from the top left corner, clockwise around each ring of the board. */
static void number_squares(void) {
    int cell = last_cell;
    for (int low = 0, high = side - 1; low < high; low++, high--) {
        int row = low, column = low;
        do {
            cell_of[row][column] = cell;
            row_of[cell] = row;
            column_of[cell--] = column;
            if (row == low && column < high) column++;
            else if (column == high && row < high) row++;
            else if (column > low) column--;
            else row--;
        } while (row != low || column != low);
    }
}

static int run_length(int first) {
    int end = first;
    while (end <= last_cell && *square(end) == *square(first)) end++;
    return end - first;
}

/* Shows the board, and beside it the marbles along the spiral with a space between runs. */
static void say_board(const char *title) {
    if (!explaining) return;
    say("  %s\n", title);
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            say("%s%d%s", column ? " " : "    ", board[row][column], column < side - 1 ? "" : "\n");
    int end = last_cell;
    while (end > 0 && *square(end) == 0) end--;
    say("    from cell 1:%s", end ? "" : " no marbles");
    for (int cell = 1; cell <= end; cell++)
        say("%s%d", cell > 1 && *square(cell) == *square(cell - 1) ? "" : " ", *square(cell));
    say("\n");
}

static void throw_ice(int direction, int distance) {
    int row = side / 2, column = side / 2;
    say("  the ice hits %s", distance == 1 ? "cell" : "cells");
    while (distance-- > 0) {
        if (direction == 1) row--;
        if (direction == 2) row++;
        if (direction == 3) column--;
        if (direction == 4) column++;
        board[row][column] = 0;
        say(" %d%s", cell_of[row][column], distance > 0 ? "," : "\n");
    }
}

static void slide(void) {
    int free_cell = 1;
    for (int cell = 1; cell <= last_cell; cell++) {
        int marble = *square(cell);
        if (marble == 0) continue;
        *square(cell) = 0;
        *square(free_cell++) = marble;
    }
}

static bool explode(int round) {
    bool exploded = false;
    for (int first = 1, length; first <= last_cell; first += length) {
        length = run_length(first);
        int marble = *square(first);
        if (marble == 0 || length < 4) continue;
        for (int cell = first; cell < first + length; cell++) *square(cell) = 0;
        score += length * marble;
        exploded = true;
        say("  round %d: cells %d to %d explode: %d marbles of number %d score %d (total %d)\n",
            round, first, first + length - 1, length, marble, length * marble, score);
    }
    return exploded;
}

static void regroup(void) {
    static int made[2 * WIDEST * WIDEST];
    int count = 0;
    for (int first = 1; first <= last_cell && *square(first); first += run_length(first)) {
        made[count++] = run_length(first);
        made[count++] = *square(first);
    }
    for (int cell = 1; cell <= last_cell; cell++)
        *square(cell) = cell <= count ? made[cell - 1] : 0;
    say_board("after regrouping, each run into its length and its number");
    if (count > last_cell)
        say("    %d marbles past cell %d are lost\n", count - last_cell, last_cell);
}

static void read_board(void) {
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++) {
            board[row][column] = next_int("a cell", 0, 3, column < side - 1 ? ' ' : '\n');
            require(!board[side / 2][side / 2], "the centre must be 0");
        }
    for (int cell = 1; strict && cell <= last_cell; cell++) {
        if (*square(cell) == 0) continue;
        bool after_gap = cell > 1 && *square(cell - 1) == 0;
        if (!after_gap && run_length(cell) < 4) continue;
        fprintf(stderr, "blizzard: cell %d of the spiral: the board must start with no %s\n", cell,
                after_gap ? "gap before a marble" : "run of four");
        exit(1);
    }
}

int main(int argc, char *argv[]) {
    start("blizzard", argc, argv);
    side = next_int("N", 3, strict ? 49 : WIDEST, ' ');
    require(side % 2 == 1, "N must be odd");
    int spells = next_int("M", strict ? 1 : 0, strict ? 100 : MOST_SPELLS, '\n');
    last_cell = side * side - 1;
    number_squares();
    read_board();
    for (int spell = 0; spell < spells; spell++) {
        directions[spell] = next_int("spell direction", 1, 4, ' ');
        distances[spell] = next_int("spell distance", 1, (side - 1) / 2, '\n');
    }
    end_input();

    static const char *const ways[] = {"", "up", "down", "left", "right"};
    say("start (cell 1 is left of the centre, and the spiral runs anticlockwise)\n");
    say_board("the board");
    for (int spell = 0; spell < spells; spell++) {
        say("\nspell %d: ice %s, distance %d\n", spell + 1, ways[directions[spell]],
            distances[spell]);
        throw_ice(directions[spell], distances[spell]);
        say_board("after the ice");
        int round = 0;
        do {
            slide();
            say_board("after sliding");
        } while (explode(++round));
        say("  no run of four is left\n");
        regroup();
    }
    return finish(score);
}
