/* Looks, depth first, for a line of play that fits the whole script. The misfit is the furthest
 * point that any line reaches. Only lib/fit includes this. */
#ifndef SR_FIT_FITTER_H
#define SR_FIT_FITTER_H

#include "fit/script.h"

typedef struct {
    uint32_t window; /* that it reached */
    uint64_t rank;
    uint32_t trail;
    sr_setup setup;
    sr_misfit misfit;
    uint8_t awarded;
} sr_best_line;

typedef struct {
    sr_script script;
    sr_setup setup;
    size_t depth, oldest;
    sr_buf trail;
    uint64_t *seen;
    size_t work_left;
    const sr_limit *limit; /* at which some line of play was left */
    sr_best_line best;
    sr_trace trace;
} sr_fitter;

void sr_open_fitter(sr_fitter *s, const sr_record *record);
void sr_close_fitter(sr_fitter *s);

/* True if a line of play fits: from that deal, or from a state in turn 1. */
bool sr_explore_deal(sr_fitter *s, const sr_setup *setup);
bool sr_explore_from(sr_fitter *s, const sr_state *state);

/* Plays again the line from a deal that got furthest, before any other search on this thread. */
void sr_follow_best_line(sr_fitter *s, const sr_observer *observer, sr_outcome *outcome);

/* starts.c: the set-ups that the log leaves open, the likeliest first. Returns how many. */
enum { SR_START_LIMIT = 16, SR_SETUP_LIMIT = SR_START_LIMIT * SR_START_LIMIT };
size_t sr_list_commanders(const sr_script *script, sr_card pairs[SR_SETUP_LIMIT][2]);
sr_setup sr_open_setup(const sr_script *script, const sr_card commanders[2]);

/* opening.c: true if the log fits once some actions are put before its first line. */
bool sr_fits_a_lost_opening(const sr_record *record, const sr_outcome *outcome);

/* torn.c: the whole lines that the last one may be the start of. Returns how many. */
enum { SR_MENDING_LIMIT = 256 };
size_t sr_mend_last_line(const sr_fitter *failed, sr_entry mended[SR_MENDING_LIMIT]);

#endif
