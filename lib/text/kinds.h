/* Files that people hand in where text is wanted. */
#ifndef SR_TEXT_KINDS_H
#define SR_TEXT_KINDS_H

#include "text/buf.h"

/* "a zip archive; unpack it first", by the file's first bytes. NULL for any other file. */
const char *sr_foreign_kind(sr_span start);

#endif
