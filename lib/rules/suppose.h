/* Changes to a copy of a state, for those who look back on a game or ahead of it. No game that is
 * judged goes through these. */
#ifndef SR_RULES_SUPPOSE_H
#define SR_RULES_SUPPOSE_H

#include "rules/state.h"

/* Without a seed: one hidden card of the hand, the row or the side's secrets is that card. False,
 * and nothing changes, if none can be. */
bool sr_unveil(sr_state *state, unsigned side, unsigned zone, sr_card card);

/* For advice that may not rest on a guess: the side loses its hidden gambits and missions, or
 * discards the hidden cards of its hand. */
void sr_forgo_secrets(sr_state *state, unsigned side);
void sr_forgo_hidden_hand(sr_state *state, unsigned side);

/* For a hand that nobody could have counted out, as a position's: it becomes more of the cards that
 * the side has elsewhere. Restock first if the trade deck was made of what the position left over.
 */
void sr_restock_hand(sr_state *state, unsigned side);
void sr_forget_hand(sr_state *state, unsigned side);

/* For what sr_redeal() made of a game without a seed: the card is the next to be dealt, or a card
 * of the row changes places with one of the trade deck. */
void sr_stack_trade_deck(sr_state *state, sr_card card);
void sr_exchange_offer(sr_state *state, unsigned in_row, unsigned in_deck);

/* The same: no event is among that many cards to be dealt next, if there are others to be had. */
void sr_delay_events(sr_state *state, unsigned cards);

/* Both players have that much more Authority, but at most four times what they had. */
void sr_prolong(sr_state *state, int32_t authority);

#endif
