/* For the programs that test the library as its users call it. */
#ifndef SR_TESTS_API_SUPPORT_H
#define SR_TESTS_API_SUPPORT_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/starlog.h"

static inline void expect(bool holds, const char *what, int line) {
    if (!holds) {
        fprintf(stderr, "line %d: %s (last error: %s)\n", line, what, starlog_last_error());
        exit(1);
    }
}
#define EXPECT(condition) expect(condition, #condition, __LINE__)

/* Frees the text that it was given. */
static inline bool is_text(char *text, const char *expected) {
    bool is_same = text && expected && strcmp(text, expected) == 0;
    starlog_free(text);
    return is_same;
}

/* The text of a small file, until the next call. */
static inline const char *text_of(const char *path) {
    static char text[1 << 20];
    FILE *file = fopen(path, "rb");
    EXPECT(file != nullptr);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

static inline starlog_log *read_text(const char *text) {
    return starlog_read(text, strlen(text), nullptr, nullptr);
}

#endif
