/* Makes a legal gears input. Besides random play it aims at long spins, one way or there and back,
 * at chains that run the whole row, and at gears that a lone tooth makes easy to follow. */
#include "../lib/generate.h"

int main(int argc, char *argv[]) {
    start(argc, argv);
    char teeth[4][9] = {""};
    bool plain = one_in(4), meshed = one_in(2);
    for (int gear = 0; gear < 4; gear++) {
        int pole = between(0, 1);
        for (int tooth = 0; tooth < 8; tooth++)
            teeth[gear][tooth] = "01"[one_in(plain ? 8 : 2) ? !pole : pole];
        if (meshed && gear > 0) teeth[gear][6] = teeth[gear - 1][2] == '0' ? '1' : '0';
        puts(teeth[gear]);
    }

    int moves = growing(1, 100), gear = between(1, 4), direction = one_in(2) ? 1 : -1;
    bool same_gear = one_in(2), same_way = one_in(2);
    int moves_back = moves > 16 && one_in(3) ? between(moves / 4, moves * 2 / 3) : 0;
    if (moves_back) same_gear = same_way = true;
    printf("%d\n", moves);
    for (; moves > 0; moves--) {
        if (moves == moves_back) direction = -direction;
        if (!same_gear) gear = between(1, 4);
        if (!same_way && one_in(2)) direction = -direction;
        printf("%d %d\n", gear, direction);
    }
    return 0;
}
