#include "text/escape.h"

#include <csv.h>
#include <utf8proc.h>

/* Returns the character's bytes; a stray byte is one character, with the code -1. */
static size_t next_character(const char *text, size_t left, int32_t *code) {
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)left, code);
    return length > 0 ? (size_t)length : 1;
}

size_t sr_valid_length(sr_span text) {
    size_t at = 0;
    while (at < text.length) {
        int32_t code = (uint8_t)text.data[at];
        size_t length = code < 0x80 ? 1 : next_character(text.data + at, text.length - at, &code);
        if (code <= 0) {
            break;
        }
        at += length;
    }
    return at;
}

/* Marks of writing direction count too, since they can make a line read as another. */
static bool is_control(int32_t code) {
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

static void add_escaped(sr_buf *out, const char *text, bool markup) {
    for (size_t left = strlen(text); left > 0;) {
        int32_t code = (uint8_t)*text;
        size_t length = code < 0x80 ? 1 : next_character(text, left, &code);
        if (code < 0) {
            sr_add_format(out, "\\x%02x", (uint8_t)*text);
        } else if (is_control(code)) {
            sr_add_format(out, "\\u%04x", (unsigned)code);
        } else if (markup && code < 0x80 && strchr("<>&\"'", code)) {
            sr_add_format(out, "&#%d;", (int)code);
        } else if (length == 1) {
            sr_add_char(out, code);
        } else {
            sr_add_bytes(out, text, length);
        }
        text += length;
        left -= length;
    }
}

void sr_add_plain(sr_buf *out, const char *text) {
    add_escaped(out, text, false);
}

void sr_add_markup(sr_buf *out, const char *text) {
    add_escaped(out, text, true);
}

void sr_add_csv(sr_buf *out, const char *text) {
    sr_buf field = {};
    char first = text[strspn(text, " ")];
    if (first && strchr("=+-@", first)) {
        sr_add_char(&field, '\'');
    }
    sr_add_plain(&field, text);
    if (strpbrk(sr_buf_text(&field), "\",;")) {
        size_t room = 2 * field.length + 2;
        char *place = sr_buf_reserve(out, room);
        out->length += csv_write(place, room, field.data, field.length);
    } else {
        sr_add(out, field.data);
    }
    sr_buf_free(&field);
}

size_t sr_text_width(const char *text) {
    size_t width = 0;
    for (size_t left = strlen(text); left > 0;) {
        int32_t code;
        size_t length = next_character(text, left, &code);
        width += code < 0x80 ? 1 : (size_t)utf8proc_charwidth(code);
        text += length;
        left -= length;
    }
    return width;
}

json_t *sr_json_text(const char *text) {
    json_t *value = json_string(text);
    if (!value) {
        sr_buf plain = {};
        sr_add_plain(&plain, text);
        value = json_string(sr_buf_text(&plain));
        sr_buf_free(&plain);
    }
    return value;
}

/* Jansson leaves DEL as it is. `<` is escaped so that the value can stand in a script element. */
static int add_piece(const char *piece, size_t length, void *out) {
    for (size_t i = 0; i < length; i++) {
        if (piece[i] == '<' || piece[i] == 0x7F) {
            sr_add_format(out, "\\u%04x", (unsigned)piece[i]);
        } else {
            sr_add_char(out, piece[i]);
        }
    }
    return 0;
}

void sr_add_json(sr_buf *out, json_t *value) {
    json_dump_callback(value, add_piece, out,
                       JSON_ENSURE_ASCII | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    json_decref(value);
}
