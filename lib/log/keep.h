/* A record that outlasts its reader. */
#ifndef SR_LOG_KEEP_H
#define SR_LOG_KEEP_H

#include "log/record.h"

/* A copy, without the comments, in one block for free(). */
sr_record *sr_keep_record(const sr_record *record);

#endif
