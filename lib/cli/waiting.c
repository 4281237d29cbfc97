#include "cli/waiting.h"

#include <time.h>

#include "cli/progress.h"
#include "cli/tool.h"

enum { TRIES_A_SECOND = 50, MOST_SECONDS = 30 * 60 };

bool sr_wait_for_database(const char *path, int tries) {
    static bool has_said;
    if (tries == TRIES_A_SECOND / 2 && !has_said) {
        has_said = true;
        sr_clear_progress();
        sr_warn("%s: waiting for another program that is using the database", path);
    }
    nanosleep(&(struct timespec){.tv_nsec = 1000000000 / TRIES_A_SECOND}, nullptr);
    return !sr_interrupted() && tries < TRIES_A_SECOND * MOST_SECONDS;
}
