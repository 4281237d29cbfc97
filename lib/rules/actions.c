/* Checking and taking an action. Legality is decided here and nowhere outside lib/rules. */
#include "rules/game.h"

/* Each verb of the main phase has a function that checks the action, and takes it unless this is a
 * trial. So what the check has looked up is at hand for the rest. */
enum earnest { TRIAL, IN_EARNEST };

static SR_APART void start_ship_among_triggers(sr_game game, const sr_card_facts *facts) {
    sr_start_ability(game, sr_active(game.state), &facts->fresh, &facts->on_play);
    if (facts->is_ship) {
        sr_add_variants_part(game, facts->fresh);
        sr_fire_triggers(game, SR_ON_SHIP, facts->fresh.card);
    }
}

/* The card is not read back from the hand, so that nothing waits for the search. */
static inline void play_from(sr_game game, sr_side *own, unsigned index, sr_card card) {
    sr_turn *now = &game.state->now;
    const sr_card_facts *facts = &sr_facts[card];
    SR_REMOVE_AT(own->hand, index);
    SR_EMIT(game, SR_EV_PLAY, game.state->active, .card = card);
    own->foreseen.count = 0;
    sr_put_in_play(game.state, own, facts);
    now->played += facts->played;
    now->bases_played += facts->is_base;
    now->ships_by_factions[facts->fresh.factions] += facts->is_ship;
    if (own->triggers & (1U << SR_ON_PRIMARY | 1U << SR_ON_SHIP)) {
        start_ship_among_triggers(game, facts);
    } else {
        sr_start_ability(game, own, &facts->fresh, &facts->on_play);
    }
}

/* Without a seed, a hidden card of the hand may turn out to be the one that is played. */
static SR_APART sr_rule play_unseen(sr_game game, sr_card card, enum earnest earnest) {
    sr_side *own = sr_active(game.state);
    unsigned side = game.state->active;
    if (game.state->seeded || !sr_may_hide(game.state, side, SR_VIEW(own->hand), card)) {
        return SR_RULE_NOT_IN_HAND;
    }
    if (earnest && own->play_count < SR_PLAYED_LIMIT) {
        play_from(game, own, sr_unhide(game, side, SR_VIEW(own->hand), card), card);
        return SR_OK;
    }
    return own->play_count < SR_PLAYED_LIMIT ? SR_OK : SR_RULE_LIMIT;
}

static inline sr_rule play(sr_game game, const sr_action *action, enum earnest earnest) {
    sr_side *own = sr_active(game.state);
    unsigned index = sr_find(SR_VIEW(own->hand), action->card);
    if (index >= own->hand.count) {
        return play_unseen(game, action->card, earnest);
    }
    if (own->play_count >= SR_PLAYED_LIMIT) {
        return SR_RULE_LIMIT;
    }
    if (earnest) {
        play_from(game, own, index, action->card);
    }
    return SR_OK;
}

/* Finds the copy that can use the ability, or says why none can. */
static sr_rule find_user(const sr_state *state, sr_action action, unsigned *index) {
    const sr_side *own = &state->sides[state->active];
    if (action.which == SR_SLOT_SCRAP) {
        int found = sr_find_in_play(own, action.card);
        *index = (unsigned)found;
        return found < 0 ? SR_RULE_NOT_IN_PLAY
                         : sr_check_ability(state, &own->play[found], action.which);
    }
    sr_rule rule = SR_RULE_NOT_IN_PLAY;
    for (*index = 0; *index < own->play_count; ++*index) {
        if (own->play[*index].card == action.card) {
            rule = sr_check_ability(state, &own->play[*index], action.which);
            if (rule == SR_OK) {
                break;
            }
        }
    }
    return rule;
}

static sr_action revealing(sr_card card) {
    return (sr_action){.verb = SR_REVEAL, .card = card};
}

/* Using a face-down gambit reveals it. */
static SR_RARE sr_rule check_secret_use(const sr_state *state, sr_action action) {
    sr_rule rule = sr_check_reveal(state, revealing(action.card));
    return rule != SR_OK ? rule
                         : sr_check_ability(state, &sr_facts[action.card].fresh, action.which);
}

static SR_WHOLE sr_rule use(sr_game game, const sr_action *action, enum earnest earnest) {
    sr_state *state = game.state;
    unsigned index;
    sr_rule rule = find_user(state, *action, &index);
    bool is_secret = rule == SR_RULE_NOT_IN_PLAY && sr_cards[action->card].type == SR_GAMBIT;
    rule = is_secret ? check_secret_use(state, *action) : rule;
    if (rule != SR_OK || !earnest) {
        return rule;
    }
    if (is_secret) {
        sr_reveal(game, revealing(action->card));
        index = sr_active(state)->play_count - 1U;
    }
    sr_use_ability(game, index, action->which);
    return SR_OK;
}

static SR_WHOLE sr_rule buy(sr_game game, const sr_action *action, enum earnest earnest) {
    sr_state *state = game.state;
    unsigned zone = sr_market_zone(*action);
    sr_rule rule = action->which != SR_ZONE_NONE && action->which != SR_ZONE_ASIDE
                       ? SR_RULE_BAD_TARGET
                       : sr_check_offer(state, state->active, zone, action->card);
    if (rule != SR_OK) {
        return rule;
    }
    int price = sr_price_in(state, zone, action->card);
    if (price > state->now.trade) {
        return SR_RULE_NOT_ENOUGH_TRADE;
    }
    if (earnest) {
        sr_buy(game, action->card, price, zone, SR_ZONE_NONE);
        sr_fill_row(game);
    }
    return SR_OK;
}

static void spend_combat(sr_game game, int amount) {
    game.state->now.combat -= amount;
    SR_EMIT(game, SR_EV_SPEND, game.state->active, .which = SR_COMBAT, .amount = amount);
}

static SR_WHOLE sr_rule attack(sr_game game, const sr_action *action, enum earnest earnest) {
    sr_state *state = game.state;
    unsigned victim = !state->active;
    int amount = action->amount;
    if (sr_outpost(state, victim) != SR_NO_CARD) {
        return SR_RULE_OUTPOST_SHIELDS;
    }
    if (amount < 1 || amount > state->now.combat) {
        return SR_RULE_NOT_ENOUGH_COMBAT;
    }
    if (!earnest) {
        return SR_OK;
    }
    sr_card shield = SR_NO_CARD;
    int absorbed = sr_passive(state, victim, SR_ON_ATTACKED, &shield);
    if (absorbed > 0) {
        absorbed = absorbed < amount ? absorbed : amount;
        SR_EMIT(game, SR_EV_ABSORB, victim, .amount = absorbed, .source = shield);
    }
    spend_combat(game, amount);
    sr_lose_authority(game, victim, amount - absorbed, SR_NO_CARD);
    return SR_OK;
}

static SR_WHOLE sr_rule attack_base(sr_game game, const sr_action *action, enum earnest earnest) {
    sr_state *state = game.state;
    unsigned owner = !state->active;
    sr_rule rule = sr_check_base(state, state->active, SR_ZONE_THEIR_PLAY, action->card);
    if (rule != SR_OK) {
        return rule;
    }
    int defense = sr_defense(state, owner, action->card);
    if (defense > state->now.combat) {
        return SR_RULE_NOT_ENOUGH_COMBAT;
    }
    if (earnest) {
        spend_combat(game, defense);
        sr_destroy_base(game, owner, action->card, SR_NO_CARD);
    }
    return SR_OK;
}

static SR_WHOLE sr_rule end(sr_game game, enum earnest earnest) {
    if (game.state->turn >= SR_TURN_LIMIT) {
        return SR_RULE_LIMIT;
    }
    if (earnest) {
        sr_end_turn(game);
    }
    return SR_OK;
}

static SR_WHOLE sr_rule answer(sr_game game, const sr_action *action, enum earnest earnest) {
    sr_rule rule = sr_check_answer(game.state, *action);
    if (earnest && rule == SR_OK) {
        sr_answer(game, *action);
    }
    return rule;
}

static SR_RARE void concede(sr_game game, unsigned seat) {
    unsigned loser = seat ? seat - 1 : sr_decider(game.state);
    if (sr_is_on(game.state, SR_CONCEDING_ZEROES)) {
        sr_lose_authority(game, loser, game.state->sides[loser].authority, SR_NO_CARD);
    }
    sr_end_game(game, SR_CONCESSION, !loser);
}

/* What holds for every action that is out of the ordinary. */
static SR_RARE sr_rule check_unusual(const sr_state *state, sr_action action) {
    if (state->ending) {
        return SR_RULE_GAME_OVER;
    }
    if (action.card >= sr_card_count && (action.card != SR_HIDDEN || action.verb < SR_SCRAP)) {
        return action.card == SR_HIDDEN ? SR_RULE_BAD_TARGET : SR_RULE_UNKNOWN;
    }
    if (action.seat > 2) {
        return SR_RULE_OUT_OF_TURN;
    }
    bool any_seat = action.verb == SR_CONCEDE || action.verb == SR_REVEAL;
    return action.seat && !any_seat && action.seat != sr_decider(state) + 1 ? SR_RULE_OUT_OF_TURN
                                                                            : SR_OK;
}

static SR_RARE sr_rule at_any_time(sr_game game, const sr_action *action, enum earnest earnest) {
    bool reveals = action->verb == SR_REVEAL;
    sr_rule rule = reveals ? sr_check_reveal(game.state, *action) : SR_OK;
    if (earnest && rule == SR_OK && reveals) {
        sr_reveal(game, *action);
    } else if (earnest && rule == SR_OK) {
        concede(game, action->seat);
    }
    return rule;
}

static inline sr_rule decide(sr_game game, const sr_action *action, enum earnest earnest) {
    const sr_state *state = game.state;
    if (state->ending || action->seat || action->card >= sr_card_count) {
        sr_rule rule = check_unusual(state, *action);
        if (rule != SR_OK) {
            return rule;
        }
    }
    if (state->task_count > 0 && action->verb != SR_REVEAL && action->verb != SR_CONCEDE) {
        return answer(game, action, earnest);
    }
    if (action->verb == SR_PLAY) {
        return play(game, action, earnest);
    }
    switch (action->verb) {
    case SR_USE:
        return use(game, action, earnest);
    case SR_BUY:
        return buy(game, action, earnest);
    case SR_ATTACK:
        return attack(game, action, earnest);
    case SR_ATTACK_BASE:
        return attack_base(game, action, earnest);
    case SR_END:
        return end(game, earnest);
    case SR_REVEAL:
    case SR_CONCEDE:
        return at_any_time(game, action, earnest);
    default:
        return SR_RULE_NOT_ASKED;
    }
}

sr_action sr_spell_out(const sr_state *state, sr_action action) {
    if (action.verb == SR_ATTACK && action.which == SR_ALL_COMBAT) {
        action.which = 0;
        action.amount = (int16_t)(state->now.combat < INT16_MAX ? state->now.combat : INT16_MAX);
    }
    return action;
}

/* A trial writes nothing. */
SR_WHOLE sr_rule sr_check(const sr_state *state, sr_action action) {
    return decide((sr_game){(sr_state *)state, nullptr}, &action, TRIAL);
}

/* An action of the main phase ends the moment for what may have stayed hidden. */
static SR_APART void let_moment_pass(sr_state *state, sr_action action) {
    if (!state->task_count && action.verb < SR_REVEAL && sr_check(state, action) == SR_OK) {
        state->fresh = 0;
        sr_note_lapses(state, action);
    }
}

static inline sr_rule take(sr_game game, const sr_action *action) {
    if (game.state->fresh || game.state->is_watching) {
        let_moment_pass(game.state, *action);
    }
    sr_rule rule = decide(game, action, IN_EARNEST);
    if (rule == SR_OK && (game.state->task_count || game.state->is_stirred)) {
        sr_settle(game);
    }
    return rule;
}

SR_WHOLE sr_rule sr_apply(sr_state *state, sr_action action, sr_trace *trace) {
    if (trace) {
        trace->count = 0;
        trace->guess.count = trace->guess.told = 0;
    }
    return take((sr_game){state, trace}, &action);
}

sr_rule sr_apply_quietly(sr_state *state, const sr_action *action) {
    return take((sr_game){state, nullptr}, action);
}
