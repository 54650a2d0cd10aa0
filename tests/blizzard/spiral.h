/* Blizzard's cell numbers by formula, for its generator and its wrong.c. The program and
 * the reference each walk the spiral in their own way. */

/* One step in each direction: 1 up, 2 down, 3 left, 4 right. */
static const int step_down[] = {0, -1, 1, 0, 0}, step_right[] = {0, 0, 0, -1, 1};

/* down and right count from the centre. Ring k ends in cell (2k + 1)^2 - 1, at its top left. */
static int cell_at(int down, int right) {
    int ring = abs(down) > abs(right) ? abs(down) : abs(right);
    int corner = (2 * ring + 1) * (2 * ring + 1) - 1, walk = 2 * ring + down + right;
    return down <= right ? corner - walk : corner - (8 * ring - walk);
}
