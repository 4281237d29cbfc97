#include "explain/phrase.h"

#include "cards/describe.h"
#include "cards/names.h"

const char *sr_player_name(const char *const players[2], unsigned side) {
    return *players[side] ? players[side] : side ? "Player 2" : "Player 1";
}

const char *sr_card_name(sr_card card) {
    return sr_is_hidden(card) ? "a card" : sr_cards[card].name;
}

const char *sr_resource_title(unsigned resource) {
    static const char *const titles[] = {"Trade", "Combat", "Authority", "discards"};
    return titles[resource];
}

void sr_phrase_slot(sr_buf *out, unsigned slot) {
    if (slot != SR_SLOT_PRIMARY && slot < SR_SLOT_OTHERS) {
        sr_add(out, "'s ");
        sr_add(out, sr_slot_names[slot]);
        sr_add(out, " ability");
    }
}

static void add_place(sr_buf *out, sr_action action) {
    static const char *const sources[SR_ZONE_COUNT] = {[SR_ZONE_HAND] = " from hand",
                                                       [SR_ZONE_DISCARD] = " from the discard pile",
                                                       [SR_ZONE_ROW] = " from the trade row",
                                                       [SR_ZONE_ASIDE] = ", which was set aside",
                                                       [SR_ZONE_PLAY] = ", their own"};
    static const char *const destinations[SR_ZONE_COUNT] = {[SR_ZONE_HAND] = " in hand",
                                                            [SR_ZONE_DISCARD] =
                                                                " in the discard pile",
                                                            [SR_ZONE_DECK] = " on the deck",
                                                            [SR_ZONE_ASIDE] = " aside"};
    const char *place = (action.verb == SR_PUT ? destinations : sources)[action.which];
    sr_add(out, place ? place : "");
}

void sr_phrase_action(sr_buf *out, sr_action action, const char *opponent) {
    static const char *const verbs[SR_VERB_COUNT] = {
        "plays on",      "plays ",   "uses ",     "buys ",    "attacks ", "attacks ",
        "ends the turn", "reveals ", "concedes",  "chooses ", "scraps ",  "discards ",
        "destroys ",     "returns ", "acquires ", "puts ",    "copies ",  "picks no more"};
    bool is_refill = action.verb == SR_REVEAL && action.which == SR_ZONE_ROW;
    sr_add(out, sr_scraps_itself(action) ? "scraps "
                : is_refill              ? "refills the row with "
                                         : verbs[action.verb]);
    sr_add(out, sr_card_name(action.card));
    if (action.verb == SR_ATTACK) {
        sr_add(out, opponent);
        sr_add(out, " for ");
        sr_add_number(out, action.amount);
    } else if (action.verb == SR_CHOOSE) {
        sr_add(out, sr_choice_names[action.which]);
    } else if (sr_scraps_itself(action)) {
        sr_add(out, " from play");
    } else if (action.verb == SR_USE || action.verb == SR_COPY) {
        sr_phrase_slot(out, action.which);
    } else if (!is_refill) {
        add_place(out, action);
    }
}

const char *sr_pick_word(const sr_state *state) {
    static const char *const verbs[SR_VERB_COUNT] = {
        [SR_SCRAP] = "scrap",   [SR_DISCARD] = "discard", [SR_DESTROY] = "destroy",
        [SR_RETURN] = "return", [SR_ACQUIRE] = "acquire", [SR_PUT] = "move",
        [SR_COPY] = "copy"};
    return verbs[sr_pick_verb(sr_asked(sr_question(state)))];
}

void sr_phrase_question(sr_buf *out, const sr_state *state) {
    const sr_task *question = sr_question(state);
    unsigned choices = sr_choices(state);
    for (unsigned left = choices; left; left &= left - 1) {
        sr_add(out, left == choices ? "choose " : " or ");
        sr_add(out, sr_choice_names[__builtin_ctz(left)]);
    }
    if (!choices) {
        sr_effect left = *sr_asked(question);
        left.n = question->left;
        left.count = SR_ONE;
        sr_describe_effect(out, &left);
    }
    sr_card card = question->source ? question->source : question->picked;
    if (question->kind != SR_TASK_FORCED_DISCARD) {
        sr_add_format(out, ", for %s", sr_card_name(card));
    }
}

typedef struct {
    const sr_state *state;
    sr_action action;
    unsigned side;
    const char *player, *opponent, *card;
} refusal;

static void add_absence(sr_buf *out, const refusal *r, const char *place) {
    uint8_t copies[SR_CARD_LIMIT];
    sr_owned_cards(r->state, r->side, copies);
    if (!sr_is_hidden(r->action.card) && copies[r->action.card] == 0) {
        sr_add_format(out, "%s owns no %s", r->player, r->card);
    } else if (r->state->sides[r->side].hand.count == 0 && strcmp(place, "hand") == 0) {
        sr_add_format(out, "%s's hand is empty", r->player);
    } else {
        sr_add_format(out, "no %s %s in %s's %s", r->card, r->state->seeded ? "is" : "can be",
                      r->player, place);
    }
}

static void add_shortage(sr_buf *out, const refusal *r, sr_rule rule) {
    const sr_state *state = r->state;
    bool trade = rule == SR_RULE_NOT_ENOUGH_TRADE;
    if (r->action.verb == SR_ATTACK && r->action.amount < 1) {
        sr_add(out, "an attack is for at least 1");
        return;
    }
    if (r->action.verb == SR_BUY || r->action.verb == SR_ACQUIRE) {
        sr_add_format(out, "it costs %d and ", sr_price(state, r->action.card));
    } else if (r->action.verb == SR_ATTACK_BASE) {
        sr_add_format(out, "its defense is %d and ", sr_defense(state, !r->side, r->action.card));
    }
    sr_add_format(out, "%s has %d %s", r->player,
                  (int)(trade ? state->now.trade : state->now.combat), trade ? "Trade" : "Combat");
}

static void add_open_question(sr_buf *out, const refusal *r, sr_rule rule) {
    const sr_task *question = sr_question(r->state);
    if (question->kind == SR_TASK_FORCED_DISCARD && rule != SR_RULE_BAD_TARGET) {
        sr_add_format(out, "%s must first discard %d card%s",
                      question->side == r->side ? r->player : r->opponent, question->left,
                      question->left == 1 ? "" : "s");
    } else {
        sr_add(out, "the effect to resolve is: ");
        sr_phrase_question(out, r->state);
    }
}

static bool is_row_known(const sr_state *state) {
    unsigned known = 0;
    while (known < state->row.count && !sr_is_hidden(state->row.cards[known])) {
        known++;
    }
    return known == state->row.count;
}

static void add_reason(sr_buf *out, const refusal *r, sr_rule rule) {
    static const char *const reasons[SR_RULE_COUNT] = {
        [SR_RULE_GAME_OVER] = "the game is over",
        [SR_RULE_OUT_OF_TURN] = "the decision is the other player's",
        [SR_RULE_NOT_ASKED] = "no effect asks for that",
        [SR_RULE_NOT_IN_ROW] = "the trade row cannot hold that card",
        [SR_RULE_NOT_IN_PLAY] = "that card is not in play",
        [SR_RULE_NO_SUCH_ABILITY] = "the card has no such ability",
        [SR_RULE_ALREADY_USED] = "that ability was already used this turn",
        [SR_RULE_NEEDS_ALLY] = "the ally that it needs is not in play",
        [SR_RULE_CONDITION_UNMET] = "its condition is not met",
        [SR_RULE_BAD_TARGET] = "that is not a card that can be taken so",
        [SR_RULE_NO_EXPLORERS] = "the Explorer pile is empty",
        [SR_RULE_NOT_DEALT] = "it cannot have been dealt",
        [SR_RULE_ONE_MISSION] = "a mission was already completed this turn",
    };
    bool asked = r->state->task_count > 0;
    if (r->state->drafting && (rule == SR_RULE_BAD_TARGET || rule == SR_RULE_NOT_IN_PILE)) {
        sr_add_format(out,
                      "the draft offers one card of cost %d from each faction, and that is none of "
                      "those left",
                      sr_cards[r->state->variant].changes->draft_cost);
    } else if (rule == SR_RULE_NOT_ASKED && r->state->variant) {
        sr_add(out, "no effect asks for that, and what a variant does by itself is no action");
    } else if (rule == SR_RULE_ANSWER_FIRST || rule == SR_RULE_MUST_PICK ||
               (rule == SR_RULE_BAD_TARGET && asked)) {
        add_open_question(out, r, rule);
    } else if (rule == SR_RULE_TOO_LATE) {
        sr_add(out,
               sr_cards[r->action.card].type == SR_MISSION
                   ? "its objective was met before, and the app completes a mission at once"
                   : "it did not act at its first chance, as such a gambit always does in the app");
    } else if (rule == SR_RULE_NOT_IN_HAND) {
        add_absence(out, r, "hand");
    } else if (rule == SR_RULE_NOT_IN_PILE && r->action.verb == SR_SCRAP) {
        add_absence(out, r, "discard pile");
    } else if (rule == SR_RULE_NOT_ENOUGH_TRADE || rule == SR_RULE_NOT_ENOUGH_COMBAT) {
        add_shortage(out, r, rule);
    } else if (rule == SR_RULE_OUTPOST_SHIELDS) {
        sr_add_format(out, "%s's outpost %s is still in play", r->opponent,
                      sr_card_name(sr_outpost(r->state, !r->side)));
    } else if (rule == SR_RULE_NOT_IN_ROW && is_row_known(r->state)) {
        sr_add(out,
               r->action.verb == SR_REVEAL ? "the row has no gap" : "it is not in the trade row");
    } else {
        sr_add(out, reasons[rule] ? reasons[rule] : "that card is not there to be taken");
    }
}

void sr_phrase_refusal(sr_buf *out, const sr_state *state, sr_action action, sr_rule rule,
                       const char *const players[2]) {
    unsigned side = action.seat               ? action.seat - 1U
                    : action.verb < SR_CHOOSE ? state->active
                                              : sr_decider(state);
    refusal r = {state,
                 action,
                 side,
                 sr_player_name(players, side),
                 sr_player_name(players, !side),
                 sr_card_name(action.card)};
    sr_add_format(out, "%s ", r.player);
    sr_phrase_action(out, action, r.opponent);
    sr_add(out, ", but ");
    add_reason(out, &r, rule);
}
