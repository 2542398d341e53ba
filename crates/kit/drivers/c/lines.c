// Writes to stderr which lines of a program run, or on which of them its time goes. The runner adds a `BLOCK` for each
// straight run of the program's code, and has that code call it first.

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TICK_MILLISECONDS = 10 };

static bool is_timed;
static const char *volatile running = "";

static void say(const char *text) {
    if (write(2, text, strlen(text)) < 0) _exit(1);
}

// Lines are written when they first run, so a crash loses none.
#define BLOCK(name, lines)                                       \
    void name(void) {                                            \
        static bool has_run;                                     \
        if (!has_run && !is_timed) say("\n@lines " lines "\n"); \
        has_run = true;                                          \
        running = "\n@time " lines "\n";                         \
    }

#ifdef _WIN32
#include <process.h>
#include <windows.h>

static void tick_for_ever(void *unused) {
    (void)unused;
    for (;; say(running)) Sleep(TICK_MILLISECONDS);
}

static void start_ticking(void) { _beginthread(tick_for_ever, 0, NULL); }
#else
#include <signal.h>
#include <sys/time.h>

static void on_signal(int unused) {
    (void)unused;
    say(running);
}

static void start_ticking(void) {
    const struct timeval period = {.tv_usec = 1000 * TICK_MILLISECONDS};
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART}, NULL);
    setitimer(ITIMER_PROF, &(struct itimerval){period, period}, NULL);
}
#endif

__attribute__((constructor)) static void start(void) {
    is_timed = getenv("GRIDJUDGE_TIME");
    if (is_timed) start_ticking();
}
