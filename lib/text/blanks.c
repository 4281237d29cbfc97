#include "text/blanks.h"

#include <utf8proc.h>

sr_blank sr_blank_at(sr_span text) {
    if ((uint8_t)*text.data < 0x80) {
        return (sr_blank){*text.data == ' ' || *text.data == '\t', true};
    }
    int32_t code;
    utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)text.data, (utf8proc_ssize_t)text.length, &code);
    if (length <= 0) {
        return (sr_blank){0, false};
    }
    const utf8proc_property_t *property = utf8proc_get_property(code);
    bool is_space =
        property->category >= UTF8PROC_CATEGORY_ZS && property->category <= UTF8PROC_CATEGORY_ZP;
    return (sr_blank){is_space || property->ignorable ? (size_t)length : 0, is_space};
}

sr_span sr_unquote(sr_span text, size_t *depth) {
    while (text.length > 0) {
        bool is_mark = *text.data == '>' && *depth > 0;
        size_t length = is_mark || *text.data == ' ' ? 1 : sr_blank_at(text).length;
        if (length == 0) {
            break;
        }
        *depth -= is_mark;
        text = sr_span_from(text, length);
    }
    return text;
}
