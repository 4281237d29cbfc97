/* Playing a match into a log: bots on several threads, or people at the terminal. */
#ifndef SR_CLI_RECORDING_H
#define SR_CLI_RECORDING_H

#include "cli/log_output.h"
#include "table/match.h"

typedef struct {
    sr_match_plan plan;
    sr_log_output log;
    uint64_t first, count; /* which of the run's games, from 0 */
    bool has_seed;         /* the user gave one */
    uint64_t wins[3];      /* by entrant; [0] counts the unfinished */
    uint64_t forfeits;
    char reason[SR_VALUE_LIMIT + 1]; /* for the first of those */
} sr_recording;

/* On Ctrl-C it stops, and keeps the games that are finished, up to the first that is not. A pair is
 * kept whole or not at all. */
void sr_record_bots(sr_recording *recording, unsigned jobs);

/* Plays one game, from where it was left if `resume_path` exists. False if it is left again. */
bool sr_record_people(sr_recording *recording, const char *resume_path);

#endif
