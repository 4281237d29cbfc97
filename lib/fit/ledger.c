/* What an app log shows when it is read straight through: its sums, starts and sets. */
#include "fit/script.h"

static bool is_total(const sr_entry *entry) {
    return entry->verb == SR_SAID_CHANGE && entry->has_total && entry->seat;
}

void sr_check_totals(sr_script *script, const sr_state *start) {
    int64_t totals[2][SR_RESOURCE_COUNT] = {{[SR_AUTHORITY] = start->sides[0].authority},
                                            {[SR_AUTHORITY] = start->sides[1].authority}};
    script->bad_total = NULL;
    for (size_t i = 0; script->from_app && i < script->record->entry_count; i++) {
        const sr_entry *entry = &script->record->entries[i];
        int64_t *own = totals[entry->seat == 2];
        if (entry->verb == SR_SAID_TURN) {
            own[SR_TRADE] = own[SR_COMBAT] = own[SR_DISCARDS] = 0;
        } else if (is_total(entry) && (own[entry->which] += entry->amount) != entry->total) {
            script->bad_total = entry;
            script->right_total = (int32_t)own[entry->which];
            return;
        }
    }
}

/* The start that has the Authority which the log first implies, as a bit; 0 if it implies none. */
static uint32_t start_by_authority(const sr_record *record, unsigned side) {
    for (size_t i = 0; i < record->entry_count; i++) {
        const sr_entry *entry = &record->entries[i];
        if (is_total(entry) && entry->which == SR_AUTHORITY && entry->seat == side + 1) {
            for (size_t start = 1; start < sr_start_count; start++) {
                if (sr_starts[start].authority == (int64_t)entry->total - entry->amount) {
                    return 1U << start;
                }
            }
            return 1;
        }
    }
    return 0;
}

static bool names_a_command_card(const sr_record *record) {
    sr_set_mask decks = 0;
    for (size_t start = 1; start < sr_start_count; start++) {
        decks |= (sr_set_mask)1 << sr_cards[sr_starts[start].commander].set;
    }
    for (size_t i = 0; i < record->entry_count; i++) {
        sr_card card = record->entries[i].card;
        if (!sr_is_hidden(card) && !sr_cards[card].copies && (decks >> sr_cards[card].set & 1)) {
            return true;
        }
    }
    return false;
}

/* The starts that the side may have had, as bits by index in sr_starts. The app names none. */
uint32_t sr_possible_starts(const sr_script *script, unsigned side) {
    const sr_record *record = script->record;
    uint32_t own = start_by_authority(record, side);
    uint32_t other = start_by_authority(record, !side);
    if (own) {
        return own;
    }
    bool commanded = other ? other > 1 : script->has_draft || names_a_command_card(record);
    return commanded ? (1U << sr_start_count) - 1 : 1;
}

sr_set_mask sr_sets_named(const sr_record *record) {
    sr_set_mask sets = 0;
    for (size_t i = 0; i < record->entry_count; i++) {
        sr_card card = record->entries[i].card;
        if (!sr_is_hidden(card) && sr_cards[card].copies > 0) {
            sets |= (sr_set_mask)1 << sr_cards[card].set;
        }
    }
    return sets;
}
