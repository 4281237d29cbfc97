/* The ready-made reports, and read-only SQL. */
#ifndef SR_STORE_REPORTS_H
#define SR_STORE_REPORTS_H

#include "cards/cards.h"
#include "store/database.h"

/* The first line of `sql` is a comment that says what it gives. Comments just below are caveats. */
typedef struct {
    const char *name;
    const unsigned char *sql;
} sr_report;

/* Ends with one that has no name. */
extern const sr_report sr_reports[];

void sr_add_report_summary(sr_buf *out, const sr_report *report);
void sr_add_report_caveats(sr_buf *out, const sr_report *report);
void sr_add_report_sql(sr_buf *out, const sr_report *report);

typedef struct {
    const char *player, *opponent, *event, *variant;
    const char *source;        /* "real" or "recorded" */
    const char *since, *until; /* as YYYY-MM-DD, or the start of that */
    sr_set_mask sets;
    sr_card card;
    bool all;
} sr_filters;

/* Prepares one statement that only reads. NULL on failure, with `why`. */
sqlite3_stmt *sr_prepare_query(sqlite3 *db, const char *sql, const sr_filters *filters,
                               sr_buf *why);

/* Adds a line, with a hint, if no player has that name or alias. */
void sr_note_if_unknown(sr_buf *notes, sqlite3 *db, const char *player);

/* Of the finished games that pass the filters. */
typedef struct {
    long long games, reviewed;
    long long outdated; /* those of the reviews that are of another edition */
} sr_review_count;

/* On failure, `why` says why. */
sr_review_count sr_count_reviews(sqlite3 *db, const sr_filters *filters, const char *edition,
                                 sr_buf *why);

#endif
