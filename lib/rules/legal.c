/* Listing the legal actions: whatever might be legal is put to sr_check(). */
#include <string.h>

#include "rules/game.h"
#include "rules/hidden.h"

static bool is_listed(const sr_action_list *list, sr_action action) {
    for (size_t i = list->count; i-- > 0 && list->actions[i].verb == action.verb;) {
        if (memcmp(&list->actions[i], &action, sizeof action) == 0) {
            return true;
        }
    }
    return false;
}

/* Actions with one verb must be listed together. */
void sr_list_if_legal(sr_action_list *list, sr_action action) {
    if (list->count < SR_ACTION_LIMIT && !is_listed(list, action) &&
        sr_check(list->state, action) == SR_OK) {
        list->actions[list->count++] = action;
    }
}

static void list_card(sr_action_list *list, sr_action action, sr_card card) {
    action.card = card;
    sr_list_if_legal(list, action);
}

/* Returns true if the pile has hidden cards too. */
static bool list_known(sr_action_list *list, sr_action action, sr_view pile) {
    bool hides = false;
    for (unsigned i = 0; i < pile.count; i++) {
        if (sr_is_hidden(pile.cards[i])) {
            hides = true;
        } else {
            list_card(list, action, sr_unseen_card(pile.cards[i]));
        }
    }
    return hides;
}

static void list_counted(sr_action_list *list, sr_action action, const uint8_t *copies,
                         unsigned types) {
    for (sr_card card = 1; card < sr_card_count; card++) {
        if (copies[card] > 0 && (sr_cards[card].type & types)) {
            list_card(list, action, card);
        }
    }
}

enum { TRADE_CARDS = SR_SHIP | SR_BASE | SR_HERO | SR_TECH };

static void list_pile(sr_action_list *list, sr_action action, unsigned zone, bool in_sight) {
    const sr_state *state = list->state;
    unsigned side = sr_decider(state);
    if (!list_known(list, action, sr_zone_view(state, side, zone)) || in_sight) {
        return;
    }
    if (zone == SR_ZONE_ROW || zone == SR_ZONE_ASIDE) {
        list_counted(list, action, state->unseen, TRADE_CARDS);
    } else {
        unsigned owner = zone == SR_ZONE_THEIR_DISCARD ? !side : side;
        list_known(list, action, SR_VIEW(state->sides[owner].unseen));
    }
}

/* Lists the action for each card of the zone; unless `in_sight`, for each that it may hide too. */
void sr_list_zone(sr_action_list *list, sr_action action, unsigned zone, bool in_sight) {
    const sr_state *state = list->state;
    if (zone == SR_ZONE_PLAY || zone == SR_ZONE_THEIR_PLAY) {
        const sr_side *owner = &state->sides[sr_decider(state) ^ (zone == SR_ZONE_THEIR_PLAY)];
        for (unsigned i = 0; i < owner->play_count; i++) {
            list_card(list, action, owner->play[i].card);
        }
    } else if (zone == SR_ZONE_EXPLORERS) {
        list_card(list, action, sr_explorer);
    } else if (zone == SR_ZONE_HEAP) {
        list_counted(list, action, state->heap, TRADE_CARDS);
        if (!in_sight && state->heap[SR_NO_CARD] > 0 && !state->seeded) {
            list_counted(list, action, state->unseen, TRADE_CARDS);
        }
    } else {
        list_pile(list, action, zone, in_sight);
    }
}

static void list_secrets(sr_action_list *list, sr_action action, const sr_short_pile *secrets,
                         unsigned type) {
    if (list_known(list, action, SR_VIEW(*secrets))) {
        list_counted(list, action, list->state->unseen, type);
    }
}

static void list_reveals(sr_action_list *list) {
    const sr_state *state = list->state;
    const sr_side *own = &state->sides[state->active];
    sr_action reveal = {.verb = SR_REVEAL};
    list_secrets(list, reveal, &own->gambits, SR_GAMBIT);
    list_secrets(list, reveal, &own->missions, SR_MISSION);
    if (state->fresh > 0) {
        list_counted(list, reveal, state->unseen, SR_EVENT);
    }
}

static void list_uses(sr_action_list *list) {
    const sr_state *state = list->state;
    const sr_side *own = &state->sides[state->active];
    for (unsigned i = 0; i < own->play_count; i++) {
        for (unsigned slots = sr_ready_slots(state, &own->play[i]); slots; slots &= slots - 1) {
            sr_action use = {.verb = SR_USE, .which = (uint8_t)__builtin_ctz(slots)};
            list_card(list, use, own->play[i].card);
        }
    }
    for (uint8_t slot = 0; own->gambits.count > 0 && slot <= SR_SLOT_SPLINTER; slot++) {
        list_secrets(list, (sr_action){.verb = SR_USE, .which = slot}, &own->gambits, SR_GAMBIT);
    }
}

static void list_main_phase(sr_action_list *list) {
    sr_action buy = {.verb = SR_BUY};
    sr_list_zone(list, (sr_action){.verb = SR_PLAY}, SR_ZONE_HAND, false);
    list_uses(list);
    sr_list_zone(list, buy, SR_ZONE_ROW, false);
    sr_list_zone(list, buy, SR_ZONE_EXPLORERS, false);
    sr_list_zone(list, (sr_action){.verb = SR_BUY, .which = SR_ZONE_ASIDE}, SR_ZONE_ASIDE, false);
    sr_list_zone(list, (sr_action){.verb = SR_ATTACK_BASE}, SR_ZONE_THEIR_PLAY, false);
    sr_list_if_legal(
        list, sr_spell_out(list->state, (sr_action){.verb = SR_ATTACK, .which = SR_ALL_COMBAT}));
}

static void list_answers(sr_action_list *list) {
    const sr_task *task = sr_question(list->state);
    if (sr_asked(task)->op >= SR_OP_FIRST_PICK) {
        list->count = sr_list_picks(list->state, task, list->actions);
        if (list->state->sides[task->side].triggers & (1U << SR_ON_WOULD_THIN)) {
            sr_action replace = {.verb = SR_USE, .which = SR_SLOT_WHENEVER};
            sr_list_zone(list, replace, SR_ZONE_PLAY, false);
        }
        sr_list_if_legal(list, (sr_action){.verb = SR_DONE});
    }
    for (unsigned choices = sr_choices(list->state); choices; choices &= choices - 1) {
        sr_list_if_legal(list,
                         (sr_action){.verb = SR_CHOOSE, .which = (uint8_t)__builtin_ctz(choices)});
    }
}

SR_APART size_t sr_legal_actions(const sr_state *state, sr_action actions[SR_ACTION_LIMIT]) {
    sr_action_list list = {state, actions, 0};
    if (state->ending) {
        return 0;
    }
    if (state->task_count) {
        list_answers(&list);
    } else {
        list_main_phase(&list);
    }
    list_reveals(&list);
    sr_list_if_legal(&list, (sr_action){.verb = SR_END});
    return list.count;
}
