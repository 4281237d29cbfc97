/* What a log shows when it is read straight through: its sums, who acts, and its sets. */
#include "fit/script.h"

/* In the app every card is picked on its player's own turn. */
static bool names_player_on_turn(const sr_entry *entry) {
    return entry->seat && ((entry->verb == SR_APP_PICKS && entry->which != SR_PICK_NOTHING) ||
                           entry->verb == SR_SAID_AVAILABLE);
}

void sr_check_ledger(sr_script *script, const sr_totals start[2]) {
    sr_totals totals[2] = {start[0], start[1]};
    unsigned on_turn =
        script->record->setup.position ? 2 - script->record->setup.position->turn % 2U : 1;
    script->misread = (sr_misfit){};
    for (size_t i = 0; script->from_app && !script->misread.rule && i < script->record->entry_count;
         i++) {
        const sr_entry *entry = &script->record->entries[i];
        int64_t *own = totals[entry->seat == 2].of;
        if (entry->verb == SR_SAID_TURN) {
            own[SR_TRADE] = own[SR_COMBAT] = own[SR_DISCARDS] = 0;
            on_turn = entry->seat;
        } else if (sr_is_total(entry) && (own[entry->which] += entry->amount) != entry->total) {
            script->misread = (sr_misfit){
                .rule = SR_RULE_WRONG_TOTAL, .entry = entry, .actual = (int32_t)own[entry->which]};
        } else if (names_player_on_turn(entry) && entry->seat != on_turn) {
            script->misread = (sr_misfit){.rule = SR_RULE_OUT_OF_TURN, .entry = entry};
        }
    }
}

bool sr_shows_a_turn(const sr_record *record) {
    size_t i = 0;
    while (i < record->entry_count && record->entries[i].verb != SR_APP_ENDS_TURN &&
           record->entries[i].verb != SR_SAID_TURN) {
        i++;
    }
    return i < record->entry_count;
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
