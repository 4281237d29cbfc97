/* A starlog_game: dealing it, copying it, and writing its record. */
#ifndef SR_API_LIVE_H
#define SR_API_LIVE_H

#include "api/call.h"
#include "table/scribe.h"

/* The record gets its names and tags only when it is written, so a copy has one buffer to mind. */
struct starlog_game {
    sr_scribe scribe;
};

#endif
