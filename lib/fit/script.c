#include "fit/script.h"

static bool is_price(const sr_entry *entry) {
    return entry->verb == SR_SAID_CHANGE && entry->which == SR_TRADE && entry->amount < 0 &&
           entry->card == SR_NO_CARD;
}

/* "Acquired" with no price below it may be part of another action. */
static bool has_price(const sr_entry *entry, const sr_entry *end) {
    for (const sr_entry *next = entry + 1; next < end && next - entry < SR_WINDOW_LIMIT; next++) {
        if (is_price(next)) {
            return true;
        }
        if (sr_is_decision(next)) {
            break;
        }
    }
    return false;
}

static bool is_header(const sr_entry *entry, const sr_entry *end) {
    if (entry->verb == SR_APP_ACQUIRED) {
        return has_price(entry, end);
    }
    return sr_is_decision(entry);
}

static bool is_check(const sr_entry *entry) {
    return sr_is_checkpoint(entry) || entry->verb == SR_SAID_WON || entry->verb == SR_SAID_AWARDED;
}

/* The other lines are remarks of the app's, which state no change. */
static bool is_due(const sr_entry *entry) {
    switch (entry->verb) {
    case SR_SAID_CHANGE:
    case SR_SAID_DREW:
        return entry->amount != 0;
    case SR_APP_PICKS:
        return entry->card != SR_NO_CARD;
    case SR_SAID_FACTION:
    case SR_SAID_ON_TABLE:
    case SR_APP_RESOLVING:
    case SR_APP_TERM:
        return false;
    default:
        return !is_check(entry);
    }
}

static void add_line(sr_script *script, sr_window *window, const sr_entry *entry) {
    bool drafting = !window->header && entry->verb == SR_SAID_TURN && script->has_draft;
    script->has_draft |=
        !window->header && entry->verb == SR_APP_RESOLVING && entry->which == SR_PROMPT_COMMANDER;
    window->due.words[window->count / 64] |= (uint64_t)(is_due(entry) && !drafting)
                                             << window->count % 64;
    window->has_turn |= entry->verb == SR_SAID_TURN;
    window->has_checks |= is_check(entry);
    window->has_remarks |= !is_due(entry) && !is_check(entry);
    window->has_events |= entry->verb == SR_SAID_REVEALED && sr_cards[entry->card].type == SR_EVENT;
    window->has_gambits |= !sr_is_hidden(entry->card) && sr_cards[entry->card].type == SR_GAMBIT;
    window->count++;
}

static bool has_line(const sr_window *window, unsigned verb) {
    for (unsigned i = 0; window->has_checks && i < window->count; i++) {
        if (window->lines[i].verb == verb) {
            return true;
        }
    }
    return false;
}

static enum sr_fullness fullness_of(const sr_script *script, const sr_window *window) {
    bool is_last = window + 1 == script->windows + script->count;
    if (!script->from_app) {
        return SR_PARTIAL;
    }
    if (has_line(window, SR_SAID_AWARDED) || (!is_last && window[1].header->verb == SR_CONCEDE)) {
        return SR_INTERRUPTED;
    }
    return is_last && !has_line(window, SR_SAID_WON) ? SR_PARTIAL : SR_COMPLETE;
}

void sr_lay_out(sr_script *script, const sr_record *record) {
    *script = (sr_script){.record = record, .from_app = sr_is_from_app(record)};
    sr_buf windows = {};
    sr_buf_reserve(&windows, record->entry_count / 2 * sizeof(sr_window));
    sr_window *window = SR_APPEND(&windows, sr_window);
    *window = (sr_window){.lines = record->entries};
    for (size_t i = 0; i < record->entry_count && !script->too_long; i++) {
        const sr_entry *entry = &record->entries[i];
        if (is_header(entry, record->entries + record->entry_count)) {
            window = SR_APPEND(&windows, sr_window);
            *window = (sr_window){.header = entry, .lines = entry + 1};
        } else if (window->count == SR_WINDOW_LIMIT) {
            script->too_long = entry;
        } else {
            add_line(script, window, entry);
        }
    }
    script->windows = SR_ITEMS(windows, sr_window);
    script->count = SR_ITEM_COUNT(windows, sr_window);
    for (size_t i = 0; i < script->count; i++) {
        script->windows[i].fullness = (uint8_t)fullness_of(script, &script->windows[i]);
    }
}

void sr_enter_window(const sr_script *script, sr_cursor *cursor, uint32_t window) {
    cursor->window = window;
    cursor->open = window < script->count ? script->windows[window].due : (sr_line_set){{}};
    cursor->open_end = window < script->count ? script->windows[window].count : 0;
    cursor->matched = 0;
    cursor->drawn = 0;
    memset(cursor->askers, 0, sizeof cursor->askers);
    cursor->asker_count = 0;
    cursor->begun = cursor->choosing = false;
}

unsigned sr_turn_barrier(const sr_window *window, const sr_cursor *cursor) {
    unsigned line = window->has_turn ? sr_next_open(cursor, 0) : window->count;
    while (line < window->count && window->lines[line].verb != SR_SAID_TURN) {
        line = sr_next_open(cursor, line + 1);
    }
    return line < window->count ? line : window->count;
}
