/* "Did you mean ...?" */
#ifndef SR_TEXT_HINT_H
#define SR_TEXT_HINT_H

#include "text/buf.h"

/* Set `typed`, and compare each known name. `best` stays NULL unless one is near. */
typedef struct {
    sr_span typed;
    const char *best;
    size_t distance;
} sr_hint;

void sr_hint_compare(sr_hint *hint, const char *name);

/* Adds ` (did you mean "name"?)` if a name was near. */
void sr_add_hint(sr_buf *out, const sr_hint *hint);

#endif
