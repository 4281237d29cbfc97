/* A review as text. */
#include <math.h>

#include "explain/phrase.h"
#include "review/findings.h"
#include "text/escape.h"

static double number_in(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

/* Jansson leaves out what it has no memory for. */
static const char *text_in(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static void add_name(sr_buf *out, const sr_record *record, const json_t *object) {
    sr_add_plain(out, sr_player_name(record->players, number_in(object, "seat") == 2));
}

static void add_remarks(sr_buf *out, const char *title, const json_t *remarks) {
    sr_add_format(out, "\n%s\n%s", title, json_array_size(remarks) ? "" : "  none found\n");
    for (size_t i = 0; i < json_array_size(remarks); i++) {
        const json_t *item = json_array_get(remarks, i);
        sr_add_format(out, "  turn %.0f: ", number_in(item, "turn"));
        sr_add_plain(out, text_in(item, "text"));
        sr_add_char(out, '\n');
    }
}

static void add_seats(sr_buf *out, const json_t *seats, const sr_record *record) {
    sr_add(out, json_array_size(seats) ? "\nDecisions and luck, in points of win chance\n" : "");
    for (size_t i = 0; i < json_array_size(seats); i++) {
        const json_t *seat = json_array_get(seats, i);
        sr_add(out, "  ");
        add_name(out, record, seat);
        sr_add_format(out, ": decisions %d, luck %+d, accuracy %.0f%% over %.0f decision%s\n",
                      sr_points(number_in(seat, "decisions")), sr_points(number_in(seat, "luck")),
                      number_in(seat, "accuracy"), number_in(seat, "judged"),
                      number_in(seat, "judged") > 1 ? "s" : "");
    }
    sr_add(out, json_array_size(seats) == 1
                    ? "  The other player's decisions are not judged, and count as luck.\n"
                    : "");
}

static void add_chances(sr_buf *out, const json_t *chances, const sr_record *record) {
    static const char bar[] = "####################....................";
    constexpr int BAR = (sizeof bar - 1) / 2;
    sr_add(out, "\nWin chance as each turn begins: ");
    sr_add_plain(out, sr_player_name(record->players, 0));
    sr_add(out, " (#) against ");
    sr_add_plain(out, sr_player_name(record->players, 1));
    sr_add(out, " (.)\n");
    for (size_t i = 0; i < json_array_size(chances); i++) {
        const json_t *item = json_array_get(chances, i);
        double chance = number_in(item, "chance");
        sr_add_format(out, "  turn %2.0f  %3d%% %.*s %3d%%\n", number_in(item, "turn"),
                      sr_points(chance), BAR, bar + BAR - lround(chance * BAR),
                      100 - sr_points(chance));
    }
}

void sr_add_review(sr_buf *out, const json_t *review, const sr_record *record, bool chances_only) {
    sr_add_plain(out, text_in(review, "summary"));
    sr_add_char(out, '\n');
    if (json_array_size(json_object_get(review, "chances")) == 0) {
        sr_add(out, "None of those turns is in this game.\n");
        return;
    }
    add_seats(out, json_object_get(review, "seats"), record);
    add_chances(out, json_object_get(review, "chances"), record);
    add_remarks(out, "Turning points", json_object_get(review, "turning_points"));
    if (!chances_only) {
        add_remarks(out, "Missed wins", json_object_get(review, "missed_wins"));
        add_remarks(out, "Mistakes, the costliest first", json_object_get(review, "mistakes"));
    }
}

void sr_add_ranking(sr_buf *out, const json_t *options, const sr_record *record) {
    const json_t *list = json_object_get(options, "options");
    sr_add_format(out, "Turn %.0f: ", number_in(options, "turn"));
    add_name(out, record, options);
    sr_add(out, "'s options, with the win chance of each before any card is drawn\n");
    sr_add(out, json_array_size(list) ? "" : "  none that holds whatever the hidden cards are\n");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *option = json_array_get(list, i);
        sr_add_format(out, "  %3d%%  %s%s\n", sr_points(number_in(option, "chance")),
                      text_in(option, "text"),
                      json_is_true(json_object_get(option, "played")) ? "  (played)" : "");
    }
}
