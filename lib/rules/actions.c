/* Checking and taking an action. Legality is decided here and nowhere outside lib/rules. */
#include "rules/game.h"

static sr_rule check_play(const sr_state *state, sr_card card) {
    if (!sr_holds(state, state->active, SR_ZONE_HAND, card)) {
        return SR_RULE_NOT_IN_HAND;
    }
    return sr_has_room_in_play(state, state->active) ? SR_OK : SR_RULE_LIMIT;
}

static void play(sr_game game, sr_card card) {
    sr_state *state = game.state;
    const sr_card_facts *facts = &sr_facts[card];
    sr_take(game, state->active, SR_ZONE_HAND, card);
    SR_EMIT(game, SR_EV_PLAY, state->active, .card = card);
    sr_enter_play(game, state->active, card);
    state->now.played += facts->played;
    state->now.bases_played += facts->is_base;
    state->now.ships_by_factions[facts->fresh.factions] += facts->is_ship;
    sr_start_ability(game, facts->fresh, &facts->on_play);
    if ((sr_active(state)->triggers & (1U << SR_ON_PRIMARY | 1U << SR_ON_SHIP)) && facts->is_ship) {
        sr_add_variants_part(game, facts->fresh);
        sr_fire_triggers(game, SR_ON_SHIP, card);
    }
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

/* `index` gets the card's place in play, which for a face-down one is the next. */
static sr_rule check_use(const sr_state *state, sr_action action, unsigned *index) {
    sr_rule rule = find_user(state, action, index);
    if (rule != SR_RULE_NOT_IN_PLAY || sr_cards[action.card].type != SR_GAMBIT) {
        return rule;
    }
    *index = state->sides[state->active].play_count;
    return check_secret_use(state, action);
}

static void use(sr_game game, sr_action action, unsigned index) {
    if (index == sr_active(game.state)->play_count) {
        sr_reveal(game, revealing(action.card));
        index = sr_active(game.state)->play_count - 1U;
    }
    sr_use_ability(game, index, action.which);
}

static sr_rule check_buy(const sr_state *state, sr_action action) {
    if (action.which != SR_ZONE_NONE && action.which != SR_ZONE_ASIDE) {
        return SR_RULE_BAD_TARGET;
    }
    sr_rule rule = sr_check_offer(state, state->active, sr_market_zone(action), action.card);
    if (rule == SR_OK &&
        sr_price_in(state, sr_market_zone(action), action.card) > state->now.trade) {
        return SR_RULE_NOT_ENOUGH_TRADE;
    }
    return rule;
}

static void buy(sr_game game, sr_action action) {
    sr_buy(game, action.card, sr_market_zone(action), SR_ZONE_NONE);
    sr_fill_row(game);
}

static sr_rule check_attack(const sr_state *state, int amount) {
    if (sr_outpost(state, !state->active) != SR_NO_CARD) {
        return SR_RULE_OUTPOST_SHIELDS;
    }
    return amount >= 1 && amount <= state->now.combat ? SR_OK : SR_RULE_NOT_ENOUGH_COMBAT;
}

static void spend_combat(sr_game game, int amount) {
    game.state->now.combat -= amount;
    SR_EMIT(game, SR_EV_SPEND, game.state->active, .which = SR_COMBAT, .amount = amount);
}

static void attack(sr_game game, int amount) {
    unsigned victim = !game.state->active;
    sr_card shield = SR_NO_CARD;
    int absorbed = sr_passive(game.state, victim, SR_ON_ATTACKED, &shield);
    if (absorbed > 0) {
        absorbed = absorbed < amount ? absorbed : amount;
        SR_EMIT(game, SR_EV_ABSORB, victim, .amount = absorbed, .source = shield);
    }
    spend_combat(game, amount);
    sr_lose_authority(game, victim, amount - absorbed, SR_NO_CARD);
}

static sr_rule check_base_attack(const sr_state *state, sr_card base) {
    sr_rule rule = sr_check_base(state, state->active, SR_ZONE_THEIR_PLAY, base);
    if (rule == SR_OK && sr_defense(state, !state->active, base) > state->now.combat) {
        return SR_RULE_NOT_ENOUGH_COMBAT;
    }
    return rule;
}

static void attack_base(sr_game game, sr_card base) {
    unsigned owner = !game.state->active;
    spend_combat(game, sr_defense(game.state, owner, base));
    sr_destroy_base(game, owner, base, SR_NO_CARD);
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

/* True if the action, which has been checked, is to be taken. */
static inline bool goes_ahead(const sr_game *game, sr_action action, sr_rule rule) {
    if (!game || rule != SR_OK) {
        return false;
    }
    game->state->fresh = 0;
    if (game->state->watched.count > 0) {
        sr_note_lapses(game->state, action);
    }
    return true;
}

/* Each of these checks an action and, given a `game`, takes it. */
static inline sr_rule in_main_phase(const sr_state *state, sr_action action, const sr_game *game) {
    sr_rule rule = SR_RULE_NOT_ASKED;
    unsigned index = 0;
    if (action.verb == SR_PLAY) {
        if (goes_ahead(game, action, rule = check_play(state, action.card))) {
            play(*game, action.card);
        }
    } else if (action.verb == SR_USE) {
        if (goes_ahead(game, action, rule = check_use(state, action, &index))) {
            use(*game, action, index);
        }
    } else if (action.verb == SR_BUY) {
        if (goes_ahead(game, action, rule = check_buy(state, action))) {
            buy(*game, action);
        }
    } else if (action.verb == SR_END) {
        if (goes_ahead(game, action, rule = state->turn < SR_TURN_LIMIT ? SR_OK : SR_RULE_LIMIT)) {
            sr_end_turn(*game);
        }
    } else if (action.verb == SR_ATTACK) {
        if (goes_ahead(game, action, rule = check_attack(state, action.amount))) {
            attack(*game, action.amount);
        }
    } else if (action.verb == SR_ATTACK_BASE) {
        if (goes_ahead(game, action, rule = check_base_attack(state, action.card))) {
            attack_base(*game, action.card);
        }
    }
    return rule;
}

static inline sr_rule in_answer(const sr_state *state, sr_action action, const sr_game *game) {
    sr_rule rule = sr_check_answer(state, action);
    if (game && rule == SR_OK) {
        sr_answer(*game, action);
    }
    return rule;
}

static SR_RARE sr_rule at_any_time(const sr_state *state, sr_action action, sr_game game) {
    sr_rule rule = action.verb == SR_REVEAL ? sr_check_reveal(state, action) : SR_OK;
    if (game.state && rule == SR_OK && action.verb == SR_REVEAL) {
        sr_reveal(game, action);
    } else if (game.state && rule == SR_OK) {
        concede(game, action.seat);
    }
    return rule;
}

static inline __attribute__((always_inline)) sr_rule decide(const sr_state *state, sr_action action,
                                                            const sr_game *game) {
    if (state->ending || action.seat || action.card >= sr_card_count) {
        sr_rule rule = check_unusual(state, action);
        if (rule != SR_OK) {
            return rule;
        }
    }
    if (action.verb == SR_REVEAL || action.verb == SR_CONCEDE) {
        return at_any_time(state, action, game ? *game : (sr_game){0});
    }
    return state->task_count ? in_answer(state, action, game) : in_main_phase(state, action, game);
}

sr_action sr_spell_out(const sr_state *state, sr_action action) {
    if (action.verb == SR_ATTACK && action.which == SR_ALL_COMBAT) {
        action.which = 0;
        action.amount = (int16_t)(state->now.combat < INT16_MAX ? state->now.combat : INT16_MAX);
    }
    return action;
}

sr_rule sr_check(const sr_state *state, sr_action action) {
    return decide(state, action, NULL);
}

sr_rule sr_apply(sr_state *state, sr_action action, sr_trace *trace) {
    sr_game game = {state, trace};
    if (trace) {
        trace->count = 0;
        trace->guess.count = trace->guess.told = 0;
    }
    sr_rule rule = decide(state, action, &game);
    if (rule == SR_OK) {
        sr_settle(game);
    }
    return rule;
}
