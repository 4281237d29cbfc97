/* The games of a starlog_log. Nothing changes them once they are read. */
#ifndef SR_API_SHELF_H
#define SR_API_SHELF_H

#include "api/call.h"
#include "replay/replay.h"

struct starlog_log {
    char *name;
    sr_buf games; /* of sr_source, which own their records */
};

#endif
