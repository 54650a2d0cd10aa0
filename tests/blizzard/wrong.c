/* Blizzard, with the mistake that the argument names. */
#include "../lib/wrong.h"
#include "../lib/spiral.h"

enum { ROOM = 2 * 49 * 49 + 8 };

static int side, cells, score, line[ROOM]; /* line[0] is cell 1; zeros follow the marbles */

static int run_at(int first) {
    int length = 1;
    while (line[first] && line[first + length] == line[first]) length++;
    return length;
}

static bool any_long_run(int first) {
    while (first < cells && run_at(first) < 4) first++;
    return first < cells;
}

static void throw_ice(int direction, int distance) {
    if (breaks("up-is-1-down-is-2") && direction <= 2) direction = 3 - direction;
    if (breaks("left-is-3-right-is-4") && direction >= 3) direction = 7 - direction;
    if (breaks("ice-reaches-its-distance")) distance--;
    if (breaks("ice-stops-at-its-distance") && distance < side / 2) distance++;
    if (breaks("ice-reaches-the-edge") && distance == 24) distance--;
    for (int step = breaks("ice-hits-every-cell") ? distance : 1; step <= distance; step++) {
        int hit = cell_towards(direction, step) - 1;
        if (breaks("ice-hits-all-at-once")) hit += step - 1;
        crash_if(breaks("ice-may-miss") && line[0] && !line[hit]);
        if (breaks("ice-just-misses") && hit > 0 && !line[hit]) line[hit - 1] = 0;
        if (breaks("ice-hits-the-end") && !line[hit + 1]) continue;
        if (breaks("ice-scores-nothing")) score += line[hit];
        line[hit] = 0;
    }
}

static void slide(bool leaves_copies) {
    int count = 0, end = cells + 2, gap = 0;
    if (breaks("first-cell-is-refilled") && !line[0]) memset(line, 0, sizeof line);
    while (end > 0 && !line[end - 1]) end--;
    if (breaks("last-cell-slides") && end == cells) end--;
    for (int i = 0; i < end; i++) {
        gap = line[i] ? 0 : gap + 1;
        if (line[i] || (breaks("wide-gaps-close") && gap > 1)) line[count++] = line[i];
    }
    while (!leaves_copies && count < end) line[count++] = 0;
}

/* Takes along the matching marbles beyond a gap that opened in this same round. */
static void absorb_across_gap(int first) {
    int i = first - 1;
    while (i >= 0 && !line[i]) i--;
    for (; i >= 0 && line[i] == line[first]; line[i--] = 0) score += line[first];
}

static bool explode(void) {
    int least = breaks("three-do-not-explode") ? 3 : breaks("four-explode") ? 5 : 4;
    bool exploded = false;
    for (int i = 0, length; i < cells; i += length) {
        length = run_at(i);
        if (length < least || (breaks("first-run-explodes") && i == 0)) continue;
        if (breaks("last-run-explodes") && !line[i + length]) continue;
        if (breaks("outer-runs-are-not-first") && any_long_run(i + length)) continue;
        if (breaks("exploding-run-joins-nothing")) absorb_across_gap(i);
        if (breaks("whole-run-explodes")) length = 4;
        if (breaks("three-runs-can-join") && length > 6) length = 6;
        score += breaks("marbles-score-their-number") ? length : length * line[i];
        memset(line + i, 0, (size_t)length * sizeof *line);
        exploded = true;
        if (breaks("runs-explode-together")) break;
        if (breaks("neighbours-both-explode")) length++;
    }
    return exploded;
}

static void regroup(void) {
    static int made[ROOM];
    int count = 0, room = cells;
    if (!breaks("regrouping-starts-clean")) memset(made, 0, sizeof made);
    for (int i = breaks("first-run-regroups") ? run_at(0) : 0; i < cells; i += run_at(i)) {
        if (!line[i] && !breaks("empty-cells-make-no-pair")) continue;
        if (breaks("last-run-regroups") && !line[i + run_at(i)]) continue;
        bool swapped = breaks("length-comes-first");
        made[count++] = swapped ? line[i] : run_at(i);
        made[count++] = swapped ? run_at(i) : line[i];
        if (!line[i]) break;
        if (breaks("last-run-keeps-its-length") && !line[i + run_at(i)]) made[count - 2] = 1;
    }
    if (breaks("lone-marble-regroups") && !line[1]) count = made[0] = made[1] = 0;
    if (breaks("empty-line-stays-empty") && !line[0]) made[count++] = 1;
    crash_if(breaks("regrouping-overflows") && count > cells + 1);
    crash_if(breaks("largest-board-doubles") && count > 4096);
    if (breaks("last-marble-fits")) room--;
    if (breaks("last-pair-fits")) room -= 2;
    if (breaks("extra-marble-is-lost")) room++;
    if (breaks("extra-pair-is-lost")) room += 2;
    if (breaks("shorter-line-leaves-nothing") && count < room) room = count;
    else memset(line, 0, sizeof line);
    memcpy(line, made, (size_t)room * sizeof *line);
}

static void cast(int direction, int distance) {
    if (breaks("score-adds-up")) score = 0;
    bool had_marbles = line[0];
    throw_ice(direction, distance);
    crash_if(breaks("ice-takes-the-last-marble") && had_marbles && !line[0] && !line[1]);
    if (!breaks("slide-before-exploding")) slide(breaks("sliding-leaves-no-copy"));
    for (int round = 1; explode(); round++) {
        slide(false);
        crash_if(breaks("everything-explodes") && !line[0]);
        if (breaks("explosions-repeat") || (breaks("longest-chain") && round == 100)) break;
    }
    regroup();
}

int main(int argc, char *argv[]) {
    broken_rule = argc > 1 ? argv[1] : NULL;
    side = scan();
    cells = side * side - 1;
    int spells = scan(), rings = side / 2;
    for (int down = -rings; down <= rings; down++)
        for (int right = -rings; right <= rings; right++) {
            int marble = scan();
            if (breaks("spiral-ends-along-the-top") && down == -rings && right < rings) continue;
            int cell = cell_at(breaks("spiral-turns-down") ? -down : down, right);
            if (marble) line[cell - 1] = marble;
        }
    crash_if(breaks("board-may-be-empty") && !line[0]);
    if (breaks("largest-last-cell-counts")) line[49 * 49 - 2] = 0;
    if (breaks("hundred-spells") && spells == 100) spells--;
    while (spells-- > 0) {
        int direction = scan();
        cast(direction, scan());
    }
    printf("%d\n", score);
    return 0;
}
