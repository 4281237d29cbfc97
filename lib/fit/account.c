/* Matching what an action caused with the lines that a log has for it. */
#include "fit/script.h"

typedef struct {
    const sr_script *script;
    const sr_window *window;
    sr_cursor *cursor;
    const sr_move *move;
    unsigned barrier;
    bool is_lenient; /* events may lack their lines */
    int32_t absorbed;
    const sr_event *missing; /* the first event that should have had a line */
    sr_misfit *misfit;
    bool is_over; /* the game is, once the move is made */
} matcher;

static const sr_entry *find_line(const matcher *m, unsigned verb, sr_card card) {
    SR_EACH_OPEN_LINE (m) {
        const sr_entry *entry = &m->window->lines[line];
        if (entry->verb == verb && (entry->card == card || sr_is_hidden(card))) {
            return entry;
        }
    }
    return nullptr;
}

static bool take(matcher *m, const sr_entry *entry) {
    if (entry) {
        sr_close_line(m->cursor, (unsigned)(entry - m->window->lines));
    }
    return entry != nullptr;
}

static bool take_line(matcher *m, unsigned verb, sr_card card) {
    return take(m, find_line(m, verb, card));
}

/* The line that announced the pick, which is of one of those kinds. */
static void take_pick(matcher *m, sr_card card, unsigned kinds) {
    SR_EACH_OPEN_LINE (m) {
        const sr_entry *entry = &m->window->lines[line];
        if (entry->verb == SR_APP_PICKS && entry->card == card && (kinds >> entry->which & 1)) {
            take(m, entry);
            return;
        }
    }
}

static bool fail(matcher *m, sr_rule rule, const sr_entry *entry, const sr_event *event) {
    *m->misfit = (sr_misfit){rule, entry, m->move->action, true, *event};
    return false;
}

static bool is_about(const sr_entry *entry, const sr_event *change) {
    return entry->verb == SR_SAID_CHANGE && entry->which == change->which &&
           (!entry->seat || entry->seat == change->side + 1) &&
           (!entry->card || entry->card == change->source) &&
           (entry->amount < 0) == (change->amount < 0);
}

/* A gain straight below the banner is the winning mission's. */
static bool is_early_reward(const matcher *m, const sr_entry *entry) {
    return !m->is_over && entry->amount > 0 && entry > m->window->lines &&
           entry[-1].verb == SR_SAID_WON;
}

/* A line that names the card is better than one that names none. */
static const sr_entry *find_change(const matcher *m, const sr_event *change, bool exact) {
    const sr_entry *found = nullptr;
    SR_EACH_OPEN_LINE (m) {
        const sr_entry *entry = &m->window->lines[line];
        if (is_about(entry, change) && (!exact || entry->amount == change->amount) &&
            !is_early_reward(m, entry)) {
            if (entry->card == change->source) {
                return entry;
            }
            found = found ? found : entry;
        }
    }
    return found;
}

/* The app may count out a gain "for each", or what shields take off, line by line. */
static bool take_parts(matcher *m, const sr_event *change) {
    sr_cursor before = *m->cursor;
    int32_t left = change->amount;
    SR_EACH_OPEN_LINE (m) {
        const sr_entry *entry = &m->window->lines[line];
        if (left != 0 && (entry->card || !m->script->from_app) && is_about(entry, change)) {
            left -= entry->amount;
            take(m, entry);
        }
    }
    bool is_cut = m->is_lenient && m->script->from_app && left != change->amount &&
                  (left > 0) == (change->amount > 0);
    bool adds_up = left == 0 || is_cut;
    if (!adds_up) {
        *m->cursor = before;
    }
    return adds_up;
}

/* The event as its line would have it: signed, and with what a shield took off set apart. */
static sr_event as_change(const matcher *m, const sr_event *event) {
    sr_event change = *event;
    if (event->kind == SR_EV_ABSORB) {
        change.side = !event->side;
        change.which = SR_COMBAT;
        change.amount = -event->amount;
    } else if (event->kind == SR_EV_SPEND) {
        if (m->move->action.verb == SR_ACQUIRE && m->window->header) {
            change.source = m->window->header->card; /* the price has the name of the ability */
        }
        change.amount = (event->which == SR_COMBAT ? m->absorbed : 0) - event->amount;
    }
    return change;
}

static bool match_change(matcher *m, const sr_event *event) {
    sr_event change = as_change(m, event);
    m->absorbed += event->kind == SR_EV_ABSORB ? event->amount : 0;
    if (event->kind == SR_EV_ABSORB) {
        return take_parts(m, &change);
    }
    return change.amount == 0 || take(m, find_change(m, &change, true)) ||
           ((m->move->action.verb >= SR_CHOOSE || m->script->record->setup.variant) &&
            take_parts(m, &change));
}

static const sr_entry *next_draw_line(const matcher *m) {
    SR_EACH_OPEN_LINE (m) {
        const sr_entry *entry = &m->window->lines[line];
        if (entry->verb == SR_SAID_DREW || entry->verb == SR_SAID_SHUFFLED) {
            return entry;
        }
    }
    return nullptr;
}

/* Draws and shuffles are matched one by one and in order, which fixes the size of the deck. */
static bool match_draw(matcher *m, const sr_event *event) {
    const sr_entry *entry = next_draw_line(m);
    bool shuffles = event->kind == SR_EV_SHUFFLE;
    if (!entry || (shuffles && entry->verb == SR_SAID_DREW && !m->script->from_app)) {
        m->missing = m->missing ? m->missing : event;
        return true;
    }
    if (shuffles != (entry->verb == SR_SAID_SHUFFLED)) {
        return fail(m, SR_RULE_WRONG_SHUFFLE, entry, event);
    }
    if (shuffles || ++m->cursor->drawn == entry->amount) {
        m->cursor->drawn = 0;
        take(m, entry);
    }
    return true;
}

static bool is_token(sr_card card) {
    return !sr_is_hidden(card) && (sr_cards[card].traits & SR_TOKEN);
}

/* A card that leaves unseen takes the next such line, unless a prompt or a pick has announced that.
 */
static void take_unannounced(matcher *m, unsigned verb) {
    const sr_entry *entry = find_line(m, verb, SR_HIDDEN);
    bool is_announced = entry && entry > m->window->lines && entry[-1].verb >= SR_APP_PICKS;
    take(m, is_announced ? nullptr : entry);
}

/* The pick that announced a move goes with it. A token that leaves play is also "Scrapped". */
static bool match_removal(matcher *m, const sr_event *event, unsigned verb, unsigned other_verb) {
    if (sr_is_hidden(event->card) && event->from == SR_ZONE_ROW) {
        take_unannounced(m, verb);
        return true;
    }
    if (!sr_is_hidden(event->card) && m->move->action.verb >= SR_CHOOSE) {
        take_pick(m, event->card,
                  1U << SR_PICK_SELECT |
                      1U << (verb == SR_SAID_SCRAPPED ? SR_PICK_SCRAP : SR_PICK_DISCARD));
    }
    bool stated = take_line(m, verb, event->card) || take_line(m, other_verb, event->card);
    const sr_changes *changes = sr_cards[m->script->record->setup.variant].changes;
    if ((verb != SR_SAID_SCRAPPED && is_token(event->card)) ||
        (verb == SR_SAID_DESTROYED && (changes->switches & SR_SCRAPS_BASES))) {
        take_line(m, SR_SAID_SCRAPPED, event->card);
    }
    /* Older versions of the app make no token that lasts one turn. */
    return stated || sr_is_hidden(event->card) ||
           (is_token(event->card) && sr_cards[event->card].type == SR_TECH);
}

/* A card that is bought back, or one that was set aside, is never named. */
static bool match_acquisition(matcher *m, const sr_event *event) {
    return m->move->kind == SR_MOVE_HEADER && m->move->action.verb == SR_BUY
               ? true
               : take_line(m, SR_APP_ACQUIRED, event->card) ||
                     find_line(m, SR_SAID_DELIVERED, event->card) ||
                     event->from == SR_ZONE_DISCARD || event->from == SR_ZONE_ASIDE;
}

/* The app writes "to the top of the deck" even for a card that it shuffles in. */
static bool match_delivery(matcher *m, const sr_event *event) {
    SR_EACH_OPEN_LINE (m) {
        const sr_entry *entry = &m->window->lines[line];
        if (entry->verb == SR_SAID_DELIVERED && entry->card == event->card &&
            entry->which == (event->to == SR_ZONE_SHUFFLED ? SR_ZONE_DECK : event->to)) {
            return take(m, entry);
        }
    }
    return (event->to != SR_ZONE_DECK && event->to != SR_ZONE_HAND) ||
           (m->move->kind == SR_MOVE_SILENT && m->move->action.verb == SR_ACQUIRE);
}

/* Setting aside reads as a scrap, and taking a card from the discard pile may read as acquiring. */
static bool match_move(matcher *m, const sr_event *event) {
    if (event->to == SR_ZONE_ASIDE) {
        return match_removal(m, event, SR_SAID_SCRAPPED, SR_VERB_NONE);
    }
    if (is_token(event->card)) {
        take_line(m, SR_SAID_SCRAPPED, event->card);
    }
    if (m->move->kind == SR_MOVE_NAMED && m->move->action.card == event->card) {
        unsigned kind = event->from == SR_ZONE_THEIR_DISCARD ? SR_PICK_STEAL
                        : event->to == SR_ZONE_HAND          ? SR_PICK_TO_HAND
                                                             : SR_PICK_TO_DECK;
        take_pick(m, event->card, 1U << SR_PICK_SELECT | 1U << kind);
        match_delivery(m, event);
    }
    return true;
}

static bool match_copy(matcher *m, const sr_event *event) {
    sr_cursor *cursor = m->cursor;
    if (cursor->copier == event->source && cursor->copied == event->card) {
        cursor->copier = cursor->copied = SR_NO_CARD;
        return true;
    }
    take_pick(m, event->card, 1U << SR_PICK_COPY);
    const sr_entry *entry = find_line(m, SR_SAID_COPY, event->source);
    return entry && entry->total == event->card && take(m, entry);
}

/* The app also writes such lines astray, so they are not due; but they must not contradict. */
static bool match_faction(const matcher *m, const sr_event *event) {
    bool contradicted = false;
    for (unsigned i = 0; i < m->window->count; i++) {
        const sr_entry *entry = &m->window->lines[i];
        if (entry->verb == SR_SAID_FACTION && entry->card == event->card && entry->which) {
            if (entry->which == event->which) {
                return true;
            }
            contradicted = true;
        }
    }
    return !contradicted;
}

/* False if the event should have a line, and has none. */
static bool has_line(matcher *m, const sr_event *event) {
    switch (event->kind) {
    case SR_EV_GAIN:
    case SR_EV_SPEND:
    case SR_EV_ABSORB:
        return match_change(m, event);
    case SR_EV_PLAY:
        take_line(m, SR_SAID_AVAILABLE, event->card);
        return true;
    case SR_EV_ACQUIRE:
        return match_acquisition(m, event);
    case SR_EV_DELIVER:
        return match_delivery(m, event);
    case SR_EV_SCRAP:
        return match_removal(m, event, SR_SAID_SCRAPPED, SR_SAID_REPLACED);
    case SR_EV_DISCARD:
        return match_removal(m, event, SR_SAID_DISCARDED, SR_VERB_NONE);
    case SR_EV_DESTROY:
        return match_removal(m, event, SR_SAID_DESTROYED, SR_SAID_DISCARDED);
    case SR_EV_MOVE:
        return match_move(m, event);
    case SR_EV_COPY:
        return match_copy(m, event);
    case SR_EV_FACTION:
        return match_faction(m, event);
    case SR_EV_REVEAL:
        take_pick(m, event->card, 1U << SR_PICK_MISSION);
        return take_line(m, SR_SAID_REVEALED, event->card) ||
               sr_cards[event->card].type == SR_GAMBIT;
    default:
        return true;
    }
}

static bool is_change(const sr_event *event) {
    return event->kind == SR_EV_GAIN || event->kind == SR_EV_SPEND || event->kind == SR_EV_ABSORB;
}

/* The line of a card that leaves with no pick of its own to announce it. */
static const sr_entry *find_unpicked(const matcher *m, unsigned verb) {
    SR_EACH_OPEN_LINE (m) {
        const sr_entry *entry = &m->window->lines[line];
        bool is_picked = false;
        for (unsigned i = 0; i < m->window->count; i++) {
            is_picked |=
                m->window->lines[i].verb == SR_APP_PICKS && m->window->lines[i].card == entry->card;
        }
        if (entry->verb == verb && !is_picked) {
            return entry;
        }
    }
    return nullptr;
}

/* A line with another amount is wrong even where lines may be left out. */
static bool judge_missing(matcher *m, bool lenient) {
    const sr_event *event = m->missing;
    m->missing = nullptr;
    if (!event) {
        return true;
    }
    sr_event change = as_change(m, event);
    const sr_entry *other = is_change(event) ? find_change(m, &change, false) : nullptr;
    bool is_price = event->kind == SR_EV_SPEND && event->which != SR_AUTHORITY;
    if (other) {
        /* Where a batch breaks off, the line may yet be that of a second copy of the card. */
        fail(m, is_price ? SR_RULE_WRONG_PRICE : SR_RULE_WRONG_AMOUNT, other, &change);
        return lenient && m->window->header && m->window->header->verb == SR_APP_PLAY_ALL;
    }
    if (lenient) {
        return true;
    }
    unsigned verb = event->kind == SR_EV_SCRAP ? SR_SAID_SCRAPPED : SR_SAID_DISCARDED;
    bool is_pick = (event->kind == SR_EV_SCRAP || event->kind == SR_EV_DISCARD) &&
                   m->move->kind == SR_MOVE_NAMED;
    const sr_entry *rival = is_pick ? find_unpicked(m, verb) : nullptr;
    sr_rule rule = event->kind == SR_EV_DRAW      ? SR_RULE_WRONG_DRAW
                   : event->kind == SR_EV_SHUFFLE ? SR_RULE_WRONG_SHUFFLE
                   : is_price                     ? SR_RULE_WRONG_PRICE
                                                  : SR_RULE_MISSING_EFFECT;
    return fail(m, rule, rival ? rival : m->move->line, is_change(event) ? &change : event);
}

/* Whatever the log has before the new turn must have happened by now. */
static bool match_turn(matcher *m, const sr_event *event) {
    m->cursor->copier = m->cursor->copied = SR_NO_CARD;
    if (m->barrier == m->window->count) {
        m->missing = m->missing ? m->missing : event;
        return true;
    }
    const sr_entry *entry = &m->window->lines[m->barrier];
    unsigned unmatched = sr_next_open(m->cursor, 0);
    if (!judge_missing(m, !m->script->from_app)) {
        return false;
    }
    if (unmatched < m->barrier) {
        *m->misfit = (sr_misfit){.rule = SR_RULE_NO_CAUSE, .entry = &m->window->lines[unmatched]};
        return false;
    }
    if ((entry->seat && entry->seat != event->side + 1) || entry->amount != event->amount) {
        *m->misfit = (sr_misfit){.rule = SR_RULE_OUT_OF_TURN, .entry = entry};
        return false;
    }
    take(m, entry);
    m->barrier = sr_turn_barrier(m->window, m->cursor);
    return true;
}

static bool match_event(matcher *m, const sr_event *event) {
    bool is_deal = !m->window->header && m->move->action.verb == SR_VERB_NONE;
    if (event->kind == SR_EV_TURN) {
        return is_deal || match_turn(m, event);
    }
    if (event->kind == SR_EV_GAME_OVER) {
        /* The winning mission's reward comes after the banner, where a paste may well stop. */
        bool is_whole = judge_missing(m, m->is_lenient);
        m->is_lenient = true;
        return is_whole;
    }
    if (event->kind == SR_EV_DRAW || event->kind == SR_EV_SHUFFLE) {
        bool is_variants = sr_cards[event->source].type == SR_VARIANT;
        bool is_unlogged = is_deal && (!event->source || (is_variants && m->script->from_app)) &&
                           !m->script->has_draft;
        return is_unlogged || match_draw(m, event);
    }
    if (!has_line(m, event)) {
        /* Where lines may be left out, the one to keep is the one that a line contradicts. */
        sr_event change = as_change(m, event);
        bool contradicted = m->is_lenient && is_change(event) && find_change(m, &change, false);
        m->missing = m->missing && !contradicted ? m->missing : event;
    }
    return true;
}

bool sr_match_events(const sr_script *script, sr_cursor *cursor, const sr_move *move,
                     const sr_trace *trace, const sr_state *after, sr_misfit *misfit) {
    const sr_window *window = &script->windows[cursor->window];
    bool is_held_back = (move->action.verb && after->task_count > 0) ||
                        (move->action.verb > SR_CHOOSE && move->action.verb != SR_DONE);
    bool is_lenient =
        window->fullness == SR_PARTIAL || (window->fullness == SR_INTERRUPTED && is_held_back);
    matcher m = {script,     window, cursor,  move,   sr_turn_barrier(window, cursor),
                 is_lenient, 0,      nullptr, misfit, after->ending != 0};
    for (unsigned i = 0; i < trace->count; i++) {
        if (!match_event(&m, &trace->events[i])) {
            return false;
        }
    }
    return judge_missing(&m, m.is_lenient);
}
