/* The effects that need no decision. */
#include "rules/game.h"

/* For the player on turn. This reports nothing, and sets nothing off. */
void sr_gain(sr_turn *now, sr_side *own, sr_pools pools, int authority) {
    now->pools.both += pools.both;
    now->gained.both += pools.both;
    now->authority_gained += authority;
    own->authority += authority;
}

void sr_gain_one(sr_game game, unsigned side, unsigned resource, int amount, sr_card source) {
    sr_state *state = game.state;
    SR_EMIT(game, SR_EV_GAIN, side, .which = (uint8_t)resource, .amount = amount, .source = source);
    sr_pools pools = {{resource == SR_TRADE ? amount : 0, resource == SR_COMBAT ? amount : 0}};
    int authority = resource == SR_AUTHORITY ? amount : 0;
    if (side != state->active) {
        state->sides[side].authority += authority; /* only the player on turn has pools */
        return;
    }
    sr_gain(&state->now, &state->sides[side], pools, authority);
    if ((state->sides[side].triggers & 1U << SR_ON_FIRST_AUTHORITY) && authority > 0 &&
        state->now.authority_gained == authority) {
        sr_fire_triggers(game, SR_ON_FIRST_AUTHORITY, source);
    }
}

void sr_spend_trade(sr_game game, int amount, sr_card source) {
    game.state->now.trade -= amount;
    SR_EMIT(game, SR_EV_SPEND, game.state->active, .which = SR_TRADE, .amount = amount,
            .source = source);
}

void sr_lose_authority(sr_game game, unsigned side, int amount, sr_card source) {
    game.state->sides[side].authority -= amount;
    game.state->is_stirred |= game.state->sides[side].authority <= 0;
    SR_EMIT(game, SR_EV_SPEND, side, .which = SR_AUTHORITY, .amount = amount, .source = source);
}

void sr_force_discards(sr_game game, unsigned side, int count) {
    static const sr_effect discard = {.op = SR_OP_DISCARD, .n = 1, .from = SR_IN(HAND)};
    if (count > 0 && game.state->sides[side].hand.count > 0) {
        sr_push_task(game.state, (sr_task){.effect = &discard,
                                           .kind = SR_TASK_FORCED_DISCARD,
                                           .side = (uint8_t)side,
                                           .left = (uint8_t)count,
                                           .asking = true});
    }
}

static void make_opponent_discard(sr_game game, const sr_task *task, int count) {
    unsigned victim = !task->side;
    SR_EMIT(game, SR_EV_GAIN, victim, .which = SR_DISCARDS, .amount = count,
            .source = task->source);
    if (sr_is_on(game.state, SR_DISCARDS_WAIT)) {
        uint8_t *owed = &game.state->sides[victim].owed_discards;
        *owed = (uint8_t)(*owed + count < SR_PILE_LIMIT ? *owed + count : SR_PILE_LIMIT);
    } else {
        sr_force_discards(game, victim, count);
    }
}

static void redirect_next(sr_game game, const sr_effect *effect) {
    sr_state *state = game.state;
    bool may = effect->may || (effect->disputed && sr_may_follow_print(state) && sr_fork(game, 2));
    if (state->now.next_count == SR_NEXT_LIMIT) {
        state->overflowed = SR_TOO_MANY_REDIRECTS;
        return;
    }
    state->now.next[state->now.next_count++] =
        (sr_next){effect->types, effect->to, may && !sr_is_on(state, SR_ALWAYS_REDIRECTS)};
}

/* The newest copy: the card that was just played or created. */
static SR_RARE void gain_factions(sr_game game, sr_task *task, unsigned factions) {
    sr_side *own = &game.state->sides[task->side];
    sr_card name = task->picked ? task->picked : task->source;
    for (unsigned i = own->play_count; i-- > 0;) {
        sr_in_play *card = &own->play[i];
        if (card->card == name) {
            if (sr_facts[name].is_ship && card->as == card->card) {
                game.state->now.played += sr_one_of_each(factions & ~(unsigned)card->factions);
            }
            sr_become(game.state, card, card->as, factions);
            task->factions = (uint8_t)factions;
            SR_EMIT(game, SR_EV_FACTION, task->side, .card = name, .which = (uint8_t)factions);
            return;
        }
    }
}

static SR_RARE void create_token(sr_game game, sr_task *task, sr_card token) {
    task->picked = token;
    sr_enter_play(game, task->side, token);
    SR_EMIT(game, SR_EV_CREATE, task->side, .card = token, .source = task->source);
}

static SR_RARE void give_explorers(sr_game game, const sr_task *task, const sr_effect *effect) {
    for (unsigned i = 0; i < effect->n; i++) {
        if (sr_check_offer(game.state, task->side, SR_ZONE_EXPLORERS, sr_explorer) == SR_OK) {
            sr_acquire(game, task->side, sr_explorer, SR_ZONE_EXPLORERS, effect->to);
        }
    }
}

static SR_RARE void scrap_self(sr_game game, const sr_task *task) {
    int index = sr_find_in_play(sr_active(game.state), task->source);
    if (index >= 0) {
        sr_scrap_from_play(game, (unsigned)index);
    }
}

/* The cards go back as they lay, unless picks have disturbed them. */
static SR_RARE void keep_lifted_cards(sr_game game, const sr_task *task, unsigned to) {
    while (game.state->look.count > 0) {
        sr_card card = SR_POP(game.state->look);
        SR_EMIT(game, SR_EV_MOVE, task->side, .card = card, .source = task->source,
                .from = SR_ZONE_LOOK, .to = (uint8_t)to);
        sr_place(game, task->side, to, card);
    }
}

static SR_APART void change_state(sr_game game, sr_task *task, const sr_effect *effect) {
    sr_state *state = game.state;
    switch (effect->op) {
    case SR_OP_PAY:
        sr_spend_trade(game, effect->n, task->source);
        break;
    case SR_OP_ALLY:
        sr_active(state)->allies += sr_one_of_each(effect->factions) * effect->n;
        break;
    case SR_OP_NEXT:
        redirect_next(game, effect);
        break;
    case SR_OP_DISCOUNT:
        state->now.discount += sr_one_of_each(effect->factions) * effect->n;
        break;
    case SR_OP_DISCOUNT_NEXT:
        state->now.discount_next += sr_one_of_each(effect->factions) * effect->n;
        break;
    case SR_OP_BECOME:
        gain_factions(game, task, effect->factions);
        break;
    case SR_OP_CREATE:
        create_token(game, task, effect->card);
        break;
    case SR_OP_EXPLORERS:
        give_explorers(game, task, effect);
        break;
    case SR_OP_SCRAP_SELF:
        scrap_self(game, task);
        break;
    case SR_OP_COME_BACK:
        sr_push_short(state, &state->coming_back, task->source);
        break;
    case SR_OP_LOOK:
        sr_draw(game, task->side, effect->n, SR_ZONE_LOOK, task->source);
        break;
    case SR_OP_KEEP:
        keep_lifted_cards(game, task, effect->to);
        break;
    case SR_OP_RESHUFFLE:
        sr_reshuffle(game, task->side);
        break;
    case SR_OP_CLEAR_ROW:
        sr_clear_row(game, task->source);
        break;
    default:
        break;
    }
}

void sr_do_effect(sr_game game, sr_task *task, const sr_effect *effect) {
    if (effect->op > SR_OP_LOSE_AUTHORITY) {
        change_state(game, task, effect);
        return;
    }
    int amount = sr_task_amount(game, task, effect);
    if (effect->op <= SR_OP_AUTHORITY) {
        sr_gain_one(game, task->side, effect->op - (unsigned)SR_OP_TRADE, amount, task->source);
    } else if (effect->op == SR_OP_OPPONENT_DISCARDS) {
        make_opponent_discard(game, task, amount);
    } else if (effect->op == SR_OP_DRAW) {
        sr_draw(game, task->side, amount, SR_ZONE_HAND, task->source);
    } else {
        sr_lose_authority(game, task->side, amount, task->source);
    }
}
