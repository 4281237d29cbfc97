/* The points on which one way of playing differs from another, as data that the engine reads. */
#ifndef SR_RULES_RULESET_H
#define SR_RULES_RULESET_H

#include <stdint.h>

/* With none of these on, the game is played as at the table. */
enum sr_switch {
    SR_ABILITIES_FIRE = 1 << 0,     /* those that need no decision are used by themselves */
    SR_DISCARDS_WAIT = 1 << 1,      /* forced discards are owed until the victim's turn */
    SR_EVENTS_WAIT = 1 << 2,        /* and so is the other player's part of an event */
    SR_TRIGGERS_WAIT = 1 << 3,      /* an optional trigger can be used for the rest of the turn */
    SR_REFILLS_AT_ONCE = 1 << 4,    /* an event is replaced before it resolves */
    SR_ENDLESS_EXPLORERS = 1 << 5,  /* the pile has no limit */
    SR_ALWAYS_REDIRECTS = 1 << 6,   /* a card that may go to the deck or hand does */
    SR_PICKS_WAIVABLE = 1 << 7,     /* a pick that is `waivable` may be passed up */
    SR_LIMITS_ON_PRICE = 1 << 8,    /* a limit on cost is held against the discounted price */
    SR_UNUSED_ALLY_COUNTS = 1 << 9, /* for a mission, an ally ability need only have triggered */
    SR_GAMBITS_FACE_UP = 1 << 10,   /* so an ongoing one acts from its first chance */
    SR_LAST_REWARD = 1 << 11,       /* the winning mission still gives its reward */
    SR_CONCEDING_ZEROES = 1 << 12,  /* the loser's Authority becomes 0 */
    SR_MISSIONS_AT_ONCE = 1 << 13,  /* a mission is completed when it is first met */
    SR_APP_WORDINGS = 1 << 14,      /* where the printed card differs, it does not count */
};

/* Stored in logs: only add to the end. */
enum sr_ruleset { SR_TABLE_RULES, SR_APP_RULES, SR_RULESET_COUNT };

typedef struct {
    uint32_t switches;
} sr_ruleset_def;
extern const sr_ruleset_def sr_rulesets[SR_RULESET_COUNT];

#endif
