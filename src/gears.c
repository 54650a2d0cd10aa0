/* Gears: Baekjoon 14891. MIT licence.
 *
 * Four gears of eight teeth stand in a row. A move turns one gear by a tooth. A
 * turning gear drives its neighbour the opposite way if their touching teeth differ.
 *
 * Input:  four gears, each eight digits clockwise from 12 o'clock (0 north, 1 south);
 *         K; then K moves "gear direction" (1 clockwise, -1 anticlockwise).
 * Output: the sum of 1, 2, 4, 8 for gears 1 to 4 that end with south at 12 o'clock.
 * Idea:   decide every gear's direction first, and only then turn. No tooth ever
 *         moves: a gear just remembers which one is on top.
 * Cost:   O(K) time, constant memory.
 */
#include <ctype.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PROGRAM "gears"
#define FORMAT "four gears of eight digits (0 or 1), K, then K moves \"gear direction\""

static const char *read_word(void);
static long read_number(void);
static int read_int(const char *name, int low, int high);
static void refuse(const char *wanted);
static int print_answer(int answer);

enum { GEARS = 4, TEETH = 8, MAX_MOVES = 1000000 };
enum { TWELVE_OCLOCK = 0, THREE_OCLOCK = 2, NINE_OCLOCK = 6 };

static char teeth[GEARS][TEETH];
static int top[GEARS]; /* the tooth now at 12 o'clock, always 0 to 7 */

static bool is_south(int gear, int position) {
    return teeth[gear][(top[gear] + position) % TEETH] == '1';
}

static bool touching_teeth_differ(int left, int right) {
    return is_south(left, THREE_OCLOCK) != is_south(right, NINE_OCLOCK);
}

/* A clockwise turn brings the previous tooth to the top. */
static void turn(int gear, int direction) {
    top[gear] = (top[gear] - direction + TEETH) % TEETH;
}

static void make_move(int named, int direction) {
    int directions[GEARS] = {0}; /* 0: stays still */
    directions[named] = direction;
    for (int gear = named; gear > 0 && touching_teeth_differ(gear - 1, gear); gear--)
        directions[gear - 1] = -directions[gear];
    for (int gear = named; gear < GEARS - 1 && touching_teeth_differ(gear, gear + 1); gear++)
        directions[gear + 1] = -directions[gear];

    /* Turning any sooner would change teeth that were still to be compared. */
    for (int gear = 0; gear < GEARS; gear++) turn(gear, directions[gear]);
}

static int score(void) {
    int sum = 0;
    for (int gear = 0; gear < GEARS; gear++)
        if (is_south(gear, TWELVE_OCLOCK)) sum += 1 << gear;
    return sum;
}

int main(int argc, char *argv[]) {
    if (argc > 1) {
        fprintf(stderr, "usage: %s < input\ninput: " FORMAT "\n", argv[0]);
        return 2;
    }
    for (int gear = 0; gear < GEARS; gear++) {
        const char *digits = read_word();
        if (strlen(digits) != TEETH || strspn(digits, "01") != TEETH)
            refuse("a gear must be eight digits, each 0 or 1");
        memcpy(teeth[gear], digits, TEETH);
    }
    for (int moves = read_int("K", 0, MAX_MOVES); moves > 0; moves--) {
        int gear = read_int("gear number", 1, GEARS) - 1;
        long direction = read_number();
        if (direction != 1 && direction != -1) refuse("direction must be 1 or -1");
        make_move(gear, (int)direction);
    }
    return print_answer(score());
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
