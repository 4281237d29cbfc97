#include "audit/index.h"

#include <stdarg.h>

enum { KEY_SIZE = 8192 }; /* a path and more */

const json_t *sr_index_add(json_t *index, size_t number, const char *key_format, ...) {
    char key[KEY_SIZE];
    va_list values;
    va_start(values, key_format);
    vsnprintf(key, sizeof key, key_format, values);
    va_end(values);
    json_t *list = json_object_get(index, key);
    if (!list) {
        list = json_array();
        json_object_set_new_nocheck(index, key, list);
    }
    json_array_append_new(list, json_integer((json_int_t)number));
    return list;
}

const json_t *sr_index_get(const json_t *index, const char *key_format, ...) {
    char key[KEY_SIZE];
    va_list values;
    va_start(values, key_format);
    vsnprintf(key, sizeof key, key_format, values);
    va_end(values);
    return json_object_get(index, key);
}
