#include "cards/facts.h"

sr_card_facts sr_facts[SR_CARD_LIMIT];
struct sr_contents sr_contents;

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

static sr_opening compile_opening(const sr_card_def *def, uint8_t index) {
    sr_opening opening = {.ability = index, .is_there = true};
    const sr_effect *effect = def->abilities[index].effects;
    for (; sr_is_plain_gain(effect); effect++) {
        opening.pools.trade += effect->op == SR_OP_TRADE ? effect->n : 0;
        opening.pools.combat += effect->op == SR_OP_COMBAT ? effect->n : 0;
        opening.authority =
            (uint8_t)(opening.authority + (effect->op == SR_OP_AUTHORITY ? effect->n : 0));
    }
    if (effect->op == SR_OP_DRAW && effect->count == SR_ONE) {
        opening.draws = effect++->n;
    }
    opening.rest =
        effect->op == SR_OP_END ? 0 : (uint8_t)(effect - def->abilities[index].effects + 1);
    opening.goes_on = opening.draws || opening.rest;
    return opening;
}

static void compile_ability(sr_card_facts *facts, const sr_card_def *def, uint8_t index) {
    const sr_ability *ability = &def->abilities[index];
    uint16_t slot = (uint16_t)(1U << ability->slot);
    bool has_gate = ability->effects->op == SR_OP_NEEDS || ability->effects->op == SR_OP_PAY;
    facts->openings[index] = compile_opening(def, index);
    facts->places |= facts->slots & slot ? 0 : (uint32_t)index << 2 * ability->slot;
    facts->slots |= slot;
    facts->guarded |= has_gate || ability->slot >= SR_SLOT_SPLINTER ? slot : 0;
    facts->automatic |= ability->slot <= SR_SLOT_SPLINTER && !sr_needs_decision(ability) ? slot : 0;
    facts->counting |= ability->effects->count != SR_ONE ? slot : 0;
    facts->triggers |= (uint16_t)(ability->trigger ? 1U << ability->trigger : 0);
    facts->ally_factions |= ability->slot == SR_SLOT_ALLY ? ability->factions : 0;
    facts->double_ally_factions |= ability->slot == SR_SLOT_DOUBLE_ALLY ? ability->factions : 0;
    bool is_line = ability->slot >= SR_SLOT_BLOB_ALLY && ability->slot <= SR_SLOT_EMPIRE_ALLY;
    facts->line_factions |= is_line ? ability->factions : 0;
    if (def->type == SR_SHIP && ability->slot == SR_SLOT_PRIMARY) {
        facts->on_play = facts->openings[index];
    }
}

static bool is_quiet(sr_card card) {
    const sr_ability *primary = sr_card_ability(card, SR_SLOT_PRIMARY);
    if (primary && sr_cards[card].type == SR_BASE && sr_needs_decision(primary)) {
        return true;
    }
    for (const sr_effect *effect = primary ? primary->effects : nullptr; effect && effect->op;
         effect++) {
        if (effect->op >= SR_OP_TRADE && effect->op <= SR_OP_AUTHORITY) {
            return false;
        }
        if (effect->op == SR_OP_OPTION || effect->op == SR_OP_NEEDS) {
            return sr_cards[card].type == SR_BASE;
        }
    }
    return true;
}

/* A ship's primary ability and a mission's reward come once, as the card arrives. */
void sr_compile_card(sr_card card) {
    const sr_card_def *def = &sr_cards[card];
    sr_card_facts *facts = &sr_facts[card];
    uint16_t used = def->type & (SR_SHIP | SR_MISSION) ? 1U << SR_SLOT_PRIMARY : 0;
    uint8_t ally_of = def->traits & SR_ALLY_OF_ALL ? SR_ALL_FACTIONS : 0;
    *facts = (sr_card_facts){.fresh = {card, card, used, 0, def->factions},
                             .played = sr_one_of_each(def->factions),
                             .allies = sr_one_of_each(def->factions | ally_of),
                             .ally_of = ally_of,
                             .traits = (uint8_t)def->traits,
                             .is_ship = def->type == SR_SHIP,
                             .is_base = def->type == SR_BASE,
                             .stays = def->type != SR_SHIP};
    for (uint8_t i = 0; i < SR_ABILITY_LIMIT && def->abilities[i].effects; i++) {
        compile_ability(facts, def, i);
    }
    facts->is_quiet = is_quiet(card);
}

void sr_compile_contents(void) {
    sr_run *run = nullptr;
    sr_contents.run_count = 0;
    for (sr_card card = 1; card < sr_card_count; card++) {
        const sr_card_def *def = &sr_cards[card];
        sr_contents.copies[card] = def->copies;
        if (def->copies == 0) {
            continue;
        }
        sr_run own = {card, card + 1, def->set,
                      def->type & SR_TRADE_DECK_TYPES ? SR_TRADE_DECK_TYPES : (uint8_t)def->type,
                      def->traits & SR_PRINT_ONLY};
        if (!run || run->set != own.set || run->types != own.types ||
            run->is_print_only != own.is_print_only) {
            run = &sr_contents.runs[sr_contents.run_count++];
            *run = own;
        }
        run->end = own.end;
    }
}

[[gnu::constructor(101)]] static void compile(void) {
    for (sr_card card = 1; card < sr_card_count; card++) {
        sr_compile_card(card);
    }
    sr_compile_contents();
}
