#include "mutants.h"

#include <stdio.h>

#include "cards/names.h"
#include "replay/replay.h"

typedef struct {
    sr_buf *mutants;
    sr_card card;
    char place[48];
    bool needs_deal;
} lister;

static void add(lister *l, const char *field, void *place, unsigned value) {
    mutant *m = SR_APPEND(l->mutants, mutant);
    uint8_t *byte = place;
    *m = (mutant){l->card, byte, (uint8_t)(*byte ^ value), l->needs_deal, l->mutants->length, ""};
    snprintf(m->name, sizeof m->name, "%s:%s %s %u", sr_cards[l->card].name, l->place, field,
             value);
}

/* A number that is not in use is 0, and stays so. */
static void add_number(lister *l, const char *field, uint8_t *number) {
    if (*number) {
        add(l, field, number, *number == SR_ANY_NUMBER ? 1U : *number + 1U);
    }
}

static void add_flags(lister *l, const char *field, uint8_t *flags, unsigned left) {
    for (; left; left &= left - 1) {
        add(l, field, flags, *flags ^ (left & (0 - left)));
    }
}

static void list_effect(lister *l, sr_effect *effect) {
    add_number(l, "n", &effect->n);
    add_number(l, "max_cost", &effect->max_cost);
    add_flags(l, "factions", &effect->factions, effect->factions);
    add_flags(l, "types", &effect->types, effect->types);
    if (effect->from & (effect->from - 1)) {
        uint8_t *bytes = (uint8_t *)&effect->from;
        add_flags(l, "from", bytes, bytes[0]);
        add_flags(l, "from high", bytes + 1, bytes[1]);
    }
    if (effect->count) {
        add(l, "count", &effect->count, SR_ONE);
    }
    if (effect->to) {
        add(l, "to", &effect->to, effect->to == SR_ZONE_HAND ? SR_ZONE_DECK : SR_ZONE_HAND);
    }
    if (effect->op >= SR_OP_FIRST_PICK || effect->op == SR_OP_NEXT) {
        add(l, "may", &effect->may, !effect->may);
    }
    if (effect->disputed) {
        add(l, "disputed", &effect->disputed, false);
    }
}

static void list_changes(lister *l, sr_changes *changes) {
    add_number(l, "authority", (uint8_t *)&changes->authority);
    for (int i = 0; i < 2; i++) {
        add_number(l, "removed", (uint8_t *)&changes->removed[i]);
        add_number(l, "added", (uint8_t *)&changes->added[i]);
    }
    add_number(l, "draft_cost", &changes->draft_cost);
    add_number(l, "more_in_row", &changes->more_in_row);
    add_number(l, "turn_draws", &changes->turn_draws);
    l->needs_deal = false;
    add_flags(l, "cheaper", &changes->cheaper, changes->cheaper);
    add_flags(l, "sent", &changes->sent, changes->sent);
    if (changes->sent_to) {
        add(l, "sent_to", &changes->sent_to, SR_ZONE_HAND);
    }
    add_flags(l, "switches", &changes->switches, changes->switches);
}

static void list_card(lister *l, sr_card_def *def) {
    add_number(l, "cost", &def->cost);
    add_number(l, "defense", &def->defense);
    add_flags(l, "factions", &def->factions, def->factions);
    /* Whether a card is confirmed or disputed is no rule of play. */
    unsigned traits = def->traits & ~(unsigned)(SR_UNCONFIRMED | SR_DISPUTED_OUTPOST);
    uint8_t *bytes = (uint8_t *)&def->traits;
    add_flags(l, "traits", bytes, (traits & UINT8_MAX) | (def->type == SR_BASE ? SR_OUTPOST : 0));
    l->needs_deal = true;
    add_flags(l, "traits high", bytes + 1, traits >> 8);
    if (def->changes) {
        list_changes(l, (sr_changes *)def->changes);
    }
    add_number(l, "copies", &def->copies);
    for (size_t i = 0; i < sr_start_count; i++) {
        if ((sr_starts[i].commander ? sr_starts[i].commander : sr_starts[i].deck[0]) == l->card) {
            add_number(l, "authority", (uint8_t *)&sr_starts[i].authority);
            add_number(l, "hand_size", (uint8_t *)&sr_starts[i].hand_size);
            add_number(l, "first_hand", (uint8_t *)&sr_starts[i].first_hand);
        }
    }
    l->needs_deal = false;
    for (sr_ability *ability = def->abilities;
         ability < def->abilities + SR_ABILITY_LIMIT && ability->effects; ability++) {
        snprintf(l->place, sizeof l->place, " %s", sr_slot_names[ability->slot]);
        add_flags(l, "factions", &ability->factions, ability->factions);
        for (int i = 0; ability->effects[i].op != SR_OP_END; i++) {
            snprintf(l->place, sizeof l->place, " %s effect %d", sr_slot_names[ability->slot],
                     i + 1);
            list_effect(l, (sr_effect *)&ability->effects[i]);
        }
    }
}

void list_mutants(sr_buf *mutants) {
    for (sr_card card = 1; card < sr_card_count; card++) {
        list_card(&(lister){.mutants = mutants, .card = card}, (sr_card_def *)&sr_cards[card]);
    }
}

bool is_as_expected(const sr_record *record) {
    const char *expected = sr_tag_value(record, "Expect");
    sr_judgement judgement;
    sr_replay(record, nullptr, &judgement);
    return strcmp(expected ? expected : "ok", sr_rule_name(judgement.fault.rule)) == 0;
}
