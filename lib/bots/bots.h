/* The bots. Each decides from what its own seat can see, in a game with a seed.
 * Call sr_weigh_cards() first. */
#ifndef SR_BOTS_BOTS_H
#define SR_BOTS_BOTS_H

#include "bots/worth.h"
#include "net/net.h"
#include "rules/seat.h"

/* Plays its whole hand, buys the best card that it can afford, and attacks. */
sr_action sr_greedy(const sr_state *state);

/* Its answer to the open question. */
sr_action sr_greedy_answer(const sr_state *state);

/* Any legal action, each as likely. */
sr_action sr_random(const sr_seat_view *view);

/* The option that the net likes best at the end of the turn. */
sr_action sr_learned(const sr_net *net, const sr_state *state);

/* The learned bot's action, unless another does better over samples of the turns to come. */
sr_action sr_search_bot(const sr_net *net, const sr_state *state);

#endif
