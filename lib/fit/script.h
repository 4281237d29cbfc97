/* A record laid out for matching. Only lib/fit includes this.
 *
 * A window is one decision that the log states (its header) and the lines below it. The app writes
 * those lines in no fixed order, so they are matched as a set; only draws keep their order. */
#ifndef SR_FIT_SCRIPT_H
#define SR_FIT_SCRIPT_H

#include "fit/fit.h"

enum {
    SR_WINDOW_LIMIT = 256,
    SR_SET_WORDS = SR_WINDOW_LIMIT / 64,
    SR_MOVE_LIMIT = 128,
    SR_AHEAD_LIMIT = 4,
    SR_ASKED_LIMIT = 6,
};

/* Bit i stands for a window's line i. */
typedef struct {
    uint64_t words[SR_SET_WORDS];
} sr_line_set;

/* How much of what happened a window must state. */
enum sr_fullness {
    SR_COMPLETE,
    SR_INTERRUPTED, /* the game was given up, perhaps while a pick held the action's lines back */
    SR_PARTIAL,     /* the log need not state it, or breaks off here */
};

typedef struct {
    const sr_entry *header; /* NULL in the first window, which is the deal's */
    const sr_entry *lines;
    unsigned count;
    sr_line_set due;  /* the lines that an event must account for */
    uint8_t fullness; /* enum sr_fullness */
    bool has_turn, has_checks, has_remarks, has_events, has_gambits;
    uint32_t visits;
} sr_window;

typedef struct {
    const sr_record *record;
    sr_window *windows;
    size_t count;
    bool from_app;
    bool has_draft;
    const sr_entry *too_long; /* the line at which a window passed its limit, and the script ends */
    sr_misfit misread;        /* the first line that the lines before it contradict, if any */
} sr_script;

/* An ability that needs a decision, and whose it is. */
typedef struct {
    sr_card card;
    uint8_t slot, side;
} sr_asker;

/* How far one line of play has got. It is hashed whole, so it has no padding. */
typedef struct {
    sr_line_set open;
    uint32_t window;
    uint16_t matched;                /* lines of this window */
    int16_t drawn;                   /* of the first open "Drew" */
    sr_card copier, copied;          /* a copy that was chosen while its card was still in hand */
    sr_asker askers[SR_ASKED_LIMIT]; /* in a window with remarks, those that were at work */
    uint32_t asker_count;            /* which may pass the limit */
    uint32_t open_end;               /* no line from here on is open */
    bool begun;                      /* the header is done */
    bool choosing;                   /* the header is a "Chose" that no choice has answered yet */
    uint8_t awarded;                 /* the seat that was given the game */
    uint8_t ahead;                   /* cards played by SR_MOVE_AHEAD */
} sr_cursor;

enum sr_move_kind {
    SR_MOVE_HEADER,   /* the window's own action */
    SR_MOVE_NOTHING,  /* a header that changes nothing yet */
    SR_MOVE_NAMED,    /* a line of the window names it */
    SR_MOVE_SILENT,   /* no line does */
    SR_MOVE_AHEAD,    /* no line does, since the log breaks off first */
    SR_MOVE_UNLOGGED, /* no line does, nor may state what it causes */
    SR_MOVE_ON,       /* to the next window */
};

typedef struct {
    sr_action action;
    uint8_t kind;
    bool open_zone; /* the log does not say which zone the card leaves */
    const sr_entry *line;
} sr_move;

typedef struct {
    unsigned count;
    bool overflowed;
    sr_move moves[SR_MOVE_LIMIT];
} sr_moves;

/* script.c */
void sr_lay_out(sr_script *script, const sr_record *record);
void sr_enter_window(const sr_script *script, sr_cursor *cursor, uint32_t window);

/* The first open line from `line` on, or SR_WINDOW_LIMIT. */
static inline unsigned sr_next_open(const sr_cursor *cursor, unsigned line) {
    for (; line < cursor->open_end; line = (line / 64 + 1) * 64) {
        uint64_t left = cursor->open.words[line / 64] >> line % 64;
        if (left) {
            return line + (unsigned)__builtin_ctzll(left);
        }
    }
    return SR_WINDOW_LIMIT;
}

/* Runs `line` over the open lines of anything that has a `cursor` and a `barrier`. */
#define SR_EACH_OPEN_LINE(at)                                                                      \
    for (unsigned line = sr_next_open((at)->cursor, 0); line < (at)->barrier;                      \
         line = sr_next_open((at)->cursor, line + 1))

static inline void sr_close_line(sr_cursor *cursor, unsigned line) {
    cursor->open.words[line / 64] &= ~((uint64_t)1 << line % 64);
    cursor->matched++;
}

/* The open line that begins the next turn, or the window's count. Nothing after it is due yet. */
unsigned sr_turn_barrier(const sr_window *window, const sr_cursor *cursor);

/* ledger.c */
typedef struct {
    int64_t of[SR_RESOURCE_COUNT];
} sr_totals;
void sr_check_ledger(sr_script *script, const sr_totals start[2]);

static inline bool sr_is_total(const sr_entry *entry) {
    return entry->verb == SR_SAID_CHANGE && entry->has_total && entry->seat;
}

/* suggest.c */
void sr_suggest(const sr_script *script, const sr_cursor *cursor, const sr_state *state,
                sr_moves *moves);

/* The events of the open lines, but for the move's own. */
void sr_foretell_events(const sr_window *window, const sr_cursor *cursor, const sr_move *move,
                        sr_card events[SR_FORETOLD_LIMIT]);

/* account.c: false, with `misfit` filled, if the events do not fit the open lines. It may be
 * filled all the same, with what is wrong unless a later move accounts for it. */
bool sr_match_events(const sr_script *script, sr_cursor *cursor, const sr_move *move,
                     const sr_trace *trace, const sr_state *after, sr_misfit *misfit);

/* stated.c: each is false, with `misfit` filled, if the log differs from the state. */
bool sr_check_header(const sr_state *state, const sr_entry *header, sr_misfit *misfit);
bool sr_check_window(const sr_script *script, sr_cursor *cursor, const sr_state *state,
                     sr_misfit *misfit);

/* remarks.c: likewise, for the app's lines that state no change. */
bool sr_check_remarks(const sr_script *script, const sr_cursor *cursor, const sr_state *state,
                      sr_misfit *misfit);

bool sr_check_chosen(const sr_window *window, const sr_task *question, unsigned choice,
                     sr_misfit *misfit);

/* Notes the abilities at work that remarks may be of: those that have begun, or are under way. */
void sr_note_begun(sr_cursor *cursor, const sr_trace *trace);
void sr_note_under_way(sr_cursor *cursor, const sr_state *state);

/* terms.c: how well an ability bears out what a prompt's terms say. With a `choice`, the other
 * sides of its first "or" do not count. */
enum sr_likeness { SR_UNLIKE, SR_LIKE_BUT_FOR_AMOUNTS, SR_LIKE };
enum sr_likeness sr_likeness_of(sr_card card, const sr_ability *ability, unsigned choice,
                                const sr_entry *first, const sr_entry *end);

/* The most cards that it has its player discard. */
int sr_most_discards(const sr_ability *ability);

#endif
