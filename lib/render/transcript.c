#include "render/transcript.h"

#include "cards/names.h"
#include "explain/phrase.h"
#include "render/board.h"
#include "render/verdict.h"
#include "text/escape.h"

typedef struct {
    sr_buf *out;
    sr_narrator narrator;
    int32_t authority[2]; /* before the step */
} teller;

static void add_cards(const teller *t, const char *label, const sr_card *cards, size_t count) {
    sr_add(t->out, label);
    sr_add_card_list(t->out, cards, count, t->narrator.lens->colour);
    sr_add_char(t->out, '\n');
}

static void add_heading(const teller *t, const sr_state *state) {
    const sr_lens *lens = t->narrator.lens;
    const sr_pile *hand = &state->sides[state->active].hand;
    sr_add(t->out, lens->colour ? "\n\033[1mTurn " : "\nTurn ");
    sr_add_number(t->out, state->turn);
    sr_add(t->out, ": ");
    sr_add(t->out, t->narrator.names[state->active]);
    sr_add(t->out, lens->colour ? "\033[0m, authority " : ", authority ");
    sr_add_number(t->out, t->authority[state->active]);
    sr_add(t->out, " to ");
    sr_add_number(t->out, t->authority[!state->active]);
    sr_add_char(t->out, '\n');
    if (sr_sees_hand(lens, state, state->active)) {
        add_cards(t, "  Hand: ", hand->cards, hand->count);
    }
    if (state->seeded) {
        add_cards(t, "  Row: ", state->row.cards, state->row.count);
    }
}

/* The indent is taken back if nothing was said. */
static void close_line(sr_buf *out, size_t margin) {
    if (out->length == margin + 2) {
        out->length = margin;
    } else {
        sr_add_char(out, '\n');
    }
}

static void tell_step(void *context, const sr_step *step) {
    teller *t = context;
    size_t margin = t->out->length;
    if (sr_shows_turn(t->narrator.lens, step->turn)) {
        sr_add(t->out, "  ");
        sr_narrate_action(t->out, &t->narrator, step);
        close_line(t->out, margin);
    }
    if (!step->action.verb) {
        t->authority[0] = step->state->sides[0].authority;
        t->authority[1] = step->state->sides[1].authority;
    }
    if ((!step->action.verb || step->state->turn != step->turn) &&
        sr_shows_turn(t->narrator.lens, step->state->turn)) {
        add_heading(t, step->state);
        margin = t->out->length;
        sr_add(t->out, "  ");
        sr_narrate_opening(t->out, &t->narrator, step, sr_events_in_turn(step, 0) + 1);
        close_line(t->out, margin);
    }
    t->authority[0] = step->state->sides[0].authority;
    t->authority[1] = step->state->sides[1].authority;
}

static void add_title(const teller *t, const sr_record *record) {
    sr_add_format(t->out, "%s against %s\n", t->narrator.names[0], t->narrator.names[1]);
    if (t->narrator.lens->seat) {
        sr_add_format(t->out, "Only what %s could see\n",
                      t->narrator.names[t->narrator.lens->seat - 1]);
    }
    for (size_t i = 0; i < record->tag_count; i++) {
        sr_add_format(t->out, "%s: ", record->tags[i].name);
        sr_add_plain(t->out, record->tags[i].value);
        sr_add_char(t->out, '\n');
    }
}

void sr_add_transcript(sr_buf *out, const sr_source *game, const sr_lens *lens,
                       sr_judgement *judgement) {
    sr_buf names[2] = {{}, {}};
    teller t = {.out = out, .narrator = {.lens = lens, .pause = "\n  "}};
    for (unsigned side = 0; side < 2; side++) {
        sr_add_plain(&names[side], sr_player_name(game->record->players, side));
        t.narrator.names[side] = sr_buf_text(&names[side]);
    }
    if (game->record->entry_count > 0 || !game->record->flaw.rule) {
        add_title(&t, game->record);
    }
    sr_replay(game->record, &(sr_observer){tell_step, &t}, judgement);
    if (judgement->sets) {
        sr_add(out, game->record->setup.sets ? "\nSets: " : "\nSets seen: ");
        sr_add_sets(out, judgement->sets, nullptr);
    }
    sr_add_char(out, '\n');
    sr_add_verdict_line(out, game, judgement, lens->colour);
    sr_add_char(out, '\n');
    sr_buf_free(&names[0]);
    sr_buf_free(&names[1]);
}
