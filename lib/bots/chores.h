/* The steps of a turn that need little thought. Each returns an action with no verb if it has
 * nothing to do. */
#ifndef SR_BOTS_CHORES_H
#define SR_BOTS_CHORES_H

#include "bots/worth.h"

static inline sr_action sr_act(unsigned verb, sr_card card, unsigned which) {
    return (sr_action){.verb = (uint8_t)verb, .which = (uint8_t)which, .card = card};
}

/* Plays a card, reveals a secret, or uses an ability: if `is_wary`, only a harmless one. */
sr_action sr_next_chore(const sr_state *state, bool is_wary);

int sr_combat_to_win(const sr_state *state);

/* Scraps a card for its Combat, if that is the way to the `needed` amount. */
sr_action sr_scrap_to_win(const sr_state *state, int needed);

/* Attacks outposts, then unless it can win the bases of at least that cost, then the opponent. */
sr_action sr_next_attack(const sr_state *state, int needed, int least_cost);

#endif
