#include "review/findings.h"

#include <math.h>

#include "explain/phrase.h"
#include "log/words.h"
#include "review/advice.h"
#include "text/escape.h"

enum { TURNING_POINTS = 3 };

int sr_points(double chance) {
    return (int)lround(round(1000 * chance) / 10);
}

int sr_points_for(double chance, unsigned side) {
    return side ? 100 - sr_points(chance) : sr_points(chance);
}

json_t *sr_chance_json(double chance) {
    return json_real((double)lround(1000 * chance) / 1000);
}

static json_t *action_json(sr_action action) {
    sr_buf words = {};
    sr_add_action(&words, action);
    json_t *json = json_string(sr_buf_text(&words));
    sr_buf_free(&words);
    return json;
}

json_t *sr_line_json(const sr_line *line) {
    json_t *json = json_array();
    for (unsigned i = 0; i < line->length; i++) {
        json_array_append_new(json, action_json(line->actions[i]));
    }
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

static const char *kind_of(sr_action action) {
    switch (action.verb) {
    case SR_PLAY:
        return "order";
    case SR_BUY:
    case SR_ACQUIRE:
        return "purchase";
    case SR_ATTACK:
    case SR_ATTACK_BASE:
    case SR_DESTROY:
    case SR_RETURN:
        return "attack";
    case SR_SCRAP:
        return "scrap";
    case SR_DISCARD:
        return "discard";
    case SR_USE:
    case SR_REVEAL:
        return sr_scraps_itself(action) ? "scrap" : "ability";
    default:
        return "choice";
    }
}

/* To end the turn or pass is a mistake of the kind that it leaves undone. */
static json_t *mistake_json(const sr_moment *moment) {
    const char *const *players = moment->game->record->players;
    const sr_past_step *step = moment->step;
    sr_action action = sr_as_logged(step);
    bool passes = action.verb == SR_END || action.verb == SR_DONE;
    sr_buf text = {};
    sr_add_format(&text, "%s ", sr_player_name(players, step->side));
    if (action.verb == SR_DONE) {
        sr_add_format(&text, "declines to %s a card with %s", sr_pick_word(&step->before),
                      sr_card_name(sr_question(&step->before)->source));
    } else {
        sr_phrase_action(&text, action, sr_player_name(players, !step->side));
    }
    sr_add(&text, action.verb == SR_PLAY || sr_is_too_soon(moment) ? " too soon" : "");
    int points = sr_points(moment->loss);
    sr_add_format(&text, ", which costs %d point%s of win chance; better: ", points,
                  points == 1 ? "" : "s");
    sr_add_advice(&text, moment);
    sr_add_format(&text, ". That %s.", moment->reason);
    return remark(step->before.turn, step->side, &text,
                  json_pack("{so so sf ss ss so si}", "action", action_json(action), "better",
                            action_json(moment->better), "loss", sr_points(moment->loss) / 100.0,
                            "kind", kind_of(passes ? moment->better : action), "reason",
                            moment->reason, "better_line", sr_line_json(&moment->better_line),
                            "step", (int)step->number));
}

/* The player's last action before it in that turn, of those that the log names. */
static const sr_moment *lead_up_to(const sr_moment *moment) {
    for (const sr_moment *earlier = moment; !earlier->opens_turn;) {
        if ((--earlier)->is_decision && earlier->step->side == moment->step->side) {
            return earlier;
        }
    }
    return nullptr;
}

static json_t *missed_win_json(const sr_moment *moment) {
    const sr_past_step *step = moment->step;
    const sr_moment *lead = lead_up_to(moment);
    sr_buf text = {};
    sr_add_format(&text, "%s could have won",
                  sr_player_name(moment->game->record->players, step->side));
    if (lead) {
        sr_add(&text, " after \"");
        sr_add_action_at(&text, &lead->step->before, sr_as_logged(lead->step));
        sr_add_char(&text, '"');
    }
    for (unsigned i = 0; i < moment->win.length; i++) {
        if (i == 0 || moment->win.actions[i].verb != SR_DONE) {
            sr_add(&text, i ? ", " : ": ");
            sr_add_action_at(&text, &step->before, moment->win.actions[i]);
        }
    }
    const sr_past_step *last = step + (moment->lost_at - step->number);
    if (last > step && last->action.verb != SR_END) {
        sr_add(&text, "; a win was there until \"");
        sr_add_action_at(&text, &last->before, sr_as_logged(last));
        sr_add_char(&text, '"');
    }
    return remark(step->before.turn, step->side, &text,
                  json_pack("{so sf si si}", "actions", sr_line_json(&moment->win), "loss",
                            sr_points(moment->loss) / 100.0, "step", (int)step->number, "lost_at",
                            (int)moment->lost_at));
}

static void note_moment(json_t *review, const sr_moment *moment) {
    const sr_past_step *step = moment->step;
    if (moment->win.length > 0) {
        json_array_append_new(json_object_get(review, "missed_wins"), missed_win_json(moment));
    }
    if (moment->is_mistake) {
        rank(json_object_get(review, "mistakes"), "loss", mistake_json(moment));
    }
    if (moment->has_worth) {
        json_array_append_new(json_object_get(review, "purchases"),
                              json_pack("{si si ss so}", "turn", step->before.turn, "seat",
                                        step->side + 1, "card", sr_cards[step->action.card].name,
                                        "worth", sr_chance_json(moment->worth)));
    }
}

/* The final blow is not a turning point. */
static void note_swing(json_t *list, const sr_judged_turn *turn, const sr_record *record) {
    double swing = turn->after - turn->before;
    if (fabs(swing) >= SR_LEAST_SWING && !turn->is_last) {
        unsigned side = swing < 0;
        sr_buf text = {};
        sr_add_format(&text, "%s's chance rises from %d%% to %d%%",
                      sr_player_name(record->players, side), sr_points_for(turn->before, side),
                      sr_points_for(turn->after, side));
        rank(list, "swing",
             remark(turn->number, side, &text,
                    json_pack("{sf}", "swing", sr_points(fabs(swing)) / 100.0)));
        json_array_remove(list, TURNING_POINTS);
    }
}

static void note_turn(json_t *review, const sr_judged_turn *turn) {
    const sr_side *sides = turn->first->step->before.sides;
    json_array_append_new(json_object_get(review, "chances"),
                          json_pack("{si so s[ii]}", "turn", turn->number, "chance",
                                    sr_chance_json(turn->before), "authority",
                                    (int)sides[0].authority, (int)sides[1].authority));
    note_swing(json_object_get(review, "turning_points"), turn, turn->first->game->record);
    for (const sr_moment *moment = turn->first; moment < turn->end; moment++) {
        note_moment(review, moment);
    }
}

static sr_judged_turn turn_from(const sr_moment *first, const sr_moment *end) {
    const sr_judgement *judgement = &first->game->judgement;
    const sr_state *state = &first->step->before;
    sr_judged_turn turn = {first, first + 1, state->turn, state->active, first->chance};
    while (turn.end < end && !turn.end->opens_turn) {
        turn.end++;
    }
    bool is_played_out = judgement->ending == SR_DEFEAT || judgement->ending == SR_MISSIONS;
    turn.is_last = turn.end == end;
    turn.after = !turn.is_last   ? turn.end->chance
                 : is_played_out ? judgement->winner == 1
                                 : turn.before;
    return turn;
}

json_t *sr_findings_json(const sr_case *game, const sr_moment *moments, uint64_t last_turn) {
    json_t *review = json_pack("{s[] s[] s[] s[] s[]}", "chances", "turning_points", "missed_wins",
                               "mistakes", "purchases");
    const sr_moment *end = moments + sr_step_count(game);
    sr_judged_turn turns[SR_REVIEWED_TURNS];
    size_t count = 0;
    for (const sr_moment *first = moments;
         first < end && first->step->before.turn <= last_turn && count < SR_REVIEWED_TURNS;
         first = turns[count++].end) {
        turns[count] = turn_from(first, end);
        note_turn(review, &turns[count]);
    }
    sr_tell_story(review, game, turns, count);
    return review;
}
