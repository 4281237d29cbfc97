/* The actions that could come next, given a window's open lines; the likeliest first.
 * Whether one is legal is for the rules to say, and whether it fits is for account.c. */
#include "fit/scene.h"
#include "rules/hidden.h"

void sr_add_move(sr_scene *s, sr_move move) {
    sr_moves *list = s->moves;
    for (unsigned i = 0; i < list->count; i++) {
        if (memcmp(&list->moves[i].action, &move.action, sizeof move.action) == 0) {
            return;
        }
    }
    if (list->count == SR_MOVE_LIMIT) {
        list->overflowed = true;
        return;
    }
    move.line = move.line ? move.line : s->window->header;
    list->moves[list->count++] = move;
}

void sr_suggest_action(sr_scene *s, unsigned kind, const sr_entry *line, unsigned verb,
                       sr_card card, unsigned which) {
    sr_action action = {.verb = (uint8_t)verb, .which = (uint8_t)which, .card = card};
    sr_add_move(s, (sr_move){action, (uint8_t)kind, false, line});
}

bool sr_is_in_play(const sr_side *side, sr_card card) {
    for (unsigned i = 0; i < side->play_count; i++) {
        if (side->play[i].card == card || side->play[i].as == card) {
            return true;
        }
    }
    return false;
}

bool sr_has_trigger(sr_card card, enum sr_trigger trigger) {
    const sr_ability *ability = sr_card_ability(card, SR_SLOT_WHENEVER);
    return ability && ability->trigger == trigger;
}

/* A gambit comes to light when a line first names it. A shield's line has the attacker's name. */
static void suggest_gambits(sr_scene *s, bool second_copies) {
    if (!s->window->has_gambits) {
        return;
    }
    SR_EACH_OPEN_LINE (s) {
        const sr_entry *entry = &s->window->lines[line];
        const sr_card_def *def = &sr_cards[entry->card];
        if (def->type == SR_GAMBIT && def->copies > 0) {
            bool shields = entry->verb == SR_SAID_CHANGE && entry->amount < 0 &&
                           sr_has_trigger(entry->card, SR_ON_ATTACKED);
            unsigned side = s->state->active ^ shields;
            sr_action reveal = {
                .verb = SR_REVEAL, .seat = (uint8_t)(side + 1), .card = entry->card};
            if (sr_is_in_play(&s->state->sides[side], entry->card) == second_copies) {
                sr_add_move(s, (sr_move){reveal, second_copies ? SR_MOVE_SILENT : SR_MOVE_NAMED,
                                         false, entry});
            }
        }
    }
}

/* "Play all" may put every card in play before it tells of any. So a log that breaks off may show a
 * draw or an ally's gain, and not yet the cards that caused it. */
static void suggest_unnamed_cards(sr_scene *s, const sr_pile *pile, enum sr_move_kind kind) {
    for (unsigned i = 0; i < pile->count; i++) {
        sr_action play = {.verb = SR_PLAY, .card = sr_unseen_card(pile->cards[i])};
        if (!sr_is_hidden(pile->cards[i]) &&
            (kind == SR_MOVE_AHEAD || sr_facts[play.card].is_quiet) &&
            sr_check(s->state, play) == SR_OK) {
            sr_add_move(s, (sr_move){.action = play, .kind = (uint8_t)kind});
        }
    }
}

static void suggest_unnamed_plays(sr_scene *s, enum sr_move_kind kind) {
    suggest_unnamed_cards(s, &s->own->hand, kind);
    if (!s->state->seeded && s->own->hand.count > 0) {
        suggest_unnamed_cards(s, &s->own->unseen, kind);
    }
}

/* Whether the app waits to be asked for an ability that counts something is known only for the
 * cards that logs have shown. */
static void suggest_unannounced_uses(sr_scene *s) {
    unsigned counting = 0;
    for (unsigned i = 0; i < s->own->play_count; i++) {
        counting |= sr_facts[s->own->play[i].as].counting;
    }
    if (!counting) {
        return;
    }
    SR_EACH_OPEN_LINE (s) {
        const sr_entry *entry = &s->window->lines[line];
        for (unsigned i = 0; entry->verb == SR_SAID_CHANGE && i < s->own->play_count; i++) {
            const sr_in_play *card = &s->own->play[i];
            unsigned slots = card->card == entry->card ? sr_facts[card->as].counting : 0;
            slots = slots ? sr_ready_among(s->state, card, slots) : 0;
            for (slots &= ~(1U << SR_SLOT_SCRAP); slots; slots &= slots - 1) {
                sr_suggest_action(s, SR_MOVE_SILENT, entry, SR_USE, card->card,
                                  (unsigned)__builtin_ctz(slots));
            }
        }
    }
}

static void suggest_main_phase(sr_scene *s, bool plays_all) {
    SR_EACH_OPEN_LINE (s) {
        const sr_entry *entry = &s->window->lines[line];
        bool names_card = entry->verb == SR_SAID_CHANGE || entry->verb == SR_SAID_AVAILABLE;
        if (plays_all && names_card && (sr_cards[entry->card].type & (SR_SHIP | SR_BASE))) {
            sr_suggest_action(s, SR_MOVE_NAMED, entry, SR_PLAY, entry->card, 0);
        } else if (entry->verb == SR_APP_ACQUIRED) {
            sr_suggest_action(s, SR_MOVE_NAMED, entry, SR_BUY, entry->card, 0);
            break;
        }
    }
    suggest_unannounced_uses(s);
    if (plays_all) {
        suggest_unnamed_plays(s, SR_MOVE_SILENT);
    }
}

/* The last resort, since these cards bring gains that the log has not shown. */
static void suggest_playing_ahead(sr_scene *s) {
    if (s->window->fullness == SR_PARTIAL && s->cursor->ahead < SR_AHEAD_LIMIT) {
        suggest_unnamed_plays(s, SR_MOVE_AHEAD);
    }
}

/* Events are told in the order in which they turn up. */
static void suggest_revealed(sr_scene *s) {
    bool has_event = false;
    SR_EACH_OPEN_LINE (s) {
        const sr_entry *entry = &s->window->lines[line];
        bool is_event = entry->verb == SR_SAID_REVEALED && sr_cards[entry->card].type == SR_EVENT;
        if ((entry->verb == SR_SAID_REVEALED && !(is_event && has_event)) ||
            (entry->verb == SR_APP_PICKS && entry->which == SR_PICK_MISSION)) {
            sr_suggest_action(s, SR_MOVE_NAMED, entry, SR_REVEAL, entry->card, 0);
        }
        has_event |= is_event;
    }
}

/* "Ability available" only says that the card is there. */
static bool is_finished(const sr_scene *s) {
    for (unsigned line = sr_next_open(s->cursor, 0); line < s->window->count;
         line = sr_next_open(s->cursor, line + 1)) {
        const sr_entry *entry = &s->window->lines[line];
        if (entry->verb != SR_SAID_AVAILABLE || !sr_is_in_play(s->own, entry->card)) {
            return false;
        }
    }
    return true;
}

static void suggest_moving_on(sr_scene *s) {
    if (is_finished(s)) {
        sr_suggest_action(s, SR_MOVE_ON, nullptr, SR_VERB_NONE, SR_NO_CARD, 0);
    }
}

/* A question may outlast its window where the next header can stand in the middle of one. So does a
 * pick that must be made and is not, since the fault is then the next action. */
static bool may_leave_question(const sr_scene *s) {
    if (s->cursor->window + 1 == s->script->count) {
        return true;
    }
    const sr_entry *next = s->window[1].header;
    if (s->cursor->choosing && sr_choices(s->state) && next->verb != SR_CONCEDE) {
        return false;
    }
    return sr_check(s->state, (sr_action){.verb = SR_DONE}) == SR_RULE_MUST_PICK ||
           next->verb == SR_CONCEDE || next->verb == SR_APP_CHOSE ||
           (next->verb == SR_APP_SCRAPPING && !next->card);
}

static void suggest_within_window(sr_scene *s) {
    const sr_task *question = s->state->ending ? nullptr : sr_question(s->state);
    const sr_entry *header = s->window->header;
    if (s->window->fullness != SR_COMPLETE || s->state->ending) {
        suggest_moving_on(s);
    }
    if (!s->script->from_app || s->moves->count > 0) {
        return;
    }
    bool plays_all = header && header->verb == SR_APP_PLAY_ALL;
    suggest_gambits(s, false);
    if (question) {
        sr_suggest_answers(s, question);
    } else {
        suggest_main_phase(s, plays_all);
    }
    suggest_revealed(s);
    suggest_gambits(s, true);
    if (plays_all && !question) {
        suggest_playing_ahead(s);
    }
    if (!question || may_leave_question(s)) {
        suggest_moving_on(s);
    }
}

void sr_suggest(const sr_script *script, const sr_cursor *cursor, const sr_state *state,
                sr_moves *moves) {
    const sr_window *window = &script->windows[cursor->window];
    sr_scene s = {script,
                  window,
                  cursor,
                  state,
                  &state->sides[state->active],
                  sr_turn_barrier(window, cursor),
                  moves};
    moves->count = 0;
    moves->overflowed = false;
    if (cursor->begun) {
        suggest_within_window(&s);
        return;
    }
    if (script->from_app) {
        suggest_gambits(&s, false);
    }
    if (moves->count == 0) {
        sr_suggest_header(&s);
    }
    if (script->from_app) {
        suggest_gambits(&s, true);
    }
}

void sr_foretell_events(const sr_window *window, const sr_cursor *cursor, const sr_move *move,
                        sr_card events[SR_FORETOLD_LIMIT]) {
    sr_scene s = {.cursor = cursor, .barrier = window->count};
    unsigned count = 0;
    SR_EACH_OPEN_LINE (&s) {
        const sr_entry *entry = &window->lines[line];
        bool is_own = entry == move->line && move->action.verb == SR_REVEAL;
        if (entry->verb == SR_SAID_REVEALED && sr_cards[entry->card].type == SR_EVENT && !is_own &&
            count < SR_FORETOLD_LIMIT) {
            events[count++] = entry->card;
        }
    }
}
