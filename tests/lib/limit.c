/* limit [-u] SECONDS MEGABYTES STDOUT_FILE STDERR_FILE COMMAND...
 *
 * The guard. Runs a command under limits on time, memory and output, then kills its process group.
 * Prints how it ended, since no exit status could tell that apart from the command's own:
 * "exit status N", "signal N, NAME", "timeout", "memory", "flood" or "cannot run: REASON". With -u,
 * a second line gives what it used: CPU milliseconds, peak kilobytes, and bytes of stdin.
 * The memory that counts is what the command's own process holds. Address space and file size are
 * not capped: Java, .NET and the sanitizers would fail to start. */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include "footprint.h"
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

enum { FLOOD_BYTES = 32 << 20, TICK_MILLISECONDS = 5 };

static pid_t child;
static volatile sig_atomic_t interrupted;
static bool flooded;

/* Output comes through pipes, so that a full disk fails the guard and not the command. */
static struct pollfd pipes[2];
static int files[2];

static void kill_children(void) {
    kill(-child, SIGKILL);
}

/* Ctrl-Z does not reach the command's process group, so it is passed on. */
static void on_signal(int number) {
    if (number != SIGTSTP && number != SIGCHLD) interrupted = 1;
    if (number != SIGTSTP || child <= 0) return;
    kill(-child, SIGSTOP);
    raise(SIGSTOP);
    kill(-child, SIGCONT);
}

/* Takes SIG_BLOCK or SIG_UNBLOCK. Ctrl-Z must wait until there is a group to pass it on to. */
static void mask_ctrl_z(int how) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTSTP);
    sigprocmask(how, &signals, NULL);
}

/* A step longer than 0.05 s was a pause (Ctrl-Z, a sleeping laptop), and counts as 0.05 s. */
static double seconds_since_last_call(void) {
    static double before;
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    double now = (double)time.tv_sec + (double)time.tv_nsec / 1e9;
    double step = before > 0 ? now - before : 0;
    before = now;
    return step < 0.05 ? step : 0.05;
}

/* Returns whether there may be more to copy at once. */
static bool copy_output(int milliseconds) {
    static char bytes[1 << 16];
    static ssize_t totals[2];
    int ready = poll(pipes, 2, milliseconds);
    for (int i = 0; ready > 0 && i < 2; i++) {
        if (!pipes[i].revents) continue;
        ssize_t count = read(pipes[i].fd, bytes, sizeof bytes);
        if (count == 0) pipes[i].fd = -1;
        for (ssize_t done = 0, written; done < count; done += written)
            need((written = write(files[i], bytes + done, (size_t)(count - done))) > 0, "write");
        if (count > 0 && (totals[i] += count) >= FLOOD_BYTES) flooded = true;
    }
    return ready > 0 || (ready < 0 && errno == EINTR);
}

/* Returns 0, or the errno of a failed exec, which comes back through a third pipe. */
static int launch(char *command[]) {
    int ends[3][2], error = 0;
    for (int i = 0; i < 3; i++) need(pipe(ends[i]) == 0, "pipe");
    for (int i = 0; i < 6; i++) fcntl(ends[i / 2][i % 2], F_SETFD, FD_CLOEXEC);
    need((child = fork()) >= 0, "fork");
    if (child == 0) {
        mask_ctrl_z(SIG_UNBLOCK);
        for (int i = 0; i < 2; i++) close(files[i]);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        if (setpgid(0, 0) == 0 && dup2(ends[0][1], 1) >= 0 && dup2(ends[1][1], 2) >= 0)
            execvp(command[0], command);
        _exit(write(ends[2][1], &errno, sizeof errno) < 0 ? 126 : 127);
    }
    for (int i = 0; i < 3; i++) close(ends[i][1]);
    for (int i = 0; i < 2; i++) pipes[i] = (struct pollfd){.fd = ends[i][0], .events = POLLIN};
    while (read(ends[2][0], &error, sizeof error) < 0) need(errno == EINTR, "wait");
    return error;
}

static void print_resources(void) {
    struct rusage used;
    need(getrusage(RUSAGE_CHILDREN, &used) == 0, "getrusage");
#ifdef __APPLE__
    used.ru_maxrss /= 1024; /* bytes there, kilobytes elsewhere */
#endif
    long milliseconds = (long)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000 +
                        (long)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1000;
    printf("%ld %ld %ld\n", milliseconds, (long)used.ru_maxrss, (long)lseek(0, 0, SEEK_CUR));
}

int main(int argc, char *argv[]) {
    bool with_resources = argc > 1 && strcmp(argv[1], "-u") == 0;
    if (argc - with_resources < 6) return 2;
    argv += with_resources;
    for (int i = 0; i < 2; i++) need((files[i] = creat(argv[3 + i], 0600)) >= 0, argv[3 + i]);
    mask_ctrl_z(SIG_BLOCK);
    const int signals[] = {SIGCHLD, SIGTSTP, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal}, NULL);

    int error = launch(argv + 5), status = 0;
    mask_ctrl_z(SIG_UNBLOCK);
    atexit(kill_children);
    double time_left = strtod(argv[1], NULL);
    long most_megabytes = strtol(argv[2], NULL, 10);
    bool ended = false, over_memory = false;
    while (!ended && !interrupted && !flooded && !over_memory &&
           (time_left -= seconds_since_last_call()) > 0) {
        copy_output(TICK_MILLISECONDS);
        over_memory = megabytes_held(child) > most_megabytes;
        /* Last, because a SIGCHLD that comes after this and before the poll costs a tick. */
        ended = waitpid(child, &status, WNOHANG) == child;
    }
    kill_children();
    if (!ended) kill(child, SIGKILL); /* it may have left its group */
    while (!ended && waitpid(child, &status, 0) < 0) need(errno == EINTR, "wait");
    while (!flooded && copy_output(0)) continue;

    /* _exit skips a sanitized build's leak check, which can hang while SIGCONT is being sent. */
    if (interrupted) _exit(130);
    need(close(files[0]) == 0 && close(files[1]) == 0, "write");
    if (error) printf("cannot run: %s\n", strerror(error));
    else if (flooded) puts("flood");
    else if (over_memory) puts("memory");
    else if (!ended) puts("timeout");
    else if (WIFEXITED(status)) printf("exit status %d\n", WEXITSTATUS(status));
    else printf("signal %d, %s\n", WTERMSIG(status), strsignal(WTERMSIG(status)));
    if (with_resources) print_resources();
    need(fflush(stdout) == 0, "write");
    _exit(0);
}
