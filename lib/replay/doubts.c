#include "replay/doubts.h"

static bool is_unconfirmed(sr_card card) {
    return !sr_is_hidden(card) && (sr_cards[card].traits & SR_UNCONFIRMED);
}

static bool is_in_play(const sr_state *state, sr_card card) {
    const sr_side *own = &state->sides[state->active];
    unsigned i = 0;
    while (i < own->play_count && own->play[i].card != card) {
        i++;
    }
    return i < own->play_count;
}

/* The card that the action above the line plays or uses. */
static sr_card card_at_work(const sr_record *record, const sr_entry *entry) {
    do {
        if (entry == record->entries) {
            return SR_NO_CARD;
        }
        entry--;
    } while (!sr_is_decision(entry) && entry->verb != SR_SAID_REVEALED);
    return entry->verb == SR_APP_ACQUIRED || entry->verb == SR_ATTACK_BASE ? SR_NO_CARD
                                                                           : entry->card;
}

static int count_effects(sr_card card, unsigned op, int *amount) {
    const sr_ability *abilities = sr_cards[card].abilities;
    int count = 0;
    for (int i = 0; i < SR_ABILITY_LIMIT && abilities[i].effects; i++) {
        for (const sr_effect *effect = abilities[i].effects; effect->op != SR_OP_END; effect++) {
            count += effect->op == op;
            *amount = effect->op == op ? effect->n : *amount;
        }
    }
    return count;
}

/* No one wording gives two amounts for the same gain. */
static bool is_confirmed_by_log(const sr_record *record, const sr_entry *gain) {
    int amount = 0;
    bool is_sole = gain->which < SR_DISCARDS &&
                   count_effects(gain->card, SR_OP_TRADE + gain->which, &amount) == 1;
    for (const sr_entry *entry = record->entries;
         is_sole && entry < record->entries + record->entry_count; entry++) {
        if (entry->verb == SR_SAID_CHANGE && entry->card == gain->card &&
            entry->which == gain->which && entry->amount == amount) {
            return true;
        }
    }
    return false;
}

/* A line that is left over is the work of the card that it names, or else of the action's card. */
static sr_card cause_of_line(const sr_record *record, const sr_state *state,
                             const sr_entry *entry) {
    sr_card at_work = card_at_work(record, entry);
    bool names_cause =
        entry->card && (entry->verb == SR_SAID_CHANGE || entry->verb == SR_SAID_AVAILABLE);
    if (!names_cause) {
        return at_work;
    }
    bool is_own = entry->seat == state->active + 1 || entry->which == SR_DISCARDS;
    return is_own && (entry->card == at_work || is_in_play(state, entry->card)) ? entry->card
                                                                                : SR_NO_CARD;
}

/* One of the opponent's outposts, if it is disputed of them all that they are outposts. */
static sr_card disputed_shield(const sr_state *state) {
    const sr_side *other = &state->sides[!state->active];
    for (unsigned i = 0; i < other->play_count; i++) {
        unsigned traits = sr_cards[other->play[i].as].traits;
        if ((traits & SR_OUTPOST) && !(traits & SR_DISPUTED_OUTPOST)) {
            return SR_NO_CARD;
        }
    }
    return sr_outpost(state, !state->active);
}

/* A wording decides what a card does and when. It does not put the card in a player's hands. */
sr_card sr_unconfirmed_cause(const sr_record *record, const sr_outcome *outcome, sr_rule rule) {
    const sr_misfit *misfit = &outcome->misfit;
    const sr_entry *entry = misfit->entry;
    sr_card cause = SR_NO_CARD;
    if (!entry) {
        return SR_NO_CARD;
    }
    switch (rule) {
    case SR_RULE_WRONG_AMOUNT:
        cause = entry->verb == SR_SAID_CHANGE && !is_confirmed_by_log(record, entry)
                    ? misfit->event.source
                    : SR_NO_CARD;
        break;
    case SR_RULE_NO_SUCH_ABILITY:
    case SR_RULE_CONDITION_UNMET:
    case SR_RULE_NEEDS_ALLY:
        cause = entry->card;
        break;
    case SR_RULE_OUTPOST_SHIELDS:
        return disputed_shield(&outcome->state);
    case SR_RULE_ALREADY_USED:
        /* No real log shows whether the app allows a variant's ability more than once a turn. */
        return sr_cards[entry->card].type == SR_VARIANT ? entry->card : SR_NO_CARD;
    case SR_RULE_TOO_LATE:
        cause = misfit->action.card;
        break;
    case SR_RULE_BAD_TARGET:
        cause = outcome->state.task_count ? sr_question(&outcome->state)->card : SR_NO_CARD;
        break;
    case SR_RULE_MISSING_EFFECT:
    case SR_RULE_WRONG_DRAW:
    case SR_RULE_NO_CAUSE:
        cause = misfit->has_event ? misfit->event.source
                                  : cause_of_line(record, &outcome->state, entry);
        break;
    default:
        break;
    }
    return is_unconfirmed(cause) ? cause : SR_NO_CARD;
}

/* True if the game has shown the same thing going by the standard rules. */
static bool has_gone_by_the_rules(const sr_record *record, const sr_entry *entry) {
    for (const sr_entry *earlier = record->entries; earlier < entry; earlier++) {
        if (earlier->verb == entry->verb && earlier->which == entry->which &&
            earlier->card == entry->card) {
            return true;
        }
    }
    return false;
}

/* Variants change the start, what the starting cards give, draws, prices and what Trade can buy.
 * They hold from the first turn, so they show while the starting decks are first played through. */
bool sr_may_be_a_variant(const sr_record *record, const sr_outcome *outcome, sr_rule rule) {
    enum { FIRST_PASS = 4 };
    const sr_entry *entry = outcome->misfit.entry;
    if (!entry || outcome->state.turn > FIRST_PASS) {
        return false;
    }
    switch (rule) {
    case SR_RULE_WRONG_AMOUNT:
        return !sr_cards[entry->card].copies && !has_gone_by_the_rules(record, entry);
    case SR_RULE_WRONG_TOTAL:
        return (entry->verb == SR_APP_ATTACKED || entry->which == SR_AUTHORITY) &&
               !has_gone_by_the_rules(record, entry);
    case SR_RULE_NOT_IN_HAND:
        return sr_cards[outcome->misfit.action.card].cost > 0 &&
               sr_cards[outcome->misfit.action.card].cost <= 2;
    case SR_RULE_WRONG_DRAW:
    case SR_RULE_NO_CAUSE:
        return entry->verb == SR_SAID_DELIVERED ||
               (entry->verb == SR_SAID_DREW && entry > record->entries &&
                entry[-1].verb != SR_APP_ENDS_TURN && entry[-1].verb != SR_SAID_SHUFFLED);
    case SR_RULE_WRONG_SHUFFLE:
        return true;
    case SR_RULE_WRONG_PRICE:
        return entry->verb == SR_SAID_CHANGE && entry->which == SR_TRADE &&
               entry->amount > outcome->misfit.event.amount;
    default:
        return false;
    }
}
