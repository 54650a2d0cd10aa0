/* Blizzard's cell numbers by formula, for its generator and its wrong.c. The program and
 * the reference each walk the spiral in their own way. */
#include <stdlib.h>

/* down and right count from the centre. Ring k ends in cell (2k + 1)^2 - 1, at its top left. */
static int cell_at(int down, int right) {
    int ring = abs(down) > abs(right) ? abs(down) : abs(right);
    int corner = (2 * ring + 1) * (2 * ring + 1) - 1, walk = 2 * ring + down + right;
    return down <= right ? corner - walk : corner - (8 * ring - walk);
}

/* direction: 1 up, 2 down, 3 left, 4 right. */
static int cell_towards(int direction, int steps) {
    int offset = direction % 2 ? -steps : steps;
    return direction <= 2 ? cell_at(offset, 0) : cell_at(0, offset);
}
