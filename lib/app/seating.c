#include "app/seating.h"

#include "app/bounds.h"
#include "text/escape.h"

void sr_find_players(const sr_paste *paste, size_t start, size_t end, sr_span names[2]) {
    names[0] = names[1] = (sr_span){};
    for (size_t i = start; i < end && !names[1].data; i++) {
        sr_turn_mark mark = sr_turn_mark_of(paste->lines[i].text);
        if (mark.tick && mark.name.length > 0 && !sr_same_span(mark.name, names[0])) {
            names[names[0].data != nullptr] = mark.name;
        }
    }
}

static bool is_turn_mark(const sr_entry *entry) {
    return entry->verb == SR_APP_ENDS_TURN || entry->verb == SR_SAID_TURN;
}

static bool states_seat(const sr_entry *entry) {
    return entry->has_total && entry->verb != SR_SAID_CHANGE;
}

/* The first three turn marks vote, so that one wrong name is blamed on its own line. Without any,
 * the first line that tells who is on turn decides. */
static bool first_name_moves_second(const sr_entry *entries, size_t count) {
    int votes = 0;
    for (size_t i = 0, weight = 4; i < count && weight > 1; i++) {
        if (is_turn_mark(&entries[i])) {
            votes += (entries[i].seat != (entries[i].amount % 2 ? 1 : 2) ? 1 : -1) * (int)weight--;
        }
    }
    for (const sr_entry *entry = entries; !votes && entry < entries + count; entry++) {
        if (states_seat(entry)) {
            return entry->seat - 1 != entry->total;
        }
        if (entry->verb == SR_SAID_CHANGE && entry->which == SR_DISCARDS) {
            return entry->seat == 1;
        }
        if (entry->seat && (entry->verb == SR_SAID_CHANGE ? entry->which <= SR_COMBAT
                                                          : entry->verb == SR_SAID_AVAILABLE ||
                                                                entry->verb == SR_APP_PICKS)) {
            return entry->seat == 2;
        }
    }
    return votes > 0;
}

/* A flaw of an earlier line than the record's own takes its place. */
static void cut_before(sr_record *record, size_t index) {
    record->entry_count = index;
    record->flaw.rule = SR_OK;
}

static void check_seats(sr_record *record, sr_entry *entries, bool has_one_name) {
    bool has_passed_turn = false;
    for (size_t i = 0; i < record->entry_count; i++) {
        sr_entry *entry = &entries[i];
        if (states_seat(entry) && entry->total != entry->seat - 1) {
            cut_before(record, i);
            sr_set_flaw(
                record, SR_RULE_UNKNOWN, entry->line,
                "the line gives seat %d to the player who moves %s, whose seat the app numbers %d",
                (int)entry->total, entry->seat == 1 ? "first" : "second", entry->seat - 1);
        } else if (states_seat(entry)) {
            entry->has_total = false;
            entry->total = 0;
        } else if (entry->verb == SR_SAID_TURN && has_passed_turn && has_one_name) {
            cut_before(record, 0);
            sr_set_flaw(record, SR_RULE_UNKNOWN, entry->line,
                        "both players have the same name, so their lines cannot be told apart");
        }
        has_passed_turn |= is_turn_mark(entry);
    }
}

void sr_seat_players(sr_record *record, sr_entry *entries, const sr_span names[2],
                     char texts[2][SR_NAME_LIMIT + 1]) {
    bool swapped = first_name_moves_second(entries, record->entry_count);
    for (size_t i = 0; swapped && i < record->entry_count; i++) {
        entries[i].seat = entries[i].seat ? 3 - entries[i].seat : 0;
    }
    check_seats(record, entries, !names[1].data);
    for (unsigned side = 0; side < 2; side++) {
        sr_span name = names[side ^ swapped];
        if (name.length > SR_NAME_LIMIT) {
            cut_before(record, 0);
            sr_set_flaw(record, SR_RULE_LIMIT, 0,
                        "a player's name is longer than the limit of %d bytes", SR_NAME_LIMIT);
        } else if (name.data && sr_valid_length(name) == name.length) {
            memcpy(texts[side], name.data, name.length);
            texts[side][name.length] = '\0';
            record->players[side] = texts[side];
        }
    }
}
