/* A game as it goes, in words, as far as one seat may know it. */
#ifndef SR_TABLE_COMMENTARY_H
#define SR_TABLE_COMMENTARY_H

#include "render/narrate.h"

/* It must not move once it is open. */
typedef struct {
    sr_lens lens;
    sr_narrator narrator;
    sr_buf names[2];
    sr_buf untold; /* ready for a terminal */
    sr_buf starts; /* of size_t: where each step starts in that */
} sr_commentary;

void sr_open_commentary(sr_commentary *commentary, sr_lens lens, const char *const players[2]);
void sr_close_commentary(sr_commentary *commentary);

void sr_comment_on(sr_commentary *commentary, const sr_step *step);

/* The last step was taken back, which left this state. If it is still untold, it stays so. */
void sr_retract_comment(sr_commentary *commentary, const sr_state *state);

/* "Ana wins in turn 23: Bo is out of Authority." */
void sr_comment_on_ending(sr_commentary *commentary, const sr_state *state, unsigned winner,
                          enum sr_ending ending);

/* Prints what is untold. */
void sr_tell(sr_commentary *commentary);

#endif
