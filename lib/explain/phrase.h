/* Actions and refusals in plain words. Names go in as they are: escape the result. */
#ifndef SR_EXPLAIN_PHRASE_H
#define SR_EXPLAIN_PHRASE_H

#include "rules/rules.h"
#include "text/buf.h"

/* The player's name, or "Player 1" where the log gives none. */
const char *sr_player_name(const char *const players[2], unsigned side);

const char *sr_card_name(sr_card card);

/* "Trade", "Combat", "Authority" or "discards". */
const char *sr_resource_title(unsigned resource);

/* "'s ally ability", or nothing where the card's name says enough. */
void sr_phrase_slot(sr_buf *out, unsigned slot);

/* "attacks North for 5" */
void sr_phrase_action(sr_buf *out, sr_action action, const char *opponent);

/* What the open pick does to a card: "scrap", "destroy". */
const char *sr_pick_word(const sr_state *state);

/* "scrap up to one card from your hand, for Trade Bot" */
void sr_phrase_question(sr_buf *out, const sr_state *state);

/* "South attacks North for 5, but North's outpost Battle Station is still in play" */
void sr_phrase_refusal(sr_buf *out, const sr_state *state, sr_action action, sr_rule rule,
                       const char *const players[2]);

#endif
