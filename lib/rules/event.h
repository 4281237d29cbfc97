/* What an action caused, in order. */
#ifndef SR_RULES_EVENT_H
#define SR_RULES_EVENT_H

#include "rules/action.h"

/* Stored in logs: only add to the end. */
enum sr_resource { SR_TRADE, SR_COMBAT, SR_AUTHORITY, SR_DISCARDS, SR_RESOURCE_COUNT };

/* `side` is the player whom it happens to. `source` is the card that caused it, if any. */
enum sr_event_kind {
    SR_EV_ABILITY,   /* card, which = slot: it starts to resolve */
    SR_EV_GAIN,      /* which = resource, amount; SR_DISCARDS are forced on `side` */
    SR_EV_SPEND,     /* which = resource, amount: a price, an attack, or Authority lost */
    SR_EV_ABSORB,    /* amount taken off an attack on `side` */
    SR_EV_DRAW,      /* card (perhaps hidden), to = hand or look */
    SR_EV_SHUFFLE,   /* the discard pile becomes the deck, or the deck is shuffled */
    SR_EV_PLAY,      /* card */
    SR_EV_ACQUIRE,   /* card, from, amount = price; SR_EV_DELIVER follows */
    SR_EV_DELIVER,   /* card, to: where an acquired card went */
    SR_EV_SCRAP,     /* card, from */
    SR_EV_DISCARD,   /* card, from; not those of the discard phase */
    SR_EV_DESTROY,   /* card; `side` owned it */
    SR_EV_MOVE,      /* card, from, to: any other move */
    SR_EV_CREATE,    /* card: a token */
    SR_EV_COPY,      /* source becomes a copy of card */
    SR_EV_FACTION,   /* card gains the factions in `which` */
    SR_EV_DEAL,      /* card (perhaps hidden) enters the trade row */
    SR_EV_REVEAL,    /* card: an event, gambit or mission */
    SR_EV_TURN,      /* amount = the turn that `side` begins */
    SR_EV_GAME_OVER, /* which = enum sr_ending; `side` has won */
};

typedef struct {
    uint8_t kind; /* enum sr_event_kind */
    uint8_t side;
    uint8_t which;
    uint8_t from, to; /* enum sr_zone */
    sr_card card;
    sr_card source;
    int32_t amount;
} sr_event;

enum { SR_EVENT_LIMIT = 512, SR_GUESS_LIMIT = 11, SR_FORETOLD_LIMIT = 8 };

/* Without a seed an action can have several outcomes: it may be open which hidden card was meant,
 * or how an unconfirmed rule reads. Each such fork takes its branch from `taken`. */
typedef struct {
    uint8_t count;
    uint8_t taken[SR_GUESS_LIMIT];
    uint8_t branches[SR_GUESS_LIMIT];
    uint8_t told; /* how many of `foretold` the action has passed */
    /* Events that the next cards dealt may be. One that turns up so resolves before the abilities
     * that wait, which one that is revealed afterwards cannot. */
    sr_card foretold[SR_FORETOLD_LIMIT];
} sr_guess;

/* Zero `guess` before the first use. The rules reset `count`. */
typedef struct {
    sr_guess guess;
    uint16_t count;
    sr_event events[SR_EVENT_LIMIT];
} sr_trace;

#endif
