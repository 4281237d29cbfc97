/* The table after each step of a game, for the replay page: see page/types.js. */
#ifndef SR_RENDER_TABLE_JSON_H
#define SR_RENDER_TABLE_JSON_H

#include <jansson.h>

#include "render/narrate.h"
#include "replay/hindsight.h"
#include "rules/pile.h"

typedef struct {
    const sr_lens *lens;
    sr_history history;   /* without a seed, for the cards that were surely in the row */
    sr_short_pile events; /* of this turn */
    bool has_missions;
} sr_tables;

void sr_open_tables(sr_tables *tables, const sr_record *record, const sr_lens *lens);
void sr_close_tables(sr_tables *tables);

/* Call it with each thing that happens in a turn that is shown. */
void sr_note_for_table(sr_tables *tables, const sr_event *event);

/* `actions` have led to the state. */
json_t *sr_table_json(const sr_tables *tables, const sr_state *state, uint32_t actions);

/* A card's name, or null if it is hidden; and a pile of those, sorted so as to hide its order. */
json_t *sr_name_json(sr_card card);
json_t *sr_pile_json(sr_view pile);

/* Null where the viewer does not see it. */
json_t *sr_hand_json(const sr_lens *lens, const sr_state *state, unsigned side);

#endif
