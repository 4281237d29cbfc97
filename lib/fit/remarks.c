/* The app's lines that state no change: prompts, and notes on a card. The app prints them at
 * moments of its own, so each is held against the cards that are at hand, and not against one
 * action. */
#include "fit/script.h"

typedef struct {
    const sr_script *script;
    const sr_window *window;
    const sr_state *state;
    const sr_entry *line, *end; /* the remark, and the end of its window */
    const sr_entry *terms_end;
    sr_card chooser;
} remark;

typedef bool card_test(const remark *r, sr_card card);

static bool is_remark(const sr_entry *entry) {
    return entry->verb >= SR_APP_RESOLVING || entry->verb == SR_SAID_FACTION ||
           entry->verb == SR_SAID_ON_TABLE || (entry->verb == SR_SAID_CHANGE && entry->amount == 0);
}

/* At hand is a card in play, or one that this turn or the last one names. At either end of a log,
 * where the line that names it may be lost, so is one that is in the scrap heap. */
static bool is_at_hand(const remark *r, card_test *test) {
    const sr_side *own = &r->state->sides[r->state->active];
    for (unsigned i = 0; i < own->play_count; i++) {
        if (test(r, own->play[i].card) || test(r, own->play[i].as)) {
            return true;
        }
    }
    bool may_be_unnamed = r->window->fullness != SR_WHOLE || r->state->turn <= 2;
    for (sr_card card = 1; may_be_unnamed && card < sr_card_count; card++) {
        if (r->state->heap[card] > 0 && test(r, card)) {
            return true;
        }
    }
    unsigned turns = 0;
    for (const sr_entry *entry = r->end; turns < 2 && entry-- > r->script->record->entries;) {
        turns += entry->verb == SR_SAID_TURN && entry < r->line;
        if (entry->card && !sr_is_hidden(entry->card) && !is_remark(entry) &&
            test(r, entry->card)) {
            return true;
        }
        if (entry->verb == SR_SAID_COPY && test(r, (sr_card)entry->total)) {
            return true;
        }
    }
    return false;
}

static bool has_terms(const remark *r, sr_card card) {
    return sr_has_all_terms(card, r->line, r->terms_end, true);
}

static bool has_terms_but_for_amounts(const remark *r, sr_card card) {
    return sr_has_all_terms(card, r->line, r->terms_end, false);
}

static bool copies_allies(const remark *r, sr_card card) {
    (void)r;
    const sr_ability *ally = sr_card_ability(card, SR_SLOT_ALLY);
    return ally && ally->effects->op == SR_OP_COPY_ALLY;
}

static bool is_event(const remark *r, sr_card card) {
    (void)r;
    return sr_cards[card].type == SR_EVENT;
}

/* The first prompt of the draft is seat 1's. */
static bool lists_own_commander(const remark *r) {
    unsigned side = 0;
    for (const sr_entry *entry = r->window->lines; entry < r->line; entry++) {
        side |= entry->verb == SR_SAID_TURN;
    }
    const sr_entry *term = r->line;
    while (term < r->terms_end && term->card != sr_starts[r->state->sides[side].start].commander) {
        term++;
    }
    return !r->window->header && term < r->terms_end;
}

/* One prompt may list the abilities of several cards: those on the next acquisition, or those that
 * a card may copy. */
static sr_rule check_terms(remark *r) {
    while (r->terms_end < r->end && r->terms_end->verb == SR_APP_TERM &&
           r->terms_end->which != SR_TERM_NEXT) {
        r->terms_end++;
    }
    if (r->line->which == SR_TERM_COMMANDER) {
        return lists_own_commander(r) ? SR_OK : SR_RULE_NO_CAUSE;
    }
    if (r->chooser && r->line == r->window->lines) {
        return has_terms(r, r->chooser)                   ? SR_OK
               : has_terms_but_for_amounts(r, r->chooser) ? SR_RULE_WRONG_AMOUNT
                                                          : SR_RULE_NO_CAUSE;
    }
    if (is_at_hand(r, has_terms) ||
        (r->line->which == SR_TERM_MISSION && r->window->fullness != SR_WHOLE)) {
        return SR_OK;
    }
    if (r->terms_end > r->line + 1 && is_at_hand(r, copies_allies)) {
        r->terms_end = r->line + 1;
        if (is_at_hand(r, has_terms)) {
            return SR_OK;
        }
    }
    return is_at_hand(r, has_terms_but_for_amounts) ? SR_RULE_WRONG_AMOUNT : SR_RULE_NO_CAUSE;
}

static bool is_named(const remark *r, sr_card card) {
    return card == r->line->card;
}

/* What the last turn's lines made this player discard, if the prompt opens their turn. */
static int32_t discards_owed(const remark *r) {
    const sr_entry *first = r->script->record->entries;
    const sr_entry *turn =
        r->line > first && r->line[-1].verb == SR_SAID_TURN ? r->line - 1 : first;
    for (const sr_entry *entry = turn; entry-- > first && entry->verb != SR_SAID_TURN;) {
        if (entry->verb == SR_SAID_CHANGE && entry->which == SR_DISCARDS &&
            entry->seat == turn->seat) {
            return entry->total;
        }
    }
    return 0;
}

static int count_lines(const sr_entry *entry, const sr_entry *end, unsigned verb, unsigned which) {
    int count = 0;
    for (; entry < end && entry->verb != SR_APP_RESOLVING && entry->verb != SR_SAID_TURN; entry++) {
        count += entry->verb == verb && entry->which == which;
    }
    return count;
}

/* The picks below it were held to the rules. They are fewer if the hand or the log runs out. */
static bool is_true_discard_count(const remark *r, int32_t *actual) {
    int stated = r->line->amount;
    int picked = count_lines(r->line + 1, r->end, SR_APP_PICKS, SR_PICK_DISCARD);
    int32_t owed = discards_owed(r);
    const sr_side *own = &r->state->sides[r->state->active];
    bool may_be_short = r->window->fullness != SR_WHOLE || r->state->task_count > 0;
    *actual = owed ? owed : picked;
    if (owed) {
        return stated == owed ||
               (stated < owed && (stated == picked || (may_be_short && stated >= own->hand.count)));
    }
    return stated > 0 &&
           (stated == picked || (stated > picked && (may_be_short || own->hand.count == 0)));
}

/* "P is discarding for trade." comes once for each card, and the gain follows. */
static bool is_true_purpose(const remark *r) {
    unsigned purpose = r->line->which;
    unsigned gains = 0;
    for (const sr_entry *entry = r->line; entry < r->end; entry++) {
        gains |= entry->verb == SR_SAID_CHANGE && entry->amount > 0 ? 1U << entry->which : 0;
    }
    unsigned wanted = (purpose != SR_PICK_FOR_COMBAT ? 1U << SR_TRADE : 0) |
                      (purpose != SR_PICK_FOR_TRADE ? 1U << SR_COMBAT : 0);
    return r->window->fullness != SR_WHOLE ||
           ((gains & wanted) == wanted && count_lines(r->line, r->end, SR_APP_PICKS, purpose) <=
                                              count_lines(r->line, r->end, SR_SAID_DISCARDED, 0));
}

/* The app may tell of a player who gives up nothing to an event before their turn has begun. */
static bool is_decider(const remark *r) {
    unsigned side = r->state->active;
    for (const sr_entry *entry = r->line; entry < r->end; entry++) {
        side ^= entry->verb == SR_SAID_TURN;
    }
    return r->line->seat == side + 1 || r->window->fullness != SR_WHOLE || is_at_hand(r, is_event);
}

static bool has_cause(const remark *r) {
    const sr_entry *line = r->line;
    const sr_card_def *def = &sr_cards[line->card];
    switch (line->verb) {
    case SR_APP_RESOLVING:
        return !line->card || (def->type == SR_EVENT && is_at_hand(r, is_named));
    case SR_APP_PICKS:
        return line->which < SR_PICK_FOR_TRADE || is_true_purpose(r);
    case SR_SAID_FACTION:
        return (def->traits & SR_TOKEN) || is_at_hand(r, is_named);
    case SR_SAID_ON_TABLE:
        return (def->type & (SR_HERO | SR_TECH)) && is_at_hand(r, is_named);
    case SR_SAID_CHANGE:
        return line->amount != 0 || !line->card || is_at_hand(r, is_named);
    default:
        return line->verb != SR_SAID_DREW || line->amount != 0;
    }
}

static sr_rule check_remark(remark *r, int32_t *actual) {
    const sr_entry *line = r->line;
    if (line->verb == SR_APP_TERM) {
        return check_terms(r);
    }
    if (line->verb == SR_APP_RESOLVING && line->which == SR_PROMPT_DISCARD) {
        return is_true_discard_count(r, actual) ? SR_OK
               : *actual                        ? SR_RULE_WRONG_AMOUNT
                                                : SR_RULE_NO_CAUSE;
    }
    if (line->verb == SR_APP_PICKS && line->which == SR_PICK_NOTHING) {
        return is_decider(r) ? SR_OK : SR_RULE_OUT_OF_TURN;
    }
    return has_cause(r) ? SR_OK : SR_RULE_NO_CAUSE;
}

bool sr_check_remarks(const sr_script *script, const sr_cursor *cursor, const sr_state *state,
                      sr_misfit *misfit) {
    const sr_window *window = &script->windows[cursor->window];
    remark r = {script, window,         state, window->lines, window->lines + window->count,
                NULL,   cursor->chooser};
    for (; r.line < r.end; r.line = r.terms_end) {
        int32_t actual = 0;
        r.terms_end = r.line + 1;
        sr_rule rule = check_remark(&r, &actual);
        if (rule != SR_OK) {
            *misfit =
                (sr_misfit){.rule = rule, .entry = r.line, .actual = actual, .is_of_remark = true};
            return false;
        }
    }
    return true;
}
