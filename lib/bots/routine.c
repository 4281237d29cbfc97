#include "bots/routine.h"

#include "bots/bots.h"
#include "bots/chores.h"
#include "rules/pile.h"

enum { BASKET_LIMIT = 8 };

int32_t sr_closing_odds(const sr_net *net, const sr_state *state) {
    if (state->ending) {
        return state->winner == state->active + 1 ? SR_DECIDED : -SR_DECIDED;
    }
    sr_outlook outlook;
    sr_survey(&outlook, state, &state->row);
    return sr_log_odds(net, &outlook);
}

static int worth_now(const sr_state *state, sr_card card) {
    const sr_effect *primary = sr_cards[card].abilities[0].effects;
    return primary ? sr_effects_worth(primary, state->turn >= SR_LATE_TURN, nullptr) : 0;
}

/* Greedy's rounded worths make a Scout and a Viper alike, though the Trade matters more early on.
 */
static sr_action answer(const sr_state *state) {
    sr_action action = sr_greedy_answer(state);
    const sr_pile *hand = &state->sides[sr_decider(state)].hand;
    for (unsigned i = 0; action.verb == SR_DISCARD && !state->look.count && i < hand->count; i++) {
        sr_action other = sr_act(SR_DISCARD, hand->cards[i], action.which);
        if (other.card != action.card &&
            sr_card_worth(state, other.card) == sr_card_worth(state, action.card) &&
            worth_now(state, other.card) < worth_now(state, action.card) &&
            sr_check(state, other) == SR_OK) {
            action = other;
        }
    }
    return action;
}

sr_action sr_routine_chore(const sr_state *state) {
    return state->task_count ? answer(state) : sr_next_chore(state, true);
}

bool sr_is_on_offer(const sr_shopper *shopper, sr_action action) {
    return !shopper->offer || !sr_takes_from_row(action) ||
           sr_contains(SR_VIEW(*shopper->offer), action.card);
}

/* The dearest pick on offer, or none. A pick that must be made stands, if nothing else is there. */
static SR_RARE sr_action pick_on_offer(const sr_shopper *shopper, const sr_state *state,
                                       sr_action pick) {
    sr_action legal[SR_ACTION_LIMIT];
    int dearest = -1;
    for (size_t i = 0, count = sr_legal_actions(state, legal); i < count; i++) {
        int cost = sr_cards[legal[i].card].cost;
        if (legal[i].verb >= SR_CHOOSE && sr_is_on_offer(shopper, legal[i]) && cost > dearest) {
            pick = legal[i];
            dearest = cost;
        }
    }
    return pick;
}

sr_action sr_shoppers_chore(const sr_shopper *shopper, const sr_state *state) {
    sr_action chore = sr_routine_chore(state);
    return !shopper || sr_is_on_offer(shopper, chore) ? chore
                                                      : pick_on_offer(shopper, state, chore);
}

static sr_action fight(const sr_state *state) {
    int needed = sr_combat_to_win(state);
    sr_action action = sr_scrap_to_win(state, needed);
    if (!action.verb && state->now.combat > 0) {
        action = sr_next_attack(state, needed, 0);
    }
    return action.verb ? action : sr_act(SR_END, SR_NO_CARD, 0);
}

typedef struct {
    unsigned count;
    struct {
        sr_action purchase;
        int price;
        int32_t worth;
    } items[BASKET_LIMIT];
} wish_list;

/* What a card adds is measured against buying nothing. */
typedef struct {
    sr_shopper *shopper;
    const sr_state *state;
    bool has_baseline;
    int32_t baseline;
} appraisal;

static int32_t finish(const sr_net *net, sr_shopper *shopper, sr_state *state);

static int32_t odds_after(const appraisal *a, sr_action purchase) {
    sr_state next;
    sr_copy_state(&next, a->state);
    if (purchase.verb) {
        sr_apply(&next, purchase, nullptr);
    }
    return finish(a->shopper->net, nullptr, &next);
}

/* A line that wins says nothing of the card in other lines. */
static int32_t worth_of(appraisal *a, sr_action purchase) {
    sr_shopper *shopper = a->shopper;
    for (unsigned i = 0; i < shopper->count; i++) {
        if (shopper->cards[i] == purchase.card) {
            return shopper->worths[i];
        }
    }
    if (!a->has_baseline) {
        a->baseline = odds_after(a, (sr_action){});
        a->has_baseline = true;
    }
    int32_t odds = odds_after(a, purchase);
    if (shopper->count < SR_MARKET_LIMIT && odds != SR_DECIDED && a->baseline != SR_DECIDED) {
        shopper->cards[shopper->count] = purchase.card;
        shopper->worths[shopper->count++] = odds - a->baseline;
    }
    return odds - a->baseline;
}

static void consider(wish_list *list, appraisal *a, sr_action purchase) {
    if (!sr_is_on_offer(a->shopper, purchase)) {
        return;
    }
    int price = sr_price(a->state, purchase.card);
    if (list->count < BASKET_LIMIT && price <= a->state->now.trade &&
        sr_check(a->state, purchase) == SR_OK) {
        list->items[list->count].purchase = purchase;
        list->items[list->count].price = price;
        list->items[list->count].worth = worth_of(a, purchase);
        list->count += list->items[list->count].worth > 0;
    }
}

/* The most that the Trade can buy among the items from `first` on. `best` becomes the worthiest
 * item of that basket, or the list's count if it is empty. */
static int32_t fill_basket(const wish_list *list, unsigned first, int trade, unsigned *best) {
    if (list->count > BASKET_LIMIT) {
        __builtin_unreachable(); /* musl lacks unreachable() */
    }
    int32_t most = 0;
    *best = list->count;
    for (unsigned i = first; i < list->count; i++) {
        if (list->items[i].price > trade) {
            continue;
        }
        unsigned other;
        int32_t worth = list->items[i].worth;
        int32_t sum = worth + fill_basket(list, i + 1, trade - list->items[i].price, &other);
        if (sum > most) {
            most = sum;
            *best = other < list->count && list->items[other].worth > worth ? other : i;
        }
    }
    return most;
}

static bool can_afford_one_of(const sr_state *state, sr_view cards) {
    unsigned i = 0;
    while (i < cards.count && sr_price(state, cards.cards[i]) > state->now.trade) {
        i++;
    }
    return i < cards.count;
}

bool sr_can_afford_a_card(const sr_state *state) {
    return sr_price(state, sr_explorer) <= state->now.trade ||
           can_afford_one_of(state, SR_VIEW(state->row)) ||
           can_afford_one_of(state, SR_VIEW(state->sides[state->active].aside));
}

static SR_APART sr_action shop(sr_shopper *shopper, const sr_state *state) {
    const sr_short_pile *aside = &state->sides[state->active].aside;
    appraisal a = {shopper, state};
    wish_list list;
    list.count = 0;
    shopper->count = shopper->turn == state->turn ? shopper->count : 0;
    shopper->turn = state->turn;
    for (unsigned i = 0; i < state->row.count; i++) {
        consider(&list, &a, sr_act(SR_BUY, state->row.cards[i], SR_ZONE_NONE));
    }
    for (unsigned i = 0; i < aside->count; i++) {
        consider(&list, &a, sr_act(SR_BUY, aside->cards[i], SR_ZONE_ASIDE));
    }
    consider(&list, &a, sr_act(SR_BUY, sr_explorer, SR_ZONE_NONE));
    unsigned best;
    fill_basket(&list, 0, state->now.trade, &best);
    return best < list.count ? list.items[best].purchase : (sr_action){};
}

sr_action sr_routine_action(sr_shopper *shopper, const sr_state *state) {
    sr_action action = sr_shoppers_chore(shopper, state);
    if (!action.verb && shopper) {
        action = shop(shopper, state);
    }
    return action.verb ? action : fight(state);
}

/* With no shopper it buys nothing. */
static SR_WHOLE int32_t finish(const sr_net *net, sr_shopper *shopper, sr_state *state) {
    for (unsigned i = 0; i < SR_LONGEST_TURN && !state->ending; i++) {
        sr_action action = sr_routine_action(shopper, state);
        if (action.verb == SR_END || sr_apply_quietly(state, &action) != SR_OK) {
            break;
        }
    }
    return sr_closing_odds(net, state);
}

int32_t sr_finish_turn(sr_shopper *shopper, sr_state *state) {
    return finish(shopper->net, shopper, state);
}
