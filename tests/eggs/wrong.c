/* Eggs, with the mistake that the arguments name. */
#include "../lib/wrong.h"
#include "switches.h"

static int eggs, best, life[8], first_life[8], weight[8], times_struck[8];
static int running_count; /* of broken eggs, as kept by adding to it after each strike */
static bool had_turn[8], seen[9][256];

static bool counts_as_broken(int egg) {
    if (life[egg] > 0) return life[egg] == 1 && breaks("one-is-whole");
    return !breaks(life[egg] == 0 ? "zero-is-broken" : "below-zero-is-broken");
}

static int count_broken(void) {
    int broken = 0;
    for (int egg = 0; egg < eggs; egg++) broken += counts_as_broken(egg);
    return breaks("running-count") || breaks("undo-the-count") ? running_count : broken;
}

static void record(void) {
    if (breaks("keep-the-best") || count_broken() > best) best = count_broken();
}

static bool may_strike(int held, int target) {
    if (target == held) return breaks("no-egg-strikes-itself");
    if (life[target] == 0 && breaks("zero-cannot-be-struck")) return true;
    if (life[target] <= 0) return breaks("broken-egg-is-no-target");
    if (breaks(target < held ? "strike-to-the-left" : "strike-to-the-right")) return false;
    if (breaks("strike-at-any-distance") && abs(target - held) > 1) return false;
    if (target == 0 && breaks("first-egg-is-a-target")) return false;
    if (target == eggs - 1 && breaks("last-egg-is-a-target")) return false;
    if (times_struck[target] > 0 && breaks("egg-is-struck-again")) return false;
    if (times_struck[target] > 2 && breaks("all-may-strike-one-egg")) return false;
    for (int twin = 0; breaks("equal-eggs-differ") && twin < target; twin++)
        if (twin != held && life[twin] == life[target] && weight[twin] == weight[target])
            return false;
    return life[held] <= weight[target] || life[target] <= weight[held] ||
           !breaks("harmless-strikes-count");
}

/* A greedy solution takes only the first target with the highest appeal. */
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

/* Shortcuts of the search. The first two are correct, but change what other mistakes do. */
static bool stops_early(int turn) {
    if (breaks("stops-at-one-whole") && count_broken() >= eggs - 1) return true;
    if (breaks("stops-at-just-one") && count_broken() == eggs - 1) return true;
    if (breaks("last-egg-may-break-early") && life[eggs - 1] <= 0) return true;
    if (breaks("one-strike-breaks-two"))
        return count_broken() + eggs - turn + breaks("strict-bound") <= best;
    if (breaks("all-can-break")) return best > 0 && best == eggs - 1;
    if (!breaks("durability-is-state")) return false;
    int broken_set = 0;
    for (int egg = 0; egg < eggs; egg++) broken_set |= (life[egg] <= 0) << egg;
    bool again = seen[turn][broken_set];
    seen[turn][broken_set] = true;
    return again;
}

static void take_turn(int turn);
static void hold(int held, int turn);

/* Strikes, plays on, and undoes the strike. Returns false if no further target is tried. */
static bool try_strike(int held, int target, int turn) {
    int held_life = life[held], target_life = life[target], count = running_count;
    bool own = breaks("lose-the-others-weight"), both = !breaks("held-egg-is-hurt-too");
    int damage = weight[own ? target : held], recoil = both ? weight[own ? held : target] : 0;
    if (breaks("damage-adds-up")) life[target] = first_life[target];
    life[target] -= damage;
    if (life[target] > 0 || !breaks("both-can-break")) life[held] -= recoil;
    int broke = counts_as_broken(held) + counts_as_broken(target);
    running_count += broke == 2 && breaks("counts-one-of-two") ? 1 : broke;
    bool forgets = breaks("undo-before-returning") && count_broken() >= eggs - 1;
    times_struck[target]++;
    take_turn(turn + 1);
    if (breaks("one-strike-a-turn") && times_struck[target] == 1) hold(held, turn);
    times_struck[target]--;
    if (forgets) return false;
    if (!breaks("undo-the-count")) running_count = count;

    bool adds = breaks("undo-by-adding"), swaps = breaks("undo-the-same-weights");
    if (breaks("broken-flag-stays") && life[held] <= 0) life[held] = -9999;
    if (breaks("broken-flag-stays") && life[target] <= 0) life[target] = -9999;
    if (breaks("undo-from-the-input")) {
        held_life = first_life[held];
        target_life = first_life[target];
    }
    if (!breaks("undo-the-held-egg"))
        life[held] = swaps ? life[held] + damage : adds ? life[held] + recoil : held_life;
    if (!breaks("undo-the-target") && (life[target] > 0 || !breaks("undo-a-broken-target")))
        life[target] = swaps ? life[target] + recoil : adds ? life[target] + damage : target_life;
    return !breaks("try-every-target");
}

static void hold(int held, int turn) {
    bool whole = life[held] > 0 || breaks("broken-egg-cannot-strike") ||
                 (life[held] == 0 && breaks("zero-cannot-strike"));
    bool passes = breaks("whole-egg-must-strike"), struck = false;
    if (!whole && breaks("broken-egg-passes-the-turn")) {
        if (!breaks("without-counting")) record();
        return;
    }
    bool one_is_left = breaks("passes-at-one-whole") && count_broken() == eggs - 1;
    if (breaks("plays-on-after-passing") && (life[held] <= 0 || one_is_left)) take_turn(turn + 1);
    for (int target = 0; whole && target < eggs; target++) {
        bool broken = target != held && life[target] <= 0;
        if (broken && breaks("look-past-a-broken-egg")) break;
        if ((broken || life[held] <= 0) && breaks("passes-at-a-broken-egg")) passes = true;
        if (breaks("flag-reset-in-the-loop")) struck = false;
        if (!may_strike(held, target) || greed_passes_over(held, target)) continue;
        struck = true;
        if (!try_strike(held, target, turn)) return;
    }
    if (whole && !struck && breaks("ends-at-no-target")) {
        record();
        return;
    }
    if (whole && !struck && breaks("nothing-left-to-strike")) return;
    if (whole && !struck && breaks("nothing-left-in-mid-row") && turn < eggs - 1) return;
    if (!struck || passes) take_turn(turn + 1);
}

static void take_turn(int turn) {
    static long calls; /* too many stand for a search that is too slow */
    crash_if(++calls > 5000000 && (calls > 20000000 || breaks("none-of-eight-can-break")));
    bool ends = stops_early(turn) || turn >= eggs - breaks("last-egg-strikes");
    if (ends || breaks("records-every-call")) record();
    for (int held = 0; !ends && held < eggs; held++) {
        if (had_turn[held] || (held != turn && !breaks("turns-go-left-to-right"))) continue;
        int count = running_count;
        had_turn[held] = true;
        hold(held, turn);
        if (breaks("count-is-a-parameter")) running_count = count;
        had_turn[held] = false;
    }
}

int main(int argc, char *argv[]) {
    if (argc < 1) return 2;
    take_switches(argv, known_switches);
    eggs = scan();
    crash_if(eggs < 1 || eggs > 8 || (breaks("one-egg-alone") && eggs == 1));
    crash_if(breaks("room-for-seven") && eggs == 8);
    if (breaks("eight-eggs") && eggs == 8) eggs--;
    for (int egg = 0; egg < eggs; egg++) {
        int modulus = breaks("values-reach-300") ? 256 : 301;
        int first = scan() % modulus, second = scan() % modulus;
        first_life[egg] = life[egg] = breaks("durability-comes-first") ? second : first;
        weight[egg] = breaks("durability-comes-first") ? first : second;
    }
    best = setting("best", breaks("nothing-may-break"));
    take_turn(breaks("first-egg-strikes"));
    if (breaks("all-eight-can-break") && best == 8) best--;
    printf("%d\n", best ? best : setting("instead-of-0", 0));
    return 0;
}
