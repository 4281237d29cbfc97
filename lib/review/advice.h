/* Advice on a mistake: the better line, what is new in it, and why it is better. */
#ifndef SR_REVIEW_ADVICE_H
#define SR_REVIEW_ADVICE_H

#include "review/evidence.h"

/* Starts from the hearing's rival, whose check showed that gain. It is a mistake no longer if
 * nothing can be advised that is sure, and that the player did not go on to do. The reason compares
 * it with what was played, as a reader will. */
void sr_advise(sr_moment *moment, const sr_hearing *h, double gain);

/* True if the advice does all the same what the mistake did, but later. */
bool sr_is_too_soon(const sr_moment *mistake);

/* reasons.c: "destroys Mech World and gets Cutter": how the trials of that line end unlike the
 * others. Adds nothing if there is no such gain. Returns the first card that it names, if any. */
sr_card sr_add_difference(sr_buf *out, const sr_scene *scene, const sr_line *line,
                          const sr_trial one[SR_RETRIALS], const sr_trial other[SR_RETRIALS]);

/* After some damage: " (leaving the opponent at 4)", where so little Authority is left that it is
 * the point. */
void sr_add_authority_left(sr_buf *out, int authority);

static inline bool sr_is_starting_ship(sr_card card) {
    return sr_cards[card].cost == 0 && sr_cards[card].type == SR_SHIP;
}

/* advice_text.c: in the notation, where that reads as English. To pick no more is to "scrap
 * nothing". */
void sr_add_action_at(sr_buf *out, const sr_state *state, sr_action action);

/* "scrap Battle Station, then attack Space Station", and then what usually comes after a line that
 * stops short of the turn's end. Mere gains are left out, but for those that `played` lacks, which
 * may be NULL. */
void sr_add_line(sr_buf *out, const sr_state *state, const sr_line *line, const sr_line *sequel,
                 const sr_line *played);

/* A mistake's better line. One that has nothing new in it is told by what it leaves out. */
void sr_add_advice(sr_buf *out, const sr_moment *mistake);

#endif
