/* Eggs, with the mistake that the argument names. */
#include "../lib/wrong.h"

static int eggs, best, life[8], first_life[8], weight[8], times_struck[8];
static bool had_turn[8], seen[9][256];

static int count_broken(void) {
    int highest = breaks("zero-is-broken") ? -1 : breaks("one-is-whole") ? 1 : 0, broken = 0;
    for (int egg = 0; egg < eggs; egg++) broken += life[egg] <= highest;
    return broken;
}

static bool may_strike(int held, int target) {
    if (target == held) return breaks("no-egg-strikes-itself");
    if (life[target] == 0 && breaks("zero-cannot-be-struck")) return true;
    if (life[target] <= 0) return breaks("broken-egg-is-no-target");
    if (breaks(target < held ? "strike-to-the-left" : "strike-to-the-right")) return false;
    if (breaks("strike-at-any-distance") && abs(target - held) > 1) return false;
    if (breaks("first-egg-is-a-target") && target == 0) return false;
    if (breaks("last-egg-is-a-target") && target == eggs - 1) return false;
    if (breaks("egg-is-struck-again") && times_struck[target] > 0) return false;
    if (breaks("all-may-strike-one-egg") && times_struck[target] > 2) return false;
    for (int twin = 0; breaks("equal-eggs-differ") && twin < target; twin++)
        if (twin != held && life[twin] == life[target] && weight[twin] == weight[target])
            return false;
    if (breaks("harmless-strikes-count"))
        return life[held] <= weight[target] || life[target] <= weight[held];
    return true;
}

/* The greedy take only the first target of the highest appeal. */
static int appeal(int held, int target) {
    if (breaks("weakest-is-not-best")) return -life[target];
    return (life[held] <= weight[target]) + (life[target] <= weight[held]);
}

static bool greed_passes_over(int held, int target) {
    if (!breaks("greedy-is-not-best") && !breaks("weakest-is-not-best")) return false;
    for (int other = 0; other < eggs; other++)
        if (may_strike(held, other) &&
            appeal(held, other) + (other < target) > appeal(held, target))
            return true;
    return false;
}

static void strike(int held, int target) {
    bool own = breaks("lose-the-others-weight");
    if (breaks("damage-adds-up")) life[target] = first_life[target];
    life[target] -= weight[own ? target : held];
    if (breaks("held-egg-is-hurt-too") || (breaks("both-can-break") && life[target] <= 0)) return;
    life[held] -= weight[own ? held : target];
}

/* Shortcuts that look sound and are not. */
static bool gives_up(int turn) {
    if (breaks("one-strike-breaks-two")) return count_broken() + eggs - turn <= best;
    if (breaks("all-can-break")) return best > 0 && best == eggs - 1;
    if (!breaks("durability-is-state")) return false;
    int broken_set = 0;
    for (int egg = 0; egg < eggs; egg++) broken_set |= (life[egg] <= 0) << egg;
    bool again = seen[turn][broken_set];
    seen[turn][broken_set] = true;
    return again;
}

static void take_turn(int turn);

static void hold(int held, int turn) {
    bool whole = life[held] > 0 || breaks("broken-egg-cannot-strike") ||
                 (life[held] == 0 && breaks("zero-cannot-strike"));
    if (!whole && breaks("broken-egg-passes-the-turn")) {
        if (count_broken() > best) best = count_broken();
        return;
    }
    bool struck = false;
    for (int target = 0; whole && target < eggs; target++) {
        if (!may_strike(held, target) || greed_passes_over(held, target)) continue;
        int held_life = life[held], target_life = life[target];
        struck = true;
        strike(held, target);
        times_struck[target]++;
        take_turn(turn + 1);
        if (breaks("one-strike-a-turn") && times_struck[target] == 1) hold(held, turn);
        times_struck[target]--;
        if (breaks("undo-before-returning") && count_broken() >= eggs - 1) return;
        if (!breaks("undo-the-held-egg")) life[held] = held_life;
        if (!breaks("undo-a-broken-target") || life[target] > 0) life[target] = target_life;
    }
    if (whole && !struck && breaks("nothing-left-to-strike")) return;
    if (whole && !struck && breaks("nothing-left-in-mid-row") && turn < eggs - 1) return;
    if (!struck || breaks("whole-egg-must-strike")) take_turn(turn + 1);
}

static void take_turn(int turn) {
    if (gives_up(turn)) return;
    bool ends_early = breaks("last-egg-may-break-early") && life[eggs - 1] <= 0;
    if (ends_early || turn == eggs - breaks("last-egg-strikes")) {
        if (count_broken() > best || breaks("keep-the-best")) best = count_broken();
        return;
    }
    for (int held = 0; held < eggs; held++) {
        if (breaks("turns-go-left-to-right") ? had_turn[held] : held != turn) continue;
        had_turn[held] = true;
        hold(held, turn);
        had_turn[held] = false;
    }
}

int main(int argc, char *argv[]) {
    broken_rule = argc > 1 ? argv[1] : NULL;
    eggs = scan();
    crash_if(breaks("one-egg-alone") && eggs == 1);
    if (breaks("eight-eggs") && eggs == 8) eggs--;
    for (int egg = 0; egg < eggs; egg++) {
        int modulus = breaks("values-reach-300") ? 256 : 301;
        int first = scan() % modulus, second = scan() % modulus;
        first_life[egg] = life[egg] = breaks("durability-comes-first") ? second : first;
        weight[egg] = breaks("durability-comes-first") ? first : second;
    }
    best = breaks("nothing-may-break");
    take_turn(breaks("first-egg-strikes"));
    if (breaks("all-eight-can-break") && best == 8) best--;
    printf("%d\n", best);
    return 0;
}
