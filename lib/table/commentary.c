#include "table/commentary.h"

#include "explain/phrase.h"
#include "render/board.h"
#include "rules/pile.h"
#include "table/keyboard.h"
#include "text/escape.h"

void sr_open_commentary(sr_commentary *commentary, sr_lens lens, const char *const players[2]) {
    *commentary = (sr_commentary){lens, {.lens = &commentary->lens, .pause = "\n    "}};
    for (unsigned side = 0; side < 2; side++) {
        sr_add_plain(&commentary->names[side], sr_player_name(players, side));
        commentary->narrator.names[side] = sr_buf_text(&commentary->names[side]);
    }
}

void sr_close_commentary(sr_commentary *commentary) {
    sr_buf_free(&commentary->names[0]);
    sr_buf_free(&commentary->names[1]);
    sr_buf_free(&commentary->untold);
    sr_buf_free(&commentary->starts);
}

/* A transcript leaves out the name of the player on turn, and the passing up of a pick. */
static void add_action(sr_commentary *c, const sr_step *step) {
    sr_buf words = {};
    const char *name = c->narrator.names[step->side];
    sr_narrate_action(&words, &c->narrator, step);
    sr_add(&c->untold, "  ");
    if (step->action.verb == SR_DONE) {
        sr_add_format(&c->untold, "%s ", name);
        sr_phrase_action(&c->untold, step->action, "");
        sr_add(&c->untold, words.length ? ": " : "");
    } else if (step->side == (step->turn - 1U) % 2) {
        sr_add_format(&c->untold, "%s ", name);
    }
    sr_add_format(&c->untold, "%s\n", sr_buf_text(&words));
    sr_buf_free(&words);
}

/* A player on turn may want to buy what has just turned up. */
static void add_new_offers(sr_commentary *c, const sr_step *step) {
    const sr_short_pile *row = &step->state->row;
    for (const sr_event *event = step->events; event < step->events + step->event_count; event++) {
        unsigned index = sr_find(SR_VIEW(*row), event->card);
        if (event->kind == SR_EV_DEAL && index < row->count) {
            sr_add(&c->untold, "  ");
            sr_add_offer(&c->untold, step->state, index, c->lens.colour);
        }
    }
}

/* The seat's own turn gets its heading from the board. */
static void add_opening(sr_commentary *c, const sr_step *step) {
    const sr_state *state = step->state;
    const char *name = c->narrator.names[state->active];
    sr_buf words = {};
    if (state->active + 1U != c->lens.seat) {
        sr_add_format(&c->untold, "\nTurn %d: %s\n", state->turn, name);
    }
    sr_narrate_opening(&words, &c->narrator, step, sr_events_in_turn(step, 0) + 1);
    if (words.length > 0) {
        sr_add_format(&c->untold, "  %s begins the turn: %s\n", name, sr_buf_text(&words));
    }
    sr_buf_free(&words);
}

void sr_comment_on(sr_commentary *commentary, const sr_step *step) {
    const sr_state *state = step->state;
    *SR_APPEND(&commentary->starts, size_t) = commentary->untold.length;
    if (step->action.verb && sr_shows_turn(&commentary->lens, step->turn)) {
        add_action(commentary, step);
    }
    if (!sr_shows_turn(&commentary->lens, state->turn)) {
        return;
    }
    if (!step->action.verb || state->turn != step->turn) {
        add_opening(commentary, step);
    } else if (state->active + 1U == commentary->lens.seat) {
        add_new_offers(commentary, step);
    }
}

/* Given no action, the narrator only notes which event's question is open. */
void sr_retract_comment(sr_commentary *commentary, const sr_state *state) {
    size_t count = SR_ITEM_COUNT(commentary->starts, size_t);
    if (count > 0) {
        commentary->untold.length = SR_ITEMS(commentary->starts, size_t)[count - 1];
        commentary->starts.length -= sizeof(size_t);
    }
    sr_narrate_action(&commentary->untold, &commentary->narrator,
                      &(sr_step){.turn = state->turn, .state = state});
}

void sr_comment_on_ending(sr_commentary *commentary, const sr_state *state, unsigned winner,
                          enum sr_ending ending) {
    static const char *const causes[SR_ENDING_COUNT] = {[SR_DEFEAT] = "is out of Authority",
                                                        [SR_MISSIONS] = "completed three missions",
                                                        [SR_CONCESSION] = "conceded",
                                                        [SR_AWARDED] = "forfeited"};
    const char *const *names = commentary->narrator.names;
    sr_buf *out = &commentary->untold;
    if (winner) {
        sr_add_format(out, "\n%s wins in turn %d: %s %s.", names[winner - 1], state->turn,
                      names[ending == SR_MISSIONS ? winner - 1 : 2 - winner], causes[ending]);
    } else {
        sr_add(out, "\nThe game has reached its limit, and is left unfinished.");
    }
    sr_add_format(out, " Authority: %s %d, %s %d.\n", names[0], (int)state->sides[0].authority,
                  names[1], (int)state->sides[1].authority);
}

void sr_tell(sr_commentary *commentary) {
    sr_display(&commentary->untold);
    commentary->starts.length = 0;
}
