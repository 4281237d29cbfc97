/* What the player on turn has yet to use. */
#ifndef SR_TABLE_UNUSED_H
#define SR_TABLE_UNUSED_H

#include "rules/rules.h"
#include "text/buf.h"

/* A card to play, or else an ability that needs no decision; or no verb. Call sr_weigh_cards()
 * first. */
sr_action sr_next_routine_action(const sr_state *state);

/* What ending the turn would waste: "2 cards in hand and 5 Combat". Adds nothing if nothing. */
void sr_add_unused(sr_buf *out, const sr_state *state);

#endif
