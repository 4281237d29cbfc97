/* The course of a turn: what happens by itself, the discard and draw phases, and the end. */
#include <string.h>

#include "rules/game.h"

void sr_end_game(sr_game game, enum sr_ending ending, unsigned winner) {
    game.state->ending = (uint8_t)ending;
    game.state->winner = (uint8_t)(winner + 1);
    SR_EMIT(game, SR_EV_GAME_OVER, winner, .which = (uint8_t)ending);
}

static SR_RARE void begin_turn_under_variant(sr_game game) {
    sr_state *state = game.state;
    const sr_changes *changes = sr_changes_for(state, state->active);
    if (changes->switches & SR_ROW_SLIDES) {
        sr_slide_row(game);
    }
    sr_draw(game, state->active, changes->turn_draws, SR_ZONE_HAND, state->variant);
}

void sr_begin_turn(sr_game game) {
    sr_state *state = game.state;
    sr_side *own = sr_active(state);
    memset(&state->now, 0, offsetof(sr_turn, next));
    SR_EMIT(game, SR_EV_TURN, state->active, .amount = state->turn);
    if (state->variant) {
        begin_turn_under_variant(game);
    }
    sr_force_discards(game, state->active, own->owed_discards);
    own->owed_discards = 0;
}

static bool docks(const sr_side *own, const sr_in_play *ship) {
    const sr_card_def *def = &sr_cards[ship->as];
    for (unsigned i = 0; (def->traits & SR_DOCKING) && i < own->play_count; i++) {
        if (sr_facts[own->play[i].card].is_base && (own->play[i].factions & def->factions)) {
            return true;
        }
    }
    return false;
}

/* A docking ship joins the next hand, which is drawn in full all the same. */
static SR_RARE void dock_ships(sr_game game) {
    sr_side *own = sr_active(game.state);
    for (unsigned i = own->play_count; i-- > 0;) {
        if (docks(own, &own->play[i])) {
            sr_card ship = sr_leave_play(game, game.state->active, i);
            SR_PUSH(own->hand, ship);
            SR_EMIT(game, SR_EV_MOVE, game.state->active, .card = ship, .from = SR_ZONE_PLAY,
                    .to = SR_ZONE_HAND);
        }
    }
}

/* A token keeps the faction that it was made with, unless it lasts one turn. True if it stays. */
static SR_RARE bool keep_token(sr_game game, sr_in_play token, sr_in_play *place) {
    place->factions = token.factions;
    if (sr_cards[token.card].type == SR_TECH) {
        SR_EMIT(game, SR_EV_SCRAP, game.state->active, .card = token.card, .from = SR_ZONE_PLAY);
        return false;
    }
    return true;
}

/* Ships are discarded, and the rest are as new. Which is which cannot be predicted, so there is no
 * branch on it. */
static void clear_play(sr_game game) {
    sr_side *own = sr_active(game.state);
    sr_card *discard = own->discard.cards + own->discard.count;
    sr_in_play *place = own->play;
    sr_by_faction allies = 0;
    for (const sr_in_play *old = own->play, *end = old + own->play_count; old < end; old++) {
        sr_in_play card = *old;
        const sr_card_facts *facts = &sr_facts[card.card];
        *discard = card.card;
        *place = facts->fresh;
        if (facts->traits & SR_TOKEN) {
            allies += keep_token(game, card, place) ? sr_as_ally(place++) : 0;
        } else {
            discard += facts->is_ship;
            place += facts->stays;
            allies += facts->allies * facts->stays;
        }
    }
    own->discard.count = (uint16_t)(discard - own->discard.cards);
    own->play_count = (uint16_t)(place - own->play);
    own->allies = allies;
}

static void bring_back_from_heap(sr_game game) {
    sr_state *state = game.state;
    while (state->coming_back.count > 0) {
        sr_card card = SR_POP(state->coming_back);
        if (state->heap[card] > 0 && sr_has_room(state, state->active)) {
            sr_take(game, state->active, SR_ZONE_HEAP, card);
            SR_EMIT(game, SR_EV_MOVE, state->active, .card = card, .from = SR_ZONE_HEAP,
                    .to = SR_ZONE_DISCARD);
            sr_place(game, state->active, SR_ZONE_DISCARD, card);
        }
    }
}

void sr_end_turn(sr_game game) {
    sr_state *state = game.state;
    sr_side *own = sr_active(state);
    bool keeps_hand = sr_changes_for(state, state->active)->switches & SR_RESERVES;
    while (own->hand.count > 0 && !keeps_hand) {
        sr_card card = SR_POP(own->hand);
        SR_PUSH(own->discard, card);
    }
    int draws = sr_starts[own->start].hand_size - own->hand.count;
    if (state->now.traits & SR_DOCKING) {
        dock_ships(game);
    }
    clear_play(game);
    sr_draw_new_hand(game, draws);
    bring_back_from_heap(game);
    if (sr_cards[state->variant].changes->switches & SR_ROW_MARKED_DOWN) {
        sr_mark_down_row(state);
    }
    state->last_trade = state->now.trade_gained;
    state->last_combat = state->now.combat_gained;
    state->turn++;
    state->active = !state->active;
    sr_begin_turn(game);
}

static sr_card take_first(sr_short_pile *queue) {
    sr_card first = queue->cards[0];
    memmove(queue->cards, queue->cards + 1, --queue->count * sizeof first);
    return first;
}

/* The last part queued resolves first. */
static SR_RARE void resolve_event(sr_game game, sr_card event) {
    sr_state *state = game.state;
    unsigned other = !state->active;
    sr_place(game, state->active, SR_ZONE_HEAP, event);
    if (!sr_is_on(state, SR_EVENTS_WAIT)) {
        sr_queue_ability(game, other, event, SR_SLOT_OTHERS);
    } else if (sr_card_ability(event, SR_SLOT_OTHERS)) {
        sr_push_short(state, &state->sides[other].owed_events, event);
    }
    sr_queue_ability(game, other, event, SR_SLOT_OTHERS_NOW);
    sr_queue_ability(game, state->active, event, SR_SLOT_PRIMARY);
}

/* An event can bring both down: then the higher Authority wins, or else the player on turn. */
static bool ends_in_defeat(sr_game game) {
    unsigned active = game.state->active;
    int32_t own = game.state->sides[active].authority;
    int32_t other = game.state->sides[!active].authority;
    if (own > 0 && other > 0) {
        return false;
    }
    sr_end_game(game, SR_DEFEAT, own >= other ? active : !active);
    return true;
}

/* Starts the next thing that happens without a decision. False if there is none. */
static inline bool start_next(sr_game game) {
    sr_state *state = game.state;
    if (state->drafting) {
        sr_continue_draft(game);
        return true;
    }
    if (state->events.count > 0) {
        resolve_event(game, take_first(&state->events));
        return true;
    }
    if (state->row.count < state->row_size && state->trade_deck_count > 0) {
        sr_fill_row(game);
        return true;
    }
    if (sr_active(state)->owed_events.count > 0) {
        sr_card event = take_first(&sr_active(state)->owed_events);
        sr_queue_ability(game, state->active, event, SR_SLOT_OTHERS);
        return true;
    }
    if (state->now.leaving) {
        sr_end_turn(game);
        return true;
    }
    return sr_is_on(state, SR_ABILITIES_FIRE) && sr_fire_automatic(game);
}

/* Under any switch there is always something to look for. */
static SR_APART bool stir(sr_game game) {
    sr_state *state = game.state;
    bool starts = !state->ending && !ends_in_defeat(game) && start_next(game);
    state->is_stirred = starts || state->switches;
    return starts;
}

/* Runs the game on to its next decision. */
SR_WHOLE void sr_settle(sr_game game) {
    sr_state *state = game.state;
    do {
        sr_resolve(game);
    } while (state->is_stirred && state->task_count == 0 && stir(game));
}
