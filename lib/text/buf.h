/* A growing run of bytes. Zero it to start. Without memory, it calls sr_out_of_memory(). */
#ifndef SR_TEXT_BUF_H
#define SR_TEXT_BUF_H

#include <stdint.h>
#include <string.h>

#define SR_PRINTF(text, first) __attribute__((format(printf, text, first)))
/* NOLINTNEXTLINE(bugprone-sizeof-expression): an array may be of pointers */
#define SR_COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef struct {
    char *data;
    size_t length, room;
} sr_buf;

/* Text that need not end in a zero. */
typedef struct {
    const char *data;
    size_t length;
} sr_span;

static inline sr_span sr_span_of(const char *text) {
    return (sr_span){text, strlen(text)};
}

static inline sr_span sr_span_from(sr_span text, size_t offset) {
    return (sr_span){text.data + offset, text.length - offset};
}

static inline bool sr_has_prefix(sr_span text, const char *prefix) {
    return text.length >= strlen(prefix) && memcmp(text.data, prefix, strlen(prefix)) == 0;
}

static inline bool sr_has_suffix(sr_span text, const char *suffix) {
    size_t length = strlen(suffix);
    return text.length >= length && memcmp(text.data + text.length - length, suffix, length) == 0;
}

static inline bool sr_same_span(sr_span a, sr_span b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.data, b.data, a.length) == 0);
}

/* Ends a tool, or a call of the library. */
[[noreturn]] void sr_out_of_memory(void);

/* Zeroed memory, and a copy of a text. */
void *sr_allocate(size_t count, size_t size) __attribute__((returns_nonnull));
char *sr_copy_text(const char *text) __attribute__((returns_nonnull));

void sr_buf_grow(sr_buf *buf, size_t more);
void sr_buf_free(sr_buf *buf);

/* Makes room for `more` bytes and a closing zero, and returns where they go. */
static inline char *sr_buf_reserve(sr_buf *buf, size_t more) {
    if (!buf->data || buf->room - buf->length <= more) {
        sr_buf_grow(buf, more);
    }
    return buf->data + buf->length;
}

/* Adds `size` bytes for the caller to fill. This makes a buffer an array of any one type. */
static inline void *sr_buf_extend(sr_buf *buf, size_t size) {
    char *place = sr_buf_reserve(buf, size);
    buf->length += size;
    return place;
}
#define SR_APPEND(buf, type) ((type *)sr_buf_extend(buf, sizeof(type)))
#define SR_ITEMS(buf, type) ((type *)(void *)(buf).data)
#define SR_ITEM_COUNT(buf, type) ((buf).length / sizeof(type))

static inline void sr_add_bytes(sr_buf *buf, const void *bytes, size_t count) {
    if (count > 0) {
        memcpy(sr_buf_extend(buf, count), bytes, count);
    }
}

static inline void sr_add(sr_buf *buf, const char *text) {
    sr_add_bytes(buf, text, strlen(text));
}

static inline void sr_add_char(sr_buf *buf, int byte) {
    *SR_APPEND(buf, char) = (char)byte;
}

/* The contents as a C string, until the buffer next changes. */
static inline char *sr_buf_text(sr_buf *buf) {
    *sr_buf_reserve(buf, 0) = '\0';
    return buf->data;
}

void sr_add_number(sr_buf *buf, int64_t number);
void sr_add_format(sr_buf *buf, const char *format, ...) SR_PRINTF(2, 3);

/* Copies as much of a text as fits, and never half a character. */
void sr_copy_fitting(char *place, size_t size, const char *text);

#endif
