/* The learned bot, for those who play on with it. */
#ifndef SR_BOTS_LEARNED_H
#define SR_BOTS_LEARNED_H

#include "bots/routine.h"

/* Like sr_learned(), but quicker over a run of actions in one game, which share the shopper. */
sr_action sr_learned_action(sr_shopper *shopper, const sr_state *state);

/* Plays the present turn, up to its `end`. */
void sr_play_to_close(const sr_net *net, sr_state *state);

/* Ends it, and plays the next in the same way. */
void sr_play_next_turn(const sr_net *net, sr_state *state);

/* Plays and ends that many turns, of which the present one is the first. Returns the log of the
 * odds on the side, as the last of them closed. */
int32_t sr_play_turns(const sr_net *net, sr_state *state, unsigned turns, unsigned side);

/* True if there is nothing to weigh: the next chore only gains, and no ability needs the hand. */
bool sr_is_plain_sailing(const sr_state *state);

/* True if the action plays a card or uses an ability that neither draws, asks nor costs. */
bool sr_only_gains(sr_action action);

#endif
