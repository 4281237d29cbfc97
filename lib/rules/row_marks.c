/* The trade row as places, for the rules that tell its cards apart: by where they lie, or by the
 * counters on them. */
#include "rules/game.h"

void sr_mark_row(sr_state *state) {
    for (uint8_t i = 0; !state->row_is_marked && i < state->row.count; i++) {
        state->marks[i] = (sr_row_mark){.place = i};
    }
    state->row_is_marked = true;
}

static SR_RARE uint8_t furthest_gap(const sr_state *state) {
    unsigned taken = 0;
    for (unsigned i = 0; i < state->row.count; i++) {
        taken |= 1U << state->marks[i].place;
    }
    return (uint8_t)__builtin_ctz(~taken);
}

void sr_put_in_row(sr_state *state, sr_card card) {
    if (state->row_is_marked) {
        state->marks[state->row.count] = (sr_row_mark){.place = furthest_gap(state)};
    }
    SR_PUSH(state->row, card);
}

sr_card sr_remove_from_row(sr_state *state, unsigned index) {
    state->marks[index] = state->marks[state->row.count - 1];
    return SR_REMOVE_AT(state->row, index);
}

static bool is_added_place(const sr_state *state, unsigned index) {
    return state->row_is_wide && state->marks[index].place == state->row_size - 1;
}

static int rebate_for_place(const sr_state *state, unsigned index) {
    sr_card source;
    return is_added_place(state, index) && !state->now.has_had_rebate
               ? sr_passive(state, state->active, SR_ON_ROW, &source)
               : 0;
}

static int unsure_counters(const sr_state *state, unsigned index, sr_card card) {
    const sr_row_mark *mark = &state->marks[index];
    return card != SR_HIDDEN && sr_cards[card].cost >= mark->least_cost ? mark->unsure : 0;
}

static int most_rebate(const sr_state *state, unsigned index, sr_card card) {
    bool counts = sr_changes_for(state, state->active)->switches & SR_ROW_MARKED_DOWN;
    return rebate_for_place(state, index) +
           (counts ? state->marks[index].counters + unsure_counters(state, index, card) : 0);
}

static bool may_hold(const sr_state *state, unsigned index, sr_card card) {
    sr_card held = state->row.cards[index];
    return card == SR_HIDDEN || held == card ||
           (held == SR_HIDDEN && sr_may_be_in_row(state, card));
}

SR_RARE int sr_best_rebate(const sr_state *state, sr_card card) {
    int best = 0;
    for (unsigned i = 0; i < state->row.count; i++) {
        int rebate = may_hold(state, i, card) ? most_rebate(state, i, card) : 0;
        best = rebate > best ? rebate : best;
    }
    return best;
}

static bool are_alike(const sr_state *state, unsigned a, unsigned b) {
    return !(sr_cards[state->variant].changes->switches & SR_ROW_SLIDES) &&
           state->row.cards[a] == state->row.cards[b] &&
           state->marks[a].counters == state->marks[b].counters &&
           state->marks[a].unsure == state->marks[b].unsure &&
           state->marks[a].least_cost == state->marks[b].least_cost &&
           is_added_place(state, a) == is_added_place(state, b);
}

static bool is_better_buy(const sr_state *state, sr_card card, unsigned a, unsigned b) {
    int gain = most_rebate(state, a, card) - most_rebate(state, b, card);
    return gain > 0 || (gain == 0 && state->marks[a].place < state->marks[b].place);
}

/* A log names a card and not its place. With a seed it means the cheapest copy, and then the
 * furthest; without, it may mean any. */
static unsigned find_place(sr_game game, sr_card card, int least_rebate) {
    const sr_state *state = game.state;
    unsigned found[SR_ROW_LIMIT] = {};
    unsigned count = 0;
    for (unsigned i = 0; i < state->row.count; i++) {
        bool is_new = may_hold(state, i, card) && most_rebate(state, i, card) >= least_rebate;
        for (unsigned other = 0; other < count; other++) {
            is_new = is_new && !are_alike(state, i, found[other]);
        }
        if (is_new) {
            bool leads = count > 0 && is_better_buy(state, card, i, found[0]);
            found[count] = leads ? found[0] : i;
            found[0] = leads ? i : found[0];
            count++;
        }
    }
    return found[state->seeded ? 0 : sr_fork(game, count)];
}

static sr_card take_from(sr_state *state, unsigned index, sr_card card) {
    sr_card taken = sr_remove_from_row(state, index);
    if (taken != SR_HIDDEN || card == SR_HIDDEN) {
        return taken;
    }
    state->unseen[card]--;
    return card;
}

SR_RARE sr_card sr_take_marked(sr_game game, sr_card card) {
    return take_from(game.state, find_place(game, card, 0), card);
}

/* Returns the rebate. */
SR_RARE int sr_buy_marked(sr_game game, sr_card card, int least_rebate) {
    sr_state *state = game.state;
    unsigned index = find_place(game, card, least_rebate);
    int most = most_rebate(state, index, card);
    int least = most - unsure_counters(state, index, card);
    least = least > least_rebate ? least : least_rebate;
    least = least > 0 ? least : 0;
    state->now.has_had_rebate |= rebate_for_place(state, index) > 0;
    take_from(state, index, card);
    return most - (int)sr_fork(game, (unsigned)(most - least) + 1);
}

/* It is filled when the game next settles. */
SR_RARE void sr_widen_row(sr_state *state) {
    sr_mark_row(state);
    state->row_size = (uint8_t)(state->row_size + !state->row_is_wide);
    state->row_is_wide = state->is_stirred = true;
}

/* An added place lies apart, and stays as it is. */
SR_RARE void sr_slide_row(sr_game game) {
    sr_state *state = game.state;
    for (unsigned i = state->row.count; i-- > 0;) {
        if (state->marks[i].place == 0) {
            sr_card card = sr_remove_from_row(state, i);
            SR_EMIT(game, SR_EV_SCRAP, state->active, .card = card, .source = state->variant,
                    .from = SR_ZONE_ROW);
            sr_place(game, state->active, SR_ZONE_HEAP, card);
        } else if (!is_added_place(state, i)) {
            state->marks[i].place--;
        }
    }
    sr_fill_row(game);
}

/* No card costs more than this, so further counters would change nothing. */
enum { MOST_COUNTERS = 12 };

SR_RARE void sr_mark_down_row(sr_state *state) {
    bool is_known = !sr_contains(SR_VIEW(state->row), SR_HIDDEN);
    uint8_t dearest = 0;
    for (unsigned i = 0; i < state->row.count; i++) {
        sr_card card = state->row.cards[i];
        dearest =
            card != SR_HIDDEN && sr_cards[card].cost > dearest ? sr_cards[card].cost : dearest;
    }
    for (unsigned i = 0; i < state->row.count; i++) {
        sr_card card = state->row.cards[i];
        sr_row_mark *mark = &state->marks[i];
        uint8_t *count = is_known ? &mark->counters : &mark->unsure;
        if ((card == SR_HIDDEN || sr_cards[card].cost == dearest) && *count < MOST_COUNTERS) {
            mark->least_cost =
                mark->unsure && mark->least_cost < dearest ? mark->least_cost : dearest;
            ++*count;
        }
    }
}
