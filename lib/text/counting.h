/* Numbers and plurals in English. */
#ifndef SR_TEXT_COUNTING_H
#define SR_TEXT_COUNTING_H

#include "text/buf.h"

/* In words, up to ten. */
void sr_add_spelt(sr_buf *out, unsigned number);

/* "a Scout", "two Scouts" */
void sr_add_several(sr_buf *out, unsigned count, const char *noun);

#endif
