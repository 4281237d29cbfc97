#include "log/lines.h"

#include "text/escape.h"

/* A line ends in LF, CRLF or CR. A file may lack either, so CR is looked for a stretch ahead. */
static const char *line_end(sr_lines *lines) {
    enum { STRETCH = 2048 };
    const char *end = lines->rest.data + lines->rest.length;
    for (const char *at = lines->rest.data;; at = lines->no_cr_before) {
        if (!lines->no_cr_before || lines->no_cr_before <= at) {
            size_t length = end - at < STRETCH ? (size_t)(end - at) : STRETCH;
            const char *cr = memchr(at, '\r', length);
            lines->no_cr_before = cr ? cr : at + length;
        }
        const char *lf = memchr(at, '\n', (size_t)(lines->no_cr_before - at));
        if (lf || lines->no_cr_before == end || *lines->no_cr_before == '\r') {
            return lf ? lf : lines->no_cr_before;
        }
    }
}

bool sr_next_line(sr_lines *lines, sr_span *line) {
    sr_span *rest = &lines->rest;
    if (rest->length == 0) {
        return false;
    }
    *line = (sr_span){rest->data, (size_t)(line_end(lines) - rest->data)};
    size_t taken = line->length + (line->length < rest->length);
    taken += taken < rest->length && rest->data[taken - 1] == '\r' && rest->data[taken] == '\n';
    *rest = (sr_span){rest->data + taken, rest->length - taken};
    if (line->length >= 3 && memcmp(line->data, "\uFEFF", 3) == 0) {
        *line = (sr_span){line->data + 3, line->length - 3};
    }
    lines->number += !lines->is_parted;
    lines->is_parted = false;
    return true;
}

bool sr_check_line(sr_record *record, sr_span line, uint32_t number) {
    if (line.length > SR_LINE_LIMIT) {
        sr_set_flaw(record, SR_RULE_LIMIT, number, "the line is longer than the limit of %d bytes",
                    SR_LINE_LIMIT);
        return false;
    }
    size_t valid = sr_valid_length(line);
    if (valid < line.length) {
        sr_set_flaw(record, SR_RULE_UNREADABLE, number,
                    "byte 0x%02x is not UTF-8 text; if the file is in another encoding, such as "
                    "UTF-16 or Windows-1252, save it as UTF-8",
                    (uint8_t)line.data[valid]);
    }
    return valid == line.length;
}
