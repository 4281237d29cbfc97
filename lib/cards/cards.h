/* Cards and sets as data. */
#ifndef SR_CARDS_CARDS_H
#define SR_CARDS_CARDS_H

#include <stddef.h>

#include "cards/effect.h"

enum {
    SR_NO_CARD = 0,
    SR_CARD_LIMIT = 384, /* every card number is below this */
    SR_ABILITY_LIMIT = 4,
};

enum sr_trait {
    SR_OUTPOST = 1,
    SR_ALLY_OF_ALL = 2,
    SR_REQUISITION = 4, /* costs 1 less for each card of its faction in play */
    SR_TO_HAND = 8,     /* may be acquired to hand after a card of its faction was played */
    SR_DOCKING = 16,
    SR_TOKEN = 32,        /* made by an effect, and gone when it leaves play */
    SR_ANY_SHARD = 64,    /* has any name for a Splinter ability */
    SR_UNCONFIRMED = 128, /* no log or second source backs this row */
};

typedef struct {
    uint8_t type; /* enum sr_type */
    uint8_t factions;
    uint8_t cost;
    uint8_t defense;
    uint8_t traits;
    uint8_t set;    /* index in sr_sets */
    uint8_t copies; /* in its set's trade deck, gambit deck or mission deck; otherwise 0 */
    sr_ability abilities[SR_ABILITY_LIMIT]; /* the primary ability, if any, comes first */
    const char *name;
} sr_card_def;

/* Rows 1 to sr_card_count - 1 are cards; row SR_NO_CARD is blank. */
extern SR_TABLE sr_card_def sr_cards[SR_CARD_LIMIT];
extern const sr_card sr_card_count;

/* The card of the Explorer pile. */
extern const sr_card sr_explorer;

/* What a player starts with. */
typedef struct {
    sr_card commander; /* SR_NO_CARD for the standard start */
    uint8_t authority;
    uint8_t hand_size;
    uint8_t first_hand; /* for the player who moves first */
    sr_card gambits[2];
    sr_card deck[16]; /* ends with SR_NO_CARD */
} sr_start;

/* Row 0 is the standard start; the rest are the command decks. */
extern SR_TABLE sr_start sr_starts[];
extern const size_t sr_start_count;

typedef struct {
    const char *key; /* as typed: "colony-wars" */
    const char *name;
    uint8_t revision; /* raised when a correction changes how one of its cards plays */
    sr_card first;    /* its cards are `first` to `last` */
    sr_card last;
} sr_set;

/* Bit i stands for sr_sets[i]. Indexes are stored in logs, so sets are only ever added. */
typedef uint64_t sr_set_mask;
enum { SR_SET_LIMIT = 64, SR_CORE_SET = 1 };
extern const sr_set sr_sets[];
extern const size_t sr_set_count;

static inline sr_set_mask sr_all_sets(void) {
    return ((sr_set_mask)1 << sr_set_count) - 1;
}

/* The card's ability in that slot, or NULL. */
static inline const sr_ability *sr_card_ability(sr_card card, unsigned slot) {
    const sr_ability *abilities = sr_cards[card].abilities;
    for (int i = 0; i < SR_ABILITY_LIMIT && abilities[i].effects; i++) {
        if (abilities[i].slot == slot) {
            return &abilities[i];
        }
    }
    return NULL;
}

#endif
