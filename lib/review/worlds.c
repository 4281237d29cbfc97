#include "review/worlds.h"

#include "rules/pile.h"
#include "rules/suppose.h"

enum { PASSED_OVER = 4 };

sr_set_mask sr_sets_in_use(const sr_case *game) {
    return game->judgement.sets ? game->judgement.sets : SR_CORE_SET;
}

/* In a game from the deal the other hand is among cards that can be counted. In a position it is a
 * secret until that player's first turn is over. */
static bool is_uncounted(const sr_case *game, const sr_state *state) {
    const sr_position *position = game->record->setup.position;
    if (!game->seat || !position || sr_leaves_decks_alone(position)) {
        return false;
    }
    bool other_opens = position->turn % 2 != game->seat % 2;
    return state->turn <= position->turn + !other_opens;
}

void sr_see_table(sr_state *seen, const sr_case *game, const sr_past_step *step) {
    sr_copy_state(seen, &step->before);
    sr_name_sure_cards(seen, &game->history, step, step->side, SR_ZONE_ROW);
    if (is_uncounted(game, seen)) {
        if (!game->record->setup.position->has_trade_deck) {
            sr_restock_hand(seen, 2 - game->seat);
        }
        sr_forget_hand(seen, 2 - game->seat);
    }
}

void sr_set_scene(sr_scene *scene, const sr_moment *moment) {
    const sr_history *history = &moment->game->history;
    unsigned side = moment->step->side;
    scene->moment = moment;
    scene->sets = sr_sets_in_use(moment->game);
    sr_see_table(&scene->sure, moment->game, moment->step);
    sr_name_sure_cards(&scene->sure, history, moment->step, side, SR_ZONE_HAND);
    sr_name_sure_cards(&scene->sure, history, moment->step, side, SR_ZONE_SECRET);
    sr_forgo_secrets(&scene->sure, 0);
    sr_forgo_secrets(&scene->sure, 1);
}

static bool is_in_sight(const sr_state *sure, sr_action action) {
    const sr_side *own = &sure->sides[sr_decider(sure)];
    bool may_be_lifted = sure->look.count > 0 && action.verb >= SR_SCRAP;
    if (may_be_lifted) {
        return !action.card || sr_contains(SR_VIEW(sure->look), action.card);
    }
    switch (action.verb) {
    case SR_PLAY:
    case SR_DISCARD:
        return sr_contains(SR_VIEW(own->hand), action.card);
    case SR_BUY:
    case SR_ACQUIRE:
        return action.card == sr_explorer ||
               sr_contains(action.which == SR_ZONE_ASIDE ? SR_VIEW(own->aside) : SR_VIEW(sure->row),
                           action.card);
    case SR_SCRAP:
        return sr_contains(action.which == SR_ZONE_ROW    ? SR_VIEW(sure->row)
                           : action.which == SR_ZONE_HAND ? SR_VIEW(own->hand)
                                                          : SR_VIEW(own->discard),
                           action.card);
    case SR_PUT:
        return sr_contains(SR_VIEW(own->discard), action.card);
    case SR_REVEAL:
        return sr_cards[action.card].type != SR_EVENT;
    default:
        return true;
    }
}

size_t sr_sure_actions(const sr_state *sure, sr_action actions[SR_ACTION_LIMIT]) {
    size_t kept = 0;
    for (size_t i = 0, count = sr_legal_actions(sure, actions); i < count; i++) {
        actions[kept] = actions[i];
        kept += sure->seeded || is_in_sight(sure, actions[i]);
    }
    return kept;
}

static int appeal(const sr_state *state, sr_card card) {
    int usual_trade = 4 + state->turn / 5;
    return sr_cards[card].type == SR_EVENT     ? INT16_MAX
           : sr_cards[card].cost > usual_trade ? 0
                                               : sr_card_worth(state, card);
}

/* A card that the log never shows is one that nobody took, so it is the least appealing of a few.
 * With a fair deal the player on turn would always have the pick of a new row. */
void sr_sample_table(sr_state *dealt, const sr_viewpoint *view, unsigned number) {
    sr_sample(dealt, view, number);
    unsigned next = 0;
    for (unsigned i = 0; i < dealt->row.count; i++) {
        for (int tries = 0; sr_is_hidden(view->state->row.cards[i]) && tries < PASSED_OVER &&
                            next < dealt->trade_deck_count / 2;
             tries++, next++) {
            if (appeal(dealt, dealt->trade_deck[next]) < appeal(dealt, dealt->row.cards[i])) {
                sr_exchange_offer(dealt, i, next);
            }
        }
    }
}

static void add_offers(sr_short_pile *offer, const sr_short_pile *cards) {
    for (unsigned i = 0; i < cards->count && offer->count < SR_SHORT_LIMIT; i++) {
        if (!sr_is_hidden(cards->cards[i])) {
            SR_PUSH(*offer, cards->cards[i]);
        }
    }
}

/* A card that the player never played is of no use to either line. What they took later is dealt to
 * the row in the same order, so that their line can be played again. */
static void read_log(sr_world *world, const sr_scene *scene, unsigned number) {
    const sr_history *history = &scene->moment->game->history;
    const sr_past_step *step = scene->moment->step;
    sr_state likely;
    sr_copy_state(&likely, &scene->sure);
    sr_name_likely_cards(&likely, history, step, step->side, SR_ZONE_HAND,
                         number % SR_READINGS / 2);
    if (scene->moment->closing) {
        sr_forgo_hidden_hand(&likely, step->side);
    }
    world->is_narrow = number % 2 == 0;
    if (!world->is_narrow) {
        sr_name_likely_cards(&likely, history, step, step->side, SR_ZONE_ROW, number);
    }
    sr_short_pile later = sr_later_offers(&likely, history, step, step->side);
    sr_viewpoint view = {&likely, step->side + 1U, scene->sets};
    /* A row that is picked over makes every refill a gift to the opponent, and so flatters the
     * Explorer. Advice must hold on a fair row too, and without an event that the log does not
     * show. */
    if (world->is_narrow) {
        sr_sample(&world->state, &view, number);
        sr_delay_events(&world->state, SR_ROW_SIZE);
    } else {
        sr_sample_table(&world->state, &view, number);
    }
    SR_PUSH(world->offer, sr_explorer);
    add_offers(&world->offer, &likely.row);
    add_offers(&world->offer, &likely.sides[step->side].aside);
    add_offers(&world->offer, &later);
    while (later.count > 0) {
        sr_stack_trade_deck(&world->state, SR_POP(later));
    }
}

void sr_make_world(sr_world *world, const sr_scene *scene, unsigned number) {
    world->side = scene->moment->step->side;
    world->is_narrow = false;
    world->offer = (sr_short_pile){};
    if (scene->sure.seeded) {
        sr_sample(&world->state, &(sr_viewpoint){&scene->sure, world->side + 1}, number);
    } else {
        read_log(world, scene, number);
    }
}
