#include "text/buf.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void *or_quit(void *memory) {
    if (!memory) {
        sr_out_of_memory();
    }
    return memory;
}

void *sr_allocate(size_t count, size_t size) {
    return or_quit(calloc(count ? count : 1, size));
}

char *sr_copy_text(const char *text) {
    return or_quit(strdup(text));
}

void sr_buf_grow(sr_buf *buf, size_t more) {
    size_t needed = buf->length + more + 256;
    size_t room = needed > buf->room * 2 ? needed : buf->room * 2;
    buf->data = or_quit(realloc(buf->data, room));
    buf->room = room;
}

void sr_buf_free(sr_buf *buf) {
    free(buf->data);
    *buf = (sr_buf){};
}

/* Transcripts are mostly small numbers, and printf would take most of their time. */
void sr_add_number(sr_buf *buf, int64_t number) {
    char digits[24];
    size_t first = sizeof digits;
    uint64_t left = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        digits[--first] = (char)('0' + left % 10);
        left /= 10;
    } while (left > 0);
    if (number < 0) {
        digits[--first] = '-';
    }
    sr_add_bytes(buf, digits + first, sizeof digits - first);
}

void sr_add_format(sr_buf *buf, const char *format, ...) {
    for (size_t room = 128;;) {
        va_list values;
        va_start(values, format);
        int length = vsnprintf(sr_buf_reserve(buf, room), room + 1, format, values);
        va_end(values);
        if (length < 0 || (size_t)length <= room) {
            buf->length += length < 0 ? 0 : (size_t)length;
            return;
        }
        room = (size_t)length;
    }
}

void sr_copy_fitting(char *place, size_t size, const char *text) {
    size_t length = strnlen(text, size - 1);
    while (length > 0 && (text[length] & 0xC0) == 0x80) {
        length--;
    }
    memcpy(place, text, length);
    place[length] = '\0';
}
