/* What a card costs. Without a seed several prices may be possible: the least decides whether a
 * purchase is legal, and each that the pool can pay is one outcome of it. */
#include "rules/game.h"

/* Before any rebate in the row, and perhaps below 0. */
static int list_price(const sr_state *state, sr_card card) {
    const sr_card_def *def = &sr_cards[card];
    const sr_side *own = &state->sides[state->active];
    int price = def->cost;
    if (state->now.discount | state->now.discount_next) {
        price -= sr_most_among(state->now.discount, def->factions);
        price -= sr_most_among(state->now.discount_next, def->factions);
    }
    if (def->traits & SR_REQUISITION) {
        price -= sr_count_in_play(own, def->factions);
    }
    if (own->variant) {
        price -= (sr_changes_for(state, state->active)->cheaper & def->type) != 0;
        price -= (own->loyalties & def->factions) != 0;
    }
    return price;
}

static int best_rebate(const sr_state *state, unsigned zone, sr_card card) {
    return state->row_is_marked && zone == SR_ZONE_ROW ? sr_best_rebate(state, card) : 0;
}

int sr_price_in(const sr_state *state, unsigned zone, sr_card card) {
    int price = list_price(state, card) - best_rebate(state, zone, card);
    return price > 0 ? price : 0;
}

int sr_price(const sr_state *state, sr_card card) {
    return sr_price_in(state, sr_market_zone((sr_action){.card = card}), card);
}

/* What is paid beyond the least price, out of the Trade that is `spare`. */
static SR_RARE int guess_surcharge(sr_game game, sr_card card, int spare) {
    const sr_card_def *def = &sr_cards[card];
    uint8_t *loyalties = &sr_active(game.state)->loyalties;
    int surcharge = 0;
    if (*loyalties & def->factions) {
        surcharge = spare > 0 && (*loyalties & ~def->factions) && sr_fork(game, 2);
        *loyalties &= (uint8_t)(surcharge ? ~def->factions : def->factions);
    }
    if ((def->traits & SR_DEARER_IN_PRINT) && sr_may_follow_print(game.state)) {
        surcharge += spare > surcharge && sr_fork(game, 2);
    }
    return surcharge;
}

static SR_APART int take_at_one_of_its_prices(sr_game game, unsigned zone, sr_card card) {
    sr_state *state = game.state;
    int price = list_price(state, card);
    if (!state->seeded) {
        price +=
            guess_surcharge(game, card, state->now.trade - price + best_rebate(state, zone, card));
    }
    if (state->row_is_marked && zone == SR_ZONE_ROW) {
        price -= sr_buy_marked(game, card, price - state->now.trade);
    } else {
        sr_take(game, state->active, zone, card);
    }
    return price > 0 ? price : 0;
}

/* Takes the card for the player on turn, and returns what they must pay. */
int sr_take_at_price(sr_game game, unsigned zone, sr_card card, int least) {
    if (!game.state->seeded || game.state->row_is_marked) {
        return take_at_one_of_its_prices(game, zone, card);
    }
    sr_take(game, game.state->active, zone, card);
    return least;
}
