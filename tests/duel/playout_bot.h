#ifndef DUEL_PLAYOUT_BOT_H
#define DUEL_PLAYOUT_BOT_H

#include "rules/rules.h"

/* The action that wins the most playouts, greedy against greedy. */
sr_action playout_bot(const sr_state *state);

#endif
