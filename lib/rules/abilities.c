/* When an ability of a card in play can be used, and what using it costs. */
#include "rules/game.h"

static bool has_allies(const sr_state *state, const sr_in_play *card, const sr_ability *ability) {
    unsigned needed = ability->slot == SR_SLOT_DOUBLE_ALLY ? 2 : 1;
    unsigned own = sr_ally_factions(card);
    for (unsigned left = ability->factions; left; left &= left - 1) {
        unsigned faction = (unsigned)__builtin_ctz(left);
        if (state->now.allies[faction] >= needed + (own >> faction & 1)) {
            return true;
        }
    }
    return false;
}

static bool is_ally_slot(unsigned slot) {
    return SR_ALLY_SLOTS >> slot & 1;
}

unsigned sr_ally_slots_met(const sr_state *state, const sr_in_play *card) {
    const sr_ability *abilities = sr_cards[card->as].abilities;
    unsigned slots = 0;
    for (int i = 0; i < SR_ABILITY_LIMIT && abilities[i].effects; i++) {
        if (is_ally_slot(abilities[i].slot) && has_allies(state, card, &abilities[i])) {
            slots |= 1U << abilities[i].slot;
        }
    }
    return slots;
}

sr_rule sr_check_gates(const sr_state *state, const sr_effect *effects, unsigned factions) {
    for (; effects->op == SR_OP_NEEDS || effects->op == SR_OP_PAY; effects++) {
        if (effects->op == SR_OP_PAY && state->now.trade < effects->n) {
            return SR_RULE_NOT_ENOUGH_TRADE;
        }
        if (effects->op == SR_OP_NEEDS &&
            sr_tally(state, state->active, effects, factions) < effects->n) {
            return SR_RULE_CONDITION_UNMET;
        }
    }
    return SR_OK;
}

typedef struct {
    unsigned named, wild;
} shard_count;

static bool is_wild_shard(const sr_in_play *card) {
    return sr_cards[card->as].traits & SR_ANY_SHARD;
}

static SR_RARE shard_count count_shards(const sr_side *side, sr_card name) {
    shard_count shards = {0, 0};
    for (unsigned i = 0; i < side->play_count; i++) {
        shards.named += side->play[i].as == name;
        shards.wild += is_wild_shard(&side->play[i]);
    }
    return shards;
}

static bool waits(const sr_state *state, const sr_ability *ability) {
    return sr_is_on(state, SR_TRIGGERS_WAIT) &&
           (ability->trigger == SR_ON_WOULD_THIN || ability->trigger == SR_ON_SCRAP_ABILITY);
}

static SR_RARE sr_rule check_waiting_trigger(const sr_state *state, const sr_in_play *card,
                                             const sr_ability *ability) {
    if (!waits(state, ability)) {
        return SR_RULE_NO_SUCH_ABILITY;
    }
    if (ability->trigger != SR_ON_WOULD_THIN) {
        return state->now.waiting_triggers > 0 ? SR_OK : SR_RULE_CONDITION_UNMET;
    }
    if (card->used >> ability->slot & 1) {
        return SR_RULE_ALREADY_USED;
    }
    return state->now.thinned_last ? SR_OK : SR_RULE_CONDITION_UNMET;
}

static inline sr_rule check_ability(const sr_state *state, const sr_in_play *card,
                                    const sr_ability *ability) {
    unsigned slot = ability->slot;
    if (slot > SR_SLOT_SPLINTER) {
        return check_waiting_trigger(state, card, ability);
    }
    if (card->used >> slot & 1) {
        return SR_RULE_ALREADY_USED;
    }
    if (is_ally_slot(slot) && !(card->triggered >> slot & 1) && !has_allies(state, card, ability)) {
        return SR_RULE_NEEDS_ALLY;
    }
    if (slot == SR_SLOT_SPLINTER) {
        shard_count shards = count_shards(&state->sides[state->active], card->as);
        return shards.named + shards.wild < SR_SPLINTER_SHARDS ? SR_RULE_CONDITION_UNMET : SR_OK;
    }
    return sr_check_gates(state, ability->effects, card->factions);
}

sr_rule sr_check_ability(const sr_state *state, const sr_in_play *card, unsigned slot) {
    const sr_ability *ability = sr_card_ability(card->as, slot);
    return ability ? check_ability(state, card, ability) : SR_RULE_NO_SUCH_ABILITY;
}

unsigned sr_ready_slots(const sr_state *state, const sr_in_play *card) {
    const sr_ability *abilities = sr_cards[card->as].abilities;
    unsigned slots = 0;
    for (int i = 0; i < SR_ABILITY_LIMIT && abilities[i].effects; i++) {
        if (check_ability(state, card, &abilities[i]) == SR_OK) {
            slots |= 1U << abilities[i].slot;
        }
    }
    return slots;
}

void sr_scrap_from_play(sr_game game, unsigned index) {
    unsigned side = game.state->active;
    bool is_card = sr_active(game.state)->play[index].type != SR_GAMBIT;
    sr_card card = sr_leave_play(game, side, index);
    SR_EMIT(game, SR_EV_SCRAP, side, .card = card, .source = card, .from = SR_ZONE_PLAY);
    sr_place(game, side, SR_ZONE_HEAP, card);
    game.state->now.scrapped = (uint8_t)(game.state->now.scrapped + is_card);
}

static void discard_shards(sr_game game, sr_card name, unsigned count, bool wild) {
    sr_side *own = sr_active(game.state);
    for (unsigned i = own->play_count; count > 0 && i-- > 0;) {
        if (wild ? is_wild_shard(&own->play[i]) : own->play[i].as == name) {
            sr_card card = sr_leave_play(game, game.state->active, i);
            SR_EMIT(game, SR_EV_DISCARD, game.state->active, .card = card, .source = name,
                    .from = SR_ZONE_PLAY);
            sr_place(game, game.state->active, SR_ZONE_DISCARD, card);
            count--;
        }
    }
}

/* A wild Shard is kept if it can be, though a player who was only observed may have spent it. */
static SR_RARE void pay_for_splinter(sr_game game, sr_card name) {
    shard_count shards = count_shards(sr_active(game.state), name);
    unsigned wild = shards.named < SR_SPLINTER_SHARDS ? SR_SPLINTER_SHARDS - shards.named : 0;
    if (!game.state->seeded && shards.wild > wild && wild + 1 < SR_SPLINTER_SHARDS) {
        wild += sr_fork(game, 2);
    }
    discard_shards(game, name, SR_SPLINTER_SHARDS - wild, false);
    discard_shards(game, name, wild, true);
}

static void note_ally_use(sr_turn *now, sr_card card, const sr_ability *ability) {
    uint16_t code = (uint16_t)(card * SR_ABILITY_LIMIT + (ability - sr_cards[card].abilities));
    now->ally_factions_used |= ability->factions;
    if (now->used_ally_count < SR_SHORT_LIMIT &&
        !sr_contains((sr_view){now->used_allies, now->used_ally_count}, code)) {
        now->used_allies[now->used_ally_count++] = code;
    }
}

/* The app makes the scrap first, and takes it back if the player then replaces it. */
static SR_RARE void undo_thinning(sr_game game, sr_card source) {
    sr_turn *now = &game.state->now;
    unsigned side = game.state->active;
    unsigned from = now->thinned_last == sr_explorer ? SR_ZONE_EXPLORERS : SR_ZONE_HEAP;
    if (sr_holds(game.state, side, from, now->thinned_last) && sr_has_room(game.state, side)) {
        sr_take(game, side, from, now->thinned_last);
        SR_EMIT(game, SR_EV_MOVE, side, .card = now->thinned_last, .source = source,
                .from = SR_ZONE_HEAP);
        sr_place(game, side, now->thinned_from, now->thinned_last);
    }
}

/* Whatever the use triggers is queued first, and so resolves after the ability itself. */
void sr_use_ability(sr_game game, unsigned index, unsigned slot) {
    sr_in_play *in_play = &sr_active(game.state)->play[index];
    sr_in_play card = {.card = in_play->card,
                       .as = in_play->as,
                       .factions = in_play->factions,
                       .type = in_play->type};
    in_play->used |= (uint16_t)(1U << slot);
    const sr_ability *ability = sr_card_ability(card.as, slot);
    if (slot == SR_SLOT_SCRAP) {
        sr_scrap_from_play(game, index);
        if (card.type & (SR_SHIP | SR_BASE)) {
            sr_trigger(game, SR_ON_SCRAP_ABILITY, card.as);
        }
    } else if (slot == SR_SLOT_SPLINTER) {
        in_play->used &= (uint16_t) ~(1U << slot);
        pay_for_splinter(game, card.as);
        sr_trigger(game, SR_ON_SPLINTER, card.as);
    } else if (is_ally_slot(slot)) {
        note_ally_use(&game.state->now, card.as, ability);
    } else if (ability->trigger == SR_ON_SCRAP_ABILITY) {
        game.state->now.waiting_triggers--;
    } else if (ability->trigger == SR_ON_WOULD_THIN && game.state->now.thinned_last) {
        undo_thinning(game, card.card);
    }
    sr_start_ability(game, &card, ability);
}

/* When to use an ability that counts something is a decision too. */
bool sr_needs_decision(const sr_ability *ability) {
    if (ability->slot == SR_SLOT_SCRAP || ability->slot == SR_SLOT_SPLINTER ||
        ability->trigger == SR_ON_WOULD_THIN) {
        return true;
    }
    for (const sr_effect *effect = ability->effects; effect->op != SR_OP_END; effect++) {
        if (effect->op >= SR_OP_FIRST_PICK || effect->op == SR_OP_OPTION ||
            effect->op == SR_OP_PAY || effect->op == SR_OP_SCRAP_SELF ||
            (effect->op < SR_OP_NEEDS && effect->count != SR_ONE)) {
            return true;
        }
    }
    return false;
}

/* Uses one ability that is ready and needs no decision. False if there is none. */
SR_RARE bool sr_fire_automatic(sr_game game) {
    const sr_side *own = sr_active(game.state);
    for (unsigned i = 0; i < own->play_count; i++) {
        const sr_ability *abilities = sr_cards[own->play[i].as].abilities;
        for (int a = 0; a < SR_ABILITY_LIMIT && abilities[a].effects; a++) {
            if (check_ability(game.state, &own->play[i], &abilities[a]) == SR_OK &&
                !sr_needs_decision(&abilities[a])) {
                sr_use_ability(game, i, abilities[a].slot);
                return true;
            }
        }
    }
    return false;
}

bool sr_is_set_off(const sr_ability *ability, enum sr_trigger trigger, sr_card cause) {
    return ability->trigger == trigger && (!ability->card || ability->card == cause) &&
           (!ability->factions || (ability->factions & sr_cards[cause].factions));
}

SR_APART void sr_fire_triggers(sr_game game, enum sr_trigger trigger, sr_card cause) {
    const sr_side *own = sr_active(game.state);
    for (unsigned i = 0; i < own->play_count; i++) {
        const sr_ability *ability = sr_card_ability(own->play[i].as, SR_SLOT_WHENEVER);
        if (!ability || !sr_is_set_off(ability, trigger, cause)) {
            continue;
        }
        if (waits(game.state, ability)) {
            game.state->now.waiting_triggers++;
        } else {
            sr_start_ability(game, &own->play[i], ability);
        }
    }
}
