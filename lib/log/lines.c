#include "log/lines.h"

#include "text/escape.h"

bool sr_next_line(sr_lines *lines, sr_span *line) {
    sr_span *rest = &lines->rest;
    if (rest->length == 0) {
        return false;
    }
    const char *end = memchr(rest->data, '\n', rest->length);
    *line = (sr_span){rest->data, end ? (size_t)(end - rest->data) : rest->length};
    rest->data += line->length + (end != NULL);
    rest->length -= line->length + (end != NULL);
    while (line->length > 0 && line->data[line->length - 1] == '\r') {
        line->length--;
    }
    if (line->length >= 3 && memcmp(line->data, "\uFEFF", 3) == 0) {
        *line = (sr_span){line->data + 3, line->length - 3};
    }
    lines->number++;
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
