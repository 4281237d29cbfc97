/* An event: its reported results, its logs, and what does not add up between them. */
#ifndef SR_AUDIT_AUDIT_H
#define SR_AUDIT_AUDIT_H

#include <jansson.h>

#include "audit/seeds.h"
#include "log/pack.h"
#include "replay/replay.h"

enum { SR_NOBODY = -1, SR_MATCH_GAME_LIMIT = 9 };

enum sr_outcome_kind { SR_PLAYED, SR_DRAWN, SR_BYE, SR_FORFEITED, SR_UNREPORTED };

/* One row of the results: a match of one game or more. A player is an index in `names`. */
typedef struct {
    uint32_t line;
    const char *round, *table, *log, *ruling, *winner_text;
    int players[2];
    int winner; /* 0 or 1 in `players`, or SR_NOBODY */
    enum sr_outcome_kind kind;
    bool has_games, has_authority;
    long games[2], authority[2]; /* as reported, in the order written */
    bool is_ambiguous;
    size_t log_count;
    size_t logs[SR_MATCH_GAME_LIMIT]; /* its distinct games */
} sr_row;

/* One game of one file. */
typedef struct {
    char *file, *names[2], *round, *table, *message;
    uint64_t number;
    char id[SR_ID_SIZE]; /* "" if it cannot be read */
    enum sr_verdict verdict;
    uint32_t line;
    uint8_t winner;
    uint16_t turns;
    int32_t authority[2];
    sr_set_mask sets;
    bool seeded, is_arranged;
    uint8_t seed[SR_SEED_BYTES];
    sr_buf entries; /* without a seed: to know a copy that was cut short */
    /* What the audit works out. */
    int players[2];
    size_t game;       /* the log that stands for all copies of this game */
    const sr_row *row; /* of that log: the first to claim it */
    bool is_disputed;  /* likewise: it fits several rows */
} sr_log;

enum sr_tiebreak {
    SR_BY_OPPONENTS,
    SR_BY_HEAD_TO_HEAD,
    SR_BY_WINS,
    SR_BY_GAMES,
    SR_BY_AUTHORITY,
    SR_TIEBREAK_COUNT
};
extern const char *const sr_tiebreak_names[];

typedef struct {
    /* The event's rules. */
    const char *results_path;
    sr_set_mask sets;
    unsigned best_of;
    double points[3]; /* for a win, a draw and a loss */
    size_t tiebreak_count;
    enum sr_tiebreak tiebreaks[SR_TIEBREAK_COUNT];
    const sr_parties *parties; /* or NULL */
    /* What is read and found. */
    json_t *sheet, *names, *numbers, *aliases, *findings;
    size_t registered; /* the first names, which are those of the results */
    sr_buf rows, logs;
} sr_audit;

#define SR_EACH(type, item, buf)                                                                   \
    for (__typeof__(type) *(item) = SR_ITEMS(buf, type);                                           \
         (size_t)((item)-SR_ITEMS(buf, type)) < SR_ITEM_COUNT(buf, type); (item)++)

/* audit.c */
void sr_start_audit(sr_audit *audit);
void sr_free_audit(sr_audit *audit);
void sr_describe_log(sr_log *log, const sr_source *game, const sr_judgement *judgement);
int sr_player_number(sr_audit *audit, const char *name);
const char *sr_name_of(const sr_audit *audit, int player);
bool sr_same_round(const char *a, const char *b);
void sr_add_finding(sr_audit *audit, const char *kind, const sr_row *row, const sr_log *log,
                    const char *format, ...) SR_PRINTF(5, 6);

/* results.c: on failure `why` is "line: cause". Aliases come first. */
bool sr_read_results(sr_audit *audit, sr_span text, sr_buf *why);

/* pairing.c, then checks.c */
void sr_pair_logs(sr_audit *audit);
void sr_check_event(sr_audit *audit);

/* The games that each of a row's players won in its logs, and their lead in final Authority. */
void sr_count_wins(const sr_audit *audit, const sr_row *row, long wins[2], long *lead);

/* standings.c */
json_t *sr_standings(const sr_audit *audit);

/* report.c: the report is as schema/audit.json describes it. */
json_t *sr_audit_report(const sr_audit *audit);
void sr_add_audit_text(sr_buf *out, const json_t *report);
void sr_add_audit_page(sr_buf *out, const json_t *report);

#endif
