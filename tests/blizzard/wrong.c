/* Blizzard, with the mistake that the arguments name. */
#include "../lib/wrong.h"
#include "spiral.h"
#include "switches.h"

enum { ROOM = 4 * 49 * 49 };

static int side, cells, score, after_ice[ROOM], line[ROOM]; /* line[0] is cell 1 */
static int first_length;                                    /* of the line, before any spell */
static int spare_cells;  /* the empty cells after the line, but for those that the ice hit */
static int zeros_left;   /* empty cells that regroup as if they were a run */
static bool sees_a_join; /* equal marbles meet in this round, as far as the mistake can tell */

static int line_length(void) {
    int length = 0;
    while (line[length]) length++;
    return length;
}

/* Returns -1 if there is none. */
static int last_marble_before(int cell) {
    int last = cell - 1;
    while (last >= 0 && !line[last]) last--;
    return last;
}

static int run_at(int first) {
    int length = 1;
    while (line[first] && line[first + length] == line[first]) length++;
    return length;
}

static bool any_long_run(int first) {
    return first < cells && (run_at(first) >= 4 || any_long_run(first + 1));
}

static bool last_run_is_long(void) {
    int length = line_length();
    return length >= 4 && run_at(length - 4) == 4;
}

/* Returns an index into line. */
static int place_of(int down, int right) {
    if (breaks("spiral-turns-down")) down = -down;
    if (breaks("spiral-starts-left")) right = -right;
    int cell = breaks("rows-come-first") ? cell_at(right, down) : cell_at(down, right);
    return breaks("spiral-starts-inside") ? side * side - 1 - cell : cell - 1;
}

static int ice_cell(int direction, int step) {
    int down = step * step_down[direction], right = step * step_right[direction];
    return breaks("ice-too") ? place_of(down, right) : cell_at(down, right) - 1;
}

/* Returns where the ice really goes for a direction of the input. */
static int misread(int direction) {
    static const char *const ways[] = {"", "up", "down", "left", "right"};
    static const char *const names[] = {"", "up-goes", "down-goes", "left-goes", "right-goes"};
    static const int like_the_spiral[] = {0, 3, 2, 4, 1};
    if (breaks("directions-follow-the-input")) return like_the_spiral[direction];
    const char *way = switch_value(names[direction]);
    if (!way) return direction;
    crash_if(strcmp(way, "off-the-table") == 0);
    for (int other = 1; other <= 4; other++)
        if (strcmp(way, ways[other]) == 0) return other;
    fprintf(stderr, "unknown direction \"%s\"\n", way);
    exit(2);
}

static void throw_ice(int direction, int distance) {
    int marbles = line_length();
    spare_cells = cells - marbles;
    if (breaks("up-is-1-down-is-2") && direction <= 2) direction = 3 - direction;
    if (breaks("left-is-3-right-is-4") && direction >= 3) direction = 7 - direction;
    direction = misread(direction);
    if (breaks("ice-reaches-its-distance")) distance--;
    if (breaks("ice-stops-at-its-distance") && distance < side / 2) distance++;
    if (breaks("ice-reaches-the-edge") && distance == 24) distance--;
    if (breaks("stops-at-a-far-miss") && !line[ice_cell(direction, distance)]) return;
    for (int step = breaks("ice-hits-every-cell") ? distance : 1; step <= distance; step++) {
        int hit = ice_cell(direction, step) + setting("ice-hits-the-right-cell", 0);
        if (hit < 0) continue;
        if (breaks("ice-hits-all-at-once")) hit += step - 1;
        bool misses = hit >= marbles && marbles >= setting("from-length", 1);
        crash_if(misses &&
                 (breaks("ice-may-miss") || (hit == marbles && breaks("reads-one-past"))));
        if (misses && marbles > 0 && breaks("a-miss-takes-the-last")) line[--marbles] = 0;
        if (breaks("ice-just-misses") && hit > 0 && !line[hit]) line[hit - 1] = 0;
        if (breaks("ice-hits-the-end") && !line[hit + 1]) continue;
        if (breaks("checks-before-shifting") && hit >= marbles - (step - 1)) continue;
        if (hit >= marbles) spare_cells--;
        if (breaks("ice-hits-new-marbles") && hit >= first_length) continue;
        if (breaks("ice-scores-nothing")) score += line[hit];
        line[hit] = 0;
    }
}

static void slide(bool leaves_copies) {
    if (breaks("first-cell-is-refilled") && !line[0]) memset(line, 0, sizeof line);
    int count = 0, end = last_marble_before(cells) + 1, gap = 0;
    if (breaks("last-cell-slides") && end == cells) end--;
    for (int i = 0; i < end; i++) {
        gap = line[i] ? 0 : gap + 1;
        bool stays = breaks("one-step-a-slide") ? count < i : breaks("wide-gaps-close") && gap > 1;
        if (line[i] || stays) line[count++] = line[i];
    }
    while (!leaves_copies && count < end) line[count++] = 0;
}

/* Takes along the matching marbles beyond a gap that opened in this same round. */
static void absorb_across_gap(int first) {
    int i = last_marble_before(first);
    for (; i >= 0 && line[i] == line[first]; line[i--] = 0) score += line[first];
}

/* Compares the marbles on the two sides of a run that explodes. */
static void look_for_a_join(int first, int length, bool is_first_gap) {
    int inner = breaks("any-gap-can-join") ? first - 1 : last_marble_before(first);
    bool joins = inner >= 0 && line[inner] && line[inner] == line[first + length];
    if (is_first_gap || breaks("last-gap-decides")) sees_a_join = joins;
    else if (joins && !breaks("first-gap-decides")) sees_a_join = true;
}

/* Moving the later cells over a run erases only as many marbles as there are such cells. */
static void score_what_stays(int first, int length) {
    int later_cells = cells - first - length;
    while (later_cells > 0 && (length -= later_cells) >= 4) score += line[first] * length;
}

static bool explode(bool spares_last_run) {
    int least = breaks("three-do-not-explode") ? 3 : breaks("four-explode") ? 5 : 4;
    bool exploded = false;
    for (int i = 0, length; i < cells; i += length) {
        length = run_at(i);
        if (length < least || (breaks("first-run-explodes") && i == 0)) continue;
        bool is_last = !line[i + length], at_edge = i + length >= cells - 1;
        if (is_last && spares_last_run) continue;
        if (is_last && breaks("last-run-explodes") && (at_edge || !breaks("at-the-edge"))) continue;
        if (breaks("outer-runs-are-not-first") && any_long_run(i + length)) continue;
        if (breaks("exploding-run-joins-nothing")) absorb_across_gap(i);
        if (breaks("whole-run-explodes")) length = 4;
        if (breaks("three-runs-can-join") && length > 6) length = 6;
        int number = breaks("marbles-score-their-number") ? 1 : line[i];
        if (breaks("scores-the-next-number")) number = line[i + length];
        int scoring = setting("marbles-that-score", length - breaks("scores-one-short"));
        if (!is_last || !breaks("last-run-scores")) score += number * scoring;
        if (breaks("outer-run-scores-once")) score_what_stays(i, length);
        if (is_last && breaks("last-run-stays") && !(exploded && breaks("when-alone"))) continue;
        look_for_a_join(i, length, !exploded);
        int left = breaks(is_last ? "last-run-leaves-nothing" : "other-runs-too");
        memset(line + i, 0, (size_t)(length - left) * sizeof *line);
        if (is_last && breaks("clears-one-cell-early")) line[i > 0 ? i - 1 : length - 1] = 0;
        exploded = true;
        if (breaks("runs-explode-together")) break;
        if (breaks("neighbours-both-explode")) length++;
    }
    return exploded;
}

static void explode_in_rounds(void) {
    static int before[ROOM];
    int rounds = breaks("explosions-repeat") ? 1 : breaks("five-rounds") ? 4 : ROOM;
    rounds = setting("rounds", breaks("eleven-rounds")   ? 10
                               : breaks("longest-chain") ? 100
                                                         : rounds);
    int kept = breaks("last-round-stays") ? cells : breaks("one-marble-stays");
    size_t kept_size = (size_t)kept * sizeof *line;
    bool needs_a_join =
        breaks("any-gap-can-join") || breaks("first-gap-decides") || breaks("last-gap-decides");
    for (int round = 1; round <= rounds; round++) {
        int zeros = round > 1 && breaks("later-round-keeps-zeros") ? line_length() : 0;
        memcpy(before, line, kept_size);
        bool is_final = breaks("chain-survives-last-run") && last_run_is_long();
        if (!explode(breaks("last-run-waits"))) break;
        if (breaks("explosion-keeps-the-end")) line[cells - 2] = 0;
        slide(breaks("after-explosions-too"));
        if (is_final || (needs_a_join && !sees_a_join)) break;
        if (line[0]) continue;
        crash_if(breaks("everything-explodes"));
        memcpy(line, before, kept_size);
        zeros_left = zeros;
        break;
    }
    if (breaks("last-run-waits")) explode(false);
}

static void regroup(void) {
    static int made[2 * ROOM];
    int count = 0, room = cells, last_cell = side * side - 1;
    if (!breaks("regrouping-starts-clean")) memset(made, 0, sizeof made);
    for (int i = breaks("first-run-regroups") ? run_at(0) : 0; i < cells; i += run_at(i)) {
        if (!line[i] && !breaks("empty-cells-make-no-pair")) continue;
        bool is_last = !line[i + run_at(i)], swapped = breaks("length-comes-first");
        if (is_last && breaks("last-run-regroups") && run_at(i) <= setting("up-to", ROOM)) continue;
        if (is_last && run_at(i) == 3 && breaks("last-three-split")) {
            made[count++] = 2;
            made[count++] = line[i];
            i += 2;
        }
        made[count++] = swapped ? line[i] : run_at(i);
        made[count++] = swapped ? run_at(i) : line[i];
        if (!line[i] && breaks("counts-empty-cells")) made[count - 2] = cells - i;
        if (!line[i]) break;
        if (is_last && breaks("last-run-keeps-its-length")) made[count - 2] = 1;
    }
    if (breaks("empty-cells-are-marbles") && spare_cells > 0 && spare_cells < 4)
        made[count++] = spare_cells;
    if (zeros_left > 0) made[count++] = zeros_left;
    zeros_left = 0;
    bool is_lone = !line[breaks("any-lone-run") ? run_at(0) : 1];
    if (breaks("lone-marble-regroups") && is_lone) count = made[0] = made[1] = 0;
    if (breaks("empty-line-stays-empty") && !line[0]) made[count++] = 1;
    crash_if(breaks("regrouping-overflows") && count > last_cell);
    crash_if(count > (breaks("largest-board-doubles") ? 4096 : ROOM / 2));
    room -= breaks("last-marble-fits") + 2 * breaks("last-pair-fits");
    if (breaks("extra-marble-is-lost")) room = cells = last_cell + 1;
    if (breaks("extra-pair-is-lost")) room = cells = last_cell + 2;
    if (breaks("never-cuts") && count > cells) room = cells = count;
    if (breaks("over-the-old-board")) memcpy(line, after_ice, sizeof line);
    if (breaks("shorter-line-leaves-nothing") && count < room) room = count;
    else memset(line, 0, sizeof line);
    memcpy(line, made, (size_t)room * sizeof *line);
}

/* Drops the last marble if it lies on the spiral's last leg. */
static void shorten_top_row(void) {
    int last = last_marble_before(cells);
    if (last > cells - side) line[last] = 0;
}

static void cast(int direction, int distance) {
    if (breaks("score-adds-up")) score = 0;
    bool minds_empty =
        breaks("empty-after-ice") || (line[0] && breaks("ice-takes-the-last-marble"));
    throw_ice(direction, distance);
    memcpy(after_ice, line, sizeof line);
    if (breaks("top-row-read-short")) shorten_top_row();
    crash_if(minds_empty && !line[0] && !line[1]);
    if (!breaks("slide-before-exploding")) slide(breaks("sliding-leaves-no-copy"));
    explode_in_rounds();
    crash_if(breaks("needs-two-marbles") && !line[1]);
    if (breaks("keeps-the-old-board") && !line[0]) memcpy(line, after_ice, sizeof line);
    else regroup();
    if (breaks("top-row-written-short")) shorten_top_row();
}

int main(int argc, char *argv[]) {
    if (argc < 1) return 2;
    take_switches(argv, known_switches);
    side = scan();
    cells = side * side - 1 - (breaks("short-spiral") ? side - 1 : breaks("last-cell-counts"));
    int spells = scan(), rings = side / 2;
    for (int down = -rings; down <= rings; down++)
        for (int right = -rings; right <= rings; right++) {
            int marble = scan();
            if (breaks("spiral-ends-along-the-top") && down == -rings && right < rings) continue;
            if (marble && place_of(down, right) < cells) line[place_of(down, right)] = marble;
        }
    if (breaks("packs-on-reading")) slide(false);
    first_length = line_length();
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
