/* Blizzard: Baekjoon 21611. MIT licence.
 *
 * Marbles numbered 1 to 3 lie along a spiral around the centre of a board. Each spell
 * destroys some with ice; the rest slide inward; runs of four or more explode, round
 * after round; then each run becomes two marbles, its length and its number.
 *
 * Input:  "N M"; an N by N board (0 empty); then M spells "direction distance"
 *         (1 up, 2 down, 3 left, 4 right).
 * Output: the sum of the numbers of all the marbles that explode.
 * Idea:   unroll the spiral into a line. Scanning a plain array again in every round is
 *         fast enough for the judge. This program keeps the runs in a linked list, so
 *         that a round visits only the gaps of the last one: nowhere else can a run grow.
 * Cost:   O(N^2) time a spell and O(1) for each gap in a round, where a plain array needs
 *         O(N^2) a round; O(N^2) memory.
 */
#include <ctype.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PROGRAM "blizzard"
#define FORMAT "\"N M\", an N by N board (0 to 3), then M spells \"direction distance\""

static long read_number(void);
static int read_int(const char *name, int low, int high);
static void refuse(const char *wanted);
static int print_answer(int answer);

enum { MAX_SIDE = 199, MAX_CELLS = MAX_SIDE * MAX_SIDE, MAX_SPELLS = 1000, EXPLODES_AT = 4 };
enum { UP = 1, DOWN, LEFT, RIGHT };
static const int row_step[] = {0, -1, 1, 0, 0}, column_step[] = {0, 0, 0, -1, 1};

static int side;
static int cell_at[MAX_SIDE][MAX_SIDE]; /* a square's place along the spiral */
static int line[MAX_CELLS];             /* the marble in each cell, or 0 */
static int line_end;                    /* cells past this one count as empty */

/* The runs form a ring through runs[0], the centre. It has number 0 and length 0, and so
 * does a run that has been removed. */
typedef struct {
    int number, length, previous, next;
} Run;
static Run runs[MAX_CELLS];

/* Two lists of indexes into runs, each from the centre outward. */
static int long_runs[MAX_CELLS], long_run_count; /* the runs that explode in the next round */
static int before_gap[MAX_CELLS], gap_count;     /* the run on the inner side of each open gap */

/* The spiral's legs go left, down, right, up, and are 1, 1, 2, 2, 3, 3... cells long. */
static void number_cells(void) {
    static const int legs[] = {LEFT, DOWN, RIGHT, UP};
    int row = side / 2, column = side / 2, cell = 1;
    for (int leg = 0; cell < side * side; leg++)
        for (int step = 0; step <= leg / 2 && cell < side * side; step++) {
            row += row_step[legs[leg % 4]];
            column += column_step[legs[leg % 4]];
            cell_at[row][column] = cell++;
        }
}

static void throw_ice(int direction, int distance) {
    for (int step = 1; step <= distance; step++) {
        int row = side / 2 + step * row_step[direction];
        int column = side / 2 + step * column_step[direction];
        line[cell_at[row][column]] = 0;
    }
}

/* Collects the runs. Skipping the empty cells closes the gaps that the ice left. */
static void slide_into_runs(void) {
    int last = 0;
    for (int cell = 1; cell <= line_end; cell++) {
        if (line[cell] == 0) continue;
        if (line[cell] != runs[last].number) {
            Run run = {line[cell], 1, last, 0};
            runs[last].next = last + 1;
            runs[++last] = run;
        } else if (++runs[last].length == EXPLODES_AT) {
            long_runs[long_run_count++] = last;
        }
    }
    runs[last].next = 0;
}

static void remove_run(Run *run) {
    runs[run->previous].next = run->next;
    runs[run->next].previous = run->previous;
    run->number = run->length = 0;
}

/* Each long run leaves a gap. Returns the score. */
static int explode_long_runs(void) {
    int score = 0;
    for (int i = 0; i < long_run_count; i++) {
        Run *run = &runs[long_runs[i]];
        score += run->number * run->length;
        before_gap[gap_count++] = run->previous;
        remove_run(run);
    }
    long_run_count = 0;
    return score;
}

/* The run before each gap takes in the equal marbles that slide up to it, and may become long.
 * Two gaps side by side list it twice. That does no harm: a removed run scores 0. */
static void close_gaps(void) {
    for (int i = 0; i < gap_count; i++) {
        Run *inner = &runs[before_gap[i]];
        while (inner->number != 0 && runs[inner->next].number == inner->number) {
            inner->length += runs[inner->next].length;
            remove_run(&runs[inner->next]);
        }
        if (inner->length >= EXPLODES_AT) long_runs[long_run_count++] = before_gap[i];
    }
    gap_count = 0;
}

/* The number of cells, N*N - 1, is even, so the last pair never fits only halfway. */
static void regroup(void) {
    int cell = 0, last_cell = side * side - 1;
    for (int run = runs[0].next; run != 0 && cell < last_cell; run = runs[run].next) {
        line[++cell] = runs[run].length;
        line[++cell] = runs[run].number;
    }
    line_end = cell;
}

static void read_board(void) {
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++) {
            int cell = cell_at[row][column];
            if (cell != 0) line[cell] = read_int("a cell", 0, 3);
            else if (read_number() != 0) refuse("the centre must be 0");
        }
    line_end = side * side - 1;
}

int main(int argc, char *argv[]) {
    if (argc > 1) {
        fprintf(stderr, "usage: %s < input\ninput: " FORMAT "\n", argv[0]);
        return 2;
    }
    side = read_int("N", 3, MAX_SIDE);
    if (side % 2 == 0) refuse("N must be odd");
    int spells = read_int("M", 0, MAX_SPELLS), score = 0;
    number_cells();
    read_board();
    for (; spells > 0; spells--) {
        int direction = read_int("spell direction", UP, RIGHT);
        int distance = read_int("spell distance", 1, side / 2);
        throw_ice(direction, distance);
        slide_into_runs();
        while (long_run_count > 0) {
            score += explode_long_runs();
            close_gaps();
        }
        regroup();
    }
    return print_answer(score);
}

/* The input reader, the same in every program. On a judge, scanf is enough; this
 * one also says what is wrong with input that was typed or copied by hand. */

enum { LONGEST_WORD = 40, CTRL_Z = 26, NOT_TEXT = 127 };
static char word[LONGEST_WORD + sizeof "..."];
static unsigned long line_number = 1;

/* Returns a space for each invisible character that a web page or Notepad adds. */
static int read_byte(void) {
    int byte = getchar();
    if (byte == 0xC2 && getchar() == 0xA0) return ' ';                      /* no-break */
    if (byte == 0xE2 && getchar() == 0x80 && getchar() == 0x8B) return ' '; /* zero-width */
    if (byte == 0xEF && getchar() == 0xBB && getchar() == 0xBF) return ' '; /* byte order mark */
    return byte;
}

/* Returns "" at the end of the input. A word that is too long ends in "...", which
 * makes every caller reject it. */
static const char *read_word(void) {
    static int next = ' ';
    while (isspace(next)) {
        int blank = next;
        next = read_byte();
        if (blank == '\n' || (blank == '\r' && next != '\n')) line_number++;
    }
    int length = 0;
    for (; next != EOF && !isspace(next) && length < LONGEST_WORD; next = read_byte()) {
        if (next == CTRL_Z && length > 0) break; /* old Windows files end with this byte */
        word[length++] = (char)(next > ' ' && next < NOT_TEXT ? next : NOT_TEXT);
    }
    word[length] = '\0';
    if (length == LONGEST_WORD) memcpy(word + length, "...", sizeof "...");
    return word;
}

/* Returns a number outside every range if the word is not an integer. */
static long read_number(void) {
    char *end;
    long number = strtol(read_word(), &end, 10);
    return end != word && *end == '\0' ? number : LONG_MIN;
}

static int read_int(const char *name, int low, int high) {
    long number = read_number();
    if (number < low || number > high) {
        char wanted[80];
        snprintf(wanted, sizeof wanted, "%s must be %d to %d", name, low, high);
        refuse(wanted);
    }
    return (int)number;
}

static void refuse(const char *wanted) {
    fprintf(stderr, PROGRAM ": line %lu: %s, found ", line_number, wanted);
    if (word[0] == '\0') fputs("the end of the input\n", stderr);
    else if (!strchr(word, NOT_TEXT)) fprintf(stderr, "\"%s\"\n", word);
    else fputs("bytes that are not plain text (UTF-16? a typographic minus?)\n", stderr);
    exit(1);
}

/* Only the Makefile defines this: a judge's sandbox may forbid isatty, and may count a
 * warning as output. At a terminal, looking for more input would wait for Ctrl-D. */
#ifdef WARN_OF_EXTRA_DATA
#include <unistd.h>
#define HAS_EXTRA_DATA (!isatty(0) && read_word()[0] != '\0')
#else
#define HAS_EXTRA_DATA false
#endif

/* Returns the exit status. */
static int print_answer(int answer) {
    if (printf("%d\n", answer) < 0 || fflush(stdout) != 0) {
        perror(PROGRAM ": cannot write the answer");
        return 1;
    }
    if (HAS_EXTRA_DATA)
        fprintf(stderr, PROGRAM ": line %lu: warning: data after the last value\n", line_number);
    return 0;
}
