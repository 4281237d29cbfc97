/* The record of one game: what its source states, and nothing inferred. */
#ifndef SR_LOG_RECORD_H
#define SR_LOG_RECORD_H

#include "rules/event.h"
#include "rules/rule.h"
#include "rules/state.h"
#include "text/buf.h"

/* An entry's `verb` is an enum sr_verb, or one of these. Stored in logs: only add to the end of
 * each group. Each comment gives the fields in use; the rest are 0. `seat` is 1 or 2, and `card`
 * may be SR_NO_CARD only where it says so. */
enum sr_statement {
    /* Checkpoints, on the state after the entries before them. */
    SR_CHECK_AUTHORITY = 32, /* seat, total */
    SR_CHECK_TRADE,          /* total: gained in the turn just ended, or else so far in this one */
    SR_CHECK_COMBAT,         /* total: likewise */
    SR_CHECK_STATE,          /* total: the low `amount` (4 or 8) hex digits of sr_state_hash() */

    /* Claims: what the source says that the action before them caused. */
    SR_SAID_CHANGE = 48, /* seat, which = resource, amount (signed), card (or none), total if the
                            entry has_total; the seat is the one that the line names */
    SR_SAID_DREW,        /* amount */
    SR_SAID_SHUFFLED,
    SR_SAID_SCRAPPED,  /* card */
    SR_SAID_DISCARDED, /* card */
    SR_SAID_DESTROYED, /* card */
    SR_SAID_DELIVERED, /* card, which = SR_ZONE_DECK or SR_ZONE_HAND */
    SR_SAID_COPY,      /* card, total = the number of the card that it became */
    SR_SAID_FACTION,   /* card, which = factions (0 for "Unaligned") */
    SR_SAID_ON_TABLE,  /* card */
    SR_SAID_REPLACED,  /* card */
    SR_SAID_AVAILABLE, /* seat, card */
    SR_SAID_REVEALED,  /* card: an event or a mission */
    SR_SAID_TURN,      /* seat, amount: "It is now P's turn N" */
    SR_SAID_WON,       /* seat: the banner */
    SR_SAID_AWARDED,   /* seat: "P wins the game" */

    /* The app's decisions, which name less than an action does. Its log also holds SR_PLAY,
     * SR_ATTACK_BASE and SR_CONCEDE as they are. */
    SR_APP_PLAY_ALL = 80,
    SR_APP_ACQUIRED,   /* card */
    SR_APP_ATTACKED,   /* seat attacked, amount, total = "New Authority" */
    SR_APP_SCRAPPING,  /* card, or none for "Trade Row Slot" */
    SR_APP_ACTIVATING, /* card */
    SR_APP_CHOSE,      /* which = enum sr_choice of its first phrase, amount = that phrase's number
                          or 0; a phrase that names a faction is that faction's choice */
    SR_APP_ENDS_TURN,  /* seat, amount */
    SR_APP_PICKS,      /* seat, which = enum sr_pick, card (or none) */
    SR_APP_RESOLVING,  /* which = enum sr_prompt, amount (or 0), card (or none) */
    SR_APP_TERM, /* which = enum sr_term, amount (or 0), card (or none): one phrase of the "Chose"
                    or "Resolving" before it. The id leaves these out. */
};

/* What a prompt says of the ability that it is for. */
enum sr_term {
    SR_TERM_TRADE, /* amount, here and down to SR_TERM_PUT */
    SR_TERM_COMBAT,
    SR_TERM_AUTHORITY,
    SR_TERM_DRAW,
    SR_TERM_OPPONENT_DISCARDS,
    SR_TERM_LOSS,
    SR_TERM_DISCARD, /* 0 for any number */
    SR_TERM_SCRAP_HAND,
    SR_TERM_SCRAP_DISCARD,
    SR_TERM_SCRAP_OWN, /* from hand or discard pile */
    SR_TERM_SCRAP_ROW,
    SR_TERM_EXPLORERS,
    SR_TERM_PUT,
    SR_TERM_DESTROY,
    SR_TERM_RETURN,
    SR_TERM_ACQUIRE,
    SR_TERM_NEXT,
    SR_TERM_ASIDE,
    SR_TERM_TO_DECK,
    SR_TERM_TO_HAND,
    SR_TERM_SHIP,
    SR_TERM_BASE,
    SR_TERM_SHIP_OR_BASE,
    SR_TERM_ANY_CARD,
    SR_TERM_COST,      /* amount */
    SR_TERM_FACTION,   /* amount = enum sr_choice, card = the token that is made, or none */
    SR_TERM_PER_CARD,  /* amount = enum sr_choice: a draw for each card of that faction */
    SR_TERM_MISSION,   /* several are met */
    SR_TERM_COMMANDER, /* card: one that may be drafted */
    SR_TERM_COUNT,
};

/* The app's lines "P is ...". */
enum sr_pick {
    SR_PICK_SCRAP,      /* is scrapping[:] X */
    SR_PICK_DISCARD,    /* is discarding X; discarding[:] X */
    SR_PICK_SELECT,     /* is selecting X */
    SR_PICK_COPY,       /* selecting ship X; copied base X */
    SR_PICK_TO_HAND,    /* is moving X to Hand */
    SR_PICK_TO_DECK,    /* is returning X */
    SR_PICK_STEAL,      /* stole X from Discard */
    SR_PICK_MISSION,    /* Selected Mission: X; seat is 0 */
    SR_PICK_NOTHING,    /* is not scrapping, discarding, selecting, copying; did not copy */
    SR_PICK_FOR_TRADE,  /* is discarding for trade. */
    SR_PICK_FOR_COMBAT, /* is discarding for combat. */
    SR_PICK_FOR_BOTH,   /* is discarding for trade and combat. */
    SR_PICK_COUNT,
};

/* The app's lines "Resolving ...", by the first thing that they ask. */
enum sr_prompt {
    SR_PROMPT_BLANK,
    SR_PROMPT_DISCARD,   /* Discard N cards: amount */
    SR_PROMPT_COMMANDER, /* the commander draft */
    SR_PROMPT_EVENT,     /* names an event: card */
    SR_PROMPT_CHOICE,    /* A or B */
    SR_PROMPT_PICK,      /* any other known question */
    SR_PROMPT_COUNT,
};

typedef struct {
    union {
        sr_action action;
        struct {
            uint8_t verb;
            uint8_t which;
            uint8_t seat;
            bool has_total; /* SR_SAID_CHANGE only */
            sr_card card;
            int16_t amount;
        };
    };
    int32_t total;
    uint32_t line; /* in the source text; 0 if there is none. Not part of the record. */
} sr_entry;

typedef struct {
    const char *name;
    const char *value;
} sr_tag;

/* A remark in the notation, which only the notation keeps. */
typedef struct {
    sr_span text;  /* from its "#" */
    uint32_t line; /* 0 above the entries */
} sr_comment;

/* The limits of every form. */
enum {
    SR_LINE_LIMIT = 8192, /* bytes */
    SR_NAME_LIMIT = 256,  /* bytes in a player's or a tag's name */
    SR_VALUE_LIMIT = 1024,
    SR_TAG_LIMIT = 64,
    SR_ENTRY_LIMIT = 500000,
    SR_TEXT_LIMIT = 16 << 20, /* bytes in one typed game, or one file of app logs */
    SR_FRAME_LIMIT = 16 << 20,
};

/* Why a reader could not read all of a game. The entries are those before the flaw, or none if it
 * casts doubt on them too. */
typedef struct {
    sr_rule rule;        /* SR_OK, SR_RULE_UNKNOWN, SR_RULE_LIMIT or SR_RULE_UNREADABLE */
    uint32_t line;       /* 0 if there is none */
    bool hides_turn_one; /* the lines beyond it show that the entries are of turn 1 */
    bool is_no_log;      /* the file is something else altogether */
    char message[256];
} sr_flaw;

/* Pointers belong to whoever made the record. Text is UTF-8. */
typedef struct {
    const char *players[2]; /* by seat; "" if the source never names one */
    const sr_tag *tags;     /* all others: Event, Round, Date, ... */
    size_t tag_count;
    sr_setup setup;
    const sr_entry *entries; /* never NULL */
    size_t entry_count;
    const sr_comment *comments;
    size_t comment_count;
    /* The claimed ending, if any. An app log states its ending in entries instead. */
    bool has_result;
    uint8_t ending; /* enum sr_ending */
    uint8_t winner; /* seat, or 0 */
    uint32_t result_line;
    bool may_be_torn; /* the last entry ends a text that lacks its last line end; not stored */
    sr_flaw flaw;
} sr_record;

/* Receives each game that a reader finds. The record lasts until the call returns. */
typedef struct {
    void (*on_record)(void *context, const sr_record *record);
    void *context;
} sr_sink;

extern const char *const sr_ending_names[SR_ENDING_COUNT];
extern const char *const sr_resource_names[SR_RESOURCE_COUNT];

static inline bool sr_is_checkpoint(const sr_entry *entry) {
    return entry->verb >= SR_CHECK_AUTHORITY && entry->verb <= SR_CHECK_STATE;
}

/* An action, or a line of the app's that stands for one. */
static inline bool sr_is_decision(const sr_entry *entry) {
    return entry->verb < SR_VERB_COUNT ||
           (entry->verb >= SR_APP_PLAY_ALL && entry->verb <= SR_APP_ENDS_TURN);
}

/* True if the record is the app's own log, in whatever form: every effect then has its line, and
 * nothing of the set-up need be stated. A game that was typed in under app rules is not. */
bool sr_is_from_app(const sr_record *record);

void sr_clear_record(sr_record *record);

/* Marks the record as flawed, unless it is already. */
void sr_set_flaw(sr_record *record, sr_rule rule, uint32_t line, const char *format, ...)
    SR_PRINTF(4, 5);

/* The value of a tag, or NULL. Case does not matter. */
const char *sr_tag_value(const sr_record *record, const char *name);

/* The Variant tag is stored as any other, and left out of the id, since an app log gets it only
 * from whoever knows. This is its value, or NULL if it has none. */
const char *sr_declared_variant(const sr_record *record);

/* Sets the set-up's variant from that tag: to none if this build does not know it. */
void sr_apply_variant_tag(sr_record *record);

/* Gives the record those of the tags that it lacks. Its tags are then kept in `room`. */
void sr_add_missing_tags(sr_record *record, sr_tag room[SR_TAG_LIMIT], const sr_tag *tags,
                         size_t count);

/* False for a name that the notation cannot hold or keeps for itself. */
bool sr_is_tag_name(const char *name);

/* The tags that hold the players and the set-up. */
enum sr_setup_tag {
    SR_TAG_PLAYER,
    SR_TAG_COMMANDER,
    SR_TAG_AUTHORITY,
    SR_TAG_HAND,
    SR_TAG_DECK,
    SR_TAG_DISCARD,
    SR_TAG_UNSEEN,
    SR_TAG_PLAY,
    SR_TAG_SECRETS,
    /* Those above end in the number of a seat. */
    SR_TAG_SETS,
    SR_TAG_RULES,
    SR_TAG_SEED,
    SR_TAG_TURN,
    SR_TAG_ROW,
    SR_TAG_TRADE_DECK,
    SR_TAG_OTHER,
};
extern const char *const sr_setup_tag_names[SR_TAG_OTHER];
enum sr_setup_tag sr_setup_tag_named(const char *name, unsigned *side);

#endif
