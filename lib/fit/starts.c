/* How a game from the app may have been set up. Its log names no commander, and no unused secret.
 */
#include "fit/fitter.h"

/* The start that has the Authority which the log first implies, as a bit; 0 if it implies none. */
static uint32_t start_by_authority(const sr_record *record, unsigned side) {
    const sr_setup *setup = &record->setup;
    int more = setup->exempt == side + 1 ? 0 : sr_cards[setup->variant].changes->authority;
    for (size_t i = 0; i < record->entry_count; i++) {
        const sr_entry *entry = &record->entries[i];
        if (sr_is_total(entry) && entry->which == SR_AUTHORITY && entry->seat == side + 1) {
            for (size_t start = 1; start < sr_start_count; start++) {
                if (sr_starts[start].authority + more == (int64_t)entry->total - entry->amount) {
                    return 1U << start;
                }
            }
            return 1;
        }
    }
    return 0;
}

bool sr_names_a_command_card(const sr_record *record) {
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

/* One turn may show neither Authority nor a card that only a command deck has. */
static bool is_first_turn_alone(const sr_script *script) {
    size_t i = 1;
    while (i < script->count && script->windows[i].header->verb != SR_APP_ENDS_TURN) {
        i++;
    }
    return i + 1 >= script->count;
}

static size_t add_pairs(sr_card pairs[SR_SETUP_LIMIT][2], uint32_t firsts, uint32_t seconds) {
    size_t count = 0;
    for (; firsts; firsts &= firsts - 1) {
        for (uint32_t left = seconds; left; left &= left - 1, count++) {
            pairs[count][0] = sr_starts[__builtin_ctz(firsts)].commander;
            pairs[count][1] = sr_starts[__builtin_ctz(left)].commander;
        }
    }
    return count;
}

/* Both have a commander or neither. Where the evidence conflicts both are tried, so that the fault
 * is found on the line that is wrong. */
size_t sr_list_commanders(const sr_script *script, sr_card pairs[SR_SETUP_LIMIT][2]) {
    const sr_setup *stated = &script->record->setup;
    memcpy(pairs[0], stated->commanders, sizeof pairs[0]);
    if (!script->from_app || stated->seeded || stated->position || stated->commanders[0] ||
        stated->commanders[1] || stated->lacks_commanders) {
        return 1;
    }
    uint32_t any = 0;
    for (size_t start = 1; start < sr_start_count; start++) {
        any |= !stated->sets || (stated->sets >> sr_cards[sr_starts[start].commander].set & 1)
                   ? 1U << start
                   : 0;
    }
    uint32_t first = start_by_authority(script->record, 0);
    uint32_t second = start_by_authority(script->record, 1);
    size_t count = first <= 1 || second <= 1 || !(first & any) || !(second & any);
    if (first > 1 || second > 1 ||
        (!(first && second) && (script->has_draft || sr_names_a_command_card(script->record) ||
                                is_first_turn_alone(script)))) {
        count += add_pairs(pairs + count, first > 1 ? first & any : any,
                           second > 1 ? second & any : any);
    }
    return count;
}

sr_setup sr_open_setup(const sr_script *script, const sr_card commanders[2]) {
    const sr_record *record = script->record;
    sr_setup setup = record->setup;
    memcpy(setup.commanders, commanders, sizeof setup.commanders);
    setup.draft_turns = script->has_draft ? 2 : 0;
    setup.unshown = script->from_app && !setup.sets && !setup.seeded ? SR_GAMBIT | SR_MISSION : 0;
    const sr_window *last = &script->windows[script->count - 1];
    if (last->header && last->header->verb == SR_APP_CHOSE) {
        setup.unshown &= (uint8_t)~SR_GAMBIT; /* the log may break off before it names one */
    }
    for (size_t i = 0; setup.unshown && i < record->entry_count; i++) {
        sr_card card = record->entries[i].card;
        setup.unshown &= (uint8_t)~(sr_is_hidden(card) ? 0 : sr_cards[card].type);
    }
    return setup;
}
