/* What the generators share: their arguments, and random numbers that are the same
 * on every platform. C leaves the order of a call's arguments and of most operands open,
 * so never draw two numbers in one expression unless ?:, && or || orders them. */
#include "standard.h"
#include <stdint.h>

static uint64_t random_state;
static int progress; /* through the rounds, in thousandths */

/* SplitMix64, by Steele, Lea and Flood. */
static uint64_t random_bits(void) {
    uint64_t bits = random_state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

static int between(int low, int high) {
    return low + (int)(random_bits() % (uint64_t)(high - low + 1));
}

static bool one_in(int count) {
    return between(1, count) == 1;
}

/* A size that stays small for long, and is at its limit for the last tenth of the rounds. */
static int growing(int low, int high) {
    if (progress >= 900) return high;
    return low + (high - low) * (progress * progress / 900 * progress / 900) / 900;
}

static void start(int argc, char *argv[]) {
    uint64_t values[] = {0, 1, 1}; /* SEED, ROUND, ROUNDS */
    bool valid = argc == 2 || argc == 4;
    for (int i = 1; valid && i < argc; i++) {
        valid = argv[i][0] && !argv[i][strspn(argv[i], "0123456789")];
        values[i - 1] = strtoull(argv[i], NULL, 10);
    }
    if (!valid || values[1] < 1 || values[1] > values[2]) {
        fprintf(stderr, "usage: %s SEED [ROUND ROUNDS]\n", argv[0]);
        exit(2);
    }
    random_state = values[0];
    random_state = random_bits() + values[1];
    progress = (int)(values[1] * 1000 / values[2]);
}
