/* An event's own files: results, aliases and seeds. */
#include "audit/report.h"
#include "exercise.h"
#include "roster/people.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    static sr_parties parties;
    sr_span text = {(const char *)bytes, count};
    sr_audit audit = {.results_path = "-",
                      .best_of = {1, 3},
                      .tiebreak_count = 3,
                      .tiebreaks = {SR_BY_OPPONENTS, SR_BY_HEAD_TO_HEAD, SR_BY_OMW}};
    sr_buf out = {};
    sr_start_audit(&audit);
    if (sr_read_parties(&parties, text, &out)) {
        sr_check_parties(&parties, &out);
    }
    out.length = 0;
    if (count % 2) {
        audit.aliases = sr_read_aliases(text, &out);
    }
    out.length = 0;
    if (sr_read_results(&audit, text, &out)) {
        sr_run_audit(&audit);
        json_t *report = sr_audit_report(&audit);
        sr_add_audit_text(&out, report);
        sr_add_audit_page(&out, report);
        json_decref(report);
    }
    sr_free_audit(&audit);
    sr_buf_free(&out);
    return 0;
}
