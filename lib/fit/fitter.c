/* Looks, depth first, for a line of play that fits the whole log. The fault is the furthest point
 * that any line reaches. */
#define XXH_INLINE_ALL
#include <stdlib.h>
#include <xxhash.h>

#include "fit/script.h"

enum {
    FRAME_LIMIT = 2048,  /* open alternatives; older ones are forgotten */
    WORK_LIMIT = 150000, /* actions tried, beyond those that a log of its length needs */
    WORK_PER_ENTRY = 4,
    CROWDED = 24, /* visits to a window, after which states are told apart */
    SEEN_SLOTS = 1 << 16,
};

/* One action of a line of play. Lines that start alike share their steps. */
typedef struct {
    uint32_t parent; /* index plus one, or 0 */
    sr_guess guess;
    sr_move move;
} trail_step;

typedef struct {
    sr_state state;
    sr_cursor cursor;
    uint32_t trail;
    unsigned next;
    sr_guess guess;
    sr_moves moves;
} frame;

typedef struct {
    uint64_t rank;
    uint32_t trail;
    sr_setup setup;
    sr_misfit misfit;
    uint8_t awarded;
} finding;

typedef struct {
    sr_script script;
    sr_setup setup;
    size_t depth, oldest;
    sr_buf trail;
    uint64_t *seen;
    size_t work_left;
    bool incomplete; /* some line of play was not followed, so a failure proves nothing */
    finding best;
    sr_trace trace;
} search;

/* Kept from game to game, since fresh memory costs more than the search. */
static _Thread_local frame *frames[FRAME_LIMIT];

void sr_fit_release(void) {
    for (size_t i = 0; i < FRAME_LIMIT; i++) {
        free(frames[i]);
        frames[i] = NULL;
    }
}

static frame **frame_at(size_t depth) {
    frame **place = &frames[depth % FRAME_LIMIT];
    *place = *place ? *place : sr_allocate(1, sizeof **place);
    return place;
}

/* Of two misfits at one point, the more telling: a wrong number, then a refusal of something that
 * the log names, then a line or an event left over. */
static unsigned weight_of(sr_rule rule) {
    switch (rule) {
    case SR_RULE_MISSING_EFFECT:
    case SR_RULE_WRONG_DRAW:
        return 1;
    case SR_RULE_NO_CAUSE:
        return 2;
    case SR_RULE_ANSWER_FIRST:
    case SR_RULE_BAD_TARGET:
    case SR_RULE_NOT_IN_PLAY:
    case SR_RULE_NOT_IN_PILE:
        return 3;
    default:
        return rule < SR_RULE_WRONG_AMOUNT ? 4 : 5;
    }
}

static void note_misfit(search *s, const sr_cursor *reached, uint32_t trail, unsigned weight,
                        const sr_misfit *misfit) {
    uint64_t rank = (uint64_t)reached->window << 32 | (uint64_t)reached->begun << 24 |
                    (uint64_t)reached->matched << 8 | (weight + 1);
    s->incomplete |= misfit->rule == SR_RULE_LIMIT;
    if (rank > s->best.rank) {
        s->best = (finding){rank, trail, s->setup, *misfit, reached->awarded};
    }
}

static void note_dead_end(search *s, const frame *at) {
    const sr_window *window = &s->script.windows[at->cursor.window];
    unsigned line = sr_next_open(&at->cursor, 0);
    bool has_line = at->cursor.begun && line < window->count;
    if (has_line || at->moves.count == 0) {
        sr_misfit misfit = {.rule = SR_RULE_NO_CAUSE,
                            .entry = has_line ? &window->lines[line] : window->header};
        note_misfit(s, &at->cursor, at->trail, weight_of(misfit.rule), &misfit);
    }
}

/* A cache of the points from which all has been tried; a collision only costs time. */
static bool was_seen(search *s, const frame *at) {
    if (++s->script.windows[at->cursor.window].visits < CROWDED) {
        return false;
    }
    s->seen = s->seen ? s->seen : sr_allocate(SEEN_SLOTS, sizeof *s->seen);
    uint64_t key = XXH3_64bits_withSeed(&at->cursor, sizeof at->cursor, sr_state_key(&at->state));
    uint64_t *slot = &s->seen[key % SEEN_SLOTS];
    bool seen = *slot == key;
    *slot = key;
    return seen;
}

static bool move_on(search *s, frame *at) {
    sr_misfit misfit;
    bool is_last = at->cursor.window + 1 == s->script.count;
    if (!sr_check_window(&s->script, &at->cursor, &at->state, &misfit) ||
        (is_last && !sr_check_result(s->script.record, &at->state, &misfit))) {
        at->cursor.matched = SR_WINDOW_LIMIT + 1;
        note_misfit(s, &at->cursor, at->trail, weight_of(misfit.rule), &misfit);
        return false;
    }
    sr_enter_window(&s->script, &at->cursor, at->cursor.window + 1);
    if (!is_last && at->cursor.awarded) {
        misfit = (sr_misfit){.rule = SR_RULE_GAME_OVER,
                             .entry = s->script.windows[at->cursor.window].header};
        note_misfit(s, &at->cursor, at->trail, weight_of(misfit.rule), &misfit);
        return false;
    }
    return true;
}

/* A header that changes nothing yet may announce the copy that a card in hand will become. */
static void pass_header(const sr_window *window, sr_cursor *cursor) {
    for (unsigned line = 0; window->header->verb == SR_APP_ACTIVATING && line < window->count;
         line++) {
        const sr_entry *entry = &window->lines[line];
        bool announces = entry->verb == SR_SAID_COPY && entry->card == window->header->card;
        if (announces) {
            cursor->copier = entry->card;
            cursor->copied = (sr_card)entry->total;
        }
        if (announces || (entry->verb == SR_APP_PICKS && entry->which == SR_PICK_COPY)) {
            sr_close_line(cursor, line);
        }
    }
}

static bool take_action(search *s, frame *at, const sr_move *move, sr_misfit *misfit) {
    sr_rule rule = sr_apply(&at->state, move->action, &s->trace);
    rule = rule == SR_OK && at->state.overflowed ? SR_RULE_LIMIT : rule;
    if (rule != SR_OK) {
        *misfit = (sr_misfit){.rule = rule, .entry = move->line, .action = move->action};
        return false;
    }
    at->cursor.begun |= move->kind == SR_MOVE_HEADER;
    at->cursor.choosing &= move->action.verb != SR_CHOOSE;
    return move->kind == SR_MOVE_UNLOGGED ||
           sr_match_events(&s->script, &at->cursor, move, &s->trace, misfit);
}

/* Makes the move in `at`, which is a copy of `from`. */
static bool make_move(search *s, const frame *from, frame *at, const sr_move *move) {
    const sr_window *window = &s->script.windows[at->cursor.window];
    bool is_header = move->kind == SR_MOVE_HEADER || move->kind == SR_MOVE_NOTHING;
    sr_misfit misfit;
    sr_guess guess = s->trace.guess;
    s->trace.guess.count = 0;
    if (move->kind == SR_MOVE_ON) {
        return move_on(s, at);
    }
    at->cursor.choosing |= is_header && window->header->verb == SR_APP_CHOSE;
    if (move->kind == SR_MOVE_NOTHING && !at->state.ending) {
        pass_header(window, &at->cursor);
        return at->cursor.begun = true;
    }
    if ((!is_header || sr_check_header(&at->state, window->header, &misfit)) &&
        take_action(s, at, move, &misfit)) {
        *SR_APPEND(&s->trail, trail_step) = (trail_step){at->trail, guess, *move};
        at->trail = (uint32_t)SR_ITEM_COUNT(s->trail, trail_step);
        return true;
    }
    bool is_guess = move->kind == SR_MOVE_SILENT && at->cursor.matched == from->cursor.matched &&
                    misfit.rule != SR_RULE_WRONG_AMOUNT;
    note_misfit(s, &at->cursor, from->trail, is_guess ? 0 : weight_of(misfit.rule), &misfit);
    return false;
}

static bool is_done(const search *s, const frame *at) {
    return at->cursor.window == s->script.count;
}

/* Lists the frame's moves. False if there is no point in trying any. */
static bool open_frame(search *s, frame *at) {
    at->next = 0;
    at->guess = (sr_guess){0};
    while (!is_done(s, at)) {
        if (was_seen(s, at)) {
            return false;
        }
        sr_suggest(&s->script, &at->cursor, &at->state, &at->moves);
        s->incomplete |= at->moves.overflowed;
        if (at->moves.count != 1 || at->moves.moves[0].kind != SR_MOVE_ON) {
            note_dead_end(s, at);
            return at->moves.count > 0;
        }
        if (!move_on(s, at)) {
            return false;
        }
    }
    return true;
}

/* Tries the top frame's next move, and keeps the frame only while it has others. */
static void try_next(search *s) {
    if (s->depth - s->oldest + 1 == FRAME_LIMIT) {
        s->oldest++;
    }
    frame **parent = frame_at(s->depth - 1);
    frame **child = frame_at(s->depth);
    frame *from = *parent;
    frame *at = *child;
    memcpy(at, from, offsetof(frame, next));
    s->trace.guess = from->guess;
    bool fits = make_move(s, from, at, &from->moves.moves[from->next]);
    from->guess = s->trace.guess;
    if (!sr_next_guess(&from->guess)) {
        from->guess = (sr_guess){0};
        from->next++;
    }
    if (from->next == from->moves.count) {
        *parent = at;
        *child = from;
        s->depth--;
    }
    s->depth += fits && open_frame(s, at);
}

static bool deal(search *s, frame *root) {
    sr_misfit misfit = {0};
    s->trace.guess = (sr_guess){0};
    root->cursor = (sr_cursor){0};
    root->trail = 0;
    sr_enter_window(&s->script, &root->cursor, 0);
    root->cursor.begun = true;
    misfit.rule = sr_begin(&root->state, &s->setup, &s->trace);
    sr_check_totals(&s->script, &root->state);
    if (misfit.rule != SR_OK ||
        !sr_match_events(&s->script, &root->cursor, &(sr_move){0}, &s->trace, &misfit)) {
        note_misfit(s, &root->cursor, 0, weight_of(misfit.rule), &misfit);
        return false;
    }
    return open_frame(s, root);
}

static bool explore(search *s) {
    s->oldest = 0;
    s->depth = deal(s, *frame_at(0));
    for (; s->depth > s->oldest && s->work_left > 0; s->work_left--) {
        const frame *top = *frame_at(s->depth - 1);
        if (is_done(s, top)) {
            s->best = (finding){UINT64_MAX, top->trail, s->setup, {0}, top->cursor.awarded};
            return true;
        }
        try_next(s);
    }
    s->incomplete |= s->depth > 0;
    return false;
}

static bool explore_each_start(search *s) {
    const sr_setup *stated = &s->script.record->setup;
    s->setup = *stated;
    s->setup.draft_turns = s->script.has_draft ? 2 : 0;
    if (!s->script.from_app || stated->seeded || stated->position || stated->commanders[0] ||
        stated->commanders[1]) {
        return explore(s);
    }
    uint32_t seconds = sr_possible_starts(&s->script, 1);
    for (uint32_t first = sr_possible_starts(&s->script, 0); first; first &= first - 1) {
        for (uint32_t second = seconds; second; second &= second - 1) {
            s->setup.commanders[0] = sr_starts[__builtin_ctz(first)].commander;
            s->setup.commanders[1] = sr_starts[__builtin_ctz(second)].commander;
            if (explore(s)) {
                return true;
            }
        }
    }
    return false;
}

/* Plays the best line again from the deal. */
static void follow_trail(search *s, const sr_observer *observer, sr_outcome *outcome) {
    trail_step *steps = SR_ITEMS(s->trail, trail_step);
    uint32_t first = 0;
    for (uint32_t at = s->best.trail; at > 0; outcome->actions++) {
        uint32_t parent = steps[at - 1].parent;
        steps[at - 1].parent = first; /* reversed, it leads forwards */
        first = at;
        at = parent;
    }
    sr_begin_observed(&outcome->state, &s->best.setup, observer);
    for (uint32_t at = first; at > 0; at = steps[at - 1].parent) {
        const sr_move *move = &steps[at - 1].move;
        sr_step step = {.action = move->action,
                        .line = move->line ? move->line->line : 0,
                        .guessed = move->kind == SR_MOVE_SILENT};
        sr_apply_observed(&outcome->state, step, steps[at - 1].guess, move->open_zone, observer);
    }
}

void sr_fit(const sr_record *record, const sr_observer *observer, sr_outcome *outcome) {
    search s;
    memset(&s, 0, offsetof(search, trace));
    s.work_left = WORK_LIMIT + WORK_PER_ENTRY * record->entry_count;
    s.best.setup = record->setup;
    sr_lay_out(&s.script, record);
    bool fits = !s.script.too_long && explore_each_start(&s);
    outcome->misfit = s.best.misfit;
    outcome->awarded = s.best.awarded;
    outcome->gave_up = !fits && (s.incomplete || s.script.too_long);
    outcome->misfit.entry = s.script.too_long ? s.script.too_long : outcome->misfit.entry;
    follow_trail(&s, observer, outcome);
    free(s.script.windows);
    free(s.seen);
    sr_buf_free(&s.trail);
}
