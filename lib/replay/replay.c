#include "replay/script.h"
#include "text/buf.h"

const char *sr_verdict_name(enum sr_verdict verdict) {
    static const char *const names[] = {"legal", "illegal", "diverged", "unsupported",
                                        "unreadable"};
    return names[verdict];
}

bool sr_implies_decline(const sr_state *state, sr_action action) {
    sr_rule rule = sr_check(state, action);
    return (rule == SR_RULE_ANSWER_FIRST || rule == SR_RULE_OUT_OF_TURN) && state->task_count &&
           sr_check(state, sr_decline(state)) == SR_OK;
}

void sr_observe_deal(const sr_observer *observer, const sr_state *state, const sr_trace *trace) {
    if (observer) {
        sr_step deal = {.side = state->active,
                        .turn = state->turn,
                        .events = trace->events,
                        .event_count = trace->count,
                        .state = state};
        observer->on_step(observer->context, &deal);
    }
}

/* With a seed, and nothing left open or claimed, there is only one line of play. */
static bool is_straight(const sr_record *record) {
    unsigned crooked = !record->setup.seeded;
    for (size_t i = 0; i < record->entry_count; i++) {
        const sr_entry *entry = &record->entries[i];
        crooked |= (entry->verb > SR_CHECK_STATE) | ((entry->verb == SR_SCRAP) & !entry->which);
    }
    return !crooked;
}

static sr_rule apply_observed(sr_state *state, sr_action action, uint32_t line,
                              const sr_observer *observer) {
    sr_trace trace;
    trace.guess = (sr_guess){0};
    sr_step step = {action, (uint8_t)sr_decider(state), state->turn, line, false, trace.events, 0,
                    state};
    sr_rule rule = sr_apply(state, action, &trace);
    step.event_count = trace.count;
    if (rule == SR_OK) {
        observer->on_step(observer->context, &step);
    }
    return rule;
}

static inline sr_rule apply(sr_outcome *outcome, sr_action action, uint32_t line,
                            const sr_observer *observer) {
    sr_rule rule = observer ? apply_observed(&outcome->state, action, line, observer)
                            : sr_apply(&outcome->state, action, NULL);
    outcome->actions += rule == SR_OK;
    return rule;
}

static bool take_action(sr_outcome *outcome, const sr_entry *entry, const sr_observer *observer) {
    sr_rule rule = apply(outcome, entry->action, entry->line, observer);
    while (rule != SR_OK && sr_implies_decline(&outcome->state, entry->action)) {
        apply(outcome, sr_decline(&outcome->state), entry->line, observer);
        rule = apply(outcome, entry->action, entry->line, observer);
    }
    if (rule != SR_OK) {
        outcome->misfit = (sr_misfit){.rule = rule, .entry = entry, .action = entry->action};
    }
    return rule == SR_OK;
}

/* Takes actions up to a checkpoint or a refusal, and returns how many. */
static SR_HOT_LOOP size_t take_run(sr_state *state, const sr_entry *entries, size_t count) {
    size_t taken = 0;
    while (taken < count && entries[taken].verb < SR_VERB_COUNT &&
           sr_apply(state, entries[taken].action, NULL) == SR_OK) {
        taken++;
    }
    return taken;
}

static void replay_straight(const sr_record *record, const sr_observer *observer,
                            sr_outcome *outcome) {
    sr_trace trace;
    trace.guess = (sr_guess){0};
    outcome->misfit.rule = sr_begin(&outcome->state, &record->setup, observer ? &trace : NULL);
    bool fits = outcome->misfit.rule == SR_OK;
    if (fits) {
        sr_observe_deal(observer, &outcome->state, &trace);
    }
    const sr_entry *last_action = NULL;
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
    if (outcome->state.overflowed) {
        outcome->misfit = (sr_misfit){.rule = SR_RULE_LIMIT, .entry = outcome->misfit.entry};
    } else if (fits) {
        sr_check_result(record, &outcome->state, &outcome->misfit);
    }
}

static void clear_outcome(sr_outcome *outcome) {
    memset(&outcome->misfit, 0, sizeof *outcome - offsetof(sr_outcome, misfit));
}

/* Where nobody watches, it is quicker to try the straight way than to see first if it will do. */
static void find_outcome(const sr_record *record, const sr_observer *observer,
                         sr_outcome *outcome) {
    clear_outcome(outcome);
    if (observer ? is_straight(record) : record->setup.seeded) {
        replay_straight(record, observer, outcome);
        if (outcome->misfit.rule == SR_OK || is_straight(record)) {
            return;
        }
        clear_outcome(outcome);
    }
    sr_search(record, observer, outcome);
}

/* The first set that was recorded under a newer, or else an older, revision than this build's. */
static const sr_set *revised_set(const sr_setup *setup, bool newer) {
    for (sr_set_mask left = setup->sets; left; left &= left - 1) {
        const sr_set *set = &sr_sets[__builtin_ctzll(left)];
        uint8_t recorded = setup->revisions[__builtin_ctzll(left)];
        if (recorded && (newer ? recorded > set->revision : recorded < set->revision)) {
            return set;
        }
    }
    return NULL;
}

static enum sr_verdict verdict_for(sr_rule rule, const sr_setup *setup) {
    if (rule >= SR_RULE_LIMIT) {
        return rule == SR_RULE_UNREADABLE ? SR_UNREADABLE : SR_UNSUPPORTED;
    }
    return rule >= SR_RULE_CHECKPOINT || revised_set(setup, false) ? SR_DIVERGED : SR_ILLEGAL;
}

static void set_fault(sr_fault *fault, sr_rule rule, uint32_t line, const char *message) {
    *fault = (sr_fault){.rule = rule, .line = line, .turn = fault->turn};
    sr_copy_fitting(fault->message, sizeof fault->message, message);
}

static void state_facts(const sr_record *record, const sr_outcome *outcome, sr_judgement *out) {
    const sr_state *state = &outcome->state;
    bool claims_award = record->has_result && record->ending == SR_AWARDED && !outcome->misfit.rule;
    uint8_t awarded = claims_award ? record->winner : outcome->awarded;
    out->ending = state->ending || !awarded ? state->ending : SR_AWARDED;
    out->winner = state->ending ? state->winner : awarded;
    out->turns = state->turn;
    out->actions = outcome->actions;
    out->authority[0] = state->sides[0].authority;
    out->authority[1] = state->sides[1].authority;
    out->sets = record->setup.sets ? record->setup.sets : sr_sets_named(record);
    for (unsigned side = 0; side < 2 && !record->setup.sets; side++) {
        sr_card commander = sr_starts[state->sides[side].start].commander;
        out->sets |= commander ? (sr_set_mask)1 << sr_cards[commander].set : 0;
    }
}

/* A log that cannot be read in full is never called illegal: what is unread may explain it. */
void sr_replay(const sr_record *record, const sr_observer *observer, sr_judgement *judgement) {
    sr_fault *fault = &judgement->fault;
    const sr_set *unknown = revised_set(&record->setup, true);
    memset(judgement, 0, offsetof(sr_judgement, fault.message) + 1);
    if (!unknown && (record->flaw.rule == SR_OK || record->entry_count > 0)) {
        sr_outcome outcome;
        find_outcome(record, observer, &outcome);
        state_facts(record, &outcome, judgement);
        fault->turn = judgement->turns;
        if (outcome.misfit.rule != SR_OK) {
            sr_explain_misfit(fault, record, &outcome);
        }
    }
    if (record->flaw.rule != SR_OK) {
        set_fault(fault, record->flaw.rule, record->flaw.line, record->flaw.message);
    } else if (unknown) {
        sr_buf why = {0};
        sr_add_format(&why, "the log has a newer revision of %s than this build", unknown->name);
        set_fault(fault, SR_RULE_UNKNOWN, 0, sr_buf_text(&why));
        sr_buf_free(&why);
    }
    judgement->verdict = fault->rule ? verdict_for(fault->rule, &record->setup) : SR_LEGAL;
}
