/* Eggs: Baekjoon 16987. MIT licence.
 *
 * Each egg in a row takes one turn, from left to right. If it is whole it must strike
 * another whole egg, if there is one, and each of the two loses the other's weight
 * from its durability. An egg at 0 or below is broken.
 *
 * Input:  N; then N eggs "durability weight".
 * Output: the most eggs that can end up broken.
 * Idea:   a depth-first search that makes a strike, plays on, and undoes it. It leaves
 *         a branch when the eggs that could still break cannot beat the best so far.
 * Cost:   at worst O((N-1)^N) time, the number of sequences of strikes; O(N^2) memory.
 */
#include <ctype.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PROGRAM "eggs"
#define FORMAT "N, then N eggs \"durability weight\""

static int read_int(const char *name, int low, int high);
static void refuse(const char *wanted);
static int print_answer(int answer);

enum { MAX_EGGS = 9, MAX_VALUE = 1000000 };

static int eggs, durability[MAX_EGGS], weight[MAX_EGGS];
static int best; /* the most eggs seen broken so far */

/* worst_recoil[egg]: the most that the egg can lose by its own strike.
 * worst_damage[turn][egg]: the most that it can lose in that turn and all later ones. */
static int worst_recoil[MAX_EGGS], worst_damage[MAX_EGGS + 1][MAX_EGGS];

static bool is_broken(int egg) {
    return durability[egg] <= 0;
}

static void strike(int held, int target) {
    durability[held] -= weight[target];
    durability[target] -= weight[held];
}

static void undo_strike(int held, int target) {
    durability[held] += weight[target];
    durability[target] += weight[held];
}

static void find_worst_damage(void) {
    for (int egg = 0; egg < eggs; egg++) {
        for (int other = 0; other < eggs; other++)
            if (other != egg && weight[other] > worst_recoil[egg])
                worst_recoil[egg] = weight[other];
        for (int turn = eggs - 1; turn >= 0; turn--)
            worst_damage[turn][egg] =
                worst_damage[turn + 1][egg] + (turn == egg ? worst_recoil[egg] : weight[turn]);
    }
}

/* An upper bound. An egg that its own strike cannot break has to be struck, and each
 * turn that is left strikes only one egg. */
static int could_still_break(int turn) {
    int by_recoil = 0, by_strike = 0, strikes = eggs - turn;
    for (int egg = 0; egg < eggs; egg++) {
        if (is_broken(egg) || durability[egg] > worst_damage[turn][egg]) continue;
        if (egg >= turn && durability[egg] <= worst_recoil[egg]) by_recoil++;
        else by_strike++;
    }
    return by_recoil + (by_strike < strikes ? by_strike : strikes);
}

/* Every call records its count, because a broken egg stays broken whatever follows. So a
 * turn with no target needs no further call: all the other eggs are broken, no later turn
 * can strike, and the final count has been recorded already. */
static void take_turn(int held, int broken) {
    if (broken > best) best = broken;
    while (held < eggs && is_broken(held)) held++;  /* a broken egg loses its turn */
    if (held >= eggs) return;                       /* every egg has had its turn */
    if (broken + 2 * (eggs - held) <= best) return; /* a turn breaks at most two */
    if (broken + could_still_break(held) <= best) return;
    for (int target = 0; target < eggs; target++) {
        if (target == held || is_broken(target)) continue;
        strike(held, target);
        take_turn(held + 1, broken + is_broken(held) + is_broken(target));
        undo_strike(held, target);
    }
}

int main(int argc, char *argv[]) {
    if (argc > 1) {
        fprintf(stderr, "usage: %s < input\ninput: " FORMAT "\n", argv[0]);
        return 2;
    }
    eggs = read_int("N", 1, MAX_EGGS);
    for (int egg = 0; egg < eggs; egg++) {
        durability[egg] = read_int("durability", 1, MAX_VALUE);
        weight[egg] = read_int("weight", 1, MAX_VALUE);
    }
    find_worst_damage();
    take_turn(0, 0);
    return print_answer(best);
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
