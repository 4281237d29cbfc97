#include "render/junit.h"

#include "render/verdict.h"
#include "text/escape.h"

static void add_time(sr_buf *out, double seconds) {
    unsigned long long milliseconds = (unsigned long long)(seconds * 1000);
    sr_add_format(out, " time=\"%llu.%03llu\"", milliseconds / 1000, milliseconds % 1000);
}

void sr_open_junit(sr_buf *out, const uint64_t verdicts[SR_VERDICT_COUNT], double seconds) {
    unsigned long long failures = verdicts[SR_ILLEGAL] + verdicts[SR_DIVERGED];
    unsigned long long errors = verdicts[SR_UNSUPPORTED] + verdicts[SR_UNREADABLE];
    sr_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    sr_add_format(
        out, "  <testsuite name=\"sr-verify\" tests=\"%llu\" failures=\"%llu\" errors=\"%llu\"",
        verdicts[SR_LEGAL] + failures + errors, failures, errors);
    add_time(out, seconds);
    sr_add(out, ">\n");
}

/* Some readers show the attribute, and others the text. */
static void add_reason(sr_buf *out, const sr_source *game, const sr_judgement *judgement) {
    const char *element = judgement->verdict >= SR_UNSUPPORTED ? "error" : "failure";
    sr_buf line = {};
    sr_add_verdict_line(&line, game, judgement, false);
    line.length--;
    sr_add_format(out, "<%s type=\"%s\" message=\"", element, sr_rule_name(judgement->fault.rule));
    sr_add_markup(out, sr_buf_text(&line));
    sr_add(out, "\">");
    sr_add_markup(out, sr_buf_text(&line));
    sr_add_format(out, "</%s>", element);
    sr_buf_free(&line);
}

void sr_add_junit_case(sr_buf *out, const sr_source *game, const sr_judgement *judgement,
                       bool passed, double seconds) {
    sr_add(out, "    <testcase classname=\"");
    sr_add_markup(out, game->file);
    sr_add_format(out, "\" name=\"game %llu\"", (unsigned long long)game->number);
    add_time(out, seconds);
    if (passed) {
        sr_add(out, "/>\n");
        return;
    }
    sr_add_char(out, '>');
    add_reason(out, game, judgement);
    sr_add(out, "</testcase>\n");
}

void sr_close_junit(sr_buf *out) {
    sr_add(out, "  </testsuite>\n</testsuites>\n");
}
