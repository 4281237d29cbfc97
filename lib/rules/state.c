#include "rules/state.h"

#include <string.h>

/* Most lists are short, and a copy of a fixed size takes no call. */
static inline void copy_list(void *to, const void *from, size_t size, size_t usual) {
    memcpy(to, from, usual);
    if (size > usual) {
        memcpy(to, from, size);
    }
}

static void copy_pile(sr_pile *to, const sr_pile *from) {
    copy_list(to, from, offsetof(sr_pile, cards) + from->count * sizeof(sr_card), 48);
}

static void copy_side(sr_side *to, const sr_side *from, bool seeded) {
    copy_list(to, from, offsetof(sr_side, play) + from->play_count * sizeof(sr_in_play),
              offsetof(sr_side, play) + 8 * sizeof(sr_in_play));
    copy_pile(&to->hand, &from->hand);
    copy_pile(&to->deck, &from->deck);
    copy_pile(&to->discard, &from->discard);
    if (seeded) {
        to->stream = from->stream;
    } else {
        copy_pile(&to->unseen, &from->unseen);
    }
}

void sr_copy_state(sr_state *to, const sr_state *from) {
    memcpy(to, from, offsetof(sr_state, tasks) + from->task_count * sizeof(sr_task));
    copy_side(&to->sides[0], &from->sides[0], from->seeded);
    copy_side(&to->sides[1], &from->sides[1], from->seeded);
    memcpy(to->heap, from->heap, sr_card_count);
    if (from->seeded) {
        to->trade_stream = from->trade_stream;
        memcpy(to->trade_deck, from->trade_deck, from->trade_deck_count * sizeof(sr_card));
    } else {
        copy_pile(&to->stacked, &from->stacked);
        memcpy(to->unseen, from->unseen, sr_card_count);
    }
}
