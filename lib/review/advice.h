/* Advice on a mistake: the better line, what is new in it, and why it is better. */
#ifndef SR_REVIEW_ADVICE_H
#define SR_REVIEW_ADVICE_H

#include "review/trials.h"

/* Starts from the moment's `better`, which is a rival of its action. It is a mistake no longer if
 * nothing can be advised that is sure, and that the player did not go on to do. The reason compares
 * it with what was played, as a reader will. */
void sr_advise(sr_moment *moment, const sr_scene *scene);

/* "destroys Mech World and gets Cutter": how the one set of trials always ends unlike the other.
 * Adds nothing if there is no such gain. */
void sr_add_difference(sr_buf *out, const sr_scene *scene, const sr_trial one[SR_RETRIALS],
                       const sr_trial other[SR_RETRIALS]);

/* In the notation, where that reads as English. */
void sr_add_advised_action(sr_buf *out, sr_action action);

/* "scrap Battle Station, then attack Space Station", and then what always comes after a line that
 * stops short of the turn's end. Mere gains are left out, but for those that `played` lacks, which
 * may be NULL. */
void sr_add_line(sr_buf *out, const sr_line *line, const sr_line *sequel, const sr_line *played);

/* True if the line has the action, in whatever place. */
bool sr_includes(const sr_line *line, sr_action action);

/* A mistake's better line. One that has nothing new in it is told by what it leaves out. */
void sr_add_advice(sr_buf *out, const sr_moment *mistake);

#endif
