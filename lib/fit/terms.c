/* Whether an ability is the one that a prompt's phrases describe. */
#include "fit/script.h"

enum { OWN_CARDS = SR_IN(HAND) | SR_IN(DISCARD) };

/* What an effect must have to bear out a term. A field that is 0 may be anything. */
static const struct {
    uint8_t op;
    bool counts; /* the term's amount is the effect's `n` */
    uint16_t from;
    uint8_t to;
} meanings[SR_TERM_COUNT] = {
    [SR_TERM_TRADE] = {SR_OP_TRADE, true},
    [SR_TERM_COMBAT] = {SR_OP_COMBAT, true},
    [SR_TERM_AUTHORITY] = {SR_OP_AUTHORITY, true},
    [SR_TERM_DRAW] = {SR_OP_DRAW, true},
    [SR_TERM_OPPONENT_DISCARDS] = {SR_OP_OPPONENT_DISCARDS, true},
    [SR_TERM_LOSS] = {SR_OP_LOSE_AUTHORITY, true},
    [SR_TERM_DISCARD] = {SR_OP_DISCARD, true},
    [SR_TERM_SCRAP_HAND] = {SR_OP_SCRAP, true, SR_IN(HAND)},
    [SR_TERM_SCRAP_DISCARD] = {SR_OP_SCRAP, true, SR_IN(DISCARD)},
    [SR_TERM_SCRAP_OWN] = {SR_OP_SCRAP, true, OWN_CARDS},
    [SR_TERM_SCRAP_ROW] = {SR_OP_SCRAP, true, SR_IN(ROW)},
    [SR_TERM_EXPLORERS] = {SR_OP_EXPLORERS, true},
    [SR_TERM_PUT] = {SR_OP_PUT, true},
    [SR_TERM_DESTROY] = {SR_OP_DESTROY},
    [SR_TERM_RETURN] = {SR_OP_RETURN},
    [SR_TERM_ACQUIRE] = {SR_OP_ACQUIRE},
    [SR_TERM_NEXT] = {SR_OP_NEXT},
    [SR_TERM_ASIDE] = {.to = SR_ZONE_ASIDE},
    [SR_TERM_TO_DECK] = {.to = SR_ZONE_DECK},
    [SR_TERM_TO_HAND] = {.to = SR_ZONE_HAND},
    [SR_TERM_MISSION] = {SR_OP_NEEDS},
};

/* A row may ask for its cards one at a time, where the prompt gives them all at once. */
int sr_most_discards(const sr_ability *ability) {
    int sum = 0;
    for (const sr_effect *effect = ability->effects; effect->op != SR_OP_END; effect++) {
        if (effect->op == SR_OP_DISCARD) {
            sum += effect->count == SR_ONE ? effect->n : SR_ANY_NUMBER;
        }
    }
    return sum;
}

static bool has_amount(const sr_ability *ability, const sr_effect *effect, const sr_entry *term) {
    if (!meanings[term->which].counts) {
        return term->which != SR_TERM_COST || term->amount == effect->max_cost;
    }
    if (effect->n == SR_ANY_NUMBER) {
        return term->amount == (effect->from == SR_IN(ROW) ? SR_ROW_SIZE : 0);
    }
    return term->amount == effect->n ||
           (effect->op == SR_OP_DISCARD && term->amount == sr_most_discards(ability));
}

static bool has_zones(const sr_effect *effect, unsigned zones) {
    return zones & OWN_CARDS ? (effect->from & OWN_CARDS) == zones
                             : (effect->from & zones) == zones;
}

static bool makes_token(const sr_ability *ability, sr_card token) {
    const sr_effect *effect = ability->effects;
    while (effect->op != SR_OP_END && effect->card != token) {
        effect++;
    }
    return effect->card == token;
}

static bool bears_out(sr_card card, const sr_ability *ability, const sr_effect *effect,
                      const sr_entry *term) {
    /* The app may say "card" for "ship or base". */
    static const uint8_t types[] = {SR_SHIP, SR_BASE, SR_SHIP | SR_BASE, SR_SHIP | SR_BASE};
    if (term->which >= SR_TERM_SHIP && term->which <= SR_TERM_ANY_CARD) {
        return (effect->op == SR_OP_ACQUIRE || effect->op == SR_OP_NEXT) &&
               (effect->types ? effect->types : SR_SHIP | SR_BASE) ==
                   types[term->which - SR_TERM_SHIP];
    }
    switch (term->which) {
    case SR_TERM_COST:
        return effect->max_cost > 0;
    case SR_TERM_FACTION:
        return effect->op == SR_OP_OPTION && effect->choice == term->amount &&
               makes_token(ability, term->card);
    case SR_TERM_PER_CARD:
        return effect->op == SR_OP_DRAW && effect->count == SR_FACTION_PLAYED &&
               term->amount ==
                   SR_CHOICE_BLOB + __builtin_ctz(sr_cards[card].factions | 1U << SR_FACTION_COUNT);
    case SR_TERM_COMMANDER:
        return false;
    default:
        return (!meanings[term->which].op || effect->op == meanings[term->which].op) &&
               (!meanings[term->which].to || effect->to == meanings[term->which].to) &&
               has_zones(effect, meanings[term->which].from);
    }
}

static enum sr_likeness likeness_of_term(sr_card card, const sr_ability *ability, unsigned choice,
                                         const sr_entry *term) {
    enum sr_likeness best = SR_UNLIKE;
    bool counts = true;
    for (const sr_effect *effect = ability->effects; effect->op != SR_OP_END && best != SR_LIKE;
         effect++) {
        if (effect->op == SR_OP_OPTION || effect->op == SR_OP_JOIN) {
            choice = effect->op == SR_OP_JOIN ? 0 : choice;
            counts = !choice || effect->choice == choice;
        }
        if (counts && bears_out(card, ability, effect, term)) {
            best = has_amount(ability, effect, term) ? SR_LIKE : SR_LIKE_BUT_FOR_AMOUNTS;
        }
    }
    return best;
}

enum sr_likeness sr_likeness_of(sr_card card, const sr_ability *ability, unsigned choice,
                                const sr_entry *first, const sr_entry *end) {
    enum sr_likeness worst = SR_LIKE;
    for (const sr_entry *term = first; term < end && worst != SR_UNLIKE; term++) {
        enum sr_likeness likeness = likeness_of_term(card, ability, choice, term);
        worst = likeness < worst ? likeness : worst;
    }
    return worst;
}
