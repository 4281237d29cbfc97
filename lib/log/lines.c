#include "log/lines.h"

#include "text/escape.h"

/* A line ends in LF, CRLF or CR. It is looked for a stretch at a time, as a file may lack either.
 */
static size_t line_length(sr_span text) {
    enum { STRETCH = 256 };
    for (size_t at = 0; at < text.length; at += STRETCH) {
        size_t length = text.length - at < STRETCH ? text.length - at : STRETCH;
        const char *feed = memchr(text.data + at, '\n', length);
        const char *end =
            memchr(text.data + at, '\r', feed ? (size_t)(feed - text.data) - at : length);
        if (end || feed) {
            return (size_t)((end ? end : feed) - text.data);
        }
    }
    return text.length;
}

bool sr_next_line(sr_lines *lines, sr_span *line) {
    sr_span *rest = &lines->rest;
    if (rest->length == 0) {
        return false;
    }
    *line = (sr_span){rest->data, line_length(*rest)};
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
