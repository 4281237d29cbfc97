/* The whole state of a game: flat, and copied by assignment. Only lib/rules writes to it.
 * A `side` is 0 or 1; a `seat`, as users see it, is 1 or 2. */
#ifndef SR_RULES_STATE_H
#define SR_RULES_STATE_H

#include "rules/setup.h"

enum {
    SR_PLAY_LIMIT = 64, /* cards that one player can have in play */
    SR_TRADE_DECK_LIMIT = 1024,
    SR_TASK_LIMIT = 24,
    SR_SHORT_LIMIT = 15,
    SR_WATCH_LIMIT = 31,
    SR_GONE_LIMIT = 8,
    SR_NEXT_LIMIT = 8,
    SR_STREAM_BYTES = 256,
    SR_TURN_LIMIT = 10000,
    SR_MISSIONS_TO_WIN = 3,
};

typedef struct {
    uint16_t count;
    sr_card cards[SR_SHORT_LIMIT];
} sr_short_pile;

/* What tells the cards of the trade row apart, where a rule needs that. */
typedef struct {
    uint8_t place;      /* from the far end */
    uint8_t counters;   /* each takes 1 off its price */
    uint8_t unsure;     /* further counters that it may have, beside cards that are hidden */
    uint8_t least_cost; /* at which it may have those */
} sr_row_mark;

/* One ChaCha20 stream of the seed. */
typedef struct {
    uint8_t bytes[SR_STREAM_BYTES];
    uint32_t used; /* bytes taken since the game began */
    uint32_t name;
} sr_stream;

/* An ability that is being resolved, or is waiting to be. It is hashed whole, so it has no padding.
 */
typedef struct {
    const sr_effect *effect; /* the next to resolve, or the one that asks */
    sr_card card;    /* whose ability it is; SR_NO_CARD for a forced discard or a destination */
    sr_card source;  /* the card that it is credited to, which differs for a copy */
    sr_card picked;  /* the card picked last, or the one that awaits its destination */
    uint8_t kind;    /* enum sr_task_kind */
    uint8_t ability; /* index in the card's abilities */
    uint8_t side;
    uint8_t left;        /* picks still open */
    uint8_t moved;       /* picks made */
    uint8_t places;      /* where an acquired card may go, as bits; see acquire.c */
    uint8_t free_places; /* those that use up no effect on the next acquisition */
    bool asking;
    bool chosen;      /* one side of an "or" is being resolved */
    uint8_t factions; /* of the source */
} sr_task;

enum sr_task_kind { SR_TASK_ABILITY, SR_TASK_FORCED_DISCARD, SR_TASK_DESTINATION };

typedef struct {
    int32_t authority;
    uint8_t start; /* index in sr_starts */
    sr_card variant;
    uint8_t loyalties; /* the faction that costs less; without a seed, all that it may be */
    uint8_t missions_done;
    uint8_t owed_discards; /* to be made when the turn starts */
    uint16_t triggers;     /* bit per enum sr_trigger that a card in play or the variant may have */
    sr_by_faction allies;  /* cards in play, and allies gained this turn */
    uint16_t play_count;
    sr_short_pile gambits, missions; /* face down */
    sr_short_pile aside;             /* from the row, to acquire later */
    sr_short_pile owed_events;       /* to be resolved when the turn starts */
    /* What players who count cards know of the order. No rule depends on it. */
    sr_short_pile
        foreseen;    /* with a seed: cards of the hand that both know of, until one is played */
    uint8_t on_top;  /* cards that were put on the deck */
    bool has_looked; /* so that only their owner may know them */
    uint32_t lapsed; /* bit per `watched` card that would have shown by now */
    /* Of the rest, sr_copy_state() copies only what is in use. */
    sr_in_play play[SR_PLAY_LIMIT];
    sr_pile hand, deck, discard;
    union {
        sr_stream stream; /* with a seed */
        sr_pile unseen;   /* without: what the hidden cards are; see hidden.h */
    };
} sr_side;

/* Its gambits and missions that lie face down. */
static inline unsigned sr_secret_count(const sr_side *own) {
    return (unsigned)own->gambits.count + own->missions.count;
}

/* Where a later acquisition goes. */
typedef struct {
    uint8_t types;
    uint8_t to;
    bool may;
} sr_next;

/* What the player on turn has done so far. Cleared when a turn starts. */
typedef struct {
    union {
        sr_pools pools;
        struct {
            int32_t trade, combat;
        };
    };
    union {
        sr_pools gained;
        struct {
            int32_t trade_gained, combat_gained;
        };
    };
    int32_t authority_gained;
    sr_by_faction played, discount, discount_next;
    uint8_t ships_by_factions[SR_ALL_FACTIONS + 1]; /* ships played, by their faction bits */
    uint8_t bases_played, thinned, scrapped;
    uint8_t ally_factions_used;
    uint8_t traits; /* of all the cards that have entered play or been copied */
    bool has_acquired;
    bool has_had_rebate; /* in the row's added place */
    bool mission_done;
    uint8_t thinned_from;
    sr_card thinned_last;
    uint8_t waiting_triggers;
    bool leaving; /* the turn ends once its discards are made */
    uint8_t next_count, used_ally_count, gone_count;
    /* Only as much of each list as its count says has a meaning. */
    sr_next next[SR_NEXT_LIMIT];
    uint16_t used_allies[SR_SHORT_LIMIT]; /* card * SR_ABILITY_LIMIT + ability, each once */
    sr_card gone_ships[SR_GONE_LIMIT];    /* played, and no longer in play */
} sr_turn;

/* Stored in logs: only add to the end. */
enum sr_ending {
    SR_UNFINISHED,
    SR_DEFEAT,
    SR_MISSIONS,
    SR_CONCESSION,
    SR_AWARDED,
    SR_ENDING_COUNT,
};

typedef struct {
    uint16_t turn; /* the last turn begun, counting both players' */
    /* These pairs are tested as one at each action. */
    uint8_t task_count;
    bool is_stirred;  /* something may happen by itself once the tasks are done */
    uint8_t fresh;    /* without a seed: cards just dealt to the row, which may yet be events */
    bool is_watching; /* `watched` has cards */
    uint8_t active;   /* the side on turn */
    bool seeded;
    bool open_sets;     /* the sets are unknown, so the trade deck never runs out */
    uint8_t ending;     /* enum sr_ending */
    uint8_t winner;     /* seat, or 0 */
    uint8_t overflowed; /* enum sr_overflow: once a limit is passed, the game cannot be judged */
    bool has_secrets;   /* gambits or missions are in use */
    uint8_t look_side;  /* whose cards `look` holds */
    int16_t explorers;
    uint16_t trade_deck_count;
    int32_t last_trade, last_combat; /* gained in the turn that ended last */
    uint32_t switches;               /* enum sr_switch */
    sr_set_mask sets;
    sr_turn now;
    sr_card variant;
    uint8_t drafting; /* before play: the picks that have been asked for, plus one */
    bool opens_short; /* seat 1 is dealt the hand of a player who moves first */
    uint8_t row_size;
    bool row_is_wide;   /* its last place was added by a gambit */
    bool row_is_marked; /* if not, `marks` has no meaning */
    sr_row_mark marks[SR_ROW_LIMIT];
    sr_short_pile row;
    sr_short_pile look;        /* lifted off the deciding player's deck */
    sr_short_pile events;      /* dealt, and waiting to resolve */
    sr_short_pile coming_back; /* to leave the scrap heap at end of turn */
    struct {
        uint16_t count;
        sr_card cards[SR_WATCH_LIMIT];
    } watched; /* the gambits and missions that can lapse */
    uint8_t seed[SR_SEED_BYTES];
    bool shuffles_as_dealt; /* each card takes its step of the shuffle when it is dealt */
    /* Of the rest, sr_copy_state() copies only what is in use. */
    sr_task tasks[SR_TASK_LIMIT]; /* the last is being resolved */
    sr_side sides[2];
    sr_stream trade_stream;
    uint8_t heap[SR_CARD_LIMIT]; /* the scrap heap, by card; SR_NO_CARD counts unseen ones */
    union {
        sr_card trade_deck[SR_TRADE_DECK_LIMIT]; /* with a seed: the top is last */
        struct {
            sr_pile stacked; /* without: the top of the trade deck, if a position gave it */
            uint8_t unseen[SR_CARD_LIMIT]; /* and the copies that have not been seen, by card */
        };
    };
} sr_state;

/* Quicker than assignment. */
void sr_copy_state(sr_state *to, const sr_state *from);

#endif
