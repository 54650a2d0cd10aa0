/* limit SECONDS STDOUT_FILE STDERR_FILE COMMAND...
 *
 * Runs a command under a limit on time and on output, then kills its process group.
 * Prints how it ended, since no exit status could tell that apart from the command's own:
 * "exit status N", "signal N, NAME", "timeout", "flood" or "cannot run: REASON".
 * Memory is not capped: Java and the sanitizers would fail to start. */
#define _XOPEN_SOURCE 700
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { FLOOD_BYTES = 32 << 20, LARGEST_FILE = 2 * FLOOD_BYTES };

static volatile sig_atomic_t interrupted;

static void on_signal(int number) {
    if (number != SIGALRM) interrupted = 1;
}

static void need(bool worked) {
    if (worked) return;
    perror("limit");
    exit(2);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Judged by size, since Java outlives SIGXFSZ. */
static bool is_full(int file) {
    struct stat facts;
    return fstat(file, &facts) == 0 && facts.st_size >= FLOOD_BYTES;
}

/* The pipe closes on a successful exec, and otherwise carries errno back. */
static pid_t launch(char *command[], int out, int err, int *error) {
    int report[2];
    need(pipe(report) == 0 && fcntl(report[1], F_SETFD, FD_CLOEXEC) == 0);
    pid_t child = fork();
    need(child >= 0);
    if (child == 0) {
        const struct rlimit size = {LARGEST_FILE, LARGEST_FILE}, no_core = {0, 0};
        setrlimit(RLIMIT_FSIZE, &size);
        setrlimit(RLIMIT_CORE, &no_core);
        close(report[0]);
        if (setpgid(0, 0) == 0 && dup2(out, 1) >= 0 && dup2(err, 2) >= 0)
            execvp(command[0], command);
        _exit(write(report[1], &errno, sizeof errno) < 0 ? 126 : 127);
    }
    close(report[1]);
    while (read(report[0], error, sizeof *error) < 0) need(errno == EINTR);
    return child;
}

int main(int argc, char *argv[]) {
    if (argc < 5) {
        fputs("usage: limit SECONDS STDOUT_FILE STDERR_FILE COMMAND...\n", stderr);
        return 2;
    }
    const int flags = O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC;
    int out = open(argv[2], flags, 0600), err = open(argv[3], flags, 0600), error = 0, status = 0;
    need(out >= 0 && err >= 0);

    /* Without SA_RESTART, each of these wakes waitpid; the timer does so every 10 ms. */
    const int signals[] = {SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    const struct sigaction action = {.sa_handler = on_signal};
    const struct itimerval tick = {{0, 10000}, {0, 10000}};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &action, NULL);

    double deadline = now() + strtod(argv[1], NULL);
    pid_t child = launch(argv + 4, out, err, &error);
    setitimer(ITIMER_REAL, &tick, NULL);
    bool ended = false;
    while (!ended && !interrupted && now() < deadline && !is_full(out) && !is_full(err))
        ended = waitpid(child, &status, 0) == child;
    bool late = now() >= deadline;
    kill(-child, SIGKILL);
    if (!ended) kill(child, SIGKILL); /* it may have left its group */
    while (!ended && waitpid(child, &status, 0) < 0) need(errno == EINTR);

    if (interrupted) return 130;
    if (error) printf("cannot run: %s\n", strerror(error));
    else if (is_full(out) || is_full(err)) puts("flood");
    else if (late) puts("timeout");
    else if (WIFEXITED(status)) printf("exit status %d\n", WEXITSTATUS(status));
    else printf("signal %d, %s\n", WTERMSIG(status), strsignal(WTERMSIG(status)));
    return 0;
}
