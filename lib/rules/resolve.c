/* Resolving an ability, effect by effect, until it ends or asks a question. */
#include "rules/game.h"

const sr_effect *sr_asked(const sr_task *question) {
    static const sr_effect discard = {.op = SR_OP_DISCARD, .n = 1, .from = SR_IN(HAND)};
    static const sr_effect destination = {.op = SR_OP_NEXT};
    if (question->kind == SR_TASK_ABILITY) {
        return &sr_cards[question->card].abilities[question->ability].effects[question->step];
    }
    return question->kind == SR_TASK_FORCED_DISCARD ? &discard : &destination;
}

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
        sr_push_task(game.state, (sr_task){.card = card,
                                           .source = card,
                                           .ability = (uint8_t)(ability - sr_cards[card].abilities),
                                           .side = (uint8_t)side,
                                           .factions = sr_cards[card].factions});
    }
}

static inline bool is_plain(unsigned op) {
    return op >= SR_OP_TRADE && op <= SR_OP_DRAW;
}

/* Returns the first effect that is more than a gain or a draw. */
static inline const sr_effect *do_plain_effects(sr_game game, const sr_effect *effect,
                                                sr_card source) {
    unsigned side = game.state->active;
    for (; effect->count == SR_ONE && is_plain(effect->op); effect++) {
        if (effect->op == SR_OP_DRAW) {
            sr_draw(game, side, effect->n, SR_ZONE_HAND, source);
        } else {
            sr_gain(game, side, effect->op - (unsigned)SR_OP_TRADE, effect->n, source);
        }
    }
    return effect;
}

/* Most abilities are gains and draws alone, and are over before they need a task. */
void sr_start_ability(sr_game game, const sr_in_play *card, const sr_ability *ability) {
    unsigned side = game.state->active;
    SR_EMIT(game, SR_EV_ABILITY, side, .card = card->as, .source = card->card,
            .which = ability->slot);
    const sr_effect *effect = do_plain_effects(game, ability->effects, card->card);
    if (effect->op != SR_OP_END) {
        sr_push_task(game.state,
                     (sr_task){.card = card->as,
                               .source = card->card,
                               .ability = (uint8_t)(ability - sr_cards[card->as].abilities),
                               .step = (uint8_t)(effect - ability->effects),
                               .side = (uint8_t)side,
                               .factions = card->factions});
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

static SR_RARE void add_variants_part(sr_game game, const sr_in_play *ship) {
    const sr_ability *abilities = sr_cards[sr_active(game.state)->variant].abilities;
    for (int i = 0; i < SR_ABILITY_LIMIT && abilities[i].effects; i++) {
        if (sr_is_set_off(&abilities[i], SR_ON_PRIMARY, ship->as)) {
            do_plain_effects(game, abilities[i].effects, ship->card);
            if (game.trace) {
                join_last_gains(game.trace);
            }
        }
    }
}

/* Its primary ability, as it is played or becomes a copy. */
void sr_start_ship(sr_game game, const sr_in_play *ship) {
    const sr_ability *first = &sr_cards[ship->as].abilities[0];
    if (first->effects && first->slot == SR_SLOT_PRIMARY) {
        sr_start_ability(game, ship, first);
    }
    if (game.state->variant) {
        add_variants_part(game, ship);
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
        task->step++;
    }
    task->step++;
    task->asking = false;
    task->chosen = true;
}

static void open_pick(sr_game game, sr_task *task, const sr_effect *effect) {
    int amount = sr_task_amount(game, task, effect);
    task->left = (uint8_t)(amount < SR_ANY_NUMBER ? amount : SR_ANY_NUMBER);
    if (task->left == 0 || sr_nothing_to_pick(game.state, task)) {
        task->step++;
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
        task->step++;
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
        task->step++;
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
