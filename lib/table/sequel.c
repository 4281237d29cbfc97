/* A deal is drawn, and kept if the game's last actions lead from it to the same table. */
#include "table/sequel.h"

#include "log/srn.h"
#include "rules/chance.h"
#include "rules/pile.h"

enum { MOST_TRIALS = 20000 };

static sr_set_mask sets_of(sr_view pile) {
    sr_set_mask sets = 0;
    for (unsigned i = 0; i < pile.count; i++) {
        sr_card card = pile.cards[i];
        sets |=
            !sr_is_hidden(card) && sr_cards[card].copies ? (sr_set_mask)1 << sr_cards[card].set : 0;
    }
    return sets;
}

static sr_set_mask sets_in_position(const sr_position *position) {
    sr_set_mask sets = 0;
    for (unsigned place = 0; place < 2 * SR_TAG_OTHER; place++) {
        const sr_pile *pile = sr_position_pile(position, place / 2, place % 2);
        sets |= pile ? sets_of(SR_VIEW(*pile)) : 0;
    }
    return sets;
}

void sr_recall_origin(sr_origin *origin, const sr_record *game, sr_judgement *judgement) {
    enum { TURNS_BEFORE = 2 };
    sr_replay(game, nullptr, judgement);
    unsigned turn = judgement->turns;
    sr_recall(&origin->history, game, turn > TURNS_BEFORE ? turn - TURNS_BEFORE : 0, turn,
              judgement);
    origin->setup = game->setup;
    origin->setup.position = nullptr; /* each deal has its own */
    if (!game->setup.sets && game->setup.position) {
        judgement->sets |= sets_in_position(game->setup.position);
    }
}

/* Without a seed, this only says what a card that was dealt to the row turned out to be. */
static bool is_note(sr_action action) {
    return action.verb == SR_REVEAL &&
           (action.which == SR_ZONE_ROW || sr_cards[action.card].type == SR_EVENT);
}

/* The cards that come to a hand or the row. */
typedef struct {
    sr_pile named; /* those there now that the deal is sure to bring */
    sr_pile *first;
    bool is_shuffled;
} arrivals;

static void add_arrival(arrivals *a, sr_card card) {
    if (!a->is_shuffled && a->first->count < SR_PILE_LIMIT && a->named.count < SR_PILE_LIMIT) {
        SR_PUSH(*a->first, sr_is_hidden(card) ? SR_HIDDEN : card);
        SR_PUSH(a->named, card);
    }
}

/* A card that shows unannounced is taken for the latest hidden one to have come. */
static void show_card(arrivals *a, sr_card card, bool leaves) {
    unsigned index = sr_find(SR_VIEW(a->named), card);
    if (leaves && index < a->named.count) {
        SR_REMOVE_AT(a->named, index);
        return;
    }
    for (unsigned i = a->first->count; i-- > 0;) {
        if (a->first->cards[i] == SR_HIDDEN) {
            a->first->cards[i] = card;
            break;
        }
    }
    if (!leaves && a->named.count < SR_PILE_LIMIT) {
        SR_PUSH(a->named, card);
    }
}

static void follow_event(arrivals *hand, arrivals *row, const sr_event *event, bool is_own) {
    if (event->kind == SR_EV_DEAL || event->from == SR_ZONE_TRADE_DECK) {
        add_arrival(row, event->card);
    } else if (event->from == SR_ZONE_ROW && !sr_is_hidden(event->card)) {
        show_card(row, event->card, true);
    } else if (is_own && event->kind == SR_EV_DRAW) {
        add_arrival(hand, event->card);
    } else if (is_own && event->kind == SR_EV_PLAY) {
        show_card(hand, event->card, true);
    }
    hand->is_shuffled |= is_own && event->kind == SR_EV_SHUFFLE;
}

static void follow_step(arrivals *hand, arrivals *row, const sr_past_step *step, unsigned side) {
    sr_state state;
    sr_trace trace;
    trace.guess = (sr_guess){};
    sr_copy_state(&state, &step->before);
    sr_apply(&state, step->action, &trace);
    bool is_told = is_note(step->action) && !state.seeded;
    if (is_told) {
        show_card(row, step->action.card, false);
    }
    for (unsigned i = is_told; i < trace.count; i++) {
        follow_event(hand, row, &trace.events[i], trace.events[i].side == side);
    }
}

/* Chance alone would seldom bring the cards that were drawn and dealt since the position. */
static void plan_rigging(sr_origin *origin) {
    const sr_state *state = &origin->start.state;
    sr_rigging *rigging = &origin->rigging;
    *rigging = (sr_rigging){.side = origin->last->before.active};
    arrivals hand = {state->sides[rigging->side].hand, &rigging->drawn};
    arrivals row = {{state->row.count}, &rigging->dealt};
    memcpy(row.named.cards, state->row.cards, sizeof state->row.cards);
    for (const sr_past_step *step = origin->first; step < origin->last; step++) {
        follow_step(&hand, &row, step, rigging->side);
    }
}

/* Where the log leaves the card open, the first that is allowed stands for it. */
static sr_action settle_action(const sr_state *state, const sr_past_step *step) {
    sr_action action = step->action;
    sr_action legal[SR_ACTION_LIMIT];
    size_t count = action.card == SR_HIDDEN ? sr_legal_actions(state, legal) : 0;
    for (size_t i = 0; i < count; i++) {
        if (legal[i].verb == action.verb && legal[i].which == action.which) {
            return legal[i];
        }
    }
    return action;
}

static bool holds_named_cards(sr_view dealt, sr_view known) {
    sr_pile left = {(uint16_t)dealt.count};
    memcpy(left.cards, dealt.cards, dealt.count * sizeof(sr_card));
    for (unsigned i = 0; i < known.count; i++) {
        unsigned index = sr_find(SR_VIEW(left), known.cards[i]);
        if (index < left.count) {
            SR_REMOVE_AT(left, index);
        } else if (!sr_is_hidden(known.cards[i])) {
            return false;
        }
    }
    return dealt.count == known.count;
}

static bool is_same_side(const sr_side *dealt, const sr_side *known, bool is_seen) {
    return dealt->authority == known->authority && dealt->play_count == known->play_count &&
           dealt->deck.count == known->deck.count && dealt->hand.count == known->hand.count &&
           (!is_seen || holds_named_cards(SR_VIEW(dealt->hand), SR_VIEW(known->hand)));
}

static bool is_same_table(const sr_state *dealt, const sr_state *known) {
    return dealt->turn == known->turn && !dealt->ending && dealt->task_count == known->task_count &&
           dealt->now.pools.both == known->now.pools.both &&
           holds_named_cards(SR_VIEW(dealt->row), SR_VIEW(known->row)) &&
           holds_named_cards(SR_VIEW(dealt->look), SR_VIEW(known->look)) &&
           is_same_side(&dealt->sides[0], &known->sides[0], known->active == 0) &&
           is_same_side(&dealt->sides[1], &known->sides[1], known->active == 1);
}

static bool repeat_steps(sr_scribe *scribe, const sr_origin *origin) {
    bool is_legal = sr_scribe_begin(scribe) == SR_OK;
    for (const sr_past_step *step = origin->first; is_legal && step < origin->last; step++) {
        is_legal = is_note(step->action) ||
                   sr_scribe_act(scribe, settle_action(&scribe->state, step)) == SR_OK;
    }
    return is_legal && is_same_table(&scribe->state, &origin->last->before);
}

/* `cause` gets what kept the deal from being a position, or NULL. */
static bool try_deal(sr_scribe *scribe, sr_position *position, const sr_origin *origin,
                     const uint8_t seed[SR_SEED_BYTES], uint64_t trial, const char **cause) {
    sr_setup *setup = &scribe->record.setup;
    sr_turn_start dealt;
    *setup = origin->setup;
    setup->seeded = true;
    sr_seed_for_game(setup->seed, seed, trial);
    sr_deal_rigged(&dealt, &origin->start, &origin->rigging, setup->sets, setup->seed);
    *cause = sr_capture(&dealt, setup, position);
    return !*cause && repeat_steps(scribe, origin);
}

/* It ends, since sr_prepare_origin() has seen a deal fit. */
void sr_begin_sequel(sr_scribe *scribe, sr_position *position, const sr_origin *origin,
                     const uint8_t seed[SR_SEED_BYTES]) {
    const char *cause;
    for (uint64_t trial = 0; !try_deal(scribe, position, origin, seed, trial, &cause);) {
        trial++;
    }
}

static bool has_fitting_deal(const sr_origin *origin, const char **cause) {
    static const uint8_t seed[SR_SEED_BYTES];
    sr_scribe scribe = {};
    sr_position position;
    bool fits = false;
    bool is_position = false;
    for (unsigned trial = 0; !fits && trial < MOST_TRIALS; trial++) {
        fits = try_deal(&scribe, &position, origin, seed, trial, cause);
        is_position |= !*cause;
    }
    *cause = is_position ? nullptr : *cause;
    sr_buf_free(&scribe.entries);
    return fits;
}

/* A log may end before its last turn's main phase, or in a turn that is no position. */
bool sr_prepare_origin(sr_origin *origin, sr_set_mask sets, sr_buf *why) {
    const sr_history *history = &origin->history;
    origin->setup.sets = sets;
    origin->last =
        SR_ITEMS(history->steps, sr_past_step) + SR_ITEM_COUNT(history->steps, sr_past_step) - 1;
    unsigned last_turn = origin->last->before.turn;
    const char *cause = "a question that is open before the first action";
    for (unsigned back = 0; back < 2; back++) {
        const sr_past_step *first = sr_find_turn_start(&origin->start, history, last_turn - back);
        if (first) {
            origin->first = first;
            plan_rigging(origin);
            if (has_fitting_deal(origin, &cause)) {
                return true;
            }
        }
    }
    if (cause) {
        sr_add_format(why, "the log would start from a position, and none can hold %s", cause);
    } else {
        sr_add_format(why,
                      "no deal was found in which turn %u goes as it did; "
                      "sr-convert --position gives the start of a turn",
                      last_turn);
    }
    return false;
}
