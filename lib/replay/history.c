/* A game as the steps and moves that hindsight works on. */
#include "replay/hindsight.h"

typedef struct {
    sr_history *history;
    uint64_t first_turn, last_turn;
    sr_state before;
    uint32_t actions;
} recorder;

static void add_move(recorder *r, sr_card card, unsigned side, unsigned zone, bool arrives) {
    bool is_followed = zone == SR_ZONE_HAND || zone == SR_ZONE_ROW || zone == SR_ZONE_SECRET;
    if (is_followed && r->history->steps.length > 0) {
        *SR_APPEND(&r->history->moves, sr_move) =
            (sr_move){card, (uint8_t)side, (uint8_t)zone, arrives};
    }
}

static void note_event(recorder *r, sr_event event) {
    switch (event.kind) {
    case SR_EV_PLAY:
        add_move(r, event.card, event.side, SR_ZONE_HAND, false);
        break;
    case SR_EV_DRAW:
    case SR_EV_DEAL:
    case SR_EV_DELIVER:
        add_move(r, event.card, event.side, event.to, true);
        break;
    case SR_EV_MOVE:
        add_move(r, event.card, event.side, event.from, false);
        /* A scrap that is taken back goes to where it was, which may be the hand if nobody said. */
        add_move(r, event.card, event.side, event.to ? event.to : SR_ZONE_HAND, true);
        break;
    case SR_EV_ACQUIRE:
    case SR_EV_SCRAP:
    case SR_EV_DISCARD:
    case SR_EV_REVEAL:
        add_move(r, event.card, event.side, event.from, false);
        break;
    default:
        break;
    }
}

static uint8_t likeliest_zone(const sr_state *state, sr_action scrap) {
    static const uint8_t zones[] = {SR_ZONE_DISCARD, SR_ZONE_HAND, SR_ZONE_ROW};
    for (size_t i = 0; i < SR_COUNT_OF(zones); i++) {
        scrap.which = zones[i];
        if (sr_check(state, scrap) == SR_OK) {
            break;
        }
    }
    return scrap.which;
}

static void keep_step(recorder *r, sr_past_step *step) {
    if (r->before.turn >= r->first_turn && r->before.turn <= r->last_turn) {
        step->number = r->actions;
        step->first_move = SR_ITEM_COUNT(r->history->moves, sr_move);
        sr_copy_state(&step->before, &r->before);
        *SR_APPEND(&r->history->steps, sr_past_step) = *step;
    }
}

static void note_action(recorder *r, const sr_step *step) {
    sr_past_step past = {.action = sr_spell_out(&r->before, step->action),
                         .side = step->side,
                         .guessed = step->guessed};
    past.has_open_zone = past.action.verb == SR_SCRAP && past.action.which == SR_ZONE_NONE;
    if (past.has_open_zone) {
        past.action.which = likeliest_zone(&r->before, past.action);
    }
    keep_step(r, &past);
    r->actions++;
    if (step->state->turn != step->turn) {
        add_move(r, SR_NO_CARD, r->before.active, SR_ZONE_HAND, false);
    }
    for (size_t i = 0; i < step->event_count; i++) {
        sr_event event = step->events[i];
        event.from = i == 0 && past.has_open_zone ? past.action.which : event.from;
        note_event(r, event);
    }
}

static void note_step(void *context, const sr_step *step) {
    recorder *r = context;
    if (step->action.verb) {
        note_action(r, step);
    }
    sr_copy_state(&r->before, step->state);
}

void sr_recall(sr_history *history, const sr_record *record, uint64_t first_turn,
               uint64_t last_turn, sr_judgement *judgement) {
    recorder r = {history, first_turn, last_turn};
    sr_buf_reserve(&history->steps, 0);
    sr_buf_reserve(&history->moves, 0);
    sr_replay(record, &(sr_observer){note_step, &r}, judgement);
    if (r.before.turn > 0) {
        keep_step(&r, &(sr_past_step){.side = (uint8_t)sr_decider(&r.before)});
    }
}

void sr_free_history(sr_history *history) {
    sr_buf_free(&history->steps);
    sr_buf_free(&history->moves);
}
