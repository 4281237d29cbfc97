/* Players by name: when two spellings are one, and the names that an organizer gives them. */
#ifndef SR_ROSTER_PEOPLE_H
#define SR_ROSTER_PEOPLE_H

#include <jansson.h>

#include "text/buf.h"

/* Case, spacing, the kind of apostrophe and the way an accent is encoded make no difference to it.
 * Free it. */
char *sr_name_key(const char *name);

bool sr_is_same_name(const char *a, const char *b);

/* Reads rows of a name in the app and a registered name, in that order unless a header says
 * otherwise. Returns an object from each alias's key to its name, or NULL with `why` as
 * "line: cause". */
json_t *sr_read_aliases(sr_span text, sr_buf *why);

#endif
