/* The judged moments of a game, as a review. */
#include <math.h>

#include "explain/phrase.h"
#include "log/words.h"
#include "review/review.h"
#include "text/escape.h"

enum { TURNING_POINTS = 3 };
static const double least_swing = 0.15;

static int points(double chance) {
    return (int)lround(100 * chance);
}

static json_t *action_json(sr_action action) {
    sr_buf words = {0};
    sr_add_action(&words, action);
    json_t *json = json_string(sr_buf_text(&words));
    sr_buf_free(&words);
    return json;
}

/* Frees the text. */
static json_t *remark(unsigned turn, unsigned side, sr_buf *text, json_t *details) {
    json_t *json = json_pack("{si si so}", "turn", turn, "seat", side + 1, "text",
                             sr_json_text(sr_buf_text(text)));
    json_object_update_new(json, details);
    sr_buf_free(text);
    return json;
}

/* Keeps the list in falling order of `key`. */
static void rank(json_t *list, const char *key, json_t *item) {
    size_t place = 0;
    while (place < json_array_size(list) &&
           json_number_value(json_object_get(json_array_get(list, place), key)) >=
               json_number_value(json_object_get(item, key))) {
        place++;
    }
    json_array_insert_new(list, place, item);
}

static json_t *mistake_json(const sr_moment *moment, const sr_record *record) {
    unsigned side = sr_decider(&moment->state);
    const char *opponent = sr_player_name(record->players, !side);
    sr_buf text = {0};
    sr_add_format(&text, "%s ", sr_player_name(record->players, side));
    sr_phrase_action(&text, moment->action, opponent);
    sr_add_format(&text, ", which costs %d points of win chance; better: ", points(moment->loss));
    sr_add_action(&text, moment->better);
    return remark(moment->state.turn, side, &text,
                  json_pack("{so so sf}", "action", action_json(moment->action), "better",
                            action_json(moment->better), "loss", points(moment->loss) / 100.0));
}

static json_t *missed_win_json(const sr_moment *moment, const sr_record *record) {
    json_t *line = json_array();
    sr_buf text = {0};
    sr_add_format(&text,
                  "%s could have won: ", sr_player_name(record->players, moment->state.active));
    for (unsigned i = 0; i < moment->win_length; i++) {
        sr_add(&text, i ? ", " : "");
        sr_add_action(&text, moment->win[i]);
        json_array_append_new(line, action_json(moment->win[i]));
    }
    return remark(moment->state.turn, moment->state.active, &text,
                  json_pack("{so}", "actions", line));
}

static void note_swing(json_t *list, const sr_moment *start, double after,
                       const sr_record *record) {
    double swing = after - start->chance;
    if (fabs(swing) >= least_swing) {
        unsigned side = swing < 0;
        sr_buf text = {0};
        sr_add_format(
            &text, "%s's chance rises from %d%% to %d%%", sr_player_name(record->players, side),
            points(side ? 1 - start->chance : start->chance), points(side ? 1 - after : after));
        rank(list, "swing",
             remark(start->state.turn, side, &text,
                    json_pack("{sf}", "swing", points(fabs(swing)) / 100.0)));
        json_array_remove(list, TURNING_POINTS);
    }
}

json_t *sr_review_json(const sr_moment *moments, size_t count, const sr_record *record,
                       const sr_judgement *judgement) {
    json_t *chances = json_array();
    json_t *swings = json_array();
    json_t *wins = json_array();
    json_t *mistakes = json_array();
    const sr_moment *start = NULL;
    unsigned won_turn = 0;
    for (const sr_moment *moment = moments; moment < moments + count; moment++) {
        if (!moment->action.verb) {
            json_array_append_new(chances,
                                  json_pack("{si sf s[ii]}", "turn", moment->state.turn, "chance",
                                            round(1000 * moment->chance) / 1000, "authority",
                                            (int)moment->state.sides[0].authority,
                                            (int)moment->state.sides[1].authority));
            if (start) {
                note_swing(swings, start, moment->chance, record);
            }
            start = moment;
        }
        if (moment->win_length > 0 && moment->state.turn != won_turn) {
            json_array_append_new(wins, missed_win_json(moment, record));
            won_turn = moment->state.turn;
        }
        if (moment->loss > 0) {
            rank(mistakes, "loss", mistake_json(moment, record));
        }
    }
    if (start && start->state.turn == judgement->turns &&
        (judgement->ending == SR_DEFEAT || judgement->ending == SR_MISSIONS)) {
        note_swing(swings, start, judgement->winner == 1, record);
    }
    return json_pack("{so so so so}", "chances", chances, "turning_points", swings, "missed_wins",
                     wins, "mistakes", mistakes);
}

static void add_remarks(sr_buf *out, const char *title, const json_t *remarks) {
    sr_add_format(out, "\n%s\n%s", title, json_array_size(remarks) ? "" : "  none found\n");
    for (size_t i = 0; i < json_array_size(remarks); i++) {
        const json_t *item = json_array_get(remarks, i);
        sr_add_format(out, "  turn %d: ", (int)json_integer_value(json_object_get(item, "turn")));
        sr_add_plain(out, json_string_value(json_object_get(item, "text")));
        sr_add_char(out, '\n');
    }
}

void sr_add_review(sr_buf *out, const json_t *review, const sr_record *record) {
    static const char bar[] = "####################....................";
    enum { BAR = (sizeof bar - 1) / 2 };
    const json_t *chances = json_object_get(review, "chances");
    sr_add(out, "Win chance as each turn begins: ");
    sr_add_plain(out, sr_player_name(record->players, 0));
    sr_add(out, " (#) against ");
    sr_add_plain(out, sr_player_name(record->players, 1));
    sr_add(out, " (.)\n");
    for (size_t i = 0; i < json_array_size(chances); i++) {
        const json_t *item = json_array_get(chances, i);
        double chance = json_number_value(json_object_get(item, "chance"));
        sr_add_format(out, "  turn %2d  %3d%% %.*s %3d%%\n",
                      (int)json_integer_value(json_object_get(item, "turn")), points(chance), BAR,
                      bar + BAR - lround(chance * BAR), 100 - points(chance));
    }
    add_remarks(out, "Turning points", json_object_get(review, "turning_points"));
    add_remarks(out, "Missed wins", json_object_get(review, "missed_wins"));
    add_remarks(out, "Mistakes, the costliest first", json_object_get(review, "mistakes"));
}
