#include "text/hint.h"

#include <ctype.h>

enum { COMPARED = 64 };

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Levenshtein's distance, without regard to case. */
static size_t distance(sr_span a, sr_span b) {
    size_t row[COMPARED + 1];
    size_t width = least(b.length, COMPARED);
    for (size_t j = 0; j <= width; j++) {
        row[j] = j;
    }
    for (size_t i = 0; i < least(a.length, COMPARED); i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 0; j < width; j++) {
            bool differ = tolower((uint8_t)a.data[i]) != tolower((uint8_t)b.data[j]);
            size_t best = least(diagonal + differ, least(row[j], row[j + 1]) + 1);
            diagonal = row[j + 1];
            row[j + 1] = best;
        }
    }
    return row[width];
}

void sr_hint_compare(sr_hint *hint, const char *name) {
    size_t apart = distance(hint->typed, sr_span_of(name));
    bool near = apart <= 1 + hint->typed.length / 3 && apart < hint->typed.length;
    if (near && (!hint->best || apart < hint->distance)) {
        hint->best = name;
        hint->distance = apart;
    }
}

void sr_add_hint(sr_buf *out, const sr_hint *hint) {
    if (hint->best) {
        sr_add_format(out, " (did you mean \"%s\"?)", hint->best);
    }
}
