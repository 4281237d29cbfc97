#include "replay/judge.h"

#include "cards/names.h"
#include "replay/doubts.h"
#include "replay/variants.h"

/* The first set that was recorded under a newer, or else an older, revision than this build's. */
static const sr_set *revised_set(const sr_setup *setup, bool newer) {
    for (sr_set_mask left = setup->sets; left; left &= left - 1) {
        const sr_set *set = &sr_sets[__builtin_ctzll(left)];
        uint8_t recorded = setup->revisions[__builtin_ctzll(left)];
        if (recorded && (newer ? recorded > set->revision : recorded < set->revision)) {
            return set;
        }
    }
    return nullptr;
}

static enum sr_verdict verdict_for(sr_rule rule, const sr_setup *setup) {
    if (rule >= SR_RULE_LIMIT) {
        return rule == SR_RULE_UNREADABLE ? SR_UNREADABLE : SR_UNSUPPORTED;
    }
    return rule >= SR_RULE_CHECKPOINT || revised_set(setup, false) ? SR_DIVERGED : SR_ILLEGAL;
}

/* False if this build lacks the rules that the game was played by. `why` may be NULL. */
static bool knows_rules(const sr_record *record, sr_buf *why) {
    const sr_set *newer = revised_set(&record->setup, true);
    const char *declared = record->setup.variant ? nullptr : sr_declared_variant(record);
    bool hides_draft = sr_hides_a_draft(record);
    if (why && newer) {
        sr_add_format(why, "the log has a newer revision of %s than this build", newer->name);
    } else if (why && hides_draft) {
        sr_add_format(why, "how the app logs the draft of %s is not known",
                      sr_cards[record->setup.variant].name);
    }
    return !newer && !hides_draft && (!declared || sr_parse_variant(declared, &(sr_card){}, why));
}

bool sr_can_be_replayed(const sr_record *record) {
    return knows_rules(record, nullptr) && (record->flaw.rule == SR_OK || record->entry_count > 0);
}

/* Lines that give no turn's number may be of any turn. Then only their sums and prices are proof.
 */
static bool may_be_a_later_turn(const sr_record *record, const sr_fault *fault) {
    const sr_entry *entry =
        fault->entry < record->entry_count ? &record->entries[fault->entry] : nullptr;
    bool is_of_pool = entry && entry->verb == SR_SAID_CHANGE && entry->which <= SR_COMBAT;
    bool is_of_amount = fault->rule == SR_RULE_WRONG_PRICE || fault->rule == SR_RULE_WRONG_AMOUNT ||
                        fault->rule == SR_RULE_WRONG_TOTAL;
    bool is_proven = (is_of_amount && is_of_pool) || fault->rule == SR_RULE_NOT_ENOUGH_TRADE ||
                     fault->rule == SR_RULE_NOT_ENOUGH_COMBAT;
    return !is_proven && !sr_shows_a_turn(record) && !record->flaw.hides_turn_one;
}

/* A fault that remains under the variant is the one to report. */
static sr_rule weigh_variant(const sr_record *record, sr_undeclared found, sr_fault *fault,
                             sr_buf *text) {
    sr_add_format(
        text, "the game seems to be played under %s, which the log does not declare: --variant ",
        sr_cards[found.variant].name);
    sr_add_variant_key(text, found.variant);
    if (found.reach == record->entry_count) {
        sr_add_format(text, " judges it so (by the standard rules: %s)", fault->message);
        return SR_RULE_UNKNOWN;
    }
    sr_record under = *record;
    sr_judgement judgement;
    under.setup.variant = found.variant;
    sr_replay(&under, nullptr, &judgement);
    *fault = judgement.fault.rule ? judgement.fault : *fault;
    sr_add_format(text, " gives: %s", judgement.fault.rule ? fault->message : "legal");
    return judgement.fault.rule ? fault->rule : SR_RULE_UNKNOWN;
}

/* A fault in an app log is proven unless one of these explains it. Returns its rule. */
static sr_rule weigh_doubts(const sr_record *record, const sr_outcome *outcome, sr_fault *fault,
                            sr_buf *text) {
    sr_card unconfirmed = sr_unconfirmed_cause(record, outcome, fault->rule);
    bool is_declared = record->setup.variant || sr_declared_variant(record);
    size_t rejected = outcome->misfit.entry ? fault->entry : 0;
    sr_undeclared found = is_declared ? (sr_undeclared){} : sr_undeclared_variant(record, rejected);
    if (found.variant) {
        return weigh_variant(record, found, fault, text);
    }
    if (outcome->fits_a_lost_opening) {
        sr_add_format(text,
                      "the start of the game seems to be missing: the log fits only if it starts "
                      "partway through turn 1 (%s)",
                      fault->message);
        return SR_RULE_UNREADABLE;
    }
    if (may_be_a_later_turn(record, fault)) {
        sr_add(text, "the start of the game seems to be missing: these lines cannot be turn 1, and "
                     "none gives the turn in which they start");
        return SR_RULE_UNREADABLE;
    }
    sr_add(text, fault->message);
    if (unconfirmed) {
        sr_add_format(text, "; but what %s does is unconfirmed, so nobody is accused",
                      sr_cards[unconfirmed].name);
        return SR_RULE_UNKNOWN;
    }
    if (outcome->misfit.is_of_remark && fault->rule == SR_RULE_NO_CAUSE) {
        sr_add(text,
               "; the line changes nothing and the app writes some astray, so nobody is accused");
        return SR_RULE_UNKNOWN;
    }
    if (!is_declared && sr_may_be_a_variant(record, outcome, fault->rule)) {
        sr_add(text, " (a rule variant that the log does not declare can look the same)");
    }
    return fault->rule;
}

static void judge_outcome(const sr_record *record, const sr_outcome *outcome, sr_fault *fault,
                          sr_buf *text) {
    if (outcome->limit) {
        sr_place_misfit(fault, record, outcome);
        sr_add_format(text, "turn %d, the game passes the limit of %u %s", fault->turn,
                      outcome->limit->value, outcome->limit->of);
        fault->rule = SR_RULE_LIMIT;
    } else if (outcome->misfit.rule != SR_OK) {
        sr_explain_misfit(fault, record, outcome);
        fault->rule =
            sr_is_from_app(record) ? weigh_doubts(record, outcome, fault, text) : fault->rule;
    }
}

/* What comes first stands: a line that cannot be read excuses no fault before it. */
void sr_judge(const sr_record *record, const sr_outcome *outcome, sr_judgement *judgement) {
    sr_fault *fault = &judgement->fault;
    sr_buf text = {};
    fault->turn = judgement->turns;
    if (outcome) {
        judge_outcome(record, outcome, fault, &text);
    }
    if (fault->rule == SR_OK && record->flaw.rule != SR_OK) {
        fault->rule = record->flaw.rule;
        fault->line = record->flaw.line;
        sr_add(&text, record->flaw.message);
    } else if (!outcome && !knows_rules(record, &text)) {
        fault->rule = SR_RULE_UNKNOWN;
    }
    if (text.length > 0) {
        sr_copy_fitting(fault->message, sizeof fault->message, sr_buf_text(&text));
        sr_buf_free(&text);
    }
    judgement->verdict = fault->rule ? verdict_for(fault->rule, &record->setup) : SR_LEGAL;
}
