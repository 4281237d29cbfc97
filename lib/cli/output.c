#include "cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/tool.h"

void sr_discard_output(sr_output *output) {
    if (output->file && output->file != stdout) {
        fclose(output->file);
    }
    if (output->draft.length > 0) {
        unlink(output->draft.data);
    }
    output->file = nullptr;
    sr_buf_free(&output->draft);
    sr_buf_free(&output->target);
}

[[noreturn]] static void give_up(sr_output *output) {
    int error = errno;
    sr_discard_output(output);
    if (error == EEXIST) {
        sr_fail("%s exists already; --force overwrites it", output->path);
    }
    sr_fail("%s: cannot write: %s", output->path, strerror(error));
}

/* The length of the path's folder, with its slash. */
static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

/* Unlike realpath(), this also finds a file that is yet to be made. */
static bool follow_links(sr_buf *path) {
    enum { MOST_LINKS = 40 };
    char link[PATH_MAX];
    for (unsigned count = 0; count < MOST_LINKS; count++) {
        ssize_t length = readlink(sr_buf_text(path), link, sizeof link);
        if (length <= 0) {
            return true;
        }
        path->length = *link == '/' ? 0 : folder_length(path->data);
        sr_add_bytes(path, link, (size_t)length);
    }
    errno = ELOOP;
    return false;
}

/* Hidden, so that a draft left by a killed run is not read with the folder's logs. */
static void open_draft(sr_output *output) {
    sr_add(&output->target, output->path);
    if (!follow_links(&output->target)) {
        return;
    }
    sr_add_bytes(&output->draft, output->target.data, folder_length(output->target.data));
    sr_add(&output->draft, ".starlog-draft-XXXXXX");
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
    fcntl(descriptor, F_SETFD, FD_CLOEXEC); /* an outside bot is not to read the seeds */
    output->file = fdopen(descriptor, "wb");
}

/* Such a name stands for a stream that the shell has opened, even on a plain file. */
static bool names_a_stream(const char *path) {
    sr_span name = sr_span_of(path);
    return sr_has_prefix(name, "/dev/fd/") || sr_has_prefix(name, "/proc/self/fd/") ||
           sr_has_prefix(name, "/dev/std");
}

void sr_open_output(sr_output *output, const char *path, unsigned flags) {
    *output = (sr_output){.path = path, .flags = flags};
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0 ||
        strcmp(path, "/dev/fd/1") == 0) {
        output->file = stdout;
    } else if (exists && (!S_ISREG(status.st_mode) || names_a_stream(path))) {
        output->file = fopen(path, S_ISREG(status.st_mode) ? "ab" : "wb");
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
        if (link(output->draft.data, output->target.data) == 0) {
            return true;
        }
        if (errno == EEXIST) {
            return false;
        }
    }
    return rename(output->draft.data, output->target.data) == 0;
}

/* Some systems cannot sync a folder, and one that cannot be read cannot be opened. */
static bool sync_folder(sr_buf *path) {
    path->length = folder_length(path->data);
    sr_add(path, ".");
    int folder = open(sr_buf_text(path), O_RDONLY);
    bool is_synced = folder < 0 ? errno == EACCES : fsync(folder) == 0 || errno == EINVAL;
    if (folder >= 0) {
        close(folder);
    }
    return is_synced;
}

/* "games.srl" becomes "games.partial.srl", or "games.partial-2.srl" if that is taken. */
void sr_spare_old_file(sr_output *output) {
    static sr_buf beside;
    const char *old = output->target.data;
    if (output->draft.length == 0 || access(old, F_OK) != 0) {
        return;
    }
    const char *dot = strrchr(old + folder_length(old), '.');
    int stem = (int)(dot ? (size_t)(dot - old) : strlen(old));
    for (unsigned number = 1; number == 1 || access(beside.data, F_OK) == 0; number++) {
        beside.length = 0;
        sr_add_format(&beside, number == 1 ? "%.*s.partial" : "%.*s.partial-%u", stem, old, number);
        sr_add(&beside, old + stem);
        sr_buf_text(&beside);
    }
    output->path = beside.data;
    output->target.length = 0;
    sr_add(&output->target, beside.data);
    sr_buf_text(&output->target);
    output->flags &= ~(unsigned)SR_OVERWRITE;
}

void sr_close_output(sr_output *output) {
    if (fflush(output->file) != 0 ||
        (output->draft.length > 0 &&
         (fsync(fileno(output->file)) != 0 || !publish(output) || !sync_folder(&output->target)))) {
        give_up(output);
    }
    sr_discard_output(output);
}
