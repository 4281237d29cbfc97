/* The replay page: one file, with its style, script and data inside. */
#include "render/transcript.h"
#include "text/escape.h"

static const unsigned char body[] = {
#include "lib/render/page/body.html.bytes"
};
static const unsigned char script[] = {
#include "lib/render/page/page.js.bytes"
};
static const unsigned char style[] = {
#include "lib/render/page/page.css.bytes"
};

void sr_add_page_head(sr_buf *out, const char *title, const char *more_style) {
    sr_add(out,
           "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>");
    sr_add_markup(out, title);
    sr_add_format(out, "</title>\n<style>\n%s%s</style>\n</head>\n<body>\n", (const char *)style,
                  more_style);
}

void sr_add_page(sr_buf *out, json_t *transcript) {
    json_t *players = json_object_get(transcript, "players");
    sr_buf title = {0};
    sr_add_format(&title, "%s against %s", json_string_value(json_array_get(players, 0)),
                  json_string_value(json_array_get(players, 1)));
    sr_add_page_head(out, sr_buf_text(&title), "");
    sr_add_format(out, "%s<script type=\"application/json\" id=\"game\">", (const char *)body);
    sr_add_json(out, transcript);
    sr_add_format(out, "</script>\n<script type=\"module\">\n%s</script>\n</body>\n</html>\n",
                  (const char *)script);
    sr_buf_free(&title);
}
