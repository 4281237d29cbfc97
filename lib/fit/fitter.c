#include "fit/fitter.h"

#define XXH_INLINE_ALL
#include <stdlib.h>
#include <xxhash.h>

enum {
    FRAME_LIMIT = 2048,   /* open alternatives; older ones are forgotten */
    WORK_LIMIT = 1000000, /* actions tried, beyond those that a log of its length needs */
    WORK_PER_ENTRY = 4,
    CROWDED = 24, /* visits to a window, after which states are told apart */
    SEEN_SLOTS = 1 << 16,
};

static const sr_limit frame_limit = {FRAME_LIMIT, "open alternatives"};
static const sr_limit work_limit = {WORK_LIMIT, "hidden states tried"};
static const sr_limit move_limit = {SR_MOVE_LIMIT, "actions that one line may stand for"};
static const sr_limit window_limit = {SR_WINDOW_LIMIT, "lines under one action"};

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

/* Kept from game to game, since fresh memory costs more than the search. */
static thread_local frame *frames[FRAME_LIMIT];

void sr_fit_release(void) {
    for (size_t i = 0; i < FRAME_LIMIT; i++) {
        free(frames[i]);
        frames[i] = nullptr;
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

static void note_misfit(sr_fitter *s, const sr_cursor *reached, uint32_t trail, unsigned weight,
                        const sr_misfit *misfit) {
    uint64_t rank = (uint64_t)reached->window << 32 | (uint64_t)reached->begun << 24 |
                    (uint64_t)reached->matched << 8 | (weight + 1);
    if (rank > s->best.rank) {
        s->best = (sr_best_line){reached->window, rank, trail, s->setup, *misfit, reached->awarded};
    }
}

static void note_dead_end(sr_fitter *s, const frame *at) {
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
static bool was_seen(sr_fitter *s, const frame *at) {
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

static bool move_on(sr_fitter *s, frame *at) {
    sr_misfit misfit;
    bool is_last = at->cursor.window + 1 == s->script.count;
    if (!sr_check_window(&s->script, &at->cursor, &at->state, &misfit) ||
        (is_last && !s->script.too_long &&
         !sr_check_result(s->script.record, &at->state, &misfit))) {
        at->cursor.matched = SR_WINDOW_LIMIT + 1;
        note_misfit(s, &at->cursor, at->trail, weight_of(misfit.rule), &misfit);
        return false;
    }
    sr_enter_window(&s->script, &at->cursor, at->cursor.window + 1);
    sr_note_under_way(&at->cursor, &at->state);
    if (!is_last && at->cursor.awarded) {
        misfit = (sr_misfit){.rule = SR_RULE_GAME_OVER,
                             .entry = s->script.windows[at->cursor.window].header};
        note_misfit(s, &at->cursor, at->trail, weight_of(misfit.rule), &misfit);
        return false;
    }
    return true;
}

/* A header that changes nothing yet may announce the copy that a card in hand will become. */
static void pass_header(const sr_window *window, const sr_state *state, sr_cursor *cursor) {
    for (unsigned line = 0; window->header->verb == SR_APP_ACTIVATING && line < window->count;
         line++) {
        const sr_entry *entry = &window->lines[line];
        bool selects = entry->verb == SR_APP_PICKS && entry->which == SR_PICK_COPY;
        bool changes = entry->verb == SR_SAID_COPY && entry->card == window->header->card;
        sr_card original = selects ? entry->card : (sr_card)entry->total;
        bool agrees = cursor->copied == original || cursor->matched == 0;
        if ((selects || changes) && agrees && sr_may_be_copied(state, original)) {
            cursor->copier = window->header->card;
            cursor->copied = original;
            sr_close_line(cursor, line);
        }
    }
}

static bool take_action(sr_fitter *s, frame *at, const sr_move *move, sr_misfit *misfit) {
    const sr_window *window = &s->script.windows[at->cursor.window];
    if (at->cursor.choosing && move->action.verb == SR_CHOOSE && at->state.task_count > 0 &&
        !sr_check_chosen(window, sr_question(&at->state), move->action.which, misfit)) {
        return false;
    }
    sr_rule rule = sr_apply(&at->state, move->action, &s->trace);
    rule = rule == SR_OK && at->state.overflowed ? SR_RULE_LIMIT : rule;
    s->limit = rule == SR_RULE_LIMIT ? sr_limit_met(&at->state, move->action) : s->limit;
    if (rule != SR_OK) {
        *misfit = (sr_misfit){.rule = rule, .entry = move->line, .action = move->action};
        return false;
    }
    if (window->has_remarks) {
        sr_note_begun(&at->cursor, &s->trace);
    }
    at->cursor.begun |= move->kind == SR_MOVE_HEADER;
    at->cursor.ahead =
        (uint8_t)(at->cursor.ahead + (move->kind == SR_MOVE_AHEAD && move->action.verb == SR_PLAY));
    /* A scrap uses up "Chose" too, since the app asks first where it is from. */
    at->cursor.choosing &= move->action.verb != SR_CHOOSE && move->action.verb != SR_SCRAP;
    return move->kind == SR_MOVE_UNLOGGED ||
           sr_match_events(&s->script, &at->cursor, move, &s->trace, &at->state, misfit);
}

static bool is_unnamed(const sr_move *move) {
    return move->kind == SR_MOVE_SILENT || move->kind == SR_MOVE_AHEAD;
}

/* Makes the move in `at`, which is a copy of `from`. */
static bool make_move(sr_fitter *s, const frame *from, frame *at, const sr_move *move) {
    const sr_window *window = &s->script.windows[at->cursor.window];
    bool is_header = move->kind == SR_MOVE_HEADER || move->kind == SR_MOVE_NOTHING;
    sr_misfit misfit;
    misfit.rule = SR_OK;
    if (window->has_events) {
        sr_foretell_events(window, &at->cursor, move, s->trace.guess.foretold);
    }
    sr_guess guess = s->trace.guess;
    s->trace.guess.count = 0;
    if (move->kind == SR_MOVE_ON) {
        return move_on(s, at);
    }
    at->cursor.choosing |= is_header && window->header->verb == SR_APP_CHOSE;
    if (move->kind == SR_MOVE_NOTHING && !at->state.ending) {
        pass_header(window, &at->state, &at->cursor);
        return at->cursor.begun = true;
    }
    if ((!is_header || sr_check_header(&at->state, window->header, &misfit)) &&
        take_action(s, at, move, &misfit)) {
        if (misfit.rule != SR_OK) {
            note_misfit(s, &at->cursor, from->trail, weight_of(misfit.rule), &misfit);
        }
        *SR_APPEND(&s->trail, trail_step) = (trail_step){at->trail, guess, *move};
        at->trail = (uint32_t)SR_ITEM_COUNT(s->trail, trail_step);
        return true;
    }
    bool is_guess = is_unnamed(move) && at->cursor.matched == from->cursor.matched &&
                    misfit.rule != SR_RULE_WRONG_AMOUNT;
    note_misfit(s, &at->cursor, from->trail, is_guess ? 0 : weight_of(misfit.rule), &misfit);
    return false;
}

static bool is_done(const sr_fitter *s, const frame *at) {
    return at->cursor.window == s->script.count;
}

/* Lists the frame's moves. False if there is no point in trying any. */
static bool open_frame(sr_fitter *s, frame *at) {
    at->next = 0;
    at->guess = (sr_guess){};
    while (!is_done(s, at)) {
        if (was_seen(s, at)) {
            return false;
        }
        sr_suggest(&s->script, &at->cursor, &at->state, &at->moves);
        s->limit = at->moves.overflowed ? &move_limit : s->limit;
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

/* To the move's next outcome, or else to the next move. */
static void advance(frame *at, sr_guess guess) {
    at->guess = guess;
    if (!sr_next_guess(&at->guess)) {
        at->guess = (sr_guess){};
        at->next++;
    }
}

/* Tries the top frame's next move, and keeps the frame only while it has others. */
static void try_next(sr_fitter *s) {
    if (s->depth - s->oldest + 1 == FRAME_LIMIT) {
        s->oldest++;
    }
    frame **parent = frame_at(s->depth - 1);
    frame **child = frame_at(s->depth);
    frame *from = *parent;
    frame *at = *child;
    sr_copy_state(&at->state, &from->state);
    at->cursor = from->cursor;
    at->trail = from->trail;
    s->trace.guess = from->guess;
    bool fits = make_move(s, from, at, &from->moves.moves[from->next]);
    advance(from, s->trace.guess);
    if (from->next == from->moves.count) {
        *parent = at;
        *child = from;
        s->depth--;
    }
    s->depth += fits && open_frame(s, at);
}

static void open_root(sr_fitter *s, frame *root, bool with_pools) {
    const sr_state *state = &root->state;
    sr_totals totals[2] = {{{}}};
    for (unsigned side = 0; side < 2; side++) {
        totals[side].of[SR_AUTHORITY] = state->sides[side].authority;
        totals[side].of[SR_DISCARDS] = state->sides[side].owed_discards;
    }
    totals[0].of[SR_TRADE] = with_pools ? state->now.trade : 0;
    totals[0].of[SR_COMBAT] = with_pools ? state->now.combat : 0;
    sr_check_ledger(&s->script, totals);
    root->cursor = (sr_cursor){};
    root->trail = 0;
    sr_enter_window(&s->script, &root->cursor, 0);
    sr_note_under_way(&root->cursor, state);
    root->cursor.begun = true;
}

static bool explore(sr_fitter *s, frame *root) {
    s->oldest = 0;
    s->depth = open_frame(s, root);
    for (; s->depth > s->oldest && s->work_left > 0; s->work_left--) {
        const frame *top = *frame_at(s->depth - 1);
        if (is_done(s, top)) {
            s->best = (sr_best_line){top->cursor.window, UINT64_MAX, top->trail,
                                     s->setup,           {},         top->cursor.awarded};
            return true;
        }
        try_next(s);
    }
    s->limit = s->depth == 0 ? s->limit : s->work_left ? &frame_limit : &work_limit;
    return false;
}

bool sr_explore_deal(sr_fitter *s, const sr_setup *setup) {
    frame *root = *frame_at(0);
    s->setup = *setup;
    s->trace.guess = (sr_guess){};
    sr_misfit misfit = {.rule = sr_begin(&root->state, setup, &s->trace)};
    s->limit = misfit.rule == SR_RULE_LIMIT ? sr_limit_met(&root->state, (sr_action){}) : s->limit;
    open_root(s, root, false);
    sr_note_begun(&root->cursor, &s->trace);
    if (misfit.rule != SR_OK || !sr_match_events(&s->script, &root->cursor, &(sr_move){}, &s->trace,
                                                 &root->state, &misfit)) {
        note_misfit(s, &root->cursor, 0, weight_of(misfit.rule), &misfit);
        return false;
    }
    return explore(s, root);
}

bool sr_explore_from(sr_fitter *s, const sr_state *state) {
    frame *root = *frame_at(0);
    root->state = *state;
    open_root(s, root, true);
    return !s->script.misread.rule && explore(s, root);
}

void sr_follow_best_line(sr_fitter *s, const sr_observer *observer, sr_outcome *outcome) {
    outcome->misfit = s->best.misfit;
    outcome->awarded = s->best.awarded;
    outcome->limit = outcome->misfit.rule ? s->limit : nullptr;
    if (!outcome->misfit.rule && s->script.too_long) {
        outcome->misfit.entry = s->script.too_long;
        outcome->limit = &window_limit;
    }
    trail_step *steps = SR_ITEMS(s->trail, trail_step);
    uint32_t first = 0;
    for (uint32_t at = s->best.trail; at > 0; outcome->actions++) {
        uint32_t parent = steps[at - 1].parent;
        steps[at - 1].parent = first; /* reversed, it leads forwards */
        first = at;
        at = parent;
    }
    if (!observer && !s->best.misfit.rule) {
        outcome->state = (*frame_at(s->depth - 1))->state;
        return;
    }
    sr_begin_observed(&outcome->state, &s->best.setup, observer);
    for (uint32_t at = first; at > 0; at = steps[at - 1].parent) {
        const sr_move *move = &steps[at - 1].move;
        sr_step step = {.action = move->action,
                        .line = move->line ? move->line->line : 0,
                        .guessed = is_unnamed(move)};
        sr_apply_observed(&outcome->state, step, steps[at - 1].guess, move->open_zone, observer);
    }
}

void sr_open_fitter(sr_fitter *s, const sr_record *record) {
    memset(s, 0, offsetof(sr_fitter, trace));
    s->work_left = WORK_LIMIT + WORK_PER_ENTRY * record->entry_count;
    s->best.setup = record->setup;
    sr_lay_out(&s->script, record);
    sr_buf_reserve(&s->trail, 2 * s->script.count * sizeof(trail_step));
}

void sr_close_fitter(sr_fitter *s) {
    free(s->script.windows);
    free(s->seen);
    sr_buf_free(&s->trail);
}
