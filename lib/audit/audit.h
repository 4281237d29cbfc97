/* An event: its reported results, its logs, and what does not add up between them. */
#ifndef SR_AUDIT_AUDIT_H
#define SR_AUDIT_AUDIT_H

#include "audit/index.h"
#include "audit/logs.h"
#include "audit/rounds.h"
#include "audit/seeds.h"

enum { SR_NOBODY = -1, SR_MATCH_GAME_LIMIT = 9 };

typedef struct {
    const char *text; /* as it is first written */
    sr_round_name name;
    uint32_t line, stage_line; /* of its first row, and of its stage's */
    bool is_knockout;
    unsigned ordinal; /* from 1, through the Swiss and on through the knockout */
    size_t row_count;
} sr_round;

enum sr_outcome_kind {
    SR_PLAYED,
    SR_DRAWN,
    SR_BYE,
    SR_HALF_BYE,
    SR_FORFEITED, /* by both, if nobody won */
    /* Those from here on count for nothing. */
    SR_DROPPED,
    SR_UNREPORTED,
    SR_CONTESTED, /* the players' reports differ */
};

/* One row of the results: a match of one game or more. A player is an index in `names`. */
typedef struct sr_row {
    uint32_t line;
    size_t round; /* in `rounds` */
    const char *table, *ruling, *winner_text;
    const char *log_cells[2]; /* each player may have reported one */
    int players[2];
    int winner; /* 0 or 1 in `players`, or SR_NOBODY */
    enum sr_outcome_kind kind;
    unsigned best_of;
    bool has_games, has_authority, says_timeout, drops[2], has_unknown_drop;
    long games[2], drawn_games, authority[2]; /* as reported, in the order written */
    /* What the audit works out. */
    bool is_ambiguous;
    bool is_consolation; /* both players are out of the knockout already */
    size_t log_count;
    size_t logs[SR_MATCH_GAME_LIMIT]; /* its distinct games */
    unsigned open;                    /* findings */
} sr_row;

enum sr_tiebreak {
    SR_BY_OPPONENTS,
    SR_BY_HEAD_TO_HEAD,
    SR_BY_WINS,
    SR_BY_GAMES,
    SR_BY_AUTHORITY,
    SR_BY_OMW,
    SR_BY_GW,
    SR_BY_OGW,
    SR_TIEBREAK_COUNT
};
extern const char *const sr_tiebreak_names[];

enum { SR_FOR_WIN, SR_FOR_DRAW, SR_FOR_LOSS, SR_FOR_BYE, SR_POINT_KINDS };

typedef struct {
    /* The event's rules. */
    const char *results_path;
    const char *columns; /* "winner=Victor,...", or NULL */
    sr_set_mask sets;    /* 0 if it does not say */
    sr_card variant;
    enum sr_ruleset ruleset;
    unsigned best_of[2]; /* in the Swiss and in the knockout */
    bool wants_two_copies, has_pages;
    double points[SR_POINT_KINDS];
    size_t tiebreak_count;
    enum sr_tiebreak tiebreaks[SR_TIEBREAK_COUNT];
    const sr_parties *parties; /* or NULL */
    /* What is read and found. */
    json_t *sheet, *names, *numbers, *aliases, *findings, *passed_over;
    size_t registered; /* the first names, which are those of the results */
    size_t hint_work;
    bool trusts_tables;
    sr_buf rounds, rows, logs;
} sr_audit;

#define SR_EACH(type, item, buf)                                                                   \
    for (typeof(type) *(item) = SR_ITEMS(buf, type);                                               \
         (size_t)((item) - SR_ITEMS(buf, type)) < SR_ITEM_COUNT(buf, type); (item)++)

static inline sr_round *sr_round_of(const sr_audit *audit, const sr_row *row) {
    return &SR_ITEMS(audit->rounds, sr_round)[row->round];
}

static inline sr_log *sr_log_at(const sr_audit *audit, size_t index) {
    return &SR_ITEMS(audit->logs, sr_log)[index];
}

static inline size_t sr_log_index(const sr_audit *audit, const sr_log *log) {
    return (size_t)(log - SR_ITEMS(audit->logs, sr_log));
}

static inline sr_log *sr_game_of(const sr_audit *audit, const sr_log *log) {
    return sr_log_at(audit, log->game);
}

static inline bool sr_has_opponent(const sr_row *row) {
    return row->players[0] != SR_NOBODY && row->players[1] != SR_NOBODY;
}

/* One number for two players, in either order. */
static inline unsigned long long sr_pair_of(const int players[2]) {
    int high = players[1] > players[0];
    return (unsigned long long)(uint32_t)players[!high] << 32 | (uint32_t)players[high];
}

static inline bool sr_has_players(const sr_row *row, const sr_log *log) {
    return sr_pair_of(row->players) == sr_pair_of(log->players);
}

/* A player, or SR_NOBODY. */
static inline int sr_row_winner(const sr_row *row) {
    return row->winner == SR_NOBODY ? SR_NOBODY : row->players[row->winner];
}

static inline int sr_log_winner(const sr_log *log) {
    return log->winner ? log->players[log->winner - 1] : SR_NOBODY;
}

/* audit.c */
void sr_start_audit(sr_audit *audit);
void sr_free_audit(sr_audit *audit);
int sr_known_player(const sr_audit *audit, const char *name);
int sr_player_number(sr_audit *audit, const char *name); /* adds one that is new */
const char *sr_name_of(const sr_audit *audit, int player);
json_t *sr_page_json(const sr_audit *audit, const sr_log *log);
json_t *sr_add_finding(sr_audit *audit, const char *kind, const sr_row *row, const sr_log *log,
                       const char *format, ...) SR_PRINTF(5, 6);

/* The games that a side of the row won by its score. */
long sr_reported_games(const sr_row *row, int side);

/* The most that it can have won, by the score or else by the result. */
long sr_most_wins(const sr_row *row, int side);

/* The games that each of a row's players won in its logs, and their lead in final Authority. */
void sr_count_wins(const sr_audit *audit, const sr_row *row, long wins[2], long *lead);

/* results.c: on failure `why` is "line: cause". Aliases come first. */
bool sr_read_results(sr_audit *audit, sr_span text, sr_buf *why);

/* schedule.c */
void sr_order_rounds(sr_audit *audit);
void sr_join_reports(sr_audit *audit);
void sr_check_schedule(sr_audit *audit);

/* Once the results and the logs are in, this takes the steps below in their order. */
void sr_run_audit(sr_audit *audit);

void sr_pass_over_files(sr_audit *audit);  /* files.c */
void sr_find_copies(sr_audit *audit);      /* kin.c */
void sr_claim_named_logs(sr_audit *audit); /* claims.c */
void sr_pair_logs(sr_audit *audit);        /* pairing.c */
void sr_check_results(sr_audit *audit);    /* checks.c */
void sr_check_games(sr_audit *audit);
void sr_check_partings(sr_audit *audit); /* partings.c */
void sr_check_setups(sr_audit *audit);   /* setups.c */
void sr_check_deals(sr_audit *audit);    /* deals.c */

/* claims.c: gives the log's game to the row, which is a finding if another row has it. */
void sr_claim(sr_audit *audit, sr_row *row, const sr_log *log);

/* standings.c */
json_t *sr_standings(const sr_audit *audit);

#endif
