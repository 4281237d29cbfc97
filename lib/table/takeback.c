#include "table/takeback.h"

static const char *news_in(const sr_event *event, unsigned side) {
    if (event->kind == SR_EV_DRAW) {
        return event->to == SR_ZONE_HAND ? "a card was drawn" : "a card was looked at";
    }
    if (event->kind == SR_EV_DEAL || event->from == SR_ZONE_TRADE_DECK) {
        return "the trade deck turned up a card";
    }
    bool is_own_secret = event->from == SR_ZONE_SECRET && event->side == side;
    return event->kind == SR_EV_REVEAL && !is_own_secret ? "a card was revealed" : nullptr;
}

const char *sr_point_of_no_return(const sr_step *step, unsigned side) {
    const char *news = step->state->turn != step->turn ? "the turn began"
                       : step->state->ending           ? "the game ended"
                       : step->side != side || sr_decider(step->state) != side
                           ? "the opponent decided"
                           : nullptr;
    for (size_t i = 0; !news && i < step->event_count; i++) {
        news = news_in(&step->events[i], side);
    }
    return news;
}

void sr_note_step(sr_takebacks *takebacks, const sr_step *step, unsigned side) {
    const char *barrier = sr_point_of_no_return(step, side);
    size_t count = SR_ITEM_COUNT(takebacks->entries, unsigned);
    if (barrier) {
        takebacks->entries.length = 0;
        takebacks->barrier = barrier;
    } else if (takebacks->is_under_way && count > 0) {
        SR_ITEMS(takebacks->entries, unsigned)[count - 1]++;
    } else {
        *SR_APPEND(&takebacks->entries, unsigned) = 1;
    }
    takebacks->is_under_way = true;
}

unsigned sr_take_back_entry(sr_takebacks *takebacks) {
    size_t count = SR_ITEM_COUNT(takebacks->entries, unsigned);
    if (count == 0) {
        return 0;
    }
    takebacks->entries.length -= sizeof(unsigned);
    return SR_ITEMS(takebacks->entries, unsigned)[count - 1];
}
