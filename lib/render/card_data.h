/* All that the engine knows of a card, as data. */
#ifndef SR_RENDER_CARD_DATA_H
#define SR_RENDER_CARD_DATA_H

#include <jansson.h>

#include "cards/cards.h"

/* As schema/cards.json describes it. A page embeds only the smaller sr_card_json(). */
json_t *sr_card_data_json(sr_card card);

#endif
