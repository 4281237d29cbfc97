/* Work on several threads, with the results in the order of one. */
#ifndef SR_CLI_POOL_H
#define SR_CLI_POOL_H

#include <stddef.h>

/* A slot holds one piece of work and its results, and is then used again. */
typedef struct {
    void *context;
    size_t slot_size;                           /* slots start zeroed */
    bool (*take)(void *context, void *slot);    /* one at a time; false when there is no more */
    void (*work)(void *context, void *slot);    /* side by side */
    void (*commit)(void *context, void *slot);  /* one at a time, in the order taken; may be NULL */
    void (*release)(void *context, void *slot); /* may be NULL */
} sr_pool;

void sr_run_pool(const sr_pool *pool, unsigned jobs);

#endif
