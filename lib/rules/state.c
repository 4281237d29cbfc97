#include "rules/state.h"

#include <string.h>

void sr_copy_state(sr_state *to, const sr_state *from) {
    memcpy(to, from, offsetof(sr_state, tasks) + from->task_count * sizeof(sr_task));
    memcpy(to->heap, from->heap, sr_card_count);
    memcpy(to->trade_deck, from->trade_deck,
           from->seeded ? from->trade_deck_count * sizeof(sr_card)
                        : sizeof from->stacked + sr_card_count);
}
