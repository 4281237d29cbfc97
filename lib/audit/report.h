/* An audit's report, as schema/audit.json describes it, and the forms that are made from that. */
#ifndef SR_AUDIT_REPORT_H
#define SR_AUDIT_REPORT_H

#include "audit/audit.h"

json_t *sr_audit_report(const sr_audit *audit);

/* report_text.c */
void sr_add_audit_text(sr_buf *out, const json_t *report);
void sr_add_standings_csv(sr_buf *out, const json_t *report);

/* report_page.c. The mark is in every such page, so that a later run knows what it may replace. */
void sr_add_audit_page(sr_buf *out, const json_t *report);
#define SR_AUDIT_MARK "<div id=\"starlog-audit\">"

/* What the forms share. A missing value is "" or 0. */
const char *sr_text_in(const json_t *object, const char *key);
int sr_number_in(const json_t *object, const char *key);
void sr_add_summary(sr_buf *out, const json_t *report);
void sr_add_cell(sr_buf *out, const json_t *value);
void sr_add_game_ending(sr_buf *out, const json_t *game);
extern const char sr_provisional_note[], sr_tables_note[];

#define SR_EACH_IN(item, list)                                                                     \
    for (size_t item##_place = 0; ((item) = json_array_get((list), item##_place)) != nullptr;      \
         item##_place++)

#endif
