#include "cards/names.h"
#include "explain/phrase.h"
#include "log/words.h"
#include "render/table_json.h"
#include "render/transcript.h"
#include "render/verdict.h"
#include "text/escape.h"

typedef struct {
    sr_narrator narrator;
    sr_tables *tables;    /* NULL unless it is for a page */
    unsigned unseen_seat; /* from a position, the other seat's cards were never seen being bought */
    uint32_t actions;     /* so far */
    json_t *turns;
    json_t *turn;    /* NULL while it is one that is not shown */
    json_t *earlier; /* for a page: what was bought and scrapped before its first turn */
    sr_buf text;
} builder;

static json_t *deck_json(builder *b, const sr_state *state, unsigned side) {
    uint8_t copies[SR_CARD_LIMIT];
    sr_owned_cards(state, side, copies);
    json_t *deck = json_object();
    for (sr_card card = 1; card < sr_card_count && b->unseen_seat != side + 1; card++) {
        if (copies[card] > 0 && (sr_cards[card].type & (SR_SHIP | SR_BASE))) {
            json_object_set_new(deck, sr_cards[card].name, json_integer(copies[card]));
        }
    }
    return deck;
}

static void append(const json_t *turn, const char *list, json_t *value) {
    json_array_append_new(json_object_get(turn, list), value);
}

static void increase(const builder *b, const char *sum, json_int_t amount) {
    json_t *number = json_object_get(b->turn, sum);
    json_integer_set(number, json_integer_value(number) + amount);
}

static json_t *deed_json(const sr_event *event, const char *key, json_t *detail) {
    return json_pack("{si so so}", "seat", event->side + 1, "card", sr_name_json(event->card), key,
                     detail);
}

/* A token that leaves play was never a card of the deck. */
static void note_deed(const json_t *turn, const sr_event *event) {
    if (event->kind == SR_EV_ACQUIRE && event->from != SR_ZONE_DISCARD) {
        append(turn, "bought", deed_json(event, "price", json_integer(event->amount)));
    } else if (event->kind == SR_EV_SCRAP && !sr_is_hidden(event->card) &&
               !(sr_cards[event->card].traits & SR_TOKEN)) {
        json_t *from = event->from ? json_string(sr_zone_names[event->from]) : json_null();
        append(turn, "scrapped", deed_json(event, "from", from));
    }
}

static void sum_up_event(builder *b, const sr_step *step, const sr_event *event, unsigned active) {
    note_deed(b->turn, event);
    if (event->kind == SR_EV_PLAY) {
        append(b->turn, step->guessed ? "inferred" : "played", sr_name_json(event->card));
    } else if (event->kind == SR_EV_DESTROY) {
        append(b->turn, "destroyed", sr_name_json(event->card));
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

/* The action that ends a turn has none, so the page keeps the turn's cards in sight. */
static void add_table(builder *b, json_t *json, const sr_step *step, sr_action action,
                      size_t first) {
    for (size_t i = step->action.verb ? first : 0, end = sr_events_in_turn(step, first); i < end;
         i++) {
        sr_note_for_table(b->tables, &step->events[i]);
    }
    if (action.verb) {
        json_object_set_new(json, "number", json_integer(b->actions - 1));
    }
    if (!action.verb || step->state->turn == step->turn) {
        json_object_set_new(json, "table", sr_table_json(b->tables, step->state, b->actions));
    }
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
    if (b->tables) {
        add_table(b, json, step, action, first);
    }
    append(b->turn, "steps", json);
}

static void open_turn(builder *b, const sr_step *step) {
    const sr_state *state = step->state;
    b->turn = json_pack(
        "{si si so so s[oo] s[] s[] s[] s[] s[] si si si si s[]}", "turn", state->turn, "seat",
        state->active + 1, "hand", sr_hand_json(b->narrator.lens, state, state->active), "row",
        state->seeded ? sr_pile_json(SR_VIEW(state->row)) : json_null(), "decks",
        deck_json(b, state, 0), deck_json(b, state, 1), "played", "inferred", "bought", "scrapped",
        "destroyed", "attacked", 0, "trade", 0, "combat", 0, "draws", 0, "steps");
    json_array_append_new(b->turns, b->turn);
    size_t first = sr_events_in_turn(step, 0) + 1;
    if (b->tables) {
        b->tables->events.count = 0;
    }
    b->text.length = 0;
    sr_narrate_opening(&b->text, &b->narrator, step, first);
    add_step(b, step, (sr_action){}, first);
}

/* What opens the first turn that is shown belongs to that turn. */
static void note_earlier_deeds(const builder *b, const sr_step *step) {
    size_t end = step->state->turn < b->narrator.lens->first ? step->event_count
                                                             : sr_events_in_turn(step, 0);
    for (size_t i = 0; i < end; i++) {
        note_deed(b->earlier, &step->events[i]);
    }
}

static void build_step(void *context, const sr_step *step) {
    builder *b = context;
    b->actions += step->action.verb != SR_VERB_NONE;
    if (b->earlier && step->turn < b->narrator.lens->first) {
        note_earlier_deeds(b, step);
    }
    if (b->turn) {
        b->text.length = 0;
        sr_narrate_action(&b->text, &b->narrator, step);
        add_step(b, step, sr_seen_action(b->narrator.lens, step), 0);
    }
    if (!step->action.verb || step->state->turn != step->turn) {
        b->turn = nullptr;
        if (sr_shows_turn(b->narrator.lens, step->state->turn)) {
            open_turn(b, step);
        }
    }
    if (b->turn) {
        close_turn(b, step->state);
    }
}

static json_t *build(builder *b, const sr_source *game, const sr_lens *lens,
                     sr_judgement *judgement) {
    const sr_record *record = game->record;
    b->narrator = (sr_narrator){
        lens, {sr_player_name(record->players, 0), sr_player_name(record->players, 1)}, "; "};
    b->unseen_seat = lens->seat && record->setup.position ? 3 - lens->seat : 0;
    b->turns = json_array();
    sr_replay(record, &(sr_observer){build_step, b}, judgement);
    json_t *json = sr_verdict_json_for_seat(game, judgement, lens->seat);
    json_t *tags = json_object();
    for (size_t i = 0; i < record->tag_count; i++) {
        json_object_set_new(tags, record->tags[i].name, sr_json_text(record->tags[i].value));
    }
    json_object_update_new(json, json_pack("{so so}", "tags", tags, "transcript", b->turns));
    sr_buf_free(&b->text);
    return json;
}

json_t *sr_transcript_json(const sr_source *game, const sr_lens *lens, sr_judgement *judgement) {
    return build(&(builder){}, game, lens, judgement);
}

json_t *sr_replay_json(const sr_source *game, const sr_lens *lens, sr_judgement *judgement) {
    sr_tables tables;
    sr_open_tables(&tables, game->record, lens);
    builder b = {.tables = &tables, .earlier = json_pack("{s[] s[]}", "bought", "scrapped")};
    json_t *json = build(&b, game, lens, judgement);
    sr_buf trusts = {};
    sr_add_assumptions(&trusts, judgement->verdict == SR_LEGAL ? judgement->assumes : 0);
    json_object_update_new(json, json_pack("{so so ss}", "earlier", b.earlier, "seat",
                                           lens->seat ? json_integer(lens->seat) : json_null(),
                                           "trusts", sr_buf_text(&trusts)));
    json_object_del(json, "file"); /* a page is for sharing, and a path is private */
    sr_buf_free(&trusts);
    sr_close_tables(&tables);
    return json;
}
