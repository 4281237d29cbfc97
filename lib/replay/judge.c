#include "replay/judge.h"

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

/* The card, if the fault turns on the text of one that no second source backs. */
static sr_card doubted_card(const sr_misfit *misfit, sr_rule rule) {
    bool turns_on_text = rule == SR_RULE_NO_SUCH_ABILITY || rule == SR_RULE_WRONG_AMOUNT ||
                         rule == SR_RULE_NO_CAUSE || rule == SR_RULE_MISSING_EFFECT ||
                         rule == SR_RULE_CONDITION_UNMET || rule == SR_RULE_WRONG_DRAW;
    const sr_card cards[] = {
        misfit->action.card, misfit->event.source,
        misfit->entry && misfit->entry->verb == SR_SAID_CHANGE ? misfit->entry->card : 0};
    for (size_t i = 0; turns_on_text && i < SR_COUNT_OF(cards); i++) {
        if (!sr_is_hidden(cards[i]) && (sr_cards[cards[i]].traits & SR_UNCONFIRMED)) {
            return cards[i];
        }
    }
    return SR_NO_CARD;
}

bool sr_can_be_replayed(const sr_record *record) {
    return !revised_set(&record->setup, true) &&
           (record->flaw.rule == SR_OK || record->entry_count > 0);
}

static void weigh_doubts(const sr_outcome *outcome, sr_fault *fault) {
    sr_buf text = {0};
    sr_add(&text, fault->message);
    sr_card doubted = doubted_card(&outcome->misfit, fault->rule);
    if (doubted) {
        sr_add_format(&text, "; but what %s does is unconfirmed, so nobody is accused",
                      sr_cards[doubted].name);
        fault->rule = SR_RULE_UNKNOWN;
    } else if (fault->rule < SR_RULE_CHECKPOINT) {
        sr_add(&text, " (a rule variant that the log does not declare can look the same)");
    }
    sr_copy_fitting(fault->message, sizeof fault->message, sr_buf_text(&text));
    sr_buf_free(&text);
}

void sr_judge(const sr_record *record, sr_outcome *outcome, sr_judgement *judgement) {
    sr_fault *fault = &judgement->fault;
    const sr_set *unknown = revised_set(&record->setup, true);
    fault->turn = judgement->turns;
    if (outcome && outcome->gave_up) {
        outcome->misfit = (sr_misfit){.rule = SR_RULE_LIMIT, .entry = outcome->misfit.entry};
    }
    if (outcome && outcome->misfit.rule != SR_OK) {
        sr_explain_misfit(fault, record, outcome);
        if (record->setup.ruleset == SR_APP_RULES && !record->setup.sets) {
            weigh_doubts(outcome, fault);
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
