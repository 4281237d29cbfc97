#include "bots/worth.h"

#include <pthread.h>

sr_worth sr_worths[SR_CARD_LIMIT];

static int unit_worth(const sr_effect *effect, bool late) {
    static const int8_t units[SR_OP_COUNT][2] = {
        [SR_OP_TRADE] = {13, 5},     [SR_OP_COMBAT] = {12, 13},
        [SR_OP_AUTHORITY] = {4, 6},  [SR_OP_DRAW] = {24, 26},
        [SR_OP_PAY] = {-13, -5},     [SR_OP_OPPONENT_DISCARDS] = {12, 12},
        [SR_OP_ALLY] = {8, 8},       [SR_OP_LOSE_AUTHORITY] = {-6, -8},
        [SR_OP_SCRAP] = {24, 4},     [SR_OP_EXPLORERS] = {8, 0},
        [SR_OP_DISCARD] = {-10, -8}, [SR_OP_DESTROY] = {20, 30},
        [SR_OP_RETURN] = {10, 15},   [SR_OP_ACQUIRE] = {50, 30},
        [SR_OP_PUT] = {10, 12},      [SR_OP_COPY] = {45, 50},
        [SR_OP_COPY_ALLY] = {20, 20}};
    if (effect->from == SR_IN(ROW) || effect->from == SR_IN(LOOK)) {
        return 1;
    }
    return effect->op == SR_OP_DESTROY && effect->from == SR_IN(PLAY) ? -40
                                                                      : units[effect->op][late];
}

static int amount_of(const sr_effect *effect, const sr_state *state) {
    if (effect->count == SR_ONE) {
        return effect->n == SR_ANY_NUMBER ? 1 : effect->n;
    }
    if (!state || effect->count <= SR_MOVED_COST) {
        return effect->n * 2;
    }
    return effect->n * sr_tally(state, state->active, effect, sr_question(state)->factions);
}

SR_APART int sr_effects_worth(const sr_effect *effects, bool late, const sr_state *state) {
    int sum = 0;
    for (; effects->op != SR_OP_END && effects->op != SR_OP_JOIN && effects->op != SR_OP_OPTION;
         effects++) {
        if (effects->op == SR_OP_IF) {
            return sum + sr_effects_worth(effects + 1, late, state) / 2;
        }
        sum += unit_worth(effects, late) * amount_of(effects, state);
    }
    return sum;
}

static int ability_worth(const sr_ability *ability, bool late) {
    int best_option = 0;
    for (const sr_effect *effect = ability->effects; effect->op != SR_OP_END; effect++) {
        int worth = effect->op == SR_OP_OPTION ? sr_effects_worth(effect + 1, late, nullptr) : 0;
        best_option = worth > best_option ? worth : best_option;
    }
    return sr_effects_worth(ability->effects, late, nullptr) + best_option;
}

/* Half of it goes by the printed cost, which knows what the sums above miss. */
static int16_t card_worth(const sr_card_def *def, bool late) {
    int sum = def->defense * (def->traits & SR_OUTPOST ? 4 : 2);
    for (int i = 0; i < SR_ABILITY_LIMIT && def->abilities[i].effects; i++) {
        unsigned slot = def->abilities[i].slot;
        int share = slot == SR_SLOT_PRIMARY ? 10 : slot == SR_SLOT_SCRAP ? 2 : 4;
        sum += ability_worth(&def->abilities[i], late) * share / 10;
    }
    return (int16_t)(sum / 2 + def->cost * 7);
}

/* Cards that pick come before the plain ones that they would pick, and a copier after the rest. */
static uint8_t play_order(const sr_card_def *def) {
    const sr_ability *first = &def->abilities[0];
    if (!first->effects || def->type != SR_SHIP) {
        return SR_AFTER_ABILITIES + 3;
    }
    if (!def->factions && first->effects[1].op == SR_OP_END && def->cost <= 2) {
        return def->cost ? 3 : first->effects->op == SR_OP_TRADE ? 2 : 1;
    }
    return SR_AFTER_ABILITIES + (first->effects->op == SR_OP_COPY ? 0
                                 : sr_needs_decision(first)       ? 1
                                                                  : 2);
}

/* A card that must be scrapped, or a base that must be destroyed, may be one that is wanted. */
static bool costs_a_card(const sr_ability *ability) {
    bool costs = ability->slot == SR_SLOT_SCRAP;
    for (const sr_effect *effect = ability->effects; effect->op != SR_OP_END; effect++) {
        if (effect->op == SR_OP_OPTION) {
            break;
        }
        costs |= (effect->op == SR_OP_SCRAP || effect->op == SR_OP_DESTROY) && !effect->may &&
                 effect->from != SR_IN(ROW);
    }
    return costs;
}

static void weigh_ability(sr_worth *worth, const sr_card_def *def, const sr_ability *ability) {
    bool is_used_at_once =
        ability->slot <= SR_SLOT_SPLINTER && !(def->type & (SR_TECH | SR_VARIANT));
    if (ability->slot == SR_SLOT_SCRAP) {
        /* Only where the scrap ability is all that the card is for. */
        is_used_at_once = def->type & (SR_HERO | SR_GAMBIT) && ability->effects->op != SR_OP_BUY &&
                          !def->abilities[1].trigger;
        worth->scrap_combat = ability->effects->op == SR_OP_COMBAT ? ability->effects->n : 0;
    }
    if (is_used_at_once) {
        worth->slots |= (uint16_t)(1U << ability->slot);
        worth->harmless |= (uint16_t)(!costs_a_card(ability) << ability->slot);
    }
}

static void weigh(void) {
    for (sr_card card = 1; card < sr_card_count; card++) {
        const sr_card_def *def = &sr_cards[card];
        sr_worths[card] = (sr_worth){.early = card_worth(def, false),
                                     .late = card_worth(def, true),
                                     .order = play_order(def)};
        for (int i = 0; i < SR_ABILITY_LIMIT && def->abilities[i].effects; i++) {
            weigh_ability(&sr_worths[card], def, &def->abilities[i]);
        }
    }
}

void sr_weigh_cards(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, weigh);
}
