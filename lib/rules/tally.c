/* The things that amounts and conditions count. */
#include "rules/game.h"

/* The only tech with a faction is a token that stands for a card of it. */
enum { FACTION_TYPES = SR_SHIP | SR_BASE | SR_TECH };

static int count_in_play(const sr_side *side, unsigned types, unsigned factions) {
    int count = 0;
    for (unsigned i = 0; i < side->play_count; i++) {
        const sr_in_play *card = &side->play[i];
        count += (sr_cards[card->card].type & types) && (!factions || (card->factions & factions));
    }
    return count;
}

int sr_count_in_play(const sr_side *side, unsigned factions) {
    return count_in_play(side, FACTION_TYPES, factions);
}

static int count_outposts(const sr_side *side) {
    int count = 0;
    for (unsigned i = 0; i < side->play_count; i++) {
        count += sr_cards[side->play[i].as].traits & SR_OUTPOST ? 1 : 0;
    }
    return count;
}

static int most_of_one_faction(const sr_side *side, unsigned types) {
    int most = 0;
    for (unsigned faction = 1; faction <= SR_ALL_FACTIONS; faction <<= 1) {
        int count = count_in_play(side, types, faction);
        most = count > most ? count : most;
    }
    return most;
}

static int count_ships_played(const sr_turn *now, unsigned factions) {
    int count = 0;
    for (unsigned bits = 0; bits <= SR_ALL_FACTIONS; bits++) {
        count += !factions || (bits & factions) ? now->ships_by_factions[bits] : 0;
    }
    return count;
}

/* The most cards that can each stand for a different faction. By Hall's theorem, the number of
 * factions less the worst shortage of cards among any group of them. */
static int different_factions(const uint8_t cards[SR_ALL_FACTIONS + 1]) {
    int worst = 0;
    for (unsigned group = 1; group <= SR_ALL_FACTIONS; group++) {
        int shortage = __builtin_popcount(group);
        for (unsigned bits = 1; bits <= SR_ALL_FACTIONS; bits++) {
            shortage -= bits & group ? cards[bits] : 0;
        }
        worst = shortage > worst ? shortage : worst;
    }
    return SR_FACTION_COUNT - worst;
}

static int base_factions(const sr_side *side) {
    uint8_t bases[SR_ALL_FACTIONS + 1] = {};
    for (unsigned i = 0; i < side->play_count; i++) {
        if (sr_facts[side->play[i].card].is_base) {
            bases[side->play[i].factions]++;
        }
    }
    return different_factions(bases);
}

int sr_most_among(sr_by_faction counts, unsigned factions) {
    int best = 0;
    for (unsigned faction = 0; faction < SR_FACTION_COUNT; faction++) {
        if ((factions >> faction & 1) && sr_of_faction(counts, faction) > best) {
            best = sr_of_faction(counts, faction);
        }
    }
    return best;
}

/* One ability counts for one faction, even on a line that names two. */
static int ally_factions_used(const sr_state *state) {
    const sr_side *own = &state->sides[state->active];
    unsigned factions = state->now.ally_factions_used;
    int abilities = state->now.used_ally_count;
    for (unsigned i = 0; sr_is_on(state, SR_UNUSED_ALLY_COUNTS) && i < own->play_count; i++) {
        const sr_in_play *card = &own->play[i];
        for (unsigned waiting =
                 (sr_ally_slots_met(state, card) | card->triggered) & ~(unsigned)card->used;
             waiting; waiting &= waiting - 1, abilities++) {
            factions |= sr_card_ability(card->as, (unsigned)__builtin_ctz(waiting))->factions;
        }
    }
    return __builtin_popcount(factions) < abilities ? __builtin_popcount(factions) : abilities;
}

/* True if the gate is met only on the widest reading, which no real game bears out: one that counts
 * an ally ability that is unused, or either faction of a line that names two. */
bool sr_is_in_doubt(const sr_state *state, const sr_effect *gate) {
    unsigned factions = 0;
    for (unsigned i = 0; i < state->now.used_ally_count; i++) {
        unsigned code = state->now.used_allies[i];
        unsigned own =
            sr_cards[code / SR_ABILITY_LIMIT].abilities[code % SR_ABILITY_LIMIT].factions;
        factions |= own & (own - 1) ? 0 : own;
    }
    return gate->count == SR_ALLY_FACTIONS_USED && __builtin_popcount(factions) < gate->n;
}

SR_APART int sr_tally(const sr_state *state, unsigned side, const sr_effect *effect,
                      unsigned factions) {
    const sr_side *own = &state->sides[side];
    const sr_turn *now = &state->now;
    factions = effect->factions ? effect->factions : factions;
    switch (effect->count) {
    case SR_ONE:
    case SR_MOVED_PLUS_ONE:
        return 1;
    case SR_FACTION_PLAYED:
        return sr_most_among(now->played, factions);
    case SR_FACTION_IN_PLAY:
        return sr_count_in_play(own, factions);
    case SR_BASES:
        return count_in_play(own, SR_BASE, 0);
    case SR_THEIR_BASES:
        return count_in_play(&state->sides[!side], SR_BASE, 0);
    case SR_OUTPOSTS:
        return count_outposts(own);
    case SR_BASES_PLAYED:
        return now->bases_played;
    case SR_SHIPS_PLAYED:
        return count_ships_played(now, 0);
    case SR_THINNED:
        return now->thinned;
    case SR_SCRAPPED:
        return now->scrapped;
    case SR_TRADE_GAINED:
        return now->trade_gained;
    case SR_COMBAT_GAINED:
        return now->combat_gained;
    case SR_AUTHORITY_GAINED:
        return now->authority_gained;
    case SR_ALLY_FACTIONS_USED:
        return ally_factions_used(state);
    case SR_SHIPS_WITH_BASE:
        return count_in_play(own, SR_BASE, factions) ? count_ships_played(now, factions) : 0;
    case SR_BASES_OF_ONE_FACTION:
        return most_of_one_faction(own, SR_BASE);
    case SR_CARDS_OF_ONE_FACTION:
        return most_of_one_faction(own, SR_SHIP | SR_BASE);
    case SR_BASE_FACTIONS:
        return base_factions(own);
    case SR_SHIP_FACTIONS:
        return different_factions(now->ships_by_factions);
    default:
        return 0;
    }
}

SR_APART int sr_task_tally(const sr_state *state, const sr_task *task, const sr_effect *effect) {
    switch (effect->count) {
    case SR_MOVED:
        return task->moved;
    case SR_MOVED_PLUS_ONE:
        return task->moved + 1;
    case SR_UNMOVED:
        return task->left;
    case SR_MOVED_COST:
        return task->moved && !sr_is_hidden(task->picked) ? sr_cards[task->picked].cost : 0;
    default:
        return sr_tally(state, task->side, effect, task->factions);
    }
}

int sr_task_amount(sr_game game, const sr_task *task, const sr_effect *effect) {
    if (effect->count == SR_ONE) {
        return effect->n;
    }
    return effect->n * sr_task_tally(game.state, task, effect);
}
