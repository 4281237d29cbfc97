/* Lines of play, tried out to the end of the player's turn. */
#ifndef SR_REVIEW_TRIALS_H
#define SR_REVIEW_TRIALS_H

#include "review/plans.h"
#include "review/worlds.h"

typedef struct {
    sr_state state;   /* as the turn closes */
    sr_line line;     /* the player's own actions, the last of them `end` unless the game is over */
    bool has_strayed; /* from the plan, before any card was drawn */
    bool has_drawn;
    unsigned foreseen; /* how many of its actions were taken before that */
} sr_trial;

/* The player keeps to the plan as far as it is legal, and the learned bot does all the rest. */
void sr_try_plan(sr_trial *trial, const sr_world *world, const sr_line *plan);

/* Ends the turn, and plays up to the close of that many more. */
void sr_look_further(sr_trial *trial, unsigned turns);

/* Trials of one plan in several worlds: narrow ones, if there is no seed. */
enum { SR_RETRIALS = 8, SR_EXCEPTIONS = 2 };
void sr_retry_plan(sr_trial trials[SR_RETRIALS], const sr_scene *scene, const sr_line *plan);

/* From a sum over those: what each of them has, but for the exceptions. */
static inline int sr_mostly(int sum) {
    return (sum + SR_EXCEPTIONS) / SR_RETRIALS;
}

/* Trials of what was played, whose plan it returns. That ends the turn, unless cards are drawn
 * on the way: with other draws than the player had, the bot finishes it. */
sr_line sr_retry_played(sr_trial trials[SR_RETRIALS], const sr_scene *scene);

bool sr_always_wins(const sr_trial trials[SR_RETRIALS], unsigned side);

/* The plan as the bot would go on with it, as far as that can be done whatever is hidden. `trials`
 * are left as those of this line. */
sr_line sr_sure_line(sr_trial trials[SR_RETRIALS], const sr_scene *scene, const sr_line *plan);

/* What most trials go on to do after that line, though not in one order. */
sr_line sr_common_sequel(const sr_trial trials[SR_RETRIALS], const sr_scene *scene,
                         const sr_line *line);

#endif
