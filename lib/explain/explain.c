#include "explain/explain.h"

#include "cards/names.h"
#include "explain/phrase.h"
#include "explain/statement.h"

typedef struct {
    sr_buf text;
    const sr_record *record;
    const sr_state *state;
    const sr_misfit *misfit;
} telling;

static const char *name_of(const telling *t, unsigned side) {
    return sr_player_name(t->record->players, side);
}

/* A checkpoint or a draw after "end" is of the turn that ended. */
static bool follows_end(const sr_record *record, const sr_entry *entry) {
    if (!entry || !(sr_is_checkpoint(entry) || entry->verb == SR_SAID_DREW)) {
        return false;
    }
    while (entry > record->entries && entry->verb >= SR_VERB_COUNT) {
        entry--;
    }
    return entry->verb == SR_END;
}

static void add_statement(telling *t, const sr_entry *entry) {
    sr_add(&t->text, "the log says that ");
    sr_phrase_statement(&t->text, entry, t->state->active ^ follows_end(t->record, entry),
                        t->record->players);
}

static void add_cause(telling *t) {
    unsigned side = t->misfit->action.seat ? t->misfit->action.seat - 1U : sr_decider(t->state);
    if (t->misfit->action.verb) {
        sr_add_format(&t->text, "%s ", name_of(t, side));
        sr_phrase_action(&t->text, t->misfit->action, name_of(t, !side));
        sr_add(&t->text, ", and ");
    }
}

/* True if telling the event would only repeat the action. */
static bool is_deed_of_action(const telling *t, const sr_event *event) {
    static const uint8_t verbs[SR_EV_GAME_OVER + 1] = {
        [SR_EV_ACQUIRE] = SR_ACQUIRE, [SR_EV_SCRAP] = SR_SCRAP, [SR_EV_DISCARD] = SR_DISCARD,
        [SR_EV_DESTROY] = SR_DESTROY, [SR_EV_COPY] = SR_COPY,   [SR_EV_REVEAL] = SR_REVEAL};
    return verbs[event->kind] && verbs[event->kind] == t->misfit->action.verb &&
           event->card == t->misfit->action.card;
}

static void add_missing(telling *t, const sr_event *event) {
    static const char *const deeds[SR_EV_GAME_OVER + 1] = {[SR_EV_DRAW] = "draws another card",
                                                           [SR_EV_SHUFFLE] = "reshuffles",
                                                           [SR_EV_ACQUIRE] = "acquires ",
                                                           [SR_EV_DELIVER] = "puts the new ",
                                                           [SR_EV_COPY] = "copies ",
                                                           [SR_EV_REVEAL] = "reveals ",
                                                           [SR_EV_FACTION] =
                                                               "chooses another faction for ",
                                                           [SR_EV_SCRAP] = "scraps ",
                                                           [SR_EV_DISCARD] = "discards ",
                                                           [SR_EV_DESTROY] = "loses ",
                                                           [SR_EV_TURN] = "begins a turn"};
    const sr_entry *entry = t->misfit->entry;
    bool is_contradicted = entry && entry->verb >= SR_SAID_SCRAPPED &&
                           entry->verb <= SR_SAID_DESTROYED && event->kind > SR_EV_ABSORB &&
                           entry->card != event->card;
    if (is_contradicted) {
        add_statement(t, entry);
        sr_add_format(&t->text, ", but the card that was picked or used is %s",
                      sr_card_name(event->card));
        return;
    }
    if (is_deed_of_action(t, event)) {
        add_cause(t);
        sr_add(&t->text, "the log lacks the line that carries it out");
        return;
    }
    add_cause(t);
    sr_add(&t->text, "by the rules ");
    if (event->kind <= SR_EV_ABSORB) {
        sr_phrase_change(&t->text, name_of(t, event->side), event->which, event->amount,
                         event->source);
    } else {
        sr_add_format(&t->text, "%s %s%s", name_of(t, event->side),
                      deeds[event->kind] ? deeds[event->kind] : "moves ",
                      event->kind == SR_EV_DRAW ? "" : sr_card_name(event->card));
    }
    sr_add(&t->text, event->kind != SR_EV_DELIVER ? ""
                     : event->to == SR_ZONE_HAND  ? " in hand"
                                                  : " on the deck");
    sr_add(&t->text, ", but the log does not show it");
}

static void add_wrong_amount(telling *t, const sr_entry *entry, const sr_event *event) {
    sr_card card = event->source ? event->source : t->misfit->action.card;
    if (t->record->setup.seeded && card) {
        sr_add_format(&t->text, "%s: %s %d expected, %d now", sr_card_name(card),
                      sr_resource_names[entry->which], entry->amount, (int)event->amount);
        return;
    }
    add_cause(t);
    add_statement(t, entry);
    sr_add_format(&t->text, ", but by the rules it is %d",
                  (int)(event->amount < 0 ? -event->amount : event->amount));
}

static void add_checkpoint(telling *t, const sr_entry *entry) {
    int actual = t->misfit->actual;
    if (entry->verb == SR_CHECK_STATE) {
        sr_add_format(&t->text,
                      "the amounts agree, but the cards do not lie as recorded: state %0*x "
                      "expected, %0*x now; the trade row is now",
                      entry->amount, (unsigned)entry->total, entry->amount, (unsigned)actual);
        for (unsigned i = 0; i < t->state->row.count; i++) {
            sr_add_format(&t->text, "%s %s", i ? "," : "", sr_card_name(t->state->row.cards[i]));
        }
        return;
    }
    if (entry->verb == SR_CHECK_AUTHORITY) {
        sr_add_format(&t->text, "%s: ", name_of(t, entry->seat == 2));
    }
    sr_add_format(&t->text,
                  t->record->setup.seeded ? "%s %d expected, %d now"
                                          : "the log gives the %s as %d, but it comes to %d",
                  entry->verb == SR_CHECK_AUTHORITY
                      ? "authority"
                      : sr_resource_names[entry->verb - SR_CHECK_TRADE],
                  (int)entry->total, actual);
}

static void add_result(telling *t, const sr_entry *entry) {
    const sr_state *state = t->state;
    unsigned claimed = entry ? entry->seat : t->record->winner;
    sr_add_format(&t->text, "the log says that %s won",
                  claimed ? name_of(t, claimed - 1) : "nobody");
    if (!entry && claimed) {
        sr_add_format(&t->text, " by %s", sr_ending_names[t->record->ending]);
    }
    if (state->ending) {
        sr_add_format(&t->text, ", but %s won by %s", name_of(t, state->winner - 1U),
                      sr_ending_names[state->ending]);
    } else {
        sr_add(&t->text, ", but the game is not over");
    }
    sr_add_format(&t->text, ", with Authority at %d and %d", (int)state->sides[0].authority,
                  (int)state->sides[1].authority);
}

static bool gives(const sr_ability *ability, const sr_entry *change) {
    static const uint8_t ops[] = {SR_OP_TRADE, SR_OP_COMBAT, SR_OP_AUTHORITY,
                                  SR_OP_OPPONENT_DISCARDS};
    for (const sr_effect *effect = ability->effects; effect->op != SR_OP_END; effect++) {
        if (effect->op == ops[change->which] && effect->n == change->amount) {
            return true;
        }
    }
    return false;
}

/* A gain that is left over is best explained by the ability of a card in play that it mimics. */
static sr_rule find_mimicked(const sr_state *state, const sr_entry *entry, sr_action *use) {
    const sr_ability *abilities = sr_cards[entry->card].abilities;
    for (int i = SR_ABILITY_LIMIT; entry->verb == SR_SAID_CHANGE && i-- > 0;) {
        bool is_played =
            abilities[i].slot == SR_SLOT_PRIMARY && sr_cards[entry->card].type == SR_SHIP;
        if (abilities[i].effects && !is_played && gives(&abilities[i], entry)) {
            *use = (sr_action){.verb = SR_USE, .which = abilities[i].slot, .card = entry->card};
            sr_rule rule = sr_check(state, *use);
            if (rule >= SR_RULE_ALREADY_USED && rule <= SR_RULE_CONDITION_UNMET) {
                return rule;
            }
        }
    }
    return SR_OK;
}

static sr_rule add_leftover(telling *t, const sr_entry *entry) {
    if (t->state->now.leaving && entry->verb != SR_APP_PICKS && entry->verb != SR_SAID_DISCARDED) {
        sr_phrase_refusal(&t->text, t->state, (sr_action){.verb = SR_END}, SR_RULE_ANSWER_FIRST,
                          t->record->players);
        return SR_RULE_ANSWER_FIRST;
    }
    add_statement(t, entry);
    if (entry->verb == SR_SAID_DREW || entry->verb == SR_SAID_SHUFFLED) {
        sr_add(&t->text, entry->verb == SR_SAID_DREW ? ", but that is more than the rules give"
                                                     : ", but no draw finds the deck empty");
        return entry->verb == SR_SAID_DREW ? SR_RULE_WRONG_DRAW : SR_RULE_WRONG_SHUFFLE;
    }
    sr_add(&t->text, entry->verb == SR_APP_TERM ? ", but no card at hand has such an ability"
                                                : ", but nothing in the game causes that");
    return SR_RULE_NO_CAUSE;
}

static void add_wrong_statement(telling *t, const sr_misfit *misfit) {
    add_statement(t, misfit->entry);
    if (misfit->rule == SR_RULE_WRONG_TOTAL) {
        sr_add_format(&t->text,
                      misfit->entry->verb == SR_APP_ATTACKED
                          ? ", leaving %d Authority, but that leaves %d"
                          : ", for a total of %d, but it comes to %d",
                      (int)misfit->entry->total, (int)misfit->actual);
    } else if (misfit->rule == SR_RULE_WRONG_SHUFFLE) {
        sr_add(&t->text, misfit->event.kind == SR_EV_DRAW ? ", but the deck still holds cards"
                                                          : ", but the deck runs out before that");
    } else if (misfit->rule == SR_RULE_WRONG_AMOUNT && misfit->entry->verb == SR_APP_TERM) {
        sr_add(&t->text, ", but the card has other numbers than the line");
    } else if (misfit->rule == SR_RULE_WRONG_AMOUNT) {
        sr_add_format(&t->text, ", but by the rules it is %d", (int)misfit->actual);
    } else if (misfit->rule == SR_RULE_GAME_OVER) {
        sr_add(&t->text, ", but the game is over");
    } else {
        sr_add_format(&t->text, ", but this is %s's turn %d", name_of(t, t->state->active),
                      t->state->turn);
    }
}

static void add_bad_setup(telling *t) {
    const sr_setup *setup = &t->record->setup;
    for (unsigned side = 0; side < 2; side++) {
        const sr_card_def *commander = &sr_cards[setup->commanders[side]];
        const char *flaw = commander->type != SR_COMMANDER ? "that card is no commander"
                           : setup->sets && !(setup->sets >> commander->set & 1)
                               ? "that command deck is not among the game's sets"
                           : !setup->commanders[!side] ? "the other player has none"
                                                       : nullptr;
        if (setup->commanders[side] && flaw) {
            sr_add_format(&t->text, "%s has the commander %s, but %s", name_of(t, side),
                          commander->name, flaw);
            return;
        }
    }
    if (setup->position && sr_leaves_decks_alone(setup->position)) {
        sr_add(&t->text, "the opening row is not one that the game's sets could deal");
        return;
    }
    sr_add(&t->text, "the set-up is not one that the rules allow: check its cards, and that each ? "
                     "has a card in Unseen");
}

/* Returns the rule, which may be a more telling one than the misfit's. */
static sr_rule add_misfit(telling *t) {
    const sr_misfit *misfit = t->misfit;
    const sr_entry *entry = misfit->entry;
    sr_action action = misfit->action;
    sr_rule rule = misfit->rule;
    if (entry && (rule == SR_RULE_NO_CAUSE || rule == SR_RULE_NOT_IN_HAND)) {
        sr_rule mimicked = find_mimicked(t->state, entry, &action);
        rule = mimicked ? mimicked : rule;
        action = mimicked ? action : misfit->action;
    }
    if (rule == SR_RULE_WRONG_RESULT) {
        add_result(t, entry);
    } else if ((rule == SR_RULE_WRONG_AMOUNT || rule == SR_RULE_WRONG_PRICE) && entry &&
               entry->verb == SR_SAID_CHANGE) {
        add_wrong_amount(t, entry, &misfit->event);
    } else if (misfit->has_event &&
               (!entry || (entry->verb != SR_SAID_DREW && entry->verb != SR_SAID_SHUFFLED))) {
        add_missing(t, &misfit->event);
    } else if (!entry) {
        add_bad_setup(t);
    } else if (rule == SR_RULE_CHECKPOINT) {
        add_checkpoint(t, entry);
    } else if (rule == SR_RULE_NO_CAUSE) {
        rule = add_leftover(t, entry);
    } else if ((action.verb || rule == SR_RULE_ANSWER_FIRST) && !misfit->has_event) {
        sr_phrase_refusal(&t->text, t->state, action, rule, t->record->players);
    } else {
        add_wrong_statement(t, misfit);
    }
    return rule;
}

void sr_place_misfit(sr_fault *fault, const sr_record *record, const sr_outcome *outcome) {
    const sr_entry *entry = outcome->misfit.entry;
    const sr_state *state = &outcome->state;
    bool of_last_turn = follows_end(record, entry);
    fault->turn = (uint16_t)(state->turn - of_last_turn);
    fault->seat = (uint8_t)((of_last_turn ? !state->active : sr_decider(state)) + 1);
    fault->entry = entry ? (size_t)(entry - record->entries) : record->entry_count;
    fault->line = entry                                          ? entry->line
                  : outcome->misfit.rule == SR_RULE_WRONG_RESULT ? record->result_line
                                                                 : 0;
}

void sr_explain_misfit(sr_fault *fault, const sr_record *record, const sr_outcome *outcome) {
    telling t = {{}, record, &outcome->state, &outcome->misfit};
    sr_place_misfit(fault, record, outcome);
    sr_add_format(&t.text, "turn %d, ", fault->turn);
    fault->rule = add_misfit(&t);
    sr_copy_fitting(fault->message, sizeof fault->message, sr_buf_text(&t.text));
    sr_buf_free(&t.text);
}
