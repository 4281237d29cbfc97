/* WASI has no threads. This is all that the library needs of them. */
#ifndef SR_WEB_PTHREAD_H
#define SR_WEB_PTHREAD_H

#include <sys/types.h>

#define PTHREAD_ONCE_INIT 0

static inline int pthread_once(pthread_once_t *is_done, void (*work)(void)) {
    if (!*is_done) {
        *is_done = 1;
        work();
    }
    return 0;
}

#endif
