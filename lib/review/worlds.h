/* What a player faced at a decision: what is sure, and samples of the rest that fit the log. */
#ifndef SR_REVIEW_WORLDS_H
#define SR_REVIEW_WORLDS_H

#include "review/review.h"

/* As stated, or else those that the log shows. */
sr_set_mask sr_sets_in_use(const sr_case *game);

/* The step's state with the sure cards of the row named, and without what the review's seat could
 * never have known. */
void sr_see_table(sr_state *seen, const sr_case *game, const sr_past_step *step);

/* Like sr_sample(), with a row that has been picked over. */
void sr_sample_table(sr_state *dealt, const sr_viewpoint *view, unsigned number);

typedef struct {
    const sr_moment *moment;
    sr_set_mask sets;
    sr_state sure; /* the table, and the player's own sure cards; no secret that is a guess */
} sr_scene;

void sr_set_scene(sr_scene *scene, const sr_moment *moment);

/* The legal actions that name only what was surely there. */
size_t sr_sure_actions(const sr_state *sure, sr_action actions[SR_ACTION_LIMIT]);

typedef struct {
    sr_state state; /* with a seed */
    unsigned side;
    bool is_narrow;      /* then, in this turn, only these cards can be taken: */
    sr_short_pile offer; /* the sure ones, and as the row is refilled those that the player took */
} sr_world;

/* Without a seed, the worlds take turns at being narrow and at each guess at the hand, so that
 * those whose numbers agree modulo SR_READINGS are one reading of the log. */
enum { SR_READINGS = 8 };
void sr_make_world(sr_world *world, const sr_scene *scene, unsigned number);

#endif
