/* Everything that fixes a game before its first action. Plain data, shared with the log forms. */
#ifndef SR_RULES_SETUP_H
#define SR_RULES_SETUP_H

#include "rules/action.h"
#include "rules/ruleset.h"

enum {
    SR_SEED_BYTES = 32,
    SR_PILE_LIMIT = 127,
    SR_OWNED_LIMIT = 120, /* a player who owns this many cards can acquire no more */
    SR_ROW_SIZE = 5,
    SR_ROW_LIMIT = 8, /* under a variant, and with a gambit that widens it */
};

/* The top of a deck is its last card. Other piles have no order. */
typedef struct {
    uint16_t count;
    sr_card cards[SR_PILE_LIMIT];
} sr_pile;

/* One player's cards at the start of a turn. Without a seed, hand, deck and discard pile may hold
 * SR_HIDDEN cards, and `unseen` then lists what those are, in any order. */
typedef struct {
    int32_t authority;
    sr_pile hand, deck, discard, unseen;
    sr_pile play;    /* bases, heroes, tech, face-up gambits and completed missions */
    sr_pile secrets; /* face-down gambits and missions */
} sr_position_side;

/* A game that starts in the middle, for a test or a puzzle. */
typedef struct {
    uint16_t turn; /* odd turns are seat 1's */
    sr_position_side sides[2];
    sr_pile row;         /* from its far end; filled up from the trade deck if short */
    bool has_trade_deck; /* if not, it holds the sets' cards that are nowhere else */
    sr_pile trade_deck;
} sr_position;

typedef struct {
    sr_set_mask sets;                /* 0 if the source does not say: any card may turn up */
    uint8_t revisions[SR_SET_LIMIT]; /* of each set in `sets`, as recorded; 0 if not stated */
    uint8_t ruleset;                 /* enum sr_ruleset */
    bool seeded;
    uint8_t seed[SR_SEED_BYTES];
    sr_card commanders[2];       /* where stated; otherwise a seed deals them from `sets` */
    sr_card variant;             /* SR_NO_CARD for the standard game */
    uint8_t exempt;              /* a seat that plays the standard game all the same, or 0 */
    bool lacks_commanders;       /* none is to be supposed, though none is stated */
    uint8_t draft_turns;         /* turn numbers that the app used up on choosing commanders */
    uint8_t unshown;             /* the types of secret that a log never shows, and need no deal */
    const sr_position *position; /* NULL for the usual start */
} sr_setup;

#endif
