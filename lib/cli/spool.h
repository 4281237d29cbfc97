/* Standard output that never waits for its reader, so that a pager holds no lock. */
#ifndef SR_CLI_SPOOL_H
#define SR_CLI_SPOOL_H

#include "text/buf.h"

/* Like sr_print(), but what the reader is not ready for waits in a temporary file. */
void sr_spool(sr_buf *out);

/* The same, but all of it waits. */
void sr_hold_back(sr_buf *out);

/* Prints all that waits. */
void sr_drain_spool(void);

#endif
