#include "cli/log_output.h"

#include <strings.h>
#include <unistd.h>

#include "cli/tool.h"
#include "log/srn.h"

void sr_open_log(sr_log_output *log, const char *path, const char *form, unsigned flags) {
    static const char *const forms[] = {"srl", "srn", nullptr};
    const char *dot = strrchr(path, '.');
    bool named_text = strcmp(path, "-") == 0 || (dot && strcasecmp(dot, ".srn") == 0);
    *log = (sr_log_output){.is_text = form ? sr_word_option("format", form, forms) : named_text};
    sr_open_output(&log->output, path, flags);
    log->is_stdout = log->output.file == stdout;
    if (!log->is_text && isatty(fileno(log->output.file))) {
        sr_fail("a .srl is not text, so it is not written to a terminal");
    }
}

void sr_parcel_add(sr_parcel *parcel, const sr_log_output *log, const sr_record *record) {
    if (log->is_text) {
        sr_add_srn(&parcel->bytes, record);
    } else {
        sr_frame_add(&parcel->frame, record);
    }
}

void sr_parcel_seal(sr_parcel *parcel) {
    if (parcel->frame.count > 0) {
        sr_frame_seal(&parcel->frame, &parcel->bytes);
    }
}

void sr_send_parcel(sr_log_output *log, sr_parcel *parcel) {
    if (parcel->bytes.length == 0) {
        return;
    }
    if (!log->is_text && log->held.length > 0) {
        sr_frame_continue(&log->held);
    }
    sr_write_output(&log->output, &log->held);
    sr_buf emptied = log->held;
    log->held = parcel->bytes;
    log->parcels++;
    parcel->bytes = emptied;
    parcel->bytes.length = 0;
}

void sr_parcel_free(sr_parcel *parcel) {
    sr_frame_free(&parcel->frame);
    sr_buf_free(&parcel->bytes);
}

void sr_close_log(sr_log_output *log, bool keeps) {
    if (keeps && log->parcels > 0) {
        sr_write_output(&log->output, &log->held);
        sr_close_output(&log->output);
    } else {
        sr_discard_output(&log->output);
    }
    sr_buf_free(&log->held);
}
