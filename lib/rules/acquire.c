/* Acquiring a card, and where it goes. */
#include "rules/game.h"

unsigned sr_market_zone(sr_action action) {
    if (action.which == SR_ZONE_ASIDE) {
        return SR_ZONE_ASIDE;
    }
    return action.card == sr_explorer ? SR_ZONE_EXPLORERS : SR_ZONE_ROW;
}

sr_rule sr_check_offer(const sr_state *state, unsigned side, unsigned zone, sr_card card) {
    if (!sr_holds(state, side, zone, card)) {
        return zone == SR_ZONE_EXPLORERS ? SR_RULE_NO_EXPLORERS
               : zone == SR_ZONE_ROW     ? SR_RULE_NOT_IN_ROW
                                         : SR_RULE_NOT_IN_PILE;
    }
    if (!(sr_cards[card].type & (SR_SHIP | SR_BASE | SR_HERO | SR_TECH)) ||
        (state->drafting && !sr_may_be_drafted(state, card))) {
        return SR_RULE_BAD_TARGET;
    }
    return sr_has_room(state, side) && sr_has_room_in_play(state, side) ? SR_OK : SR_RULE_LIMIT;
}

/* A task's `places` are bits by index in this table. */
static const struct {
    uint8_t zone, choice;
} destinations[] = {
    {SR_ZONE_DISCARD, SR_CHOICE_NOTHING},  {SR_ZONE_DECK, SR_CHOICE_DECK},
    {SR_ZONE_HAND, SR_CHOICE_HAND},        {SR_ZONE_PLAY, SR_CHOICE_PLAY},
    {SR_ZONE_SHUFFLED, SR_CHOICE_SHUFFLE},
};
enum { DESTINATION_COUNT = sizeof destinations / sizeof *destinations, TO_DISCARD = 1 };

static unsigned destination_bit(unsigned zone) {
    unsigned index = DESTINATION_COUNT - 1;
    while (index > 0 && destinations[index].zone != zone) {
        index--;
    }
    return 1U << index;
}

unsigned sr_destination_choices(const sr_task *task) {
    unsigned choices = 0;
    for (unsigned i = 0; i < DESTINATION_COUNT; i++) {
        choices |= (task->places >> i & 1U) << destinations[i].choice;
    }
    return choices;
}

static bool applies(const sr_next *next, sr_card card) {
    return !next->types || (next->types & sr_cards[card].type);
}

/* Declining uses up an effect too. Of several, the narrowest goes, which leaves the most open. */
static void use_up_next(sr_turn *now, sr_card card, unsigned zone) {
    sr_next *used = nullptr;
    for (sr_next *next = now->next; next < now->next + now->next_count; next++) {
        if (applies(next, card) && (next->to == zone || zone == SR_ZONE_DISCARD) &&
            (!used || next->types == sr_cards[card].type)) {
            used = next;
        }
    }
    if (used) {
        *used = now->next[--now->next_count];
    }
}

static SR_RARE unsigned in_place_of_discard_pile(const sr_state *state, unsigned side,
                                                 sr_card card) {
    const sr_changes *changes = sr_changes_for(state, side);
    bool is_first = side == state->active && !state->now.has_acquired;
    bool is_sent = (changes->sent & sr_cards[card].type) &&
                   (is_first || !(changes->switches & SR_SENDS_FIRST_ONLY));
    return is_sent ? changes->sent_to : SR_ZONE_DISCARD;
}

static void deliver(sr_game game, unsigned side, sr_card card, unsigned zone) {
    if (game.state->variant) {
        zone = zone == SR_ZONE_DISCARD ? in_place_of_discard_pile(game.state, side, card) : zone;
        game.state->now.has_acquired |= side == game.state->active;
    }
    SR_EMIT(game, SR_EV_DELIVER, side, .card = card, .to = (uint8_t)zone);
    sr_place(game, side, zone, card);
}

static void send(sr_game game, sr_task task, unsigned index) {
    if (!(task.free_places >> index & 1)) {
        use_up_next(&game.state->now, task.picked, destinations[index].zone);
    }
    deliver(game, task.side, task.picked, destinations[index].zone);
}

void sr_choose_destination(sr_game game, unsigned choice) {
    unsigned index = 0;
    while (destinations[index].choice != choice) {
        index++;
    }
    send(game, game.state->tasks[--game.state->task_count], index);
}

static bool may_go_to_hand(const sr_state *state, sr_card card) {
    static const sr_effect played = {.count = SR_FACTION_PLAYED};
    return (sr_cards[card].traits & SR_TO_HAND) &&
           sr_tally(state, state->active, &played, sr_cards[card].factions) > 0;
}

/* An effect that names its own destination uses up none that waits for the next acquisition. */
static sr_task list_destinations(const sr_state *state, unsigned side, sr_card card, unsigned to) {
    static const sr_effect destination = {.op = SR_OP_NEXT};
    bool named = to != SR_ZONE_NONE && to != SR_ZONE_DISCARD;
    unsigned unspent = named ? destination_bit(to) : 0;
    unsigned redirected = 0;
    bool optional = !named;
    for (unsigned i = 0; !named && side == state->active && i < state->now.next_count; i++) {
        if (applies(&state->now.next[i], card)) {
            redirected |= destination_bit(state->now.next[i].to);
            optional = optional && state->now.next[i].may;
        }
    }
    if (side == state->active && may_go_to_hand(state, card)) {
        unspent |= destination_bit(SR_ZONE_HAND);
        optional = optional && !sr_is_on(state, SR_ALWAYS_REDIRECTS);
    }
    return (sr_task){.effect = &destination,
                     .kind = SR_TASK_DESTINATION,
                     .picked = card,
                     .side = (uint8_t)side,
                     .places = (uint8_t)(redirected | unspent | (optional ? TO_DISCARD : 0)),
                     .free_places = (uint8_t)unspent,
                     .asking = true};
}

static void route(sr_game game, unsigned side, sr_card card, unsigned to) {
    const sr_card_def *def = &sr_cards[card];
    if (def->type & (SR_HERO | SR_TECH)) {
        deliver(game, side, card, SR_ZONE_PLAY);
        sr_queue_ability(game, side, card, SR_SLOT_ARRIVAL);
    } else if (!to && !game.state->now.next_count && !(def->traits & SR_TO_HAND)) {
        deliver(game, side, card, SR_ZONE_DISCARD);
    } else {
        sr_task task = list_destinations(game.state, side, card, to);
        if (task.places & (task.places - 1)) {
            sr_push_task(game.state, task);
        } else {
            send(game, task, (unsigned)__builtin_ctz(task.places));
        }
    }
}

/* For free. The caller refills the row, here and below. */
void sr_acquire(sr_game game, unsigned side, sr_card card, unsigned from, unsigned to) {
    sr_take(game, side, from, card);
    SR_EMIT(game, SR_EV_ACQUIRE, side, .card = card, .from = (uint8_t)from);
    route(game, side, card, to);
}

void sr_buy(sr_game game, sr_card card, int least_price, unsigned from, unsigned to) {
    unsigned side = game.state->active;
    int price = sr_take_at_price(game, from, card, least_price);
    SR_EMIT(game, SR_EV_ACQUIRE, side, .card = card, .from = (uint8_t)from, .amount = price);
    sr_spend_trade(game, price, SR_NO_CARD);
    game.state->now.discount_next &= ~(sr_facts[card].played * UINT8_MAX);
    route(game, side, card, to);
}
