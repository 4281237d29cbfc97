/* The vocabulary that card abilities are written in. A card is a row of these; see row.h. */
#ifndef SR_CARDS_EFFECT_H
#define SR_CARDS_EFFECT_H

#include <stdint.h>

/* A card's number. Numbers are stored in logs, so they are only ever added to. */
typedef uint16_t sr_card;

/* `make mutate` builds with writable tables. */
#ifdef SR_MUTABLE_CARDS
#define SR_TABLE
#else
#define SR_TABLE const
#endif

enum sr_faction {
    SR_BLOB = 1,
    SR_FEDERATION = 2,
    SR_CULT = 4,
    SR_EMPIRE = 8,
    SR_ALL_FACTIONS = 15,
};
enum { SR_FACTION_COUNT = 4 };

enum sr_type {
    SR_SHIP = 1,
    SR_BASE = 2,
    SR_HERO = 4,
    SR_TECH = 8,
    SR_EVENT = 16,
    SR_GAMBIT = 32,
    SR_MISSION = 64,
    SR_COMMANDER = 128,
    SR_VARIANT = 256, /* a rule that both players play under */
};

/* Where a card can be. Stored in logs: only add to the end. */
enum sr_zone {
    SR_ZONE_NONE, /* not needed, or `?` where the source is silent */
    SR_ZONE_HAND,
    SR_ZONE_DISCARD,
    SR_ZONE_ROW,
    SR_ZONE_DECK, /* as a destination, its top */
    SR_ZONE_PLAY,
    SR_ZONE_THEIR_PLAY,
    SR_ZONE_THEIR_DISCARD,
    SR_ZONE_LOOK, /* lifted off the deck while an effect resolves */
    SR_ZONE_HEAP,
    SR_ZONE_EXPLORERS,
    SR_ZONE_ASIDE,    /* set aside from the row, for its owner to acquire later */
    SR_ZONE_SHUFFLED, /* as a destination, shuffled into the deck */
    SR_ZONE_SECRET,   /* face-down gambits and missions */
    SR_ZONE_TRADE_DECK,
    SR_ZONE_COUNT,
};
#define SR_IN(zone) (1U << SR_ZONE_##zone)

/* The name of one side of an "or". Stored in logs: only add to the end. */
enum sr_choice {
    SR_CHOICE_NONE,
    SR_CHOICE_TRADE,
    SR_CHOICE_COMBAT,
    SR_CHOICE_AUTHORITY,
    SR_CHOICE_DRAW,
    SR_CHOICE_DISCARD,
    SR_CHOICE_SCRAP,
    SR_CHOICE_DESTROY,
    SR_CHOICE_ACQUIRE,
    SR_CHOICE_DECK, /* a card goes on top of the deck */
    SR_CHOICE_HAND,
    SR_CHOICE_PLAY,
    SR_CHOICE_SHUFFLE,
    SR_CHOICE_BLOB, /* the factions, in the order of their bits */
    SR_CHOICE_FEDERATION,
    SR_CHOICE_CULT,
    SR_CHOICE_EMPIRE,
    SR_CHOICE_NOTHING, /* the empty side of a "may" */
    SR_CHOICE_COUNT,
};

/* Something to count: an amount is multiplied by it, and a condition compares it with `n`.
 * Where a faction matters it is the effect's `factions`, or else those of the card itself. */
enum sr_count {
    SR_ONE,
    SR_MOVED,           /* cards picked by this ability so far */
    SR_MOVED_PLUS_ONE,  /* the same, plus one */
    SR_UNMOVED,         /* cards that the last pick allowed but that were not picked */
    SR_MOVED_COST,      /* printed cost of the card picked last */
    SR_FACTION_PLAYED,  /* cards of the faction played this turn */
    SR_FACTION_IN_PLAY, /* cards of the faction in play */
    SR_BASES,
    SR_THEIR_BASES,
    SR_OUTPOSTS,
    SR_BASES_PLAYED,
    SR_SHIPS_PLAYED,
    SR_THINNED,  /* cards scrapped from hand or discard pile this turn */
    SR_SCRAPPED, /* own cards scrapped from anywhere this turn */
    SR_TRADE_GAINED,
    SR_COMBAT_GAINED,
    SR_AUTHORITY_GAINED,
    SR_ALLY_FACTIONS_USED,   /* factions whose ally abilities were used this turn */
    SR_SHIPS_WITH_BASE,      /* ships of the faction played this turn, if a base of it is in play */
    SR_BASES_OF_ONE_FACTION, /* the most bases in play that share a faction */
    SR_CARDS_OF_ONE_FACTION, /* the most ships and bases in play that share a faction */
    SR_BASE_FACTIONS,        /* bases in play that can each stand for a different faction */
    SR_SHIP_FACTIONS, /* ships played this turn that can each stand for a different faction */
    SR_COUNT_COUNT,
};

enum sr_op {
    SR_OP_END,
    /* Amounts: `n` times `count`. */
    SR_OP_TRADE,
    SR_OP_COMBAT,
    SR_OP_AUTHORITY,
    SR_OP_DRAW,
    SR_OP_OPPONENT_DISCARDS,
    SR_OP_LOSE_AUTHORITY,
    /* Gates, which open an ability: it cannot be used until they are met. */
    SR_OP_NEEDS, /* `count` is at least `n` */
    SR_OP_PAY,   /* spend `n` Trade */
    /* Flow. */
    SR_OP_IF,     /* unless `count` is at least `n`, the ability ends here */
    SR_OP_OPTION, /* opens one side of an "or", named `choice` */
    SR_OP_JOIN,   /* closes the last side; what follows applies to every side */
    /* Changes that need no decision. */
    SR_OP_ALLY,          /* count as having `n` more cards of each of `factions` this turn */
    SR_OP_NEXT,          /* the next acquired card of `types` goes `to`; `may` if optional */
    SR_OP_DISCOUNT,      /* cards of `factions` cost `n` less this turn */
    SR_OP_DISCOUNT_NEXT, /* the next card of `factions` costs `n` less */
    SR_OP_BECOME,        /* this card, or the token just created, gains `factions` */
    SR_OP_CREATE,        /* put the token `card` into play */
    SR_OP_EXPLORERS,     /* `n` free Explorers go `to` */
    SR_OP_SCRAP_SELF,
    SR_OP_COME_BACK, /* at end of turn this card moves from the scrap heap to the discard pile */
    SR_OP_LOOK,      /* lift the deck's top `n` cards */
    SR_OP_KEEP,      /* the lifted cards that remain go `to` */
    SR_OP_RESHUFFLE, /* shuffle the discard pile into the deck */
    SR_OP_CLEAR_ROW, /* scrap the whole trade row */
    SR_OP_ABSORB,    /* take `n` off an attack on the owner */
    SR_OP_FORTIFY,   /* own bases have `n` more defense, the opponent's `n` less */
    SR_OP_WIDEN_ROW, /* the row has one more place, where the owner pays `n` less once a turn */
    /* Picks: `n` times `count` cards (up to that many if `may`) out of the zones `from`, limited by
     * `types`, `factions` and `max_cost` where those are not zero. */
    SR_OP_SCRAP,
    SR_OP_DISCARD,
    SR_OP_DESTROY,
    SR_OP_RETURN,    /* a base to its owner's hand */
    SR_OP_ACQUIRE,   /* for free, and it goes `to` (the discard pile if none) */
    SR_OP_BUY,       /* the same at its price */
    SR_OP_PUT,       /* move a card `to` */
    SR_OP_COPY,      /* become a copy of a card in play until end of turn */
    SR_OP_COPY_ALLY, /* repeat an ally ability used this turn */
    SR_OP_COUNT,
};
enum { SR_OP_FIRST_PICK = SR_OP_SCRAP, SR_ANY_NUMBER = 127 };

typedef struct {
    uint8_t op; /* enum sr_op */
    uint8_t n;
    uint8_t count;  /* enum sr_count */
    uint8_t choice; /* enum sr_choice */
    uint16_t from;  /* SR_IN() bits */
    uint8_t to;     /* enum sr_zone */
    bool may;
    bool waivable; /* not optional in print, but the app lets it pass */
    bool disputed; /* optional in print by some sources, so a game from a table may go either way */
    uint8_t types;
    uint8_t factions;
    uint8_t max_cost;
    sr_card card;
} sr_effect;

/* Which of a card's abilities. A card has each at most once, but for SR_ON_PRIMARY. Stored in logs:
 * only add to the end.
 */
enum sr_slot {
    SR_SLOT_PRIMARY, /* a ship's, on play; an event's, for the player on turn; a mission's reward */
    SR_SLOT_ALLY,
    SR_SLOT_DOUBLE_ALLY,
    SR_SLOT_BLOB_ALLY, /* for cards with several ally lines, in the order of the faction bits */
    SR_SLOT_FEDERATION_ALLY,
    SR_SLOT_CULT_ALLY,
    SR_SLOT_EMPIRE_ALLY,
    SR_SLOT_SCRAP,
    SR_SLOT_BONUS,    /* a base's second once-a-turn ability, behind a gate */
    SR_SLOT_SPLINTER, /* costs three Shards of one name from play */
    /* The rest are never used by choice. */
    SR_SLOT_ARRIVAL,    /* when a hero is acquired or a gambit revealed; a pick of a draft */
    SR_SLOT_OTHERS,     /* an event's part for the other player */
    SR_SLOT_OTHERS_NOW, /* the same, where the app does not wait for their turn */
    SR_SLOT_WHENEVER,
    SR_SLOT_COUNT,
};

/* What sets off an SR_SLOT_WHENEVER ability. */
enum sr_trigger {
    SR_ON_NOTHING,
    SR_ON_SHIP, /* a ship is played: of the ability's `factions`, or its `card`, where given */
    SR_ON_THIN, /* a card is scrapped from hand or discard pile */
    SR_ON_FIRST_AUTHORITY,
    SR_ON_SCRAP_ABILITY, /* of a ship or base */
    SR_ON_SPLINTER,
    SR_ON_ATTACKED,   /* holds SR_OP_ABSORB */
    SR_ON_DEFENSE,    /* holds SR_OP_FORTIFY */
    SR_ON_WOULD_THIN, /* once a turn, may replace a scrap from hand or discard pile */
    SR_ON_ROW,        /* holds SR_OP_WIDEN_ROW */
    SR_ON_PRIMARY,    /* a variant's: one gain or draw that is added to the primary one of `card` */
    SR_ON_COUNT,
};

typedef struct {
    SR_TABLE sr_effect *effects; /* ends with SR_OP_END; NULL after a card's last ability */
    uint8_t slot;                /* enum sr_slot */
    uint8_t factions;            /* an ally of any one of these will do */
    uint8_t trigger;             /* enum sr_trigger */
    sr_card card;
} sr_ability;

#endif
