/* Ways to break one rule in an app log. */
#ifndef SR_TESTS_KINDS_H
#define SR_TESTS_KINDS_H

#include "log/record.h"

enum { LOOK_AHEAD = 8 }; /* blank entries after the last */

typedef struct {
    sr_buf entries;
    size_t at, end; /* the entry to tamper with, and the next action */
    uint8_t seat;   /* on turn */
    int turn;
} forgery;

static inline sr_entry *entry_at(const forgery *f, size_t index) {
    return &SR_ITEMS(f->entries, sr_entry)[index];
}

typedef struct {
    const char *name;
    bool (*tamper)(forgery *, sr_entry *); /* false if it does not apply to the entry */
    bool may_be_last;                      /* no action need follow the entry */
} forgery_kind;

extern const forgery_kind kinds[];
extern const size_t kind_count;

#endif
