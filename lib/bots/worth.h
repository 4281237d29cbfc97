/* What cards and effects are worth to a bot, in tenths of a point of Combat. */
#ifndef SR_BOTS_WORTH_H
#define SR_BOTS_WORTH_H

#include "rules/rules.h"

typedef struct {
    int16_t early, late; /* to own, while Trade still matters and after */
    uint16_t slots;      /* the abilities to use as soon as they are ready */
    uint16_t harmless;   /* of those, the ones that cost no card */
    uint8_t order;       /* higher is played first; below SR_AFTER_ABILITIES for a plain card */
    uint8_t scrap_combat;
} sr_worth;

enum { SR_AFTER_ABILITIES = 4, SR_LATE_TURN = 13 };

/* By card. Call sr_weigh_cards() first. */
extern sr_worth sr_worths[SR_CARD_LIMIT];
void sr_weigh_cards(void);

static inline int sr_card_worth(const sr_state *state, sr_card card) {
    return state->turn < SR_LATE_TURN ? sr_worths[card].early : sr_worths[card].late;
}

/* The worth of effects up to the end of their ability or option; of an "or", its best side. With
 * no `state`, whatever is counted counts two. */
int sr_effects_worth(const sr_effect *effects, bool late, const sr_state *state);

#endif
