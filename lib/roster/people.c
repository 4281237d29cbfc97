#include "roster/people.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "log/words.h"
#include "roster/sheet.h"

char *sr_name_key(const char *name) {
    char *key = (char *)utf8proc_NFKC_Casefold((const uint8_t *)name);
    key = key ? key : sr_copy_text(name);
    for (char *curl; (curl = strstr(key, "\u2019"));) {
        *curl = '\'';
        memmove(curl + 1, curl + 3, strlen(curl + 3) + 1);
    }
    key[sr_fold_phrase(key, sr_span_of(key)).length] = '\0';
    return key;
}

bool sr_is_same_name(const char *a, const char *b) {
    char *keys[] = {sr_name_key(a), sr_name_key(b)};
    bool same = strcmp(keys[0], keys[1]) == 0;
    free(keys[0]);
    free(keys[1]);
    return same;
}

static const char *const alias_headings[] = {
    "alias",    "aliases",  "nameintheapp", "nameinapp", "appname",    "app",     "ingamename",
    "ign",      "username", "handle",       "nickname",  "screenname", "logname", "starrealmsname",
    "gamertag", nullptr};
static const char *const name_headings[] = {"registeredname", "registered", "realname", "fullname",
                                            "playername",     "player",     "name",     "entrant",
                                            "participant",    nullptr};

static bool is_header(const json_t *row) {
    return sr_find_heading(row, alias_headings, 1) ||
           (sr_find_heading(row, name_headings, 1) && *sr_cell(row, 2));
}

static bool is_pair(void *, json_t *row) {
    return *sr_cell(row, 1) && *sr_cell(row, 2);
}

/* A header that names one of the two columns leaves the other to the first that it does not. */
static void find_columns(const json_t *header, size_t columns[2]) {
    columns[0] = sr_find_heading(header, alias_headings, 1);
    columns[1] = sr_find_heading(header, name_headings, 1);
    for (unsigned i = 0; i < 2; i++) {
        columns[i] = columns[i] ? columns[i] : 1 + (columns[!i] == 1);
    }
}

static void add_alias(json_t *aliases, const json_t *row, const size_t columns[2], sr_buf *why) {
    const char *alias = sr_cell(row, columns[0]);
    const char *name = sr_cell(row, columns[1]);
    char *key = sr_name_key(alias);
    const char *earlier = json_string_value(json_object_get(aliases, key));
    if (!*name) {
        sr_add_format(why, "%u: a row is a name in the app and the registered name",
                      sr_row_line(row));
    } else if (earlier && !sr_is_same_name(earlier, name)) {
        sr_add_format(why, "%u: \"%s\" is given to both %s and %s", sr_row_line(row), alias,
                      earlier, name);
    } else if (*key) {
        json_object_set_new(aliases, key, json_string(name));
    }
    free(key);
}

json_t *sr_read_aliases(sr_span text, sr_buf *why) {
    json_t *rows = sr_read_sheet(text, is_pair, nullptr, why);
    json_t *aliases = json_object();
    size_t columns[] = {1, 2};
    bool has_header = rows && is_header(json_array_get(rows, 0));
    if (has_header) {
        find_columns(json_array_get(rows, 0), columns);
    }
    sr_add(why, rows || why->length ? "" : "1: a row is a name in the app and the registered name");
    for (size_t i = has_header; why->length == 0 && i < json_array_size(rows); i++) {
        add_alias(aliases, json_array_get(rows, i), columns, why);
    }
    json_decref(rows);
    if (why->length > 0) {
        json_decref(aliases);
        return nullptr;
    }
    return aliases;
}
