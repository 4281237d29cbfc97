/* Lists of numbers by key, so that no row is compared with every log. An index is a JSON object. */
#ifndef SR_AUDIT_INDEX_H
#define SR_AUDIT_INDEX_H

#include <jansson.h>

#include "text/buf.h"

/* Returns the key's list, with the number at its end. */
const json_t *sr_index_add(json_t *index, size_t number, const char *key_format, ...)
    SR_PRINTF(3, 4);

/* NULL, which is an empty list, if there is none. */
const json_t *sr_index_get(const json_t *index, const char *key_format, ...) SR_PRINTF(2, 3);

static inline size_t sr_listed(const json_t *list, size_t place) {
    return (size_t)json_integer_value(json_array_get(list, place));
}

#endif
