/* What the net is shown: the game as a turn closes, before the next hand is drawn, from the seat of
 * the player on turn. It holds nothing that this seat cannot see, and no pile's order. */
#ifndef SR_NET_OUTLOOK_H
#define SR_NET_OUTLOOK_H

#include "rules/state.h"

/* Each player's cards, by when they will matter. */
enum sr_group {
    SR_SURE,    /* known to be in the next hand; these are among those coming too */
    SR_COMING,  /* in the deck, or in a hand that is yet to be played */
    SR_LATER,   /* only after a shuffle */
    SR_STAYING, /* in play, or face down */
    SR_OFFERED, /* in the row, as they would suit this player */
    SR_GROUP_COUNT,
};

/* The hands that are to be expected, each a blend of the first three groups. */
enum sr_hand { SR_NEXT_HAND, SR_HAND_AFTER, SR_USUAL_HAND, SR_HAND_COUNT };

enum {
    SR_CERTAIN = 256, /* the unit of chances and measures */
    SR_MEASURES = 24,
    SR_SIGHTED_LIMIT = 4 * SR_PILE_LIMIT + SR_PLAY_LIMIT + 6 * SR_SHORT_LIMIT + 1,
};

typedef struct {
    sr_card card;
    uint16_t allied; /* the chance that its ally abilities can be used */
} sr_sighted;

typedef struct {
    int16_t measures[SR_MEASURES];
    int16_t shares[SR_HAND_COUNT]
                  [SR_STAYING]; /* what a group adds to a card's chance of being in it */
    uint16_t counts[SR_GROUP_COUNT];
} sr_prospects;

typedef struct {
    sr_prospects players[2]; /* the player on turn comes first */
    unsigned count;
    sr_sighted cards[2 * SR_SIGHTED_LIMIT]; /* by player, and then by group */
} sr_outlook;

/* For a game with a seed. `row` is the state's own, or what is known of it. */
void sr_survey(sr_outlook *outlook, const sr_state *state, const sr_short_pile *row);

#endif
