/* Which cards a pick allows. */
#include "rules/game.h"
#include "rules/hidden.h"

enum {
    PLAY_ZONES = SR_IN(PLAY) | SR_IN(THEIR_PLAY),
    NAMING_A_ZONE = 1 << SR_SCRAP | 1 << SR_DESTROY | 1 << SR_RETURN
};

unsigned sr_pick_verb(const sr_effect *effect) {
    static const uint8_t verbs[SR_OP_COUNT] = {
        [SR_OP_SCRAP] = SR_SCRAP,   [SR_OP_DISCARD] = SR_DISCARD, [SR_OP_DESTROY] = SR_DESTROY,
        [SR_OP_RETURN] = SR_RETURN, [SR_OP_ACQUIRE] = SR_ACQUIRE, [SR_OP_BUY] = SR_ACQUIRE,
        [SR_OP_PUT] = SR_PUT,       [SR_OP_COPY] = SR_COPY,       [SR_OP_COPY_ALLY] = SR_COPY,
    };
    return verbs[effect->op];
}

static bool is_choosy(const sr_effect *effect) {
    return effect->types || effect->factions || effect->max_cost;
}

static bool suits(const sr_state *state, const sr_effect *effect, sr_card card) {
    const sr_card_def *def = &sr_cards[card];
    int cost = sr_is_on(state, SR_LIMITS_ON_PRICE) && effect->op == SR_OP_ACQUIRE
                   ? sr_price(state, card)
                   : def->cost;
    return (!effect->types || (def->type & effect->types)) &&
           (!effect->factions || (def->factions & effect->factions)) &&
           (!effect->max_cost || cost <= effect->max_cost);
}

/* A card set aside is acquired as if it were in the row. */
static unsigned pick_zones(const sr_effect *effect) {
    bool from_row = effect->op == SR_OP_ACQUIRE && (effect->from & SR_IN(ROW));
    return effect->from | (from_row ? SR_IN(ASIDE) : 0);
}

/* The zone that the picked card leaves. */
unsigned sr_pick_zone(const sr_effect *effect, sr_action action) {
    if (action.verb == SR_ACQUIRE && (effect->from & SR_IN(ROW))) {
        return sr_market_zone(action);
    }
    unsigned sole = (unsigned)__builtin_ctz(effect->from | 1U << SR_ZONE_COUNT);
    return NAMING_A_ZONE >> action.verb & 1 ? action.which : sole;
}

sr_rule sr_check_base(const sr_state *state, unsigned side, unsigned zone, sr_card base) {
    unsigned owner = zone == SR_ZONE_PLAY ? side : !side;
    if (sr_find_in_play(&state->sides[owner], base) < 0) {
        return SR_RULE_NOT_IN_PLAY;
    }
    if (sr_cards[base].type != SR_BASE) {
        return SR_RULE_BAD_TARGET;
    }
    return owner != side && sr_is_shielded(state, owner, base) ? SR_RULE_OUTPOST_SHIELDS : SR_OK;
}

/* Whether a ship that has left play can be copied is unconfirmed, so an observed game may. */
bool sr_may_be_copied(const sr_state *state, sr_card card) {
    sr_view gone = {state->now.gone_ships, state->now.gone_count};
    return sr_find_in_play(&state->sides[state->active], card) >= 0 ||
           (!state->seeded && sr_contains(gone, card));
}

static sr_rule check_copy(const sr_state *state, const sr_task *task, sr_card card) {
    const sr_effect *effect = sr_asked(task);
    if (card == task->source || !suits(state, effect, card)) {
        return SR_RULE_BAD_TARGET;
    }
    bool there = ((effect->from & SR_IN(PLAY)) && sr_may_be_copied(state, card)) ||
                 ((effect->from & SR_IN(THEIR_PLAY)) &&
                  sr_find_in_play(&state->sides[!task->side], card) >= 0);
    return there ? SR_OK : SR_RULE_NOT_IN_PLAY;
}

static sr_action used_ally(const sr_state *state, unsigned index) {
    sr_card card = state->now.used_allies[index] / SR_ABILITY_LIMIT;
    unsigned ability = state->now.used_allies[index] % SR_ABILITY_LIMIT;
    return (sr_action){
        .verb = SR_COPY, .card = card, .which = sr_cards[card].abilities[ability].slot};
}

static sr_rule check_ally_copy(const sr_state *state, const sr_task *task, sr_action action) {
    for (unsigned i = 0; i < state->now.used_ally_count; i++) {
        sr_action used = used_ally(state, i);
        if (used.card == action.card && used.which == action.which && used.card != task->card) {
            return SR_OK;
        }
    }
    return SR_RULE_BAD_TARGET;
}

/* A card may go unnamed only if nothing that follows depends on which it is. */
static bool may_go_unnamed(const sr_state *state, const sr_effect *effect, unsigned zone) {
    bool stays_owned = effect->op == SR_OP_DISCARD || effect->op == SR_OP_PUT;
    bool leaves_row = effect->op == SR_OP_SCRAP && zone == SR_ZONE_ROW;
    return !state->seeded && !is_choosy(effect) && (stays_owned || leaves_row);
}

static sr_rule check_pile_pick(const sr_state *state, const sr_task *task, unsigned zone,
                               sr_card card) {
    const sr_effect *effect = sr_asked(task);
    if (card == SR_NO_CARD ||
        (card == SR_HIDDEN ? !may_go_unnamed(state, effect, zone) : !suits(state, effect, card))) {
        return SR_RULE_BAD_TARGET;
    }
    if (sr_pick_verb(effect) == SR_ACQUIRE) {
        sr_rule rule = sr_check_offer(state, task->side, zone, card);
        bool too_dear =
            effect->op == SR_OP_BUY && sr_price_in(state, zone, card) > state->now.trade;
        return rule == SR_OK && too_dear ? SR_RULE_NOT_ENOUGH_TRADE : rule;
    }
    if (zone == SR_ZONE_THEIR_DISCARD && !sr_has_room(state, task->side)) {
        return SR_RULE_LIMIT;
    }
    if (sr_holds(state, task->side, zone, card)) {
        return SR_OK;
    }
    return zone == SR_ZONE_HAND  ? SR_RULE_NOT_IN_HAND
           : zone == SR_ZONE_ROW ? SR_RULE_NOT_IN_ROW
                                 : SR_RULE_NOT_IN_PILE;
}

static bool has_right_destination(const sr_effect *effect, sr_action action) {
    switch (action.verb) {
    case SR_PUT:
        return action.which == effect->to;
    case SR_ACQUIRE:
        return action.which == SR_ZONE_NONE ||
               (action.which == SR_ZONE_ASIDE && (effect->from & SR_IN(ROW)));
    case SR_DISCARD:
    case SR_COPY:
        return action.which == SR_ZONE_NONE;
    default:
        return action.which < SR_ZONE_COUNT;
    }
}

/* For an action with the pick's verb. */
sr_rule sr_check_pick(const sr_state *state, const sr_task *task, sr_action action) {
    const sr_effect *effect = sr_asked(task);
    if (effect->op == SR_OP_COPY_ALLY) {
        return check_ally_copy(state, task, action);
    }
    if (!has_right_destination(effect, action) ||
        (action.card == SR_HIDDEN && (effect->from & PLAY_ZONES))) {
        return SR_RULE_BAD_TARGET;
    }
    if (effect->op == SR_OP_COPY) {
        return check_copy(state, task, action.card);
    }
    unsigned zone = sr_pick_zone(effect, action);
    if (!(pick_zones(effect) >> zone & 1)) {
        return SR_RULE_BAD_TARGET;
    }
    if (PLAY_ZONES >> zone & 1) {
        return sr_check_base(state, task->side, zone, action.card);
    }
    return check_pile_pick(state, task, zone, action.card);
}

static sr_action pick_action(const sr_effect *effect, unsigned zone, sr_card card) {
    sr_action action = {.verb = (uint8_t)sr_pick_verb(effect), .card = card};
    if (action.verb == SR_PUT) {
        action.which = effect->to;
    } else if ((NAMING_A_ZONE >> action.verb & 1) ||
               (zone == SR_ZONE_ASIDE && (effect->from & SR_IN(ROW)))) {
        action.which = (uint8_t)zone;
    }
    return action;
}

/* With `in_sight`, hidden cards are left out. */
static SR_APART size_t list_picks(const sr_state *state, const sr_task *task, bool in_sight,
                                  sr_action *actions) {
    const sr_effect *effect = sr_asked(task);
    sr_action_list list = {state, actions, 0};
    for (unsigned i = 0; effect->op == SR_OP_COPY_ALLY && i < state->now.used_ally_count; i++) {
        sr_list_if_legal(&list, used_ally(state, i));
    }
    for (unsigned zones = pick_zones(effect); zones; zones &= zones - 1) {
        unsigned zone = (unsigned)__builtin_ctz(zones);
        sr_list_zone(&list, pick_action(effect, zone, SR_NO_CARD), zone, in_sight);
    }
    for (unsigned i = 0; effect->op == SR_OP_COPY && !in_sight && i < state->now.gone_count; i++) {
        sr_list_if_legal(&list, pick_action(effect, SR_ZONE_PLAY, state->now.gone_ships[i]));
    }
    return list.count;
}

static SR_APART bool has_pick_in_sight(const sr_state *state, const sr_task *task) {
    sr_action actions[SR_ACTION_LIMIT];
    return list_picks(state, task, true, actions) > 0;
}

size_t sr_list_picks(const sr_state *state, const sr_task *task, sr_action *actions) {
    return list_picks(state, task, false, actions);
}

/* The zones that hold anything at all, as SR_IN() bits. Cards in play count only if they are bases.
 */
static SR_APART unsigned other_stocked_zones(const sr_state *state, unsigned side) {
    static const sr_effect bases = {.count = SR_BASES};
    return SR_IN(EXPLORERS) | SR_IN(HEAP) | (sr_tally(state, side, &bases, 0) ? SR_IN(PLAY) : 0) |
           (sr_tally(state, !side, &bases, 0) ? SR_IN(THEIR_PLAY) : 0) |
           (state->sides[!side].discard.count ? SR_IN(THEIR_DISCARD) : 0) |
           (state->look.count ? SR_IN(LOOK) : 0) |
           (state->sides[side].aside.count ? SR_IN(ASIDE) : 0);
}

/* A question is skipped only on what both players can see, so that a game asks the same questions
 * with or without its seed. */
bool sr_nothing_to_pick(const sr_state *state, const sr_task *task) {
    const sr_effect *effect = sr_asked(task);
    const sr_side *own = &state->sides[task->side];
    unsigned stocked = (own->hand.count ? SR_IN(HAND) : 0) |
                       (own->discard.count ? SR_IN(DISCARD) : 0) |
                       (state->row.count ? SR_IN(ROW) : 0);
    return !(effect->from & stocked) && sr_pick_verb(effect) != SR_COPY &&
           !(pick_zones(effect) & other_stocked_zones(state, task->side));
}

bool sr_may_stop_picking(const sr_state *state, const sr_task *task) {
    const sr_effect *effect = sr_asked(task);
    if (effect->may || (effect->waivable && sr_is_on(state, SR_PICKS_WAIVABLE)) ||
        (effect->disputed && sr_may_follow_print(state))) {
        return true;
    }
    if (!is_choosy(effect) && effect->op != SR_OP_COPY_ALLY && effect->op != SR_OP_BUY &&
        !(effect->from & PLAY_ZONES) && sr_has_room(state, task->side)) {
        return false; /* any card will do, seen or not, and the question was not skipped */
    }
    return !has_pick_in_sight(state, task);
}
