#include "cli/pool.h"

#include <pthread.h>
#include <stdlib.h>

#include "replay/replay.h"

enum { SLOTS_PER_JOB = 3, STACK_BYTES = 1 << 20 };

typedef struct {
    const sr_pool *pool;
    pthread_mutex_t taking, lock;
    pthread_cond_t freed;
    char *slots;
    bool *ready;
    size_t slot_count;
    uint64_t taken, committed;
    bool exhausted, committing;
} run;

static void *slot_of(const run *r, uint64_t turn) {
    return r->slots + turn % r->slot_count * r->pool->slot_size;
}

static bool take(run *r, uint64_t *turn) {
    pthread_mutex_lock(&r->taking);
    pthread_mutex_lock(&r->lock);
    while (r->taken - r->committed == r->slot_count) {
        pthread_cond_wait(&r->freed, &r->lock);
    }
    pthread_mutex_unlock(&r->lock);
    *turn = r->taken;
    bool found = !r->exhausted && r->pool->take(r->pool->context, slot_of(r, *turn));
    r->exhausted = !found;
    r->taken += found;
    pthread_mutex_unlock(&r->taking);
    return found;
}

/* Whoever finds the oldest slot ready commits it, so no thread waits for its own turn. */
static void hand_in(run *r, uint64_t turn) {
    pthread_mutex_lock(&r->lock);
    r->ready[turn % r->slot_count] = true;
    while (!r->committing && r->ready[r->committed % r->slot_count]) {
        r->committing = true;
        pthread_mutex_unlock(&r->lock);
        if (r->pool->commit) {
            r->pool->commit(r->pool->context, slot_of(r, r->committed));
        }
        pthread_mutex_lock(&r->lock);
        r->ready[r->committed++ % r->slot_count] = false;
        r->committing = false;
        pthread_cond_broadcast(&r->freed);
    }
    pthread_mutex_unlock(&r->lock);
}

static void *serve(void *argument) {
    run *r = argument;
    for (uint64_t turn; take(r, &turn);) {
        r->pool->work(r->pool->context, slot_of(r, turn));
        hand_in(r, turn);
    }
    sr_replay_release();
    return nullptr;
}

void sr_run_pool(const sr_pool *pool, unsigned jobs) {
    run r = {.pool = pool,
             .taking = PTHREAD_MUTEX_INITIALIZER,
             .lock = PTHREAD_MUTEX_INITIALIZER,
             .freed = PTHREAD_COND_INITIALIZER,
             .slot_count = jobs == 1 ? 1 : (size_t)jobs * SLOTS_PER_JOB};
    r.slots = sr_allocate(r.slot_count, pool->slot_size);
    r.ready = sr_allocate(r.slot_count, sizeof *r.ready);
    pthread_t *threads = sr_allocate(jobs, sizeof *threads);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    unsigned started = 0;
    while (started + 1 < jobs && pthread_create(&threads[started], &attributes, serve, &r) == 0) {
        started++;
    }
    serve(&r);
    while (started > 0) {
        pthread_join(threads[--started], nullptr);
    }
    for (size_t i = 0; pool->release && i < r.slot_count; i++) {
        pool->release(pool->context, slot_of(&r, i));
    }
    pthread_attr_destroy(&attributes);
    free(threads);
    free(r.ready);
    free(r.slots);
}
