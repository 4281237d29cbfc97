#include "cards/names.h"
#include "explain/phrase.h"
#include "log/words.h"
#include "render/board.h"
#include "render/transcript.h"
#include "render/verdict.h"
#include "rules/chance.h"
#include "text/escape.h"

typedef struct {
    sr_narrator narrator;
    bool tables;
    unsigned unseen_seat; /* from a position, the other seat's cards were never seen being bought */
    json_t *turns;
    json_t *turn; /* NULL while it is one that is not shown */
    json_t *cards;
    sr_buf text;
} builder;

/* The page draws only the cards that the viewer gets to see. */
static json_t *card_name(builder *b, sr_card card) {
    if (card == SR_NO_CARD || sr_is_hidden(card)) {
        return json_null();
    }
    const char *name = sr_cards[card].name;
    if (b->tables && !json_object_get(b->cards, name)) {
        json_object_set_new(b->cards, name, sr_card_json(card));
    }
    return json_string_nocheck(name);
}

static json_t *pile_json(builder *b, const sr_card *cards, size_t count, bool is_seen) {
    if (!is_seen) {
        return json_null();
    }
    sr_card sorted[SR_PILE_LIMIT];
    memcpy(sorted, cards, count * sizeof *cards);
    sr_sort_cards(sorted, count);
    json_t *names = json_array();
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(names, card_name(b, sorted[i]));
    }
    return names;
}

static json_t *hand_json(builder *b, const sr_state *state, unsigned side) {
    const sr_pile *hand = &state->sides[side].hand;
    return pile_json(b, hand->cards, hand->count, sr_sees_hand(b->narrator.lens, state, side));
}

static json_t *row_json(builder *b, const sr_state *state) {
    return pile_json(b, state->row.cards, state->row.count, state->seeded);
}

static json_t *side_json(builder *b, const sr_state *state, unsigned side) {
    const sr_side *own = &state->sides[side];
    json_t *play = json_array();
    for (unsigned i = 0; i < own->play_count; i++) {
        json_array_append_new(play, card_name(b, own->play[i].card));
    }
    return json_pack("{si so so}", "authority", (int)own->authority, "play", play, "hand",
                     hand_json(b, state, side));
}

static json_t *table_json(builder *b, const sr_state *state) {
    return json_pack("{si si si so s[oo]}", "seat", state->active + 1, "trade",
                     (int)state->now.trade, "combat", (int)state->now.combat, "row",
                     row_json(b, state), "sides", side_json(b, state, 0), side_json(b, state, 1));
}

static json_t *deck_json(builder *b, const sr_state *state, unsigned side) {
    uint8_t copies[SR_CARD_LIMIT];
    sr_owned_cards(state, side, copies);
    json_t *deck = json_object();
    for (sr_card card = 1; card < sr_card_count && b->unseen_seat != side + 1; card++) {
        if (copies[card] > 0 && (sr_cards[card].type & (SR_SHIP | SR_BASE))) {
            json_decref(card_name(b, card));
            json_object_set_new(deck, sr_cards[card].name, json_integer(copies[card]));
        }
    }
    return deck;
}

static void append(const builder *b, const char *list, json_t *value) {
    json_array_append_new(json_object_get(b->turn, list), value);
}

static void increase(const builder *b, const char *sum, json_int_t amount) {
    json_t *number = json_object_get(b->turn, sum);
    json_integer_set(number, json_integer_value(number) + amount);
}

static json_t *deed_json(builder *b, const sr_event *event, const char *key, json_t *detail) {
    return json_pack("{si so so}", "seat", event->side + 1, "card", card_name(b, event->card), key,
                     detail);
}

static void sum_up_event(builder *b, const sr_step *step, const sr_event *event, unsigned active) {
    if (event->kind == SR_EV_PLAY) {
        append(b, step->guessed ? "inferred" : "played", card_name(b, event->card));
    } else if (event->kind == SR_EV_ACQUIRE && event->from != SR_ZONE_DISCARD) {
        append(b, "bought", deed_json(b, event, "price", json_integer(event->amount)));
    } else if (event->kind == SR_EV_SCRAP && !sr_is_hidden(event->card)) {
        json_t *from = event->from ? json_string(sr_zone_names[event->from]) : json_null();
        append(b, "scrapped", deed_json(b, event, "from", from));
    } else if (event->kind == SR_EV_DESTROY) {
        append(b, "destroyed", card_name(b, event->card));
    } else if (event->kind == SR_EV_GAIN && event->which <= SR_COMBAT) {
        increase(b, sr_resource_names[event->which], event->amount);
    } else if (event->kind == SR_EV_DRAW && event->source && event->side == active) {
        increase(b, "draws", event->to == SR_ZONE_HAND);
    } else if (event->kind == SR_EV_SPEND && event->which == SR_AUTHORITY &&
               step->action.verb == SR_ATTACK) {
        increase(b, "attacked", event->amount);
    }
}

/* Each step leaves the turn's closing facts as they then stand. */
static void close_turn(builder *b, const sr_state *state) {
    json_object_set_new(
        b->turn, "authority",
        json_pack("[ii]", (int)state->sides[0].authority, (int)state->sides[1].authority));
}

static void add_step(builder *b, const sr_step *step, sr_action action, size_t first) {
    unsigned active = action.verb ? (step->turn - 1U) % 2 : step->state->active;
    for (size_t i = first, end = sr_events_in_turn(step, first); i < end; i++) {
        sum_up_event(b, step, &step->events[i], active);
    }
    if (action.verb && b->text.length == 0) {
        return;
    }
    json_t *json = json_pack("{so si so}", "text", sr_json_text(sr_buf_text(&b->text)), "seat",
                             (action.verb ? step->side : (int)active) + 1, "line",
                             step->line ? json_integer(step->line) : json_null());
    b->text.length = 0;
    if (action.verb) {
        sr_add_action(&b->text, action);
        json_object_set_new(json, "action", json_string(sr_buf_text(&b->text)));
        json_object_set_new(json, "inferred", json_boolean(step->guessed));
    }
    if (b->tables && (!action.verb || step->state->turn == step->turn)) {
        json_object_set_new(json, "table", table_json(b, step->state));
    }
    append(b, "steps", json);
}

static void open_turn(builder *b, const sr_step *step) {
    const sr_state *state = step->state;
    b->turn = json_pack(
        "{si si so so s[oo] s[] s[] s[] s[] s[] si si si si s[]}", "turn", state->turn, "seat",
        state->active + 1, "hand", hand_json(b, state, state->active), "row", row_json(b, state),
        "decks", deck_json(b, state, 0), deck_json(b, state, 1), "played", "inferred", "bought",
        "scrapped", "destroyed", "attacked", 0, "trade", 0, "combat", 0, "draws", 0, "steps");
    json_array_append_new(b->turns, b->turn);
    size_t first = sr_events_in_turn(step, 0) + 1;
    b->text.length = 0;
    sr_narrate_opening(&b->text, &b->narrator, step, first);
    add_step(b, step, (sr_action){0}, first);
}

static void build_step(void *context, const sr_step *step) {
    builder *b = context;
    if (b->turn) {
        b->text.length = 0;
        sr_narrate_action(&b->text, &b->narrator, step);
        add_step(b, step, sr_seen_action(b->narrator.lens, step), 0);
    }
    if (!step->action.verb || step->state->turn != step->turn) {
        b->turn = NULL;
        if (sr_shows_turn(b->narrator.lens, step->state->turn)) {
            open_turn(b, step);
        }
    }
    if (b->turn) {
        close_turn(b, step->state);
    }
}

json_t *sr_transcript_json(const sr_source *game, const sr_lens *lens, bool tables,
                           sr_judgement *judgement) {
    const sr_record *record = game->record;
    builder b = {{lens, {sr_player_name(record->players, 0), sr_player_name(record->players, 1)}},
                 tables,
                 lens->seat && record->setup.position ? 3 - lens->seat : 0,
                 json_array(),
                 NULL,
                 json_object(),
                 {0}};
    sr_replay(record, &(sr_observer){build_step, &b}, judgement);
    json_t *json = sr_verdict_json_for_seat(game, judgement, lens->seat);
    json_t *tags = json_object();
    for (size_t i = 0; i < record->tag_count; i++) {
        json_object_set_new(tags, record->tags[i].name, sr_json_text(record->tags[i].value));
    }
    json_object_update_new(json, json_pack("{so so}", "tags", tags, "transcript", b.turns));
    if (tables) {
        json_object_set(json, "cards", b.cards);
        json_object_del(json, "file"); /* a page is for sharing, and a path is private */
    }
    json_decref(b.cards);
    sr_buf_free(&b.text);
    return json;
}
