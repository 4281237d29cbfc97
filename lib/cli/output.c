#include "cli/output.h"

#include <errno.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/tool.h"
#include "log/srn.h"

void sr_discard_output(sr_output *output) {
    if (output->file && output->file != stdout) {
        fclose(output->file);
    }
    if (output->draft.length > 0) {
        unlink(output->draft.data);
    }
    output->file = NULL;
    sr_buf_free(&output->draft);
}

static _Noreturn void give_up(sr_output *output) {
    int error = errno;
    sr_discard_output(output);
    if (error == EEXIST) {
        sr_fail("%s exists already; --force overwrites it", output->path);
    }
    sr_fail("%s: cannot write: %s", output->path, strerror(error));
}

/* Hidden, so that a draft left by a killed run is not read with the folder's logs. */
static void open_draft(sr_output *output) {
    const char *slash = strrchr(output->path, '/');
    sr_add_format(&output->draft, "%.*s.starlog-draft-XXXXXX",
                  slash ? (int)(slash - output->path) + 1 : 0, output->path);
    int descriptor = mkstemp(sr_buf_text(&output->draft));
    if (descriptor < 0) {
        output->draft.length = 0;
        return;
    }
    mode_t mask = umask(0);
    umask(mask);
    struct stat old;
    mode_t mode = stat(output->path, &old) == 0 ? old.st_mode & 0777 : 0666 & ~mask;
    fchmod(descriptor, output->flags & SR_PRIVATE ? 0600 : mode);
    output->file = fdopen(descriptor, "wb");
}

void sr_open_output(sr_output *output, const char *path, unsigned flags) {
    *output = (sr_output){.path = path, .flags = flags};
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (strcmp(path, "-") == 0) {
        output->file = stdout;
    } else if (exists && !S_ISREG(status.st_mode)) {
        output->file = fopen(path, "wb");
    } else if (exists && !(flags & SR_OVERWRITE)) {
        errno = EEXIST;
    } else if (!exists || access(path, W_OK) == 0) {
        open_draft(output);
    }
    if (!output->file) {
        give_up(output);
    }
}

void sr_write_output(sr_output *output, const sr_buf *bytes) {
    if (bytes->length > 0 && fwrite(bytes->data, 1, bytes->length, output->file) != bytes->length) {
        give_up(output);
    }
}

/* A link, unlike a rename, fails if the name was taken meanwhile. Some file systems have none. */
static bool publish(const sr_output *output) {
    if (!(output->flags & SR_OVERWRITE)) {
        if (link(output->draft.data, output->path) == 0) {
            return true;
        }
        if (errno == EEXIST) {
            return false;
        }
    }
    return rename(output->draft.data, output->path) == 0;
}

void sr_close_output(sr_output *output) {
    if (fflush(output->file) != 0 ||
        (output->draft.length > 0 && (fsync(fileno(output->file)) != 0 || !publish(output)))) {
        give_up(output);
    }
    sr_discard_output(output);
}

void sr_open_log(sr_log_output *log, const char *path, const char *form, unsigned flags) {
    static const char *const forms[] = {"srl", "srn", NULL};
    const char *dot = strrchr(path, '.');
    bool named_text = strcmp(path, "-") == 0 || (dot && strcasecmp(dot, ".srn") == 0);
    *log = (sr_log_output){.is_text = form ? sr_word_option("format", form, forms) : named_text};
    sr_open_output(&log->output, path, flags);
    log->is_stdout = strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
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
