/* Cards in play: arriving, leaving, their factions, and what they do by just being there. */
#include "rules/game.h"

/* The caller has seen to it that there is room. */
void sr_put_in_play(sr_state *state, sr_side *own, const sr_card_facts *facts) {
    own->play[own->play_count++] = facts->fresh;
    own->allies += facts->allies;
    own->triggers |= facts->triggers;
    state->now.traits |= facts->traits;
}

/* In any other way than from the hand. */
SR_APART sr_in_play *sr_enter_play(sr_game game, unsigned side, sr_card card) {
    sr_side *own = &game.state->sides[side];
    if (own->play_count == SR_PLAY_LIMIT) {
        game.state->overflowed = SR_TOO_MANY_IN_PLAY;
        own->play_count--;
    }
    sr_put_in_play(game.state, own, &sr_facts[card]);
    if (sr_facts[card].triggers & 1U << SR_ON_ROW) {
        sr_widen_row(game.state);
    }
    return &own->play[own->play_count - 1];
}

/* An ally ability that has triggered stays available when its partner leaves. */
static SR_APART void keep_allies_triggered(sr_state *state) {
    sr_side *own = sr_active(state);
    for (unsigned i = 0; i < own->play_count; i++) {
        own->play[i].triggered |= (uint8_t)sr_ally_slots_met(state, &own->play[i]);
    }
}

sr_card sr_leave_play(sr_game game, unsigned side, unsigned index) {
    sr_state *state = game.state;
    sr_side *own = &state->sides[side];
    sr_in_play card = own->play[index];
    if (side == state->active && sr_as_ally(&card)) {
        keep_allies_triggered(state);
    }
    own->allies -= sr_as_ally(&card);
    if (sr_facts[card.card].is_ship && state->now.gone_count < SR_GONE_LIMIT) {
        state->now.gone_ships[state->now.gone_count++] = card.card;
    }
    own->play_count--;
    for (unsigned i = index; i < own->play_count; i++) {
        own->play[i] = own->play[i + 1];
    }
    return card.card;
}

/* Of several copies, the one with the most abilities used, which its owner would miss least;
 * then the newest. -1 if there is none. */
int sr_find_in_play(const sr_side *side, sr_card card) {
    int found = -1;
    for (int i = 0; i < side->play_count; i++) {
        if (side->play[i].card == card &&
            (found < 0 || side->play[i].used >= side->play[found].used)) {
            found = i;
        }
    }
    return found;
}

/* Gives one of the active player's cards more factions, and the abilities of `as`. */
void sr_become(sr_state *state, sr_in_play *card, sr_card as, unsigned factions) {
    sr_side *own = sr_active(state);
    own->allies -= sr_as_ally(card);
    if (sr_facts[card->card].is_ship) {
        state->now.ships_by_factions[card->factions]--;
        state->now.ships_by_factions[card->factions | factions]++;
    }
    card->triggered = card->as == as ? card->triggered : 0;
    card->as = as;
    state->now.traits |= sr_facts[as].traits;
    card->factions |= (uint8_t)factions;
    own->allies += sr_as_ally(card);
    own->triggers |= sr_facts[as].triggers;
}

/* The sum of the side's standing effects of one kind. `source` gets a card that has one. */
int sr_passive(const sr_state *state, unsigned side, enum sr_trigger trigger, sr_card *source) {
    const sr_side *own = &state->sides[side];
    if (!(own->triggers & (1U << trigger))) {
        return 0;
    }
    int sum = 0;
    for (unsigned i = 0; i < own->play_count; i++) {
        bool may_have_it = sr_facts[own->play[i].as].triggers & (1U << trigger);
        const sr_ability *ability =
            may_have_it ? sr_card_ability(own->play[i].as, SR_SLOT_WHENEVER) : nullptr;
        if (ability && ability->trigger == trigger) {
            sum += ability->effects->n;
            *source = own->play[i].card;
        }
    }
    return sum;
}

int sr_defense(const sr_state *state, unsigned side, sr_card base) {
    sr_card source;
    return sr_cards[base].defense + sr_passive(state, side, SR_ON_DEFENSE, &source) -
           sr_passive(state, !side, SR_ON_DEFENSE, &source);
}

sr_card sr_outpost(const sr_state *state, unsigned side) {
    const sr_side *own = &state->sides[side];
    for (unsigned i = 0; i < own->play_count; i++) {
        if (sr_cards[own->play[i].as].traits & SR_OUTPOST) {
            return own->play[i].card;
        }
    }
    return SR_NO_CARD;
}

/* True if an outpost keeps the opponent from attacking or targeting that base of the side's. */
bool sr_is_shielded(const sr_state *state, unsigned side, sr_card base) {
    return !(sr_cards[base].traits & SR_OUTPOST) && sr_outpost(state, side) != SR_NO_CARD;
}
