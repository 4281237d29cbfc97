/* Cards and sets as data. */
#ifndef SR_CARDS_CARDS_H
#define SR_CARDS_CARDS_H

#include <stddef.h>

#include "cards/effect.h"

enum {
    SR_NO_CARD = 0,
    SR_CARD_LIMIT = 1024, /* every card number is below this */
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
    SR_PRINT_ONLY = 256,  /* the app has another card in its place, which is what a seed deals */
    SR_DEARER_IN_PRINT = 512,   /* by 1 */
    SR_DISPUTED_OUTPOST = 1024, /* one source says that it is a plain base */
};

enum sr_variant_switch {
    SR_SENDS_FIRST_ONLY = 1, /* `sent` holds for a turn's first acquisition alone */
    SR_LOYALTIES = 2,        /* each player is dealt a faction, whose cards cost them 1 less */
    SR_RESERVES = 4,         /* unplayed cards stay in hand, and that many fewer are drawn */
    SR_SCRAPS_BASES = 8,     /* that are destroyed */
    SR_ROW_SLIDES = 16,      /* a turn starts by scrapping the row's far card */
    SR_ROW_MARKED_DOWN = 32, /* a turn ends with a counter, worth 1 off, on the dearest cards */
};

/* What a variant changes, besides the abilities that it gives both players. */
typedef struct {
    int8_t authority;             /* added to each player's at the start */
    sr_card removed[2], added[2]; /* from and to each starting deck */
    uint8_t draft_cost;           /* a card of each faction at this cost is drafted before play */
    uint8_t more_in_row;
    uint8_t turn_draws;    /* cards drawn as each turn starts */
    uint8_t cheaper;       /* the types that cost 1 less */
    uint8_t sent, sent_to; /* the types that go to that zone in place of the discard pile */
    uint8_t switches;      /* enum sr_variant_switch */
} sr_changes;

typedef struct {
    uint16_t type;   /* enum sr_type */
    uint32_t traits; /* enum sr_trait */
    uint8_t factions;
    uint8_t cost;
    uint8_t defense;
    uint8_t set;    /* index in sr_sets */
    uint8_t copies; /* in its set's trade deck, gambit deck or mission deck; otherwise 0 */
    sr_ability abilities[SR_ABILITY_LIMIT]; /* the primary ability, if any, comes first */
    const char *name;
    SR_TABLE sr_changes *changes; /* of a variant; row SR_NO_CARD has those of the standard game */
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
} sr_set;

/* Bit i stands for sr_sets[i]. Indexes are stored in logs, so sets are only ever added.
 * The variants are filed under sr_sets[sr_set_count], which is no set to play with. */
typedef uint64_t sr_set_mask;
enum { SR_SET_LIMIT = 64, SR_CORE_SET = 1 };
extern const sr_set sr_sets[];
extern const size_t sr_set_count;

static inline sr_set_mask sr_all_sets(void) {
    return ((sr_set_mask)1 << sr_set_count) - 1;
}

#endif
