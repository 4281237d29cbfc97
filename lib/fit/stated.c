/* What a log states of the state itself: checkpoints, totals, whose turn it is, and the result. */
#include "fit/script.h"

static bool differs(sr_misfit *misfit, sr_rule rule, const sr_entry *entry, int32_t actual) {
    *misfit = (sr_misfit){.rule = rule, .entry = entry, .actual = actual};
    return false;
}

/* Without a seed there is no whole state to hash, which the verdict owns up to. */
bool sr_check_checkpoint(const sr_state *state, const sr_entry *entry, bool turn_just_ended,
                         sr_misfit *misfit) {
    int32_t actual = entry->total;
    if (entry->verb == SR_CHECK_AUTHORITY) {
        actual = state->sides[entry->seat == 2].authority;
    } else if (entry->verb == SR_CHECK_TRADE) {
        actual = turn_just_ended ? state->last_trade : state->now.trade_gained;
    } else if (entry->verb == SR_CHECK_COMBAT) {
        actual = turn_just_ended ? state->last_combat : state->now.combat_gained;
    } else if (state->seeded) {
        actual = (int32_t)(sr_state_hash(state) & (entry->amount == 4 ? UINT16_MAX : UINT32_MAX));
    }
    return actual == entry->total || differs(misfit, SR_RULE_CHECKPOINT, entry, actual);
}

bool sr_check_header(const sr_state *state, const sr_entry *header, sr_misfit *misfit) {
    if (state->ending) {
        return true; /* the rules refuse whatever it is */
    }
    if (header->verb == SR_APP_ENDS_TURN &&
        (header->seat != state->active + 1 || header->amount != state->turn)) {
        return differs(misfit, SR_RULE_OUT_OF_TURN, header, state->turn);
    }
    if (header->verb != SR_APP_ATTACKED) {
        return true;
    }
    int32_t left = state->sides[!state->active].authority - header->amount;
    if (header->seat == state->active + 1) {
        return differs(misfit, SR_RULE_OUT_OF_TURN, header, state->turn);
    }
    return header->total == left || differs(misfit, SR_RULE_WRONG_TOTAL, header, left);
}

/* After a concession the app names the winner in both ways. */
static bool check_winner(sr_cursor *cursor, const sr_state *state, const sr_entry *entry,
                         sr_misfit *misfit) {
    if (entry->verb == SR_SAID_AWARDED && !state->ending && !cursor->awarded) {
        cursor->awarded = entry->seat;
    }
    uint8_t winner = state->ending ? state->winner : cursor->awarded;
    return (winner && winner == entry->seat) || differs(misfit, SR_RULE_WRONG_RESULT, entry, 0);
}

/* A typed total is the one that stands once its action is over. */
static bool check_typed_total(const sr_state *state, const sr_entry *entry, sr_misfit *misfit) {
    const sr_side *own = &state->sides[entry->seat ? entry->seat - 1 : state->active];
    const int32_t totals[] = {state->now.trade, state->now.combat, own->authority,
                              own->owed_discards};
    return entry->total == totals[entry->which] ||
           differs(misfit, SR_RULE_WRONG_TOTAL, entry, totals[entry->which]);
}

bool sr_check_window(const sr_script *script, sr_cursor *cursor, const sr_state *state,
                     sr_misfit *misfit) {
    const sr_window *window = &script->windows[cursor->window];
    bool ended = window->header &&
                 (window->header->verb == SR_END || window->header->verb == SR_APP_ENDS_TURN);
    if (script->misread.rule && script->misread.entry < window->lines + window->count) {
        *misfit = script->misread;
        return false;
    }
    bool holds = !window->has_remarks || !script->from_app ||
                 sr_check_remarks(script, cursor, state, misfit);
    for (unsigned i = 0; holds && (window->has_checks || !script->from_app) && i < window->count;
         i++) {
        const sr_entry *entry = &window->lines[i];
        if (sr_is_checkpoint(entry)) {
            holds = sr_check_checkpoint(state, entry, ended, misfit);
        } else if (entry->verb == SR_SAID_WON || entry->verb == SR_SAID_AWARDED) {
            holds = check_winner(cursor, state, entry, misfit);
        } else if (entry->has_total && !script->from_app) {
            holds = check_typed_total(state, entry, misfit);
        }
    }
    return holds;
}

/* An award comes from outside the game, so any unfinished game may claim one. */
bool sr_check_result(const sr_record *record, const sr_state *state, sr_misfit *misfit) {
    bool awarded = record->ending == SR_AWARDED && record->winner && !state->ending;
    return !record->has_result || awarded ||
           (record->ending == state->ending && record->winner == state->winner) ||
           differs(misfit, SR_RULE_WRONG_RESULT, nullptr, 0);
}
