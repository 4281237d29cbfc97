/* Characters that a reader cannot see, as mail and chat leave them in a text. */
#ifndef SR_TEXT_BLANKS_H
#define SR_TEXT_BLANKS_H

#include "text/buf.h"

typedef struct {
    size_t length; /* in bytes; 0 if the character can be seen */
    bool is_space; /* or else it has no width */
} sr_blank;

/* What the text, which is not empty, opens with. */
sr_blank sr_blank_at(sr_span text);

/* The text without the blanks that open it, nor up to `depth` marks of quoting among them. Leaves
 * in `depth` the marks that it did not find. */
sr_span sr_unquote(sr_span text, size_t *depth);

#endif
