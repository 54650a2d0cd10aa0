/* terminal COMMAND... < keys
 *
 * Runs a command at a pseudo-terminal, types the keys with no Ctrl-D after them, and
 * prints what the command shows. Exits as the command does, or 128 plus its signal. */
#define _XOPEN_SOURCE 700
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

static void copy(int from, int to) {
    char byte;
    while (read(from, &byte, 1) == 1 && write(to, &byte, 1) == 1) continue;
}

static int failed(void) {
    perror("terminal");
    return 125;
}

int main(int argc, char *argv[]) {
    int master = posix_openpt(O_RDWR | O_NOCTTY), status;
    if (argc < 2 || master < 0 || grantpt(master) || unlockpt(master)) return failed();
    const char *name = ptsname(master);
    int slave = name ? open(name, O_RDWR | O_NOCTTY) : -1;
    struct termios modes;
    if (slave < 0 || tcgetattr(slave, &modes)) return failed();
    modes.c_lflag &= ~(tcflag_t)ECHO;
    modes.c_oflag &= ~(tcflag_t)OPOST;
    tcsetattr(slave, TCSANOW, &modes);

    pid_t child = fork();
    if (child == 0) {
        close(master);
        signal(SIGINT, SIG_DFL); /* a background job inherits it ignored */
        setsid();
        slave = open(name, O_RDWR); /* now as the controlling terminal, for Ctrl-C */
        for (int file = 0; file < 3; file++) dup2(slave, file);
        execvp(argv[1], argv + 1);
        return failed();
    }
    close(slave);
    copy(0, master);
    copy(master, 1);
    if (child < 0 || waitpid(child, &status, 0) < 0) return failed();
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
