/* The learned bot: the routine, but where there is a real choice each option is followed to the end
 * of the turn and put to the net. */
#include "bots/learned.h"

#include "bots/bots.h"
#include "bots/chores.h"
#include "bots/sample.h"

enum { SAMPLES_OF_A_DRAW = 4, DEAREST_GIVEN_UP = 2 };

typedef struct {
    unsigned count;
    sr_action actions[SR_OPTION_LIMIT]; /* the routine's comes first */
} options;

static void add(options *list, sr_action action) {
    for (unsigned i = 0; i < list->count; i++) {
        if (sr_same_option(list->actions[i], action)) {
            return;
        }
    }
    if (list->count < SR_OPTION_LIMIT) {
        list->actions[list->count++] = action;
    }
}

/* Only cheap cards are thought of for scrapping or discarding. */
static void add_answers(options *list, const sr_shopper *shopper, const sr_state *state) {
    sr_action legal[SR_ACTION_LIMIT];
    for (size_t i = 0, count = sr_legal_actions(state, legal); i < count; i++) {
        bool gives_up = (legal[i].verb == SR_SCRAP && legal[i].which != SR_ZONE_ROW) ||
                        (legal[i].verb == SR_DISCARD && !state->look.count);
        bool is_answer = legal[i].verb >= SR_CHOOSE || legal[i].verb == SR_USE;
        if (is_answer && sr_is_on_offer(shopper, legal[i]) &&
            !(gives_up && sr_cards[legal[i].card].cost > DEAREST_GIVEN_UP)) {
            add(list, legal[i]);
        }
    }
}

static bool picks_from_hand(const sr_ability *ability) {
    const sr_effect *effect = ability->effects;
    while (effect->op != SR_OP_END && !(effect->from & SR_IN(HAND))) {
        effect++;
    }
    return effect->op != SR_OP_END;
}

/* Those that cost a card or Trade, which the routine leaves alone. While there are cards in hand,
 * only those that need one. */
static void add_abilities(options *list, const sr_state *state, bool needs_hand) {
    const sr_side *own = &state->sides[state->active];
    for (const sr_in_play *card = own->play; card < own->play + own->play_count; card++) {
        unsigned costly =
            sr_facts[card->as].slots & ~(unsigned)(card->used | sr_worths[card->as].harmless);
        for (unsigned slots = costly ? sr_ready_among(state, card, costly) : 0; slots;
             slots &= slots - 1) {
            unsigned slot = (unsigned)__builtin_ctz(slots);
            if (!needs_hand || picks_from_hand(sr_card_ability(card->as, slot))) {
                add(list, sr_act(SR_USE, card->card, slot));
            }
        }
    }
}

static void add_if_legal(options *list, const sr_state *state, sr_action action) {
    if (sr_check(state, action) == SR_OK) {
        add(list, action);
    }
}

static void add_attacks(options *list, const sr_state *state) {
    const sr_side *theirs = &state->sides[!state->active];
    for (unsigned i = 0; i < theirs->play_count; i++) {
        add_if_legal(list, state, sr_act(SR_ATTACK_BASE, theirs->play[i].card, 0));
    }
    add_if_legal(list, state, sr_spell_out(state, sr_act(SR_ATTACK, SR_NO_CARD, SR_ALL_COMBAT)));
}

static bool plays_plain_card(sr_action action) {
    return action.verb == SR_PLAY && sr_worths[action.card].order < SR_AFTER_ABILITIES;
}

/* Abilities are weighed before the first purchase, and again before the first attack. */
static bool opens_spending(const sr_state *state, sr_action action) {
    return action.verb == SR_BUY ? state->now.trade == state->now.trade_gained
                                 : state->now.combat == state->now.combat_gained;
}

/* Those that need the hand are weighed before the first plain card is played, and the last. */
static bool is_first_or_last_chance(const sr_state *state) {
    const sr_side *own = &state->sides[state->active];
    return own->hand.count == 1 || own->play_count == 0 ||
           !plays_plain_card(sr_act(SR_PLAY, own->play[own->play_count - 1].card, 0));
}

static void list_options(options *list, const sr_shopper *shopper, const sr_state *state,
                         sr_action usual, bool is_chore) {
    list->count = 1;
    list->actions[0] = usual;
    if (state->task_count) {
        add_answers(list, shopper, state);
    } else if (!is_chore && opens_spending(state, usual)) {
        add_abilities(list, state, false);
    } else if (plays_plain_card(usual) && is_first_or_last_chance(state)) {
        add_abilities(list, state, true);
    }
    if (usual.verb == SR_ATTACK_BASE) {
        add_attacks(list, state);
    }
}

bool sr_only_gains(sr_action action) {
    if (action.verb == SR_USE && action.which < SR_SLOT_SCRAP) {
        return sr_card_ability(action.card, action.which) &&
               !sr_opening_of(action.card, action.which)->goes_on;
    }
    return action.verb == SR_PLAY && !sr_facts[action.card].on_play.goes_on;
}

bool sr_is_plain_sailing(const sr_state *state) {
    options list = {};
    add_abilities(&list, state, true);
    return sr_only_gains(sr_routine_chore(state)) && list.count == 0;
}

static void imagine(sr_state *world, const sr_state *state, unsigned sample) {
    const uint8_t seed[SR_SEED_BYTES] = {(uint8_t)sample, (uint8_t)state->turn, 1};
    sr_imagine(world, state, seed);
}

typedef struct {
    int64_t sum; /* of the chances */
    int samples;
    unsigned left; /* in the deck, on the first sample */
    bool draws;
} trial;

static void try_option(trial *t, sr_action action, sr_shopper *shopper, const sr_state *world) {
    sr_state line;
    sr_copy_state(&line, world);
    if (action.verb != SR_END) {
        sr_apply(&line, action, nullptr);
    }
    t->sum += sr_chance_at(sr_finish_turn(shopper, &line));
    if (t->samples++ == 0) {
        const sr_side *before = &world->sides[world->active];
        const sr_side *after = &line.sides[line.active];
        t->left = after->deck.count;
        t->draws = t->left - after->on_top != (unsigned)(before->deck.count - before->on_top);
    }
}

/* Options that draw the same cards need only one sample to be told apart. */
static sr_action best_option(const options *list, sr_shopper *shopper, const sr_state *state,
                             sr_state *world) {
    trial trials[SR_OPTION_LIMIT];
    bool draws_differ = false;
    for (unsigned i = 0; i < list->count; i++) {
        trials[i] = (trial){};
        try_option(&trials[i], list->actions[i], shopper, world);
        draws_differ |= trials[i].left != trials[0].left && (trials[i].draws || trials[0].draws);
    }
    for (unsigned sample = 1; draws_differ && sample < SAMPLES_OF_A_DRAW; sample++) {
        imagine(world, state, sample);
        for (unsigned i = 0; i < list->count; i++) {
            if (trials[i].draws) {
                try_option(&trials[i], list->actions[i], shopper, world);
            }
        }
    }
    unsigned best = 0;
    for (unsigned i = 1; i < list->count; i++) {
        best =
            trials[i].sum * trials[best].samples > trials[best].sum * trials[i].samples ? i : best;
    }
    return list->actions[best];
}

SR_APART sr_action sr_learned_action(sr_shopper *shopper, const sr_state *state) {
    sr_action chore = sr_shoppers_chore(shopper, state);
    /* It looks no further than the end of its own turn. */
    if (chore.verb && (sr_decider(state) != state->active || state->now.leaving)) {
        return chore;
    }
    /* Imagining the hidden cards is dear, and only shopping and real choices need it. */
    sr_state world;
    bool shops = !chore.verb && sr_can_afford_a_card(state);
    if (shops) {
        imagine(&world, state, 0);
    }
    sr_action usual = chore.verb ? chore
                      : shops    ? sr_routine_action(shopper, &world)
                                 : sr_routine_action(nullptr, state);
    options list;
    list_options(&list, shopper, state, usual, chore.verb);
    if (list.count == 1) {
        return usual;
    }
    if (!shops) {
        imagine(&world, state, 0);
    }
    return best_option(&list, shopper, state, &world);
}

sr_action sr_learned(const sr_net *net, const sr_state *state) {
    return sr_learned_action(&(sr_shopper){net}, state);
}

void sr_play_to_close(const sr_net *net, sr_state *state) {
    sr_shopper shopper = {net};
    for (unsigned i = 0; i < SR_LONGEST_TURN && !state->ending; i++) {
        sr_action action = sr_learned_action(&shopper, state);
        if (action.verb == SR_END || sr_apply(state, action, nullptr) != SR_OK) {
            break;
        }
    }
}

void sr_play_next_turn(const sr_net *net, sr_state *state) {
    sr_apply(state, sr_act(SR_END, SR_NO_CARD, 0), nullptr);
    sr_play_to_close(net, state);
}

int32_t sr_play_turns(const sr_net *net, sr_state *state, unsigned turns, unsigned side) {
    int32_t odds = 0;
    for (; turns > 0; turns--) {
        sr_play_to_close(net, state);
        if (turns == 1) {
            odds = sr_closing_odds(net, state) * (state->active == side ? 1 : -1);
        }
        sr_apply(state, sr_act(SR_END, SR_NO_CARD, 0), nullptr);
    }
    return odds;
}
