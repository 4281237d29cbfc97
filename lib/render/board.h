/* Cards and the table, for a terminal. */
#ifndef SR_RENDER_BOARD_H
#define SR_RENDER_BOARD_H

#include <jansson.h>

#include "rules/seat.h"
#include "text/buf.h"

/* A card's name, in its faction's colour if `colour`. */
void sr_add_card_name(sr_buf *out, sr_card card, bool colour);

/* "3 Scout, Viper": sorted, so that it shows nothing of a pile's order. */
void sr_add_card_list(sr_buf *out, const sr_card *cards, size_t count, bool colour);

/* A card's facts and abilities, on a few lines or as schema/cards.json describes them. */
void sr_add_card_entry(sr_buf *out, sr_card card, bool colour);
json_t *sr_card_json(sr_card card);

/* A line for a card of the trade row, with what the player who decides would pay. */
void sr_add_offer(sr_buf *out, const sr_state *state, unsigned index, bool colour);

/* What that player holds, and the whole table as they can see it. */
void sr_add_hand(sr_buf *out, const sr_state *state, bool colour);
void sr_add_board(sr_buf *out, const sr_state *state, const char *const players[2], bool colour);

#endif
