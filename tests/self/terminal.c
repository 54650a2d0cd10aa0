/* terminal COMMAND... < keys
 *
 * Runs a command at a pseudo-terminal, types the keys with no Ctrl-D after them, and
 * prints what the command shows. Exits as the command does, or with 125. */
#define _XOPEN_SOURCE 700
#include "../lib/standard.h"
#include <sys/wait.h>
#include <termios.h>

static void copy(int from, int to) {
    char byte;
    while (read(from, &byte, 1) == 1 && write(to, &byte, 1) == 1) continue;
}

int main(int argc, char *argv[]) {
    int master = posix_openpt(O_RDWR | O_NOCTTY), status;
    const char *name = argc < 2 || grantpt(master) || unlockpt(master) ? NULL : ptsname(master);
    int slave = name ? open(name, O_RDWR | O_NOCTTY) : -1;
    struct termios modes;
    if (slave < 0 || tcgetattr(slave, &modes)) return 125;
    modes.c_lflag &= ~(tcflag_t)ECHO;
    modes.c_oflag &= ~(tcflag_t)OPOST;
    tcsetattr(slave, TCSANOW, &modes);
    if (fork() == 0) {
        for (int file = 0; file < 3; file++) dup2(slave, file);
        execvp(argv[1], argv + 1);
        return 125;
    }
    close(slave);
    copy(0, master);
    copy(master, 1);
    return wait(&status) > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : 125;
}
