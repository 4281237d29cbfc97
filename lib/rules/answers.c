/* Answering the open question. */
#include "rules/game.h"

static bool is_thinning(const sr_effect *effect) {
    return effect->op == SR_OP_SCRAP && (effect->from & (SR_IN(HAND) | SR_IN(DISCARD)));
}

/* A card that may replace a scrap from hand or discard pile is used in answer to that pick. */
static SR_RARE sr_rule check_replacement(const sr_state *state, const sr_task *task,
                                         sr_action action) {
    const sr_side *own = &state->sides[task->side];
    int index = sr_find_in_play(own, action.card);
    const sr_ability *ability =
        index < 0 ? nullptr : sr_card_ability(action.card, SR_SLOT_WHENEVER);
    if (!ability || ability->trigger != SR_ON_WOULD_THIN || action.which != SR_SLOT_WHENEVER ||
        !is_thinning(sr_asked(task)) || task->side != state->active) {
        return SR_RULE_ANSWER_FIRST;
    }
    return own->play[index].used >> SR_SLOT_WHENEVER & 1 ? SR_RULE_ALREADY_USED : SR_OK;
}

/* A player who owes discards may end the turn at once, and make them afterwards. */
static bool may_leave_first(const sr_state *state, const sr_task *task) {
    return sr_is_on(state, SR_DISCARDS_WAIT) && task->kind == SR_TASK_FORCED_DISCARD &&
           task->moved == 0 && !state->now.leaving && state->turn < SR_TURN_LIMIT;
}

sr_rule sr_check_answer(const sr_state *state, sr_action action) {
    const sr_task *task = sr_question(state);
    const sr_effect *effect = sr_asked(task);
    bool is_pick = effect->op >= SR_OP_FIRST_PICK;
    if (is_pick && action.verb == sr_pick_verb(effect)) {
        return sr_check_pick(state, task, action);
    }
    switch (action.verb) {
    case SR_DONE:
        if (!is_pick) {
            return SR_RULE_ANSWER_FIRST;
        }
        return sr_may_stop_picking(state, task) ? SR_OK : SR_RULE_MUST_PICK;
    case SR_CHOOSE:
        if (is_pick) {
            return SR_RULE_ANSWER_FIRST;
        }
        return action.which < SR_CHOICE_COUNT && (sr_choices(state) >> action.which & 1)
                   ? SR_OK
                   : SR_RULE_NOT_ASKED;
    case SR_USE:
        return check_replacement(state, task, action);
    case SR_END:
        return may_leave_first(state, task) ? SR_OK : SR_RULE_ANSWER_FIRST;
    default:
        return SR_RULE_ANSWER_FIRST;
    }
}

sr_action sr_decline(const sr_state *state) {
    if (sr_asked(sr_question(state))->op >= SR_OP_FIRST_PICK) {
        return (sr_action){.verb = SR_DONE};
    }
    return (sr_action){.verb = SR_CHOOSE, .which = SR_CHOICE_NOTHING};
}

/* The row is refilled, and so an event turns up, only when a pick from it is over. */
bool sr_implies_decline(const sr_state *state, sr_action action) {
    sr_rule rule = sr_check(state, action);
    bool must_wait =
        rule == SR_RULE_ANSWER_FIRST || rule == SR_RULE_OUT_OF_TURN ||
        (action.verb == SR_REVEAL && (rule == SR_RULE_NOT_DEALT || rule == SR_RULE_NOT_IN_ROW));
    return must_wait && state->task_count && sr_check(state, sr_decline(state)) == SR_OK;
}

static void scrap(sr_game game, const sr_task *task, unsigned zone, sr_card card) {
    SR_EMIT(game, SR_EV_SCRAP, task->side, .card = card, .source = task->source,
            .from = (uint8_t)zone);
    sr_place(game, task->side, SR_ZONE_HEAP, card);
    if (zone != SR_ZONE_ROW && task->side == game.state->active) {
        if (sr_active(game.state)->triggers & (1U << SR_ON_WOULD_THIN)) {
            game.state->now.thinned_last = card;
            game.state->now.thinned_from = (uint8_t)zone;
        }
        game.state->now.thinned++;
        game.state->now.scrapped++;
        sr_trigger(game, SR_ON_THIN, card);
    }
}

static void move_from_pile(sr_game game, sr_task *task, unsigned zone, sr_card named) {
    const sr_effect *effect = sr_asked(task);
    sr_card card = sr_take(game, task->side, zone, named);
    task->picked = card;
    if (effect->op == SR_OP_SCRAP) {
        scrap(game, task, zone, card);
        return;
    }
    bool discards = effect->op == SR_OP_DISCARD;
    unsigned to = discards ? SR_ZONE_DISCARD : effect->to;
    SR_EMIT(game, discards ? SR_EV_DISCARD : SR_EV_MOVE, task->side, .card = card,
            .source = task->source, .from = (uint8_t)zone, .to = (uint8_t)to);
    sr_place(game, task->side, to, card);
}

void sr_destroy_base(sr_game game, unsigned owner, sr_card base, sr_card source) {
    sr_leave_play(game, owner, (unsigned)sr_find_in_play(&game.state->sides[owner], base));
    SR_EMIT(game, SR_EV_DESTROY, owner, .card = base, .source = source, .from = SR_ZONE_PLAY);
    bool is_scrapped = sr_changes_for(game.state, owner)->switches & SR_SCRAPS_BASES;
    sr_place(game, owner, is_scrapped ? SR_ZONE_HEAP : SR_ZONE_DISCARD, base);
}

static void return_base(sr_game game, unsigned owner, sr_card base, sr_card source) {
    sr_leave_play(game, owner, (unsigned)sr_find_in_play(&game.state->sides[owner], base));
    SR_EMIT(game, SR_EV_MOVE, owner, .card = base, .source = source, .from = SR_ZONE_PLAY,
            .to = SR_ZONE_HAND);
    sr_place(game, owner, SR_ZONE_HAND, base);
}

/* A token has the faction that it was given, and no printed one. */
static unsigned factions_to_copy(const sr_state *state, sr_card original) {
    for (unsigned side = 0; (sr_cards[original].traits & SR_TOKEN) && side < 2; side++) {
        int index = sr_find_in_play(&state->sides[side], original);
        if (index >= 0) {
            return state->sides[side].play[index].factions;
        }
    }
    return sr_cards[original].factions;
}

/* A copied ship's primary ability resolves afresh; a copied base's is there to be used. */
static SR_RARE void copy_card(sr_game game, const sr_task *task, sr_card original) {
    sr_side *own = sr_active(game.state);
    sr_in_play *card = &own->play[own->play_count - 1];
    while (card > own->play && (card->card != task->source || card->as != task->card)) {
        card--;
    }
    sr_become(game.state, card, original, factions_to_copy(game.state, original));
    SR_EMIT(game, SR_EV_COPY, task->side, .card = original, .source = card->card);
    if (sr_facts[original].is_ship) {
        sr_start_ability(game, sr_active(game.state), card, &sr_facts[original].on_play);
        sr_add_variants_part(game, *card);
    } else {
        card->used = 0;
    }
}

static SR_RARE void copy_ally_ability(sr_game game, const sr_task *task, sr_action action) {
    sr_in_play copy = {.card = task->source, .as = action.card, .factions = task->factions};
    sr_start_ability(game, sr_active(game.state), &copy, sr_opening_of(action.card, action.which));
}

static void pick(sr_game game, sr_task *task, const sr_effect *effect, sr_action action) {
    unsigned owner = action.which == SR_ZONE_PLAY ? task->side : !task->side;
    unsigned zone = sr_pick_zone(effect, action);
    task->picked = action.card;
    task->moved++;
    switch (effect->op) {
    case SR_OP_DESTROY:
        sr_destroy_base(game, owner, action.card, task->source);
        break;
    case SR_OP_RETURN:
        return_base(game, owner, action.card, task->source);
        break;
    case SR_OP_ACQUIRE:
        sr_acquire(game, task->side, action.card, zone, effect->to);
        break;
    case SR_OP_BUY:
        sr_buy(game, action.card, sr_price_in(game.state, zone, action.card), zone, effect->to);
        break;
    case SR_OP_COPY:
        copy_card(game, task, action.card);
        break;
    case SR_OP_COPY_ALLY:
        copy_ally_ability(game, task, action);
        break;
    default:
        move_from_pile(game, task, zone, action.card);
    }
}

static SR_RARE void replace_scrap(sr_game game, sr_card card) {
    int index = sr_find_in_play(sr_active(game.state), card);
    game.state->now.thinned_last = SR_NO_CARD;
    sr_use_ability(game, (unsigned)index, SR_SLOT_WHENEVER);
}

/* The row is refilled only now, so that a pick keeps to the cards that were in it. */
static void close_pick(sr_game game, sr_task *task, const sr_effect *effect) {
    if (task->kind == SR_TASK_FORCED_DISCARD) {
        game.state->task_count--;
        return;
    }
    task->asking = false;
    task->effect++;
    if (effect->from & SR_IN(ROW)) {
        sr_fill_row(game);
    }
}

static void answer_pick(sr_game game, sr_task *task, sr_action action) {
    const sr_effect *effect = sr_asked(task);
    if (action.verb == SR_USE) {
        replace_scrap(game, action.card);
    } else if (action.verb != SR_DONE) {
        pick(game, task, effect, action);
    }
    if (action.verb == SR_DONE || --task->left == 0 || sr_nothing_to_pick(game.state, task)) {
        close_pick(game, task, effect);
    }
}

void sr_answer(sr_game game, sr_action action) {
    sr_task *task = &game.state->tasks[game.state->task_count - 1];
    if (action.verb == SR_END) {
        game.state->now.leaving = true;
    } else if (task->kind == SR_TASK_DESTINATION) {
        sr_choose_destination(game, action.which);
    } else if (action.verb == SR_CHOOSE) {
        sr_choose(game, action.which);
    } else {
        answer_pick(game, task, action);
    }
}
