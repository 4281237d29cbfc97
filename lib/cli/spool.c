#include "cli/spool.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <unistd.h>

#include "cli/tool.h"

static FILE *file;
static off_t taken;

/* A pipe that polls as ready takes this much without blocking. */
static bool print_piece(void) {
    static sr_buf piece;
    ssize_t length = pread(fileno(file), sr_buf_reserve(&piece, PIPE_BUF), PIPE_BUF, taken);
    if (length < 0) {
        sr_fail("cannot read a temporary file: %s", strerror(errno));
    }
    piece.length = (size_t)length;
    taken += length;
    sr_print(&piece);
    if (fflush(stdout) != 0) {
        sr_fail("cannot write: %s", strerror(errno));
    }
    return length > 0;
}

static bool has_file(void) {
    file = file ? file : tmpfile();
    return file != nullptr;
}

void sr_hold_back(sr_buf *out) {
    if (!has_file() || fwrite(sr_buf_text(out), 1, out->length, file) != out->length ||
        fflush(file) != 0) {
        sr_fail("cannot write a temporary file: %s", strerror(errno));
    }
    out->length = 0;
}

void sr_spool(sr_buf *out) {
    if (!has_file()) {
        sr_print(out);
        return;
    }
    sr_hold_back(out);
    while (poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, 0) > 0 &&
           print_piece()) {
    }
}

void sr_drain_spool(void) {
    while (file && print_piece()) {
    }
}
