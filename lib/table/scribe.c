#include "table/scribe.h"

const char *const sr_check_names[] = {"end", "turn", "action", nullptr};

static void add(sr_scribe *scribe, sr_entry entry) {
    *SR_APPEND(&scribe->entries, sr_entry) = entry;
}

sr_rule sr_scribe_begin(sr_scribe *scribe) {
    sr_setup *setup = &scribe->record.setup;
    for (sr_set_mask left = setup->sets; left; left &= left - 1) {
        setup->revisions[__builtin_ctzll(left)] = sr_sets[__builtin_ctzll(left)].revision;
    }
    scribe->entries.length = 0;
    scribe->record.has_result = false;
    return sr_begin(&scribe->state, setup, nullptr);
}

static void add_checkpoint(sr_scribe *scribe, bool turn_just_ended) {
    const sr_state *state = &scribe->state;
    for (uint8_t seat = 1; seat <= 2; seat++) {
        add(scribe, (sr_entry){.verb = SR_CHECK_AUTHORITY,
                               .seat = seat,
                               .total = state->sides[seat - 1].authority});
    }
    add(scribe, (sr_entry){.verb = SR_CHECK_TRADE,
                           .total = turn_just_ended ? state->last_trade : state->now.trade_gained});
    add(scribe,
        (sr_entry){.verb = SR_CHECK_COMBAT,
                   .total = turn_just_ended ? state->last_combat : state->now.combat_gained});
    if (state->seeded) {
        add(scribe, (sr_entry){.verb = SR_CHECK_STATE,
                               .amount = 4,
                               .total = (int32_t)(sr_state_hash(state) & UINT16_MAX)});
    }
}

/* The amounts that the action does not itself name. What its own card gives goes unnamed. */
static void add_claims(sr_scribe *scribe, sr_action action, unsigned side, const sr_trace *trace) {
    int16_t drawn = 0;
    bool has_ended_turn = false;
    for (const sr_event *event = trace->events; event < trace->events + trace->count; event++) {
        has_ended_turn |= event->kind == SR_EV_TURN;
        drawn = (int16_t)(drawn + (event->kind == SR_EV_DRAW && !has_ended_turn));
        bool is_change =
            event->kind == SR_EV_GAIN || (event->kind == SR_EV_SPEND && action.verb != SR_ATTACK);
        if (is_change && event->amount != 0 && !has_ended_turn) {
            add(scribe,
                (sr_entry){.verb = SR_SAID_CHANGE,
                           .which = event->which,
                           .seat = event->side == side ? 0 : event->side + 1,
                           .card = event->source == action.card ? SR_NO_CARD : event->source,
                           .amount = (int16_t)(event->kind == SR_EV_GAIN ? event->amount
                                                                         : -event->amount)});
        }
    }
    if (drawn > 0 && !has_ended_turn) {
        add(scribe, (sr_entry){.verb = SR_SAID_DREW, .amount = drawn});
    }
}

static SR_RARE sr_rule act_with_claims(sr_scribe *scribe, sr_action action) {
    sr_trace trace;
    trace.guess = (sr_guess){};
    unsigned side = sr_decider(&scribe->state);
    sr_rule rule = sr_apply(&scribe->state, action, &trace);
    if (rule == SR_OK) {
        add(scribe, (sr_entry){.action = action});
        add_claims(scribe, action, side, &trace);
    }
    return rule;
}

sr_rule sr_scribe_act(sr_scribe *scribe, sr_action action) {
    sr_rule rule;
    if (scribe->checks == SR_CHECK_ACTIONS) {
        rule = act_with_claims(scribe, action);
    } else if ((rule = sr_apply_quietly(&scribe->state, &action)) == SR_OK) {
        add(scribe, (sr_entry){.action = action});
    }
    if (scribe->checks >= SR_CHECK_TURNS && action.verb == SR_END && rule == SR_OK) {
        add_checkpoint(scribe, true);
    }
    return rule;
}

/* The rules run only forwards, so the game is played again. */
sr_action sr_scribe_take_back(sr_scribe *scribe) {
    const sr_entry *entries = SR_ITEMS(scribe->entries, sr_entry);
    size_t last = SR_ITEM_COUNT(scribe->entries, sr_entry) - 1;
    while (entries[last].verb >= SR_VERB_COUNT) {
        last--;
    }
    scribe->entries.length = last * sizeof *entries;
    sr_begin(&scribe->state, &scribe->record.setup, nullptr);
    for (size_t i = 0; i < last; i++) {
        if (entries[i].verb < SR_VERB_COUNT) {
            sr_apply(&scribe->state, entries[i].action, nullptr);
        }
    }
    return entries[last].action;
}

const sr_record *sr_scribe_record(sr_scribe *scribe, bool closes) {
    sr_record *record = &scribe->record;
    size_t count = SR_ITEM_COUNT(scribe->entries, sr_entry);
    const sr_entry *last = count ? &SR_ITEMS(scribe->entries, sr_entry)[count - 1] : nullptr;
    if (closes && !(last && sr_is_checkpoint(last))) {
        add_checkpoint(scribe, last && last->verb == SR_END);
    }
    record->has_result = closes;
    record->ending = scribe->state.ending;
    record->winner = scribe->state.winner;
    record->entries = SR_ITEMS(scribe->entries, sr_entry);
    record->entry_count = SR_ITEM_COUNT(scribe->entries, sr_entry);
    return record;
}

const sr_record *sr_scribe_renew(sr_scribe *scribe, const sr_record *old) {
    scribe->record = *old;
    bool sound = sr_scribe_begin(scribe) == SR_OK;
    for (const sr_entry *entry = old->entries; entry < old->entries + old->entry_count; entry++) {
        bool is_action = entry->verb < SR_VERB_COUNT;
        while (sound && is_action && sr_implies_decline(&scribe->state, entry->action)) {
            sr_scribe_act(scribe, sr_decline(&scribe->state));
        }
        size_t first = SR_ITEM_COUNT(scribe->entries, sr_entry);
        sound =
            sound && (!is_action ||
                      sr_scribe_act(scribe, sr_spell_out(&scribe->state, entry->action)) == SR_OK);
        if (!sound) {
            add(scribe, *entry);
        } else if (is_action) {
            SR_ITEMS(scribe->entries, sr_entry)[first].line = entry->line; /* for its comments */
        }
    }
    sr_scribe_record(scribe, sound);
    if (!sound || old->ending == SR_AWARDED) {
        scribe->record.has_result = old->has_result;
        scribe->record.ending = old->ending;
        scribe->record.winner = old->winner;
    }
    return &scribe->record;
}
