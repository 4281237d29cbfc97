#include "replay/straight.h"

bool sr_is_straight(const sr_record *record) {
    unsigned crooked = !record->setup.seeded || record->may_be_torn;
    for (size_t i = 0; i < record->entry_count; i++) {
        const sr_entry *entry = &record->entries[i];
        crooked |= (entry->verb > SR_CHECK_STATE) | ((entry->verb == SR_SCRAP) & !entry->which);
    }
    return !crooked;
}

static sr_rule apply(sr_outcome *outcome, sr_action action, uint32_t line,
                     const sr_observer *observer) {
    sr_rule rule = sr_apply_observed(&outcome->state, (sr_step){.action = action, .line = line},
                                     (sr_guess){}, false, observer);
    outcome->actions += rule == SR_OK;
    return rule;
}

static bool take_action(sr_outcome *outcome, const sr_entry *entry, const sr_observer *observer) {
    while (outcome->state.task_count > 0 && sr_implies_decline(&outcome->state, entry->action)) {
        apply(outcome, sr_decline(&outcome->state), entry->line, observer);
    }
    sr_action action = sr_spell_out(&outcome->state, entry->action);
    sr_rule rule = apply(outcome, action, entry->line, observer);
    if (rule != SR_OK) {
        outcome->misfit = (sr_misfit){.rule = rule, .entry = entry, .action = action};
    }
    return rule == SR_OK;
}

/* Takes actions up to a refusal, which any other entry gets, and returns how many. */
static SR_WHOLE size_t take_run(sr_state *state, const sr_entry *entries, size_t count) {
    const sr_entry *entry = entries;
    while (entry < entries + count && sr_apply_quietly(state, &entry->action) == SR_OK) {
        entry++;
    }
    return (size_t)(entry - entries);
}

void sr_replay_straight(const sr_record *record, const sr_observer *observer, sr_outcome *outcome) {
    outcome->misfit.rule = sr_begin_observed(&outcome->state, &record->setup, observer);
    bool fits = outcome->misfit.rule == SR_OK;
    const sr_entry *last_action = nullptr;
    for (size_t i = 0; fits && i < record->entry_count;) {
        const sr_entry *entry = &record->entries[i];
        size_t taken = observer ? 0 : take_run(&outcome->state, entry, record->entry_count - i);
        outcome->actions += (uint32_t)taken;
        if (taken > 0) {
            last_action = entry + taken - 1;
        } else if (entry->verb < SR_VERB_COUNT) {
            last_action = entry;
            fits = take_action(outcome, entry, observer);
        } else {
            bool ended = last_action && last_action->verb == SR_END;
            outcome->misfit.rule = sr_is_checkpoint(entry) ? SR_OK : SR_RULE_NO_CAUSE;
            fits = sr_is_checkpoint(entry) &&
                   sr_check_checkpoint(&outcome->state, entry, ended, &outcome->misfit);
        }
        i += taken ? taken : 1;
    }
    if (outcome->state.overflowed || outcome->misfit.rule == SR_RULE_LIMIT) {
        outcome->limit = sr_limit_met(&outcome->state, outcome->misfit.action);
    }
    if (fits) {
        sr_check_result(record, &outcome->state, &outcome->misfit);
    }
}
