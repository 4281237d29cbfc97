/* Resolving an ability, effect by effect, until it ends or asks a question. */
#include "rules/game.h"

void sr_push_task(sr_state *state, sr_task task) {
    if (state->task_count < SR_TASK_LIMIT) {
        state->tasks[state->task_count++] = task;
    } else {
        state->overflowed = SR_TOO_MANY_TASKS;
    }
}

/* For a card that is not in play, if it has such an ability. */
void sr_queue_ability(sr_game game, unsigned side, sr_card card, unsigned slot) {
    const sr_ability *ability = sr_card_ability(card, slot);
    if (ability) {
        SR_EMIT(game, SR_EV_ABILITY, side, .card = card, .source = card, .which = (uint8_t)slot);
        sr_push_task(game.state, (sr_task){.effect = ability->effects,
                                           .card = card,
                                           .source = card,
                                           .ability = (uint8_t)(ability - sr_cards[card].abilities),
                                           .side = (uint8_t)side,
                                           .factions = sr_cards[card].factions});
    }
}

static SR_WHOLE void go_on_from_opening(sr_game game, sr_in_play card, const sr_opening *opening) {
    unsigned side = game.state->active;
    if (opening->draws) {
        sr_draw(game, side, opening->draws, SR_ZONE_HAND, card.card);
    }
    if (opening->rest) {
        const sr_effect *effects = sr_cards[card.as].abilities[opening->ability].effects;
        sr_push_task(game.state, (sr_task){.effect = effects + opening->rest - 1,
                                           .card = card.as,
                                           .source = card.card,
                                           .ability = opening->ability,
                                           .side = (uint8_t)side,
                                           .factions = card.factions});
    }
}

/* For a listener, or a trigger, the gains come one by one as the card prints them. */
static SR_WHOLE void open_step_by_step(sr_game game, sr_in_play card, const sr_opening *opening) {
    const sr_ability *ability = &sr_cards[card.as].abilities[opening->ability];
    unsigned side = game.state->active;
    if (!opening->is_there) {
        return;
    }
    SR_EMIT(game, SR_EV_ABILITY, side, .card = card.as, .source = card.card,
            .which = ability->slot);
    for (const sr_effect *effect = ability->effects; sr_is_plain_gain(effect); effect++) {
        sr_gain_one(game, side, effect->op - (unsigned)SR_OP_TRADE, effect->n, card.card);
    }
    if (opening->goes_on) {
        go_on_from_opening(game, card, opening);
    }
}

/* For the player on turn. What follows the opening becomes a task. */
void sr_start_ability(sr_game game, sr_side *own, const sr_in_play *card,
                      const sr_opening *opening) {
    if (game.trace || (own->triggers & 1U << SR_ON_FIRST_AUTHORITY)) {
        open_step_by_step(game, *card, opening);
        return;
    }
    sr_gain(&game.state->now, own, opening->pools, opening->authority);
    if (opening->goes_on) {
        go_on_from_opening(game, *card, opening);
    }
}

/* What a variant adds to a card's gain is told as part of it. */
static void join_last_gains(sr_trace *trace) {
    sr_event *last = &trace->events[trace->count - 1];
    if (last->kind == SR_EV_GAIN && last[-1].kind == SR_EV_GAIN && last->which == last[-1].which) {
        last[-1].amount += last->amount;
        trace->count--;
    }
}

/* To a ship's primary ability, as it is played or becomes a copy. */
SR_RARE void sr_add_variants_part(sr_game game, sr_in_play ship) {
    const sr_ability *abilities = sr_cards[sr_active(game.state)->variant].abilities;
    sr_task task = {.source = ship.card, .side = game.state->active};
    for (int i = 0; i < SR_ABILITY_LIMIT && abilities[i].effects; i++) {
        if (sr_is_set_off(&abilities[i], SR_ON_PRIMARY, ship.as)) {
            sr_do_effect(game, &task, abilities[i].effects);
            if (game.trace) {
                join_last_gains(game.trace);
            }
        }
    }
}

static bool ends_options(const sr_effect *effect) {
    return effect->op == SR_OP_END || effect->op == SR_OP_JOIN;
}

/* Giving up a base is no way out for a player who has none. */
static bool is_open_option(const sr_state *state, const sr_task *task, const sr_effect *option) {
    static const sr_effect bases = {.count = SR_BASES};
    const sr_effect *first = option + 1;
    return first->op != SR_OP_DESTROY || first->from != SR_IN(PLAY) ||
           sr_tally(state, task->side, &bases, 0) > 0;
}

unsigned sr_choices(const sr_state *state) {
    const sr_task *task = sr_question(state);
    if (task->kind == SR_TASK_DESTINATION) {
        return sr_destination_choices(task);
    }
    const sr_effect *effect = sr_asked(task);
    if (effect->op != SR_OP_OPTION) {
        return 0;
    }
    unsigned choices = 0;
    for (; !ends_options(effect); effect++) {
        if (effect->op == SR_OP_OPTION && is_open_option(state, task, effect)) {
            choices |= 1U << effect->choice;
        }
    }
    return choices;
}

void sr_choose(sr_game game, unsigned choice) {
    sr_task *task = &game.state->tasks[game.state->task_count - 1];
    while (sr_asked(task)->op != SR_OP_OPTION || sr_asked(task)->choice != choice) {
        task->effect++;
    }
    task->effect++;
    task->asking = false;
    task->chosen = true;
}

static void open_pick(sr_game game, sr_task *task, const sr_effect *effect) {
    int amount = sr_task_amount(game, task, effect);
    task->left = (uint8_t)(amount < SR_ANY_NUMBER ? amount : SR_ANY_NUMBER);
    if (task->left == 0 || sr_nothing_to_pick(game.state, task)) {
        task->effect++;
    } else {
        task->asking = true;
    }
}

static void reach_option(sr_task *task) {
    if (!task->chosen) {
        task->asking = true;
        return;
    }
    while (!ends_options(sr_asked(task))) {
        task->effect++;
    }
}

static void resolve_effect(sr_game game, sr_task *task) {
    const sr_effect *effect = sr_asked(task);
    if (effect->op == SR_OP_END ||
        (effect->op == SR_OP_IF && sr_task_tally(game.state, task, effect) < effect->n)) {
        game.state->task_count--;
    } else if (effect->op >= SR_OP_FIRST_PICK) {
        open_pick(game, task, effect);
    } else if (effect->op == SR_OP_OPTION) {
        reach_option(task);
    } else {
        task->effect++;
        task->chosen = task->chosen && effect->op != SR_OP_JOIN;
        sr_do_effect(game, task, effect);
    }
}

void sr_resolve(sr_game game) {
    sr_state *state = game.state;
    while (state->task_count > 0 && !state->tasks[state->task_count - 1].asking) {
        resolve_effect(game, &state->tasks[state->task_count - 1]);
    }
}
