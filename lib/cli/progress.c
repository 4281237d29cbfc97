#include "cli/progress.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

static double started, next_due;
static bool shown;

double sr_seconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void sr_restart_progress(void) {
    started = sr_seconds();
    next_due = started + 1;
}

void sr_show_progress(uint64_t games, double share) {
    if (started == 0) {
        sr_restart_progress();
    }
    double time = sr_seconds();
    if (time < next_due || !isatty(STDERR_FILENO)) {
        return;
    }
    next_due = time + 0.25;
    double spent = time - started;
    fprintf(stderr, "\r\033[K%llu games, %.0f a second", (unsigned long long)games,
            (double)games / spent);
    if (share > 0 && share <= 1) {
        fprintf(stderr, ", %.0f%% done, %.0f s left", 100 * share, spent * (1 - share) / share);
    }
    shown = true;
}

void sr_clear_progress(void) {
    if (shown) {
        fputs("\r\033[K", stderr);
    }
    shown = false;
}
