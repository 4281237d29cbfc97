#include "store/rows.h"

#include "cards/names.h"
#include "log/srl.h"
#include "text/escape.h"

const sr_table_shape sr_tables[SR_TABLE_COUNT] = {{"seats", "npp?nnnnnnw???"},
                                                  {"turns", "nnnnnn"},
                                                  {"actions", "nnnw?w?n"},
                                                  {"acquisitions", "nnnnnn?"}};

enum {
    NONE = -1,
    VERBS = 0,
    SLOTS = 32,
    ZONES = 64,
    CHOICES = 96,
    FACTIONS = 128,
    OPENING_TURNS = 2
};

const char *sr_column_word(int32_t number) {
    static const char *const verbs[SR_VERB_COUNT] = {
        "",       "play",  "use",     "buy",     "attack", "attack",  "end", "reveal", "concede",
        "choose", "scrap", "discard", "destroy", "return", "acquire", "put", "copy",   "done"};
    static const char *const *const lists[] = {verbs, sr_slot_names, sr_zone_names, sr_choice_names,
                                               sr_faction_names};
    return number < 0 ? nullptr : lists[number / SLOTS][number % SLOTS];
}

typedef struct {
    int32_t turns, acquired, bases, scrapped, first_scrap, gained[2], factions[SR_FACTION_COUNT];
    sr_card opening, second_opening;
    uint8_t copies[SR_CARD_LIMIT];
} seat_sums;

typedef struct {
    bool with_actions;
    sr_buf rows[SR_TABLE_COUNT];
    int32_t actions, acquisitions;
    int32_t turn, seat, gained[2], authority[2]; /* of the turn under way */
    seat_sums seats[2];
} collector;

#define ADD_ROW(c, table, ...)                                                                     \
    sr_add_bytes(&(c)->rows[table], (const int32_t[]){__VA_ARGS__},                                \
                 sizeof((const int32_t[]){__VA_ARGS__}))

static int32_t detail_of(sr_action action) {
    if (action.verb == SR_USE || (action.verb == SR_COPY && action.which)) {
        return SLOTS + action.which;
    }
    return !action.which ? NONE : (action.verb == SR_CHOOSE ? CHOICES : ZONES) + action.which;
}

static void close_turn(collector *c) {
    if (c->turn > 0) {
        ADD_ROW(c, SR_TURNS, c->turn, c->seat, c->gained[SR_TRADE], c->gained[SR_COMBAT],
                c->authority[0], c->authority[1]);
    }
    c->gained[SR_TRADE] = c->gained[SR_COMBAT] = 0;
}

static void rank_opening(seat_sums *own, sr_card card) {
    if (sr_cards[card].cost > sr_cards[own->opening].cost) {
        own->second_opening = own->opening;
        own->opening = card;
    } else if (sr_cards[card].cost > sr_cards[own->second_opening].cost) {
        own->second_opening = card;
    }
}

static void collect_acquisition(collector *c, const sr_event *event) {
    seat_sums *own = &c->seats[event->side];
    const sr_card_def *def = &sr_cards[event->card];
    own->acquired++;
    own->bases += def->type == SR_BASE;
    own->copies[event->card] =
        (uint8_t)(own->copies[event->card] + (own->copies[event->card] < UINT8_MAX));
    for (unsigned faction = 0; faction < SR_FACTION_COUNT; faction++) {
        own->factions[faction] += def->factions >> faction & 1;
    }
    if (own->turns <= OPENING_TURNS) {
        rank_opening(own, event->card);
    }
    c->acquisitions++;
    ADD_ROW(c, SR_ACQUISITIONS, c->acquisitions, c->turn, event->side + 1, event->card,
            event->amount, own->copies[event->card], NONE);
}

static void collect_event(collector *c, const sr_event *event) {
    seat_sums *own = &c->seats[event->side];
    if (event->kind == SR_EV_GAIN && event->which <= SR_COMBAT) {
        c->gained[event->which] += event->amount;
        own->gained[event->which] += event->amount;
    } else if (event->kind == SR_EV_ACQUIRE && event->from != SR_ZONE_DISCARD) {
        collect_acquisition(c, event);
    } else if (event->kind == SR_EV_SCRAP && event->from <= SR_ZONE_DISCARD) {
        own->first_scrap = own->scrapped ? own->first_scrap : c->turn;
        own->scrapped++;
    } else if (event->kind == SR_EV_TURN) {
        close_turn(c);
        c->turn = event->amount;
        c->seat = event->side + 1;
        own->turns++;
    }
}

static void collect_step(void *context, const sr_step *step) {
    collector *c = context;
    sr_action action = step->action;
    if (action.verb && c->with_actions) {
        c->actions++;
        ADD_ROW(c, SR_ACTIONS, c->actions, step->turn, action.seat ? action.seat : step->side + 1,
                VERBS + action.verb, action.card && !sr_is_hidden(action.card) ? action.card : NONE,
                detail_of(action), action.verb == SR_ATTACK ? action.amount : NONE, step->guessed);
    }
    for (size_t i = 0; i < step->event_count; i++) {
        collect_event(c, &step->events[i]);
    }
    c->authority[0] = step->state->sides[0].authority;
    c->authority[1] = step->state->sides[1].authority;
}

static int32_t main_faction(const seat_sums *own) {
    int32_t most = 0;
    int32_t found = NONE;
    for (int faction = 0; faction < SR_FACTION_COUNT; faction++) {
        if (own->factions[faction] >= most) {
            found = own->factions[faction] > most ? FACTIONS + faction : NONE;
            most = own->factions[faction];
        }
    }
    return found;
}

static void close_game(collector *c, const sr_judgement *judgement) {
    enum { SEAT_AT = 2, WON_AT = 6, WIDTH };
    int32_t won[2];
    close_turn(c);
    for (int side = 0; side < 2; side++) {
        const seat_sums *own = &c->seats[side];
        won[side] = judgement->verdict == SR_LEGAL && judgement->winner
                        ? judgement->winner == side + 1
                        : NONE;
        ADD_ROW(c, SR_SEATS, side + 1, side, !side, won[side], judgement->authority[side],
                own->acquired, own->bases, own->scrapped, own->gained[SR_TRADE],
                own->gained[SR_COMBAT], main_faction(own), own->opening ? own->opening : NONE,
                own->second_opening ? own->second_opening : NONE,
                own->scrapped ? own->first_scrap : NONE);
    }
    int32_t *cells = SR_ITEMS(c->rows[SR_ACQUISITIONS], int32_t);
    for (int32_t row = 0; row < c->acquisitions; row++, cells += WIDTH) {
        cells[WON_AT] = won[cells[SEAT_AT] == 2];
    }
}

static void add_texts(sr_buf *out, size_t start, sr_game_rows *head, const sr_source *game,
                      const sr_judgement *judgement) {
    const sr_record *record = game->record;
    sr_buf sets = {};
    sr_buf file = {};
    sr_buf variant = {};
    sr_add_variant_key(&variant, record->setup.variant);
    sr_add_sets(&sets, judgement->sets, nullptr);
    sr_add_plain(&file, game->file);
    const char *texts[SR_TEXT_COUNT] = {sr_buf_text(&sets),
                                        record->setup.variant ? sr_buf_text(&variant) : nullptr,
                                        sr_tag_value(record, "Event"),
                                        sr_tag_value(record, "Round"),
                                        sr_tag_value(record, "Date"),
                                        sr_buf_text(&file),
                                        judgement->fault.rule ? judgement->fault.message : nullptr,
                                        record->players[0],
                                        record->players[1]};
    for (int i = 0; i < SR_TEXT_COUNT; i++) {
        head->texts[i] = texts[i] ? out->length - start : 0;
        sr_add_bytes(out, texts[i], texts[i] ? strlen(texts[i]) + 1 : 0);
    }
    sr_buf_free(&sets);
    sr_buf_free(&file);
    sr_buf_free(&variant);
}

void sr_add_game_log(sr_buf *out, const sr_record *record) {
    sr_frame frame = {};
    sr_frame_add(&frame, record);
    sr_frame_seal(&frame, out);
    sr_frame_free(&frame);
}

static void add_game(sr_buf *out, const sr_source *game, const collector *c,
                     const sr_judgement *judgement) {
    size_t start = out->length;
    sr_game_rows head = {.verdict = judgement->verdict,
                         .ending = judgement->ending,
                         .winner = judgement->winner,
                         .rule = judgement->fault.rule,
                         .seeded = game->record->setup.seeded,
                         .turns = judgement->turns,
                         .actions = judgement->actions,
                         .line = judgement->fault.line,
                         .number = game->number};
    head.entries = game->record->entry_count;
    sr_find_landmarks(game->record, &head.landmarks);
    sr_record_id(head.id, game->record);
    sr_buf_extend(out, sizeof head);
    for (int table = 0; table < SR_TABLE_COUNT; table++) {
        head.rows[table] = out->length - start;
        head.row_counts[table] =
            SR_ITEM_COUNT(c->rows[table], int32_t) / strlen(sr_tables[table].columns);
        sr_add_bytes(out, c->rows[table].data, c->rows[table].length);
    }
    add_texts(out, start, &head, game, judgement);
    head.log = out->length - start;
    sr_add_game_log(out, game->record);
    head.log_size = out->length - start - head.log;
    sr_buf_extend(out, (0 - out->length) % alignof(sr_game_rows));
    head.size = out->length - start;
    memcpy(out->data + start, &head, sizeof head);
}

void sr_add_game_rows(sr_buf *out, const sr_source *game, bool with_actions,
                      sr_judgement *judgement) {
    collector c = {.with_actions = with_actions};
    sr_replay(game->record, &(sr_observer){collect_step, &c}, judgement);
    if (game->record->flaw.rule == SR_OK && judgement->verdict != SR_UNREADABLE) {
        close_game(&c, judgement);
        add_game(out, game, &c, judgement);
    }
    for (int table = 0; table < SR_TABLE_COUNT; table++) {
        sr_buf_free(&c.rows[table]);
    }
}
