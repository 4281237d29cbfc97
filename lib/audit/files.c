/* The files among the logs that are plainly something else. */
#include <strings.h>

#include "audit/audit.h"
#include "text/escape.h"

static bool ends_in(const char *file, const char *const *endings) {
    const char *dot = strrchr(file, '.');
    const char *ending = dot && !strchr(dot, '/') ? dot : "";
    while (*endings && strcasecmp(ending, *endings) != 0) {
        endings++;
    }
    return *endings != nullptr;
}

/* A file that is named like a log gets the benefit of the doubt: it may be a damaged one. */
static bool may_be_a_log(const sr_log *log) {
    return log->flaw.rule == SR_OK || log->entry_count > 0 || *log->names[0] || *log->names[1] ||
           ends_in(log->file, (const char *const[]){".srl", ".srn", nullptr}) ||
           (!log->flaw.is_no_log &&
            ends_in(log->file, (const char *const[]){".txt", ".log", "", nullptr}));
}

static void pass_over(sr_audit *audit, const sr_log *log) {
    const char *said = strstr(log->flaw.message, "this is ");
    json_array_append_new(audit->passed_over,
                          json_pack("{so so}", "file", sr_json_text(log->file), "reason",
                                    sr_json_text(log->flaw.is_no_log && said
                                                     ? said
                                                     : "this is no .srl, .srn or battle log")));
}

void sr_pass_over_files(sr_audit *audit) {
    sr_log *logs = SR_ITEMS(audit->logs, sr_log);
    size_t count = SR_ITEM_COUNT(audit->logs, sr_log);
    size_t kept = 0;
    for (size_t first = 0, end = 0; first < count; first = end) {
        bool is_log = !logs[first].inode; /* one that is missing is never passed over */
        while (end < count && strcmp(logs[end].file, logs[first].file) == 0) {
            is_log |= may_be_a_log(&logs[end++]);
        }
        if (!is_log) {
            pass_over(audit, &logs[first]);
        }
        for (size_t i = first; i < end; i++) {
            if (is_log) {
                logs[kept++] = logs[i];
            } else {
                sr_free_log(&logs[i]);
            }
        }
    }
    audit->logs.length = kept * sizeof *logs;
}
