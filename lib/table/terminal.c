/* A person at the keyboard as a player. */
#include <stdio.h>
#include <stdlib.h>

#include "bots/worth.h"
#include "explain/phrase.h"
#include "log/words.h"
#include "render/board.h"
#include "table/keyboard.h"
#include "table/person.h"

/* There is one terminal. What it shows is for the person who has its keyboard. */
static struct {
    unsigned people;
    const sr_person *holder;
} desk;

static bool has_keyboard(const sr_person *person) {
    return desk.people == 1 || desk.holder == person;
}

/* Of a game that is under way, the turn before is told again. */
static void begin(sr_player *player, const sr_seat_view *view, const sr_briefing *game) {
    sr_person *person = player->memory = sr_allocate(1, sizeof *person);
    *person = (sr_person){player, game->names, view->behind, view->seat - 1};
    sr_lens lens = {view->seat, person->state->turn - 1U, UINT64_MAX, player->colour};
    sr_open_commentary(&person->commentary, lens, game->names);
    sr_weigh_cards();
    desk.people++;
}

static void follow(sr_player *player, const sr_step *step) {
    sr_person *person = player->memory;
    sr_comment_on(&person->commentary, step);
    if (person->has_sat) {
        sr_note_step(&person->takebacks, step, person->side);
    }
    if (step->state->turn != step->turn) {
        sr_forget_entries(person);
    }
    if (has_keyboard(person)) {
        sr_tell(&person->commentary);
    }
}

static void forget(sr_player *player, unsigned seat, sr_action action) {
    sr_person *person = player->memory;
    sr_retract_comment(&person->commentary, person->state);
    if (seat == person->side + 1) {
        sr_buf text = {};
        sr_add(&text, "  Taken back: ");
        sr_add_action(&text, action);
        sr_say(&text);
    }
}

/* In the opponent's turn, a question needs no more than the hand. */
static void set_scene(sr_person *person, bool is_screen_new) {
    const sr_state *state = person->state;
    bool is_own_turn = person->side == state->active && !state->drafting;
    sr_tell(&person->commentary);
    if (is_screen_new || (is_own_turn && person->shown_turn != state->turn)) {
        sr_show_table(person);
        person->shown_turn = is_own_turn ? state->turn : person->shown_turn;
    } else if (person->side != state->active) {
        sr_buf out = {};
        sr_add_hand(&out, state, person->player->colour);
        sr_display(&out);
    }
    fputs(person->has_sat ? "" : "Type help for the words to use.\n", stdout);
    person->has_sat = true;
}

static sr_action decide(sr_player *player, const sr_seat_view *) {
    sr_person *person = player->memory;
    if (!has_keyboard(person) &&
        !sr_pass_keyboard(sr_player_name(person->names, person->side), &person->history)) {
        return (sr_action){};
    }
    set_scene(person, desk.holder != person);
    desk.holder = person;
    sr_action action = sr_converse(person);
    if (person->quits && desk.people > 1) {
        sr_wipe_terminal();
    }
    return action;
}

static void end(sr_player *player, unsigned winner, enum sr_ending ending) {
    sr_person *person = player->memory;
    desk.holder = desk.holder ? desk.holder : person;
    if (has_keyboard(person)) {
        sr_comment_on_ending(&person->commentary, person->state, winner, ending);
        sr_tell(&person->commentary);
    }
}

static void leave(sr_player *player) {
    sr_person *person = player->memory;
    desk.people--;
    desk.holder = nullptr;
    sr_close_commentary(&person->commentary);
    sr_buf_free(&person->takebacks.entries);
    sr_buf_free(&person->history);
    sr_buf_free(&person->line);
    free(person);
}

const sr_player_kind sr_human_player = {"human",        .is_person = true, .decide = decide,
                                        .begin = begin, .follow = follow,  .forget = forget,
                                        .end = end,     .close = leave};
