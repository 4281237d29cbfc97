/* Users' text, made safe for where it is going. */
#ifndef SR_TEXT_ESCAPE_H
#define SR_TEXT_ESCAPE_H

#include <jansson.h>

#include "text/buf.h"

/* How many of the first bytes are UTF-8 without a zero. */
size_t sr_valid_length(sr_span text);

/* For a terminal: control characters and stray bytes are spelt out, as in \u001b. */
void sr_add_plain(sr_buf *out, const char *text);

/* The same, for the text or an attribute of HTML or XML. */
void sr_add_markup(sr_buf *out, const char *text);

/* A CSV field that a spreadsheet will not run as a formula. */
void sr_add_csv(sr_buf *out, const char *text);

/* The columns that a text takes up on a terminal. */
size_t sr_text_width(const char *text);

/* A JSON string, even of a file name that is not UTF-8. */
json_t *sr_json_text(const char *text);

/* Adds the value on one line, in ASCII so that no control character shows, and releases it. */
void sr_add_json(sr_buf *out, json_t *value);

#endif
