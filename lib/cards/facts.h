/* The cards' rows, compiled into what the rules ask of a card at each action. The table is filled
 * before main() starts, and only read from then on. */
#ifndef SR_CARDS_FACTS_H
#define SR_CARDS_FACTS_H

#include "cards/cards.h"

/* A count for each faction, a byte apiece, so that one addition changes several. */
typedef uint32_t sr_by_faction;

static inline sr_by_faction sr_one_of_each(unsigned factions) {
    return factions * 0x00204081U & 0x01010101U;
}

static inline int sr_of_faction(sr_by_faction counts, unsigned faction) {
    return (int)(counts >> 8 * faction & UINT8_MAX);
}

/* The factions whose count is more than `count`, which is below 127. */
static inline unsigned sr_factions_over(sr_by_faction counts, unsigned count) {
    sr_by_faction tops = ((counts & 0x7F7F7F7FU) + (0x7FU - count) * 0x01010101U) | counts;
    return (tops & 0x80808080U) * 0x00204081U >> 28;
}

/* A ship, base, hero, tech, face-up gambit, completed mission or variant. */
typedef struct {
    sr_card card;
    sr_card as;        /* the card whose abilities it has: itself, unless it is a copy */
    uint16_t used;     /* bit per enum sr_slot, this turn */
    uint8_t triggered; /* ally slots that stay available though the partner has left */
    uint8_t factions;
} sr_in_play;

/* Trade and Combat side by side, so that one addition changes both. Neither is ever below 0. */
typedef union {
    struct {
        int32_t trade, combat;
    };
    uint64_t both;
} sr_pools;

static inline bool sr_is_plain_gain(const sr_effect *effect) {
    return effect->op >= SR_OP_TRADE && effect->op <= SR_OP_AUTHORITY && effect->count == SR_ONE;
}

/* How an ability opens: with gains, and then draws. Most have nothing more. */
typedef struct {
    sr_pools pools;
    uint8_t authority, draws;
    uint8_t ability; /* its index in the card's abilities */
    bool is_there;   /* false for what playing a base sets off */
    uint8_t rest;    /* one more than the index of the effect that follows, or 0 */
    bool goes_on;    /* it has draws, or a rest */
} sr_opening;

typedef struct {
    alignas(64) sr_in_play fresh; /* as it enters play */
    sr_by_faction played, allies; /* what it adds to those counts */
    uint32_t places;              /* two bits for each slot: the index of its ability */
    uint16_t slots;               /* the abilities that it has; and of those, the ones that... */
    uint16_t guarded;             /* ...need more than to be unused and to have their allies */
    uint16_t automatic;           /* ...need no decision */
    uint16_t counting;            /* ...open with an effect that counts something */
    uint16_t triggers;            /* bit per enum sr_trigger */
    uint8_t ally_factions, double_ally_factions; /* that those two slots need */
    uint8_t line_factions;                       /* that have an ally line of their own */
    uint8_t ally_of;                 /* factions that it is an ally of, beyond its own */
    uint8_t traits;                  /* the first eight */
    uint8_t is_ship, is_base, stays; /* each 0 or 1 */
    bool is_quiet;                   /* no line of the app need name it when it is played */
    sr_opening on_play;
    sr_opening openings[SR_ABILITY_LIMIT];
} sr_card_facts;

extern sr_card_facts sr_facts[SR_CARD_LIMIT];

/* Cards that follow one another in number, and are dealt alike. */
typedef struct {
    sr_card first, end;
    uint8_t set;
    uint8_t types; /* of the trade deck, or else one kind of secret */
    bool is_print_only;
} sr_run;

enum {
    SR_RUN_LIMIT = 2 * SR_SET_LIMIT,
    SR_TRADE_DECK_TYPES = SR_SHIP | SR_BASE | SR_HERO | SR_TECH | SR_EVENT,
};

/* All that the sets hold, in order, and the copies by card. */
extern struct sr_contents {
    size_t run_count;
    sr_run runs[SR_RUN_LIMIT];
    uint8_t copies[SR_CARD_LIMIT];
} sr_contents;

/* For `make mutate`, after it has changed the card's row. */
void sr_compile_card(sr_card card);
void sr_compile_contents(void);

/* For a slot that the card has. */
static inline const sr_opening *sr_opening_of(sr_card card, unsigned slot) {
    return &sr_facts[card].openings[sr_facts[card].places >> 2 * slot & 3];
}

/* The card's ability in that slot, or NULL. */
static inline const sr_ability *sr_card_ability(sr_card card, unsigned slot) {
    bool has_it = slot < SR_SLOT_COUNT && (sr_facts[card].slots >> slot & 1);
    return has_it ? &sr_cards[card].abilities[sr_facts[card].places >> 2 * slot & 3] : nullptr;
}

/* True if the app would wait for the player before it uses the ability. */
bool sr_needs_decision(const sr_ability *ability);

#endif
