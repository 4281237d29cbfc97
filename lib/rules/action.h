/* An action is one decision of a player, named by what was done. */
#ifndef SR_RULES_ACTION_H
#define SR_RULES_ACTION_H

#include "cards/facts.h"

/* Stored in logs: only add to the end. Each comment gives the fields in use; the rest are 0. */
enum sr_verb {
    SR_VERB_NONE,
    /* The main phase. */
    SR_PLAY,        /* card */
    SR_USE,         /* card, which = enum sr_slot; a copying card goes by its own name */
    SR_BUY,         /* card, which = SR_ZONE_ASIDE for a card set aside */
    SR_ATTACK,      /* amount; or in a record, which = SR_ALL_COMBAT */
    SR_ATTACK_BASE, /* card */
    SR_END,
    SR_REVEAL, /* card: a gambit, a completed mission, or without a seed an event; with
                  which = SR_ZONE_ROW, the card that refilled the row */
    /* At any time. */
    SR_CONCEDE, /* seat */
    /* Answers to the question that an effect has asked. */
    SR_CHOOSE,  /* which = enum sr_choice */
    SR_SCRAP,   /* card, which = the zone it leaves */
    SR_DISCARD, /* card */
    SR_DESTROY, /* card, which = SR_ZONE_THEIR_PLAY or SR_ZONE_PLAY */
    SR_RETURN,  /* card, which = SR_ZONE_THEIR_PLAY or SR_ZONE_PLAY */
    SR_ACQUIRE, /* card, which = SR_ZONE_ASIDE for a card set aside */
    SR_PUT,     /* card, which = the zone it goes to */
    SR_COPY,    /* card, which = enum sr_slot when an ally ability is copied */
    SR_DONE,    /* pick no more */
    SR_VERB_COUNT,
};

enum {
    /* This bit marks a card that nobody has seen yet; alone it is the notation's `?`. */
    SR_HIDDEN = 0x8000,
    SR_ALL_COMBAT = 1,
};

typedef struct {
    uint8_t verb; /* enum sr_verb */
    uint8_t which;
    uint8_t seat; /* 1 or 2 where the action names its player, else 0 */
    uint8_t unused;
    sr_card card;
    int16_t amount;
} sr_action;

static inline bool sr_is_hidden(sr_card card) {
    return (card & SR_HIDDEN) != 0;
}

static inline bool sr_scraps_itself(sr_action action) {
    return action.verb == SR_USE && action.which == SR_SLOT_SCRAP;
}

/* A card set aside and an Explorer count as of the row. */
static inline bool sr_takes_from_row(sr_action action) {
    return action.verb == SR_BUY || action.verb == SR_ACQUIRE ||
           (action.verb == SR_SCRAP && action.which == SR_ZONE_ROW);
}

#endif
