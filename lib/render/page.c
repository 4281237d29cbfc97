/* The replay page: one file, with its style, script and data inside. */
#include "render/board.h"
#include "render/transcript.h"
#include "text/escape.h"

static const unsigned char base_style[] = {
#embed "lib/render/page/base.css" suffix(, 0)
};
static const unsigned char body[] = {
#embed "lib/render/page/body.html" suffix(, 0)
};
static const unsigned char script[] = {
#embed "replay.js" suffix(, 0)
};
static const unsigned char style[] = {
#embed "replay.css" suffix(, 0)
};

void sr_add_page_head(sr_buf *out, const char *title, const char *more_style) {
    sr_add(out,
           "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>");
    sr_add_markup(out, title);
    sr_add_format(out, "</title>\n<style>\n%s%s</style>\n</head>\n<body>\n",
                  (const char *)base_style, more_style);
}

static void note_string(const char *string, json_t *seen, sr_buf *text) {
    if (string && !json_object_get(seen, string)) {
        json_object_set_new_nocheck(seen, string, json_true());
        sr_add(text, string);
        sr_add_char(text, '\n');
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as our own JSON */
static void note_strings(json_t *json, json_t *seen, sr_buf *text) {
    const char *key;
    json_t *value;
    note_string(json_string_value(json), seen, text);
    json_object_foreach(json, key, value) {
        note_string(key, seen, text);
        note_strings(value, seen, text);
    }
    for (size_t i = 0; i < json_array_size(json); i++) {
        note_strings(json_array_get(json, i), seen, text);
    }
}

/* Only the cards that the page names, so that the list gives away nothing else. */
static json_t *cards_named_in(json_t *replay) {
    json_t *cards = json_object();
    json_t *seen = json_object();
    sr_buf text = {};
    note_strings(replay, seen, &text);
    for (sr_card card = 1; card < sr_card_count; card++) {
        if (strstr(sr_buf_text(&text), sr_cards[card].name)) {
            json_object_set_new(cards, sr_cards[card].name, sr_card_json(card));
        }
    }
    json_decref(seen);
    sr_buf_free(&text);
    return cards;
}

void sr_add_page(sr_buf *out, json_t *replay) {
    json_t *players = json_object_get(replay, "players");
    sr_buf title = {};
    sr_add_format(&title, "%s against %s", json_string_value(json_array_get(players, 0)),
                  json_string_value(json_array_get(players, 1)));
    sr_add_page_head(out, sr_buf_text(&title), (const char *)style);
    sr_add_format(out, "%s<script type=\"application/json\" id=\"game\">", (const char *)body);
    json_object_set_new(replay, "cards", cards_named_in(replay));
    sr_add_json(out, replay);
    sr_add_format(
        out,
        "</script>\n<script type=\"module\">\n%s"
        "showGame(JSON.parse(byId(\"game\").textContent));\n</script>\n</body>\n</html>\n",
        (const char *)script);
    sr_buf_free(&title);
}
