/* One clean line of the app's as entries. */
#ifndef SR_APP_SHAPES_H
#define SR_APP_SHAPES_H

#include "log/pattern.h"

/* A line that states nothing gets the verb SR_VERB_NONE. A seat number, as in "P(0) conceded", is
 * left in `total`. */
bool sr_match_app_line(sr_span line, sr_match *match);

/* Appends the terms of a "Chose" or "Resolving" line to `entries`, which may be NULL. False if a
 * phrase is unknown. */
bool sr_read_terms(sr_span line, uint32_t number, sr_buf *entries);

static inline bool sr_has_terms(const sr_entry *entry) {
    return entry->verb == SR_APP_CHOSE ||
           (entry->verb == SR_APP_RESOLVING && entry->which != SR_PROMPT_DISCARD);
}

#endif
