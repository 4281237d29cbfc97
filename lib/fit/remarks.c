/* The app's lines that state no change: prompts, and notes on a card. Each is held against the
 * abilities that were at work in its window. The app prints some astray, so one that is like none
 * of those is held against the cards that are at hand. */
#include "fit/script.h"

typedef struct {
    const sr_script *script;
    const sr_window *window;
    const sr_state *state;
    const sr_entry *line, *end; /* the remark, and the end of its window */
    const sr_entry *terms_end;
    const sr_cursor *cursor;
} remark;

typedef bool card_test(const remark *r, sr_card card);

static void note_asker(sr_cursor *cursor, sr_asker asker) {
    const sr_ability *ability = sr_card_ability(asker.card, asker.slot);
    if (ability && sr_needs_decision(ability) && cursor->asker_count++ < SR_ASKED_LIMIT) {
        cursor->askers[cursor->asker_count - 1] = asker;
    }
}

void sr_note_begun(sr_cursor *cursor, const sr_trace *trace) {
    for (const sr_event *event = trace->events; event < trace->events + trace->count; event++) {
        if (event->kind == SR_EV_ABILITY) {
            note_asker(cursor, (sr_asker){event->card, event->which, event->side});
        }
    }
}

void sr_note_under_way(sr_cursor *cursor, const sr_state *state) {
    for (const sr_task *task = state->tasks; task < state->tasks + state->task_count; task++) {
        uint8_t slot = sr_cards[task->card].abilities[task->ability].slot;
        note_asker(cursor, (sr_asker){task->card, slot, task->side});
    }
}

/* None, if there were too many to list. */
static unsigned count_askers(const remark *r) {
    return r->cursor->asker_count <= SR_ASKED_LIMIT ? r->cursor->asker_count : 0;
}

static const sr_ability *asker_ability(const remark *r, unsigned index) {
    return sr_card_ability(r->cursor->askers[index].card, r->cursor->askers[index].slot);
}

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
    bool may_be_unnamed = r->window->fullness != SR_COMPLETE || r->state->turn <= 2;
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

static enum sr_likeness best_of_card(const remark *r, sr_card card) {
    const sr_ability *abilities = sr_cards[card].abilities;
    enum sr_likeness best = SR_UNLIKE;
    for (int i = 0; i < SR_ABILITY_LIMIT && abilities[i].effects; i++) {
        enum sr_likeness likeness = sr_likeness_of(card, &abilities[i], 0, r->line, r->terms_end);
        best = likeness > best ? likeness : best;
    }
    return best;
}

static bool has_terms(const remark *r, sr_card card) {
    return best_of_card(r, card) == SR_LIKE;
}

static bool has_terms_but_for_amounts(const remark *r, sr_card card) {
    return best_of_card(r, card) != SR_UNLIKE;
}

static enum sr_likeness best_of_askers(const remark *r) {
    enum sr_likeness best = SR_UNLIKE;
    for (unsigned i = 0; i < count_askers(r); i++) {
        enum sr_likeness likeness = sr_likeness_of(r->cursor->askers[i].card, asker_ability(r, i),
                                                   0, r->line, r->terms_end);
        best = likeness > best ? likeness : best;
    }
    return best;
}

/* The prompt of a card that copies an ally ability lists those that it may copy. */
static enum sr_likeness best_of_used_allies(const remark *r) {
    const sr_turn *now = &r->state->now;
    enum sr_likeness best = SR_UNLIKE;
    for (unsigned i = 0; i < now->used_ally_count; i++) {
        sr_card card = now->used_allies[i] / SR_ABILITY_LIMIT;
        const sr_ability *ability =
            &sr_cards[card].abilities[now->used_allies[i] % SR_ABILITY_LIMIT];
        enum sr_likeness likeness = sr_likeness_of(card, ability, 0, r->line, r->line + 1);
        best = likeness > best ? likeness : best;
    }
    return best;
}

static bool is_copying_an_ally(const remark *r) {
    unsigned i = 0;
    while (i < count_askers(r) && asker_ability(r, i)->effects->op != SR_OP_COPY_ALLY) {
        i++;
    }
    return i < count_askers(r);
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

/* One prompt may list the abilities of several cards on the next acquisition. */
static const sr_entry *end_of_terms(const sr_entry *first, const sr_entry *end) {
    const sr_entry *term = first + 1;
    while (term < end && term->verb == SR_APP_TERM && term->which != SR_TERM_NEXT) {
        term++;
    }
    return term;
}

static sr_rule check_terms(remark *r) {
    r->terms_end = end_of_terms(r->line, r->end);
    if (r->line->which == SR_TERM_COMMANDER) {
        return lists_own_commander(r) ? SR_OK : SR_RULE_NO_CAUSE;
    }
    enum sr_likeness likeness = best_of_askers(r);
    if (likeness != SR_LIKE && is_copying_an_ally(r)) {
        r->terms_end = r->line + 1;
        likeness = best_of_used_allies(r);
    }
    /* A log that breaks off may lack the line which shows what else was at work. */
    bool is_settled = likeness == SR_LIKE || (likeness && r->window->fullness == SR_COMPLETE);
    if (is_settled) {
        return likeness == SR_LIKE ? SR_OK : SR_RULE_WRONG_AMOUNT;
    }
    if (is_at_hand(r, has_terms) ||
        (r->line->which == SR_TERM_MISSION && r->window->fullness != SR_COMPLETE)) {
        return SR_OK;
    }
    return likeness || is_at_hand(r, has_terms_but_for_amounts) ? SR_RULE_WRONG_AMOUNT
                                                                : SR_RULE_NO_CAUSE;
}

/* The terms of a "Chose" are those of the side that is chosen. */
bool sr_check_chosen(const sr_window *window, const sr_task *question, unsigned choice,
                     sr_misfit *misfit) {
    const sr_entry *first = window->lines;
    if (window->count == 0 || first->verb != SR_APP_TERM || question->kind != SR_TASK_ABILITY) {
        return true;
    }
    const sr_ability *ability = &sr_cards[question->card].abilities[question->ability];
    const sr_entry *end = end_of_terms(first, first + window->count);
    if (sr_likeness_of(question->card, ability, choice, first, end) == SR_LIKE) {
        return true;
    }
    bool is_of_ability = sr_likeness_of(question->card, ability, 0, first, end) != SR_UNLIKE;
    *misfit = (sr_misfit){.rule = is_of_ability ? SR_RULE_WRONG_AMOUNT : SR_RULE_NO_CAUSE,
                          .entry = first,
                          .is_of_remark = true};
    return false;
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

/* The most that an ability at work has a player discard, or 0 if none does. */
static int most_discards_asked(const remark *r) {
    int most = 0;
    for (unsigned i = 0; i < count_askers(r); i++) {
        int discards = sr_most_discards(asker_ability(r, i));
        most = discards > most ? discards : most;
    }
    return most;
}

/* The picks below it were held to the rules. They are fewer if the hand or the log runs out. */
static bool is_true_discard_count(const remark *r, int32_t *actual) {
    int stated = r->line->amount;
    int picked = count_lines(r->line + 1, r->end, SR_APP_PICKS, SR_PICK_DISCARD);
    int32_t owed = discards_owed(r);
    const sr_side *own = &r->state->sides[r->state->active];
    bool may_be_short = r->window->fullness != SR_COMPLETE || r->state->task_count > 0;
    *actual = owed ? owed : picked;
    if (owed) {
        return stated == owed ||
               (stated < owed && (stated == picked || (may_be_short && stated >= own->hand.count)));
    }
    int most = most_discards_asked(r);
    if (most && stated > most) {
        *actual = most;
        return false;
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
    return r->window->fullness != SR_COMPLETE ||
           ((gains & wanted) == wanted && count_lines(r->line, r->end, SR_APP_PICKS, purpose) <=
                                              count_lines(r->line, r->end, SR_SAID_DISCARDED, 0));
}

/* The app may tell of a player who gives up nothing to an event before their turn has begun. */
static bool is_decider(const remark *r) {
    unsigned side = r->state->active;
    for (const sr_entry *entry = r->line; entry < r->end; entry++) {
        side ^= entry->verb == SR_SAID_TURN;
    }
    bool was_asked = r->cursor->asker_count > SR_ASKED_LIMIT;
    for (unsigned i = 0; i < count_askers(r); i++) {
        was_asked |= r->cursor->askers[i].side + 1 == r->line->seat;
    }
    bool may_be_next = r->window->fullness != SR_COMPLETE && r->window->header &&
                       r->window->header->verb == SR_APP_ENDS_TURN;
    return r->line->seat == side + 1 || was_asked || may_be_next;
}

/* An attack that a shield takes whole costs no Combat and no Authority. */
static bool names_right_player(const remark *r) {
    bool is_victim = r->line->which == SR_AUTHORITY && !r->line->card;
    return !r->window->header || r->window->header->verb != SR_APP_ATTACKED || r->line->card ||
           r->line->seat == (r->state->active ^ is_victim) + 1;
}

/* A ship or base of one faction keeps it, unless it copies another. */
static bool can_change_faction(sr_card card) {
    const sr_ability *primary = sr_card_ability(card, SR_SLOT_PRIMARY);
    return __builtin_popcount(sr_cards[card].factions) != 1 ||
           (primary && primary->effects->op == SR_OP_COPY);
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
        return (def->traits & SR_TOKEN) ||
               (can_change_faction(line->card) && is_at_hand(r, is_named));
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
    if (line->verb == SR_SAID_CHANGE && line->amount == 0 && !names_right_player(r)) {
        return SR_RULE_OUT_OF_TURN;
    }
    return has_cause(r) ? SR_OK : SR_RULE_NO_CAUSE;
}

bool sr_check_remarks(const sr_script *script, const sr_cursor *cursor, const sr_state *state,
                      sr_misfit *misfit) {
    const sr_window *window = &script->windows[cursor->window];
    remark r = {script,  window, state, window->lines, window->lines + window->count,
                nullptr, cursor};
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
