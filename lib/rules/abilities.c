/* When an ability of a card in play can be used, and what using it costs. */
#include "rules/game.h"

static bool is_ally_slot(unsigned slot) {
    return SR_ALLY_SLOTS >> slot & 1;
}

unsigned sr_ally_slots_met(const sr_state *state, const sr_in_play *card) {
    const sr_card_facts *facts = &sr_facts[card->as];
    sr_by_faction others = state->sides[state->active].allies - sr_as_ally(card);
    unsigned once = sr_factions_over(others, 0);
    unsigned twice = sr_factions_over(others, 1);
    return (unsigned)((once & facts->ally_factions) != 0) << SR_SLOT_ALLY |
           (unsigned)((twice & facts->double_ally_factions) != 0) << SR_SLOT_DOUBLE_ALLY |
           (once & facts->line_factions) << SR_SLOT_BLOB_ALLY;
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

static SR_APART sr_rule check_guard(const sr_state *state, const sr_in_play *card, unsigned slot) {
    const sr_ability *ability = sr_card_ability(card->as, slot);
    if (slot > SR_SLOT_SPLINTER) {
        return check_waiting_trigger(state, card, ability);
    }
    if (slot == SR_SLOT_SPLINTER) {
        shard_count shards = count_shards(&state->sides[state->active], card->as);
        return shards.named + shards.wild < SR_SPLINTER_SHARDS ? SR_RULE_CONDITION_UNMET : SR_OK;
    }
    return sr_check_gates(state, ability->effects, card->factions);
}

/* A trigger keeps its own count of its uses. */
static inline unsigned used_up(const sr_in_play *card) {
    return card->used & ~(1U << SR_SLOT_WHENEVER);
}

static inline unsigned lacking_allies(const sr_state *state, const sr_in_play *card) {
    return SR_ALLY_SLOTS & ~(card->triggered | sr_ally_slots_met(state, card));
}

sr_rule sr_check_ability(const sr_state *state, const sr_in_play *card, unsigned slot) {
    const sr_card_facts *facts = &sr_facts[card->as];
    if (slot >= SR_SLOT_COUNT || !(facts->slots >> slot & 1)) {
        return SR_RULE_NO_SUCH_ABILITY;
    }
    if (used_up(card) >> slot & 1) {
        return SR_RULE_ALREADY_USED;
    }
    if (is_ally_slot(slot) && (lacking_allies(state, card) >> slot & 1)) {
        return SR_RULE_NEEDS_ALLY;
    }
    return facts->guarded >> slot & 1 ? check_guard(state, card, slot) : SR_OK;
}

unsigned sr_ready_among(const sr_state *state, const sr_in_play *card, unsigned slots) {
    const sr_card_facts *facts = &sr_facts[card->as];
    slots &= facts->slots & ~used_up(card) & ~lacking_allies(state, card);
    for (unsigned left = slots & facts->guarded; left; left &= left - 1) {
        unsigned slot = (unsigned)__builtin_ctz(left);
        slots &= ~((unsigned)(check_guard(state, card, slot) != SR_OK) << slot);
    }
    return slots;
}

void sr_scrap_from_play(sr_game game, unsigned index) {
    unsigned side = game.state->active;
    bool is_card = sr_cards[sr_active(game.state)->play[index].card].type != SR_GAMBIT;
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

static void note_ally_use(sr_turn *now, sr_card card, unsigned ability) {
    uint16_t code = (uint16_t)(card * SR_ABILITY_LIMIT + ability);
    now->ally_factions_used |= sr_cards[card].abilities[ability].factions;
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
                .from = SR_ZONE_HEAP, .to = now->thinned_from);
        sr_place(game, side, now->thinned_from, now->thinned_last);
    }
}

static SR_APART void pay_for_use(sr_game game, unsigned index, unsigned slot) {
    sr_in_play *in_play = &sr_active(game.state)->play[index];
    sr_in_play card = *in_play;
    if (slot == SR_SLOT_SCRAP) {
        sr_scrap_from_play(game, index);
        if (sr_cards[card.card].type & (SR_SHIP | SR_BASE)) {
            sr_trigger(game, SR_ON_SCRAP_ABILITY, card.as);
        }
    } else if (slot == SR_SLOT_SPLINTER) {
        in_play->used &= (uint16_t)~(1U << slot);
        pay_for_splinter(game, card.as);
        sr_trigger(game, SR_ON_SPLINTER, card.as);
    } else if (sr_card_ability(card.as, slot)->trigger == SR_ON_SCRAP_ABILITY) {
        game.state->now.waiting_triggers--;
    } else if (slot == SR_SLOT_WHENEVER && game.state->now.thinned_last) {
        undo_thinning(game, card.card);
    }
}

/* Whatever the use triggers is queued first, and so resolves after the ability itself. */
void sr_use_ability(sr_game game, unsigned index, unsigned slot) {
    sr_in_play *in_play = &sr_active(game.state)->play[index];
    sr_in_play card = *in_play;
    const sr_opening *opening = sr_opening_of(card.as, slot);
    in_play->used |= (uint16_t)(1U << slot);
    if (is_ally_slot(slot)) {
        note_ally_use(&game.state->now, card.as, opening->ability);
    } else if (slot != SR_SLOT_PRIMARY) {
        pay_for_use(game, index, slot);
    }
    sr_start_ability(game, sr_active(game.state), &card, opening);
}

/* Uses one ability that is ready and needs no decision. False if there is none. */
SR_APART bool sr_fire_automatic(sr_game game) {
    const sr_side *own = sr_active(game.state);
    for (unsigned i = 0; i < own->play_count; i++) {
        const sr_in_play *card = &own->play[i];
        unsigned slots = sr_facts[card->as].automatic & ~(unsigned)card->used;
        if (slots && (slots = sr_ready_among(game.state, card, slots))) {
            sr_use_ability(game, i, (unsigned)__builtin_ctz(slots));
            return true;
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
            sr_start_ability(game, sr_active(game.state), &own->play[i],
                             sr_opening_of(own->play[i].as, SR_SLOT_WHENEVER));
        }
    }
}
