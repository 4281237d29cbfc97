/* Each effect and each condition as a clause. patterns.c has the key to the patterns. */
#include "cards/wording.h"

/* An effect on no faction stands for a choice among the four. */
static const char *const clauses[SR_OP_COUNT] = {
    [SR_OP_TRADE] = "gain%s %m%n %r",
    [SR_OP_COMBAT] = "gain%s %m%n %r",
    [SR_OP_AUTHORITY] = "gain%s %m%n %r",
    [SR_OP_DRAW] = "draw%s %c",
    [SR_OP_OPPONENT_DISCARDS] = "%y opponent discards %c",
    [SR_OP_LOSE_AUTHORITY] = "lose%s %n Authority",
    [SR_OP_PAY] = "pay%s %n Trade",
    [SR_OP_ALLY] = "gain%s %a for this turn",
    [SR_OP_NEXT] = "%v%s the next %k %u acquire this turn %t",
    [SR_OP_DISCOUNT] = "each %F costs %u %n less this turn",
    [SR_OP_DISCOUNT_NEXT] = "the next %F %u buy this turn costs %n less",
    [SR_OP_BECOME] = "give%s %b the %f faction",
    [SR_OP_CREATE] = "put%s the token %o into play",
    [SR_OP_EXPLORERS] = "acquire%s %e for free",
    [SR_OP_SCRAP_SELF] = "scrap%s this card",
    [SR_OP_COME_BACK] = "as the turn ends, move this card from the scrap heap to %y discard pile",
    [SR_OP_LOOK] = "look%s at the top %w cards of %y deck",
    [SR_OP_KEEP] = "put%s the rest %t",
    [SR_OP_RESHUFFLE] = "shuffle%s %y discard pile into %y deck",
    [SR_OP_CLEAR_ROW] = "scrap%s every card in the trade row",
    [SR_OP_ABSORB] = "lose%s %n less Authority",
    [SR_OP_FORTIFY] = "%y bases have %n more defense, and %y opponent's have %n less",
    [SR_OP_WIDEN_ROW] = ("the trade row has one more place, open to both players. The first card "
                         "%u buy from that place each turn costs %n less"),
    [SR_OP_SCRAP] = "scrap%s %p%z",
    [SR_OP_DISCARD] = "discard%s %p",
    [SR_OP_DESTROY] = "destroy%s %p",
    [SR_OP_RETURN] = "return%s %p to its owner's hand",
    [SR_OP_ACQUIRE] = "acquire%s %p for free",
    [SR_OP_BUY] = "buy%s %p%z at its cost",
    [SR_OP_PUT] = "%v%s %p%z %t",
    [SR_OP_COPY] = "copy another %k %u have in play",
    [SR_OP_COPY_ALLY] = "copy an ally ability that %u have already used this turn",
};

static const char *const multipliers[SR_COUNT_COUNT] = {
    [SR_MOVED] = " for each card %d this way",
    [SR_MOVED_PLUS_ONE] = ", plus %n for each card %d this way",
    [SR_UNMOVED] = " for each card by which %u fall short of %l",
    [SR_MOVED_COST] = " for each point of that card's cost",
    [SR_FACTION_PLAYED] = " for each %F %u have played this turn",
    [SR_FACTION_IN_PLAY] = " for each %F %u have in play (this one counts)",
    [SR_BASES] = " for each base %u have in play%i",
    [SR_THINNED] = " for each card %u have scrapped from %y hand or discard pile this turn",
    [SR_SCRAPPED] = " for each of %y cards that %u have scrapped this turn (this one counts)",
};

static const char *pattern_of(const sr_effect *effect) {
    if (effect->op == SR_OP_DISCOUNT && !effect->factions) {
        return "choose%s a faction, whose cards cost %u %n less this turn";
    }
    if (effect->op == SR_OP_BECOME && !effect->factions) {
        return "give%s %b a faction of %y choice";
    }
    if (effect->op == SR_OP_DESTROY && effect->from == SR_IN(PLAY)) {
        return "destroy%s %p of %y own";
    }
    if (effect->op == SR_OP_ACQUIRE && effect->from == SR_IN(ASIDE)) {
        return "acquire%s one of the cards on offer";
    }
    if (effect->op == SR_OP_PUT && effect->to == SR_ZONE_ASIDE) {
        return "set%s aside %p%z, which %u alone may acquire later as if it were still there";
    }
    if (effect->op == SR_OP_COPY && (effect->from & SR_IN(THEIR_PLAY))) {
        return "copy another %k that either player has in play";
    }
    return clauses[effect->op];
}

static const char *ending_of(const sr_effect *effect) {
    bool acquires =
        effect->op == SR_OP_ACQUIRE || effect->op == SR_OP_BUY || effect->op == SR_OP_EXPLORERS;
    if (acquires && effect->to) {
        return effect->n == 1 ? " and %v%s it %t" : " and %v%s them %t";
    }
    if (effect->op == SR_OP_PUT && effect->to == SR_ZONE_DECK && effect->n > 1) {
        return " in any order";
    }
    return effect->op < SR_OP_NEEDS ? multipliers[effect->count] : "";
}

void sr_add_clause(const sr_wording *words, const sr_effect *effect) {
    sr_fill_in(words, pattern_of(effect), effect);
    sr_fill_in(words, ending_of(effect), effect);
}

/* Conditions that open alike share their opening and their close. */
typedef struct {
    const char *opening, *several, *one, *close;
} condition;

static const condition conditions[SR_COUNT_COUNT] = {
    [SR_MOVED] = {"%u do"},
    [SR_BASES] = {"%u have ", "%w or more bases", "a base", " in play%i"},
    [SR_THEIR_BASES] = {"%y opponent has ", "%w or more bases", "a base", " in play"},
    [SR_OUTPOSTS] = {"%u have ", "%w or more outposts", "an outpost", " in play"},
    [SR_BASES_PLAYED] = {"%u have played ", "%w or more bases", "a base", " this turn%i"},
    [SR_SHIPS_PLAYED] = {"%u have played ", "%w or more ships", "a ship", " this turn"},
    [SR_THINNED] = {"%u have scrapped ", "%w or more cards", "a card",
                    " from %y hand or discard pile this turn"},
    [SR_TRADE_GAINED] = {"%u have gained at least ", "%n Trade", nullptr, " this turn"},
    [SR_COMBAT_GAINED] = {"%u have gained at least ", "%n Combat", nullptr, " this turn"},
    [SR_AUTHORITY_GAINED] = {"%u have gained at least ", "%n Authority", nullptr, " this turn"},
    [SR_ALLY_FACTIONS_USED] = {"%u have used ", "ally abilities of %w different factions", nullptr,
                               " this turn"},
    [SR_SHIPS_WITH_BASE] = {"%u have played ", "%w or more %f ships", "a %f ship",
                            " this turn and have a %f base in play"},
    [SR_BASES_OF_ONE_FACTION] = {"%u have ", "%w bases of the same faction", nullptr, " in play"},
    [SR_CARDS_OF_ONE_FACTION] = {"%u have ", "%w ships or bases of the same faction", nullptr,
                                 " in play"},
    [SR_BASE_FACTIONS] = {"%u have ", "%w bases of different factions", nullptr, " in play"},
    [SR_SHIP_FACTIONS] = {"%u have played ", "%w ships of different factions", nullptr,
                          " this turn"},
};

static bool shares_opening(const sr_effect *effect) {
    const condition *own = &conditions[effect->count];
    const condition *next = &conditions[effect[1].count];
    return effect[1].op == SR_OP_NEEDS && strcmp(own->opening, next->opening) == 0 &&
           strcmp(own->close, next->close) == 0;
}

static const sr_effect *add_alike_conditions(const sr_wording *words, const sr_effect *first) {
    sr_fill_in(words, conditions[first->count].opening, first);
    const sr_effect *effect = first;
    for (bool is_last = false; !is_last; effect++) {
        const condition *own = &conditions[effect->count];
        is_last = !shares_opening(effect);
        sr_add(words->out, sr_list_joint(effect == first, is_last, " and "));
        sr_fill_in(words, effect->n == 1 && own->one ? own->one : own->several, effect);
    }
    sr_fill_in(words, conditions[first->count].close, first);
    return effect;
}

const sr_effect *sr_add_conditions(const sr_wording *words, const sr_effect *effect) {
    effect = add_alike_conditions(words, effect);
    while (effect->op == SR_OP_NEEDS) {
        sr_add(words->out, ", and ");
        effect = add_alike_conditions(words, effect);
    }
    return effect;
}
