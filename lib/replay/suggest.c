/* The actions that could come next, given a window's open lines; the likeliest first.
 * Whether one is legal is for the rules to say, and whether it fits is for match.c. */
#include "replay/script.h"
#include "rules/hidden.h"

typedef struct {
    const sr_script *script;
    const sr_window *window;
    const sr_cursor *cursor;
    const sr_state *state;
    const sr_side *own;
    unsigned barrier;
    sr_moves *moves;
} scene;

static void add(scene *s, sr_move move) {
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

static void suggest(scene *s, unsigned kind, const sr_entry *line, unsigned verb, sr_card card,
                    unsigned which) {
    sr_action action = {.verb = (uint8_t)verb, .which = (uint8_t)which, .card = card};
    add(s, (sr_move){action, (uint8_t)kind, false, line});
}

static bool is_in_play(const sr_side *side, sr_card card) {
    for (unsigned i = 0; i < side->play_count; i++) {
        if (side->play[i].card == card || side->play[i].as == card) {
            return true;
        }
    }
    return false;
}

static bool has_trigger(sr_card card, enum sr_trigger trigger) {
    const sr_ability *ability = sr_card_ability(card, SR_SLOT_WHENEVER);
    return ability && ability->trigger == trigger;
}

/* A gambit comes to light when a line first names it. A shield's line has the attacker's name. */
static void suggest_gambits(scene *s, bool second_copies) {
    SR_EACH_OPEN_LINE (s) {
        const sr_entry *entry = &s->window->lines[line];
        const sr_card_def *def = &sr_cards[entry->card];
        if (def->type == SR_GAMBIT && def->copies > 0) {
            bool shields = entry->verb == SR_SAID_CHANGE && entry->amount < 0 &&
                           has_trigger(entry->card, SR_ON_ATTACKED);
            unsigned side = s->state->active ^ shields;
            sr_action reveal = {
                .verb = SR_REVEAL, .seat = (uint8_t)(side + 1), .card = entry->card};
            if (is_in_play(&s->state->sides[side], entry->card) == second_copies) {
                add(s, (sr_move){reveal, second_copies ? SR_MOVE_SILENT : SR_MOVE_NAMED, false,
                                 entry});
            }
        }
    }
}

/* The discard pile is tried first, as it is where most scraps come from. */
static void suggest_scraps(scene *s, unsigned kind, const sr_entry *line, sr_action scrap) {
    static const uint8_t zones[] = {SR_ZONE_DISCARD, SR_ZONE_HAND, SR_ZONE_ROW};
    const sr_task *question = sr_question(s->state);
    unsigned allowed = question ? sr_asked(question)->from : 0;
    bool several = allowed & (allowed - 1);
    for (size_t i = 0; i < SR_COUNT_OF(zones); i++) {
        scrap.which = zones[i];
        if (allowed >> zones[i] & 1) {
            add(s, (sr_move){scrap, (uint8_t)kind, several, line});
        }
    }
}

static bool offers_a_choice(const sr_ability *ability) {
    const sr_effect *effect = ability->effects;
    if (effect->op == SR_OP_SCRAP && (effect->from & SR_IN(ROW)) && effect->from != SR_IN(ROW)) {
        return true; /* the app asks first whether it is the row or one's own cards */
    }
    while (effect->op != SR_OP_END && effect->op != SR_OP_OPTION) {
        effect++;
    }
    return effect->op == SR_OP_OPTION;
}

static bool suits_header(const sr_entry *header, const sr_in_play *card,
                         const sr_ability *ability) {
    if (header->verb == SR_APP_CHOSE) {
        return offers_a_choice(ability) &&
               (ability->slot != SR_SLOT_PRIMARY || card->type != SR_SHIP);
    }
    return (card->card == header->card || card->as == header->card) &&
           (header->verb == SR_APP_SCRAPPING) == (ability->slot == SR_SLOT_SCRAP);
}

/* With `ready` false these will be refused, which says why the header cannot stand. */
static void suggest_uses(scene *s, bool ready) {
    for (unsigned i = 0; i < s->own->play_count; i++) {
        const sr_in_play *card = &s->own->play[i];
        const sr_ability *abilities = sr_cards[card->as].abilities;
        for (int a = 0; a < SR_ABILITY_LIMIT && abilities[a].effects; a++) {
            if (suits_header(s->window->header, card, &abilities[a]) &&
                (ready ? sr_ready_slots(s->state, card) >> abilities[a].slot & 1
                       : sr_needs_decision(&abilities[a]) &&
                             !(card->type == SR_SHIP && abilities[a].slot == SR_SLOT_PRIMARY))) {
                suggest(s, SR_MOVE_HEADER, NULL, SR_USE, card->card, abilities[a].slot);
            }
        }
    }
}

/* The app lets a ship choose its copy while it is in hand, and lets a player back out of an
 * ability that was activated. */
static bool may_change_nothing(const scene *s, sr_card card) {
    const sr_ability *primary = sr_card_ability(card, SR_SLOT_PRIMARY);
    if (primary && primary->effects->op == SR_OP_COPY && sr_cards[card].type == SR_SHIP) {
        return sr_check(s->state, (sr_action){.verb = SR_PLAY, .card = card}) == SR_OK;
    }
    bool could_be_used =
        s->moves->count > 0 || (has_trigger(card, SR_ON_WOULD_THIN) && is_in_play(s->own, card));
    return could_be_used && s->window->count == 0;
}

static void suggest_ability(scene *s) {
    const sr_entry *header = s->window->header;
    suggest_uses(s, true);
    if (header->verb == SR_APP_CHOSE
            ? s->state->task_count > 0 && sr_choices(s->state)
            : header->verb == SR_APP_ACTIVATING && may_change_nothing(s, header->card)) {
        suggest(s, SR_MOVE_NOTHING, NULL, SR_VERB_NONE, SR_NO_CARD, 0);
    }
    if (s->moves->count == 0) {
        suggest_uses(s, false);
    }
    if (s->moves->count == 0 && header->card) {
        unsigned slot = header->verb == SR_APP_SCRAPPING ? SR_SLOT_SCRAP : SR_SLOT_PRIMARY;
        suggest(s, SR_MOVE_HEADER, NULL, SR_USE, header->card, slot);
    }
}

static void suggest_typed_header(scene *s, sr_action action) {
    if (action.verb == SR_SCRAP && action.which == SR_ZONE_NONE) {
        suggest_scraps(s, SR_MOVE_HEADER, NULL, action);
    }
    if (s->moves->count == 0) {
        add(s, (sr_move){.action = action, .kind = SR_MOVE_HEADER});
    }
    if (action.verb == SR_PLAY && action.card == s->cursor->copied) {
        suggest(s, SR_MOVE_HEADER, NULL, SR_PLAY, s->cursor->copier, 0);
    }
    if (!s->script->from_app && s->state->task_count && sr_implies_decline(s->state, action)) {
        add(s, (sr_move){.action = sr_decline(s->state), .kind = SR_MOVE_UNLOGGED});
    }
}

static void suggest_header(scene *s) {
    const sr_entry *header = s->window->header;
    if (header->verb < SR_VERB_COUNT) {
        suggest_typed_header(s, header->action);
    } else if (header->verb == SR_APP_PLAY_ALL) {
        suggest(s, SR_MOVE_NOTHING, NULL, SR_VERB_NONE, SR_NO_CARD, 0);
    } else if (header->verb == SR_APP_ACQUIRED) {
        suggest(s, SR_MOVE_HEADER, NULL, SR_BUY, header->card, 0);
    } else if (header->verb == SR_APP_ATTACKED) {
        add(s, (sr_move){.action = {.verb = SR_ATTACK, .amount = header->amount}});
    } else if (header->verb == SR_APP_ENDS_TURN) {
        suggest(s, SR_MOVE_HEADER, NULL, SR_END, SR_NO_CARD, 0);
    } else if (header->verb == SR_APP_SCRAPPING && !header->card) {
        for (unsigned i = 0; i < s->own->aside.count; i++) {
            suggest(s, SR_MOVE_HEADER, NULL, SR_BUY, s->own->aside.cards[i], SR_ZONE_ASIDE);
            suggest(s, SR_MOVE_HEADER, NULL, SR_ACQUIRE, s->own->aside.cards[i], SR_ZONE_ASIDE);
        }
    } else {
        suggest_ability(s);
    }
}

/* "Chose" names an option by its first phrase, which is not always the option's own name. */
static bool is_chosen(const sr_entry *header, const sr_effect *option) {
    const sr_effect *first = option + 1;
    bool is_gain = first->op >= SR_OP_TRADE && first->op <= SR_OP_DRAW && first->count == SR_ONE;
    return is_gain ? header->which == first->op - SR_OP_TRADE + SR_CHOICE_TRADE &&
                         header->amount == first->n
                   : header->which == option->choice;
}

/* Where the cards are picked before the choice, "Chose" may name the pick. */
static void suggest_choices(scene *s, const sr_task *question) {
    const sr_effect *effect = sr_asked(question);
    bool named = s->cursor->choosing && effect->op == SR_OP_OPTION && question->moved == 0;
    for (; named && effect->op != SR_OP_END && effect->op != SR_OP_JOIN; effect++) {
        if (effect->op == SR_OP_OPTION && is_chosen(s->window->header, effect)) {
            suggest(s, SR_MOVE_NAMED, NULL, SR_CHOOSE, SR_NO_CARD, effect->choice);
        }
    }
    for (unsigned left = named ? 0 : sr_choices(s->state); left; left &= left - 1) {
        suggest(s, SR_MOVE_SILENT, NULL, SR_CHOOSE, SR_NO_CARD, (unsigned)__builtin_ctz(left));
    }
}

static void suggest_named_pick(scene *s, const sr_effect *effect, const sr_entry *entry) {
    unsigned verb = entry->verb;
    bool picked = verb == SR_APP_PICKS;
    if (effect->op == SR_OP_SCRAP && (picked || verb == SR_SAID_SCRAPPED)) {
        suggest_scraps(s, SR_MOVE_NAMED, entry, (sr_action){.verb = SR_SCRAP, .card = entry->card});
    } else if (effect->op == SR_OP_DISCARD && (picked || verb == SR_SAID_DISCARDED)) {
        suggest(s, SR_MOVE_NAMED, entry, SR_DISCARD, entry->card, 0);
    } else if (effect->op == SR_OP_DESTROY && (picked || verb == SR_SAID_DESTROYED)) {
        suggest(s, SR_MOVE_NAMED, entry, SR_DESTROY, entry->card, SR_ZONE_THEIR_PLAY);
        if (is_in_play(&s->state->sides[sr_decider(s->state)], entry->card)) {
            suggest(s, SR_MOVE_NAMED, entry, SR_DESTROY, entry->card, SR_ZONE_PLAY);
        }
    } else if (effect->op == SR_OP_ACQUIRE &&
               (verb == SR_APP_ACQUIRED || verb == SR_SAID_DELIVERED)) {
        suggest(s, SR_MOVE_NAMED, entry, SR_ACQUIRE, entry->card, 0);
    } else if (effect->op == SR_OP_PUT &&
               (picked ||
                verb == (effect->to == SR_ZONE_ASIDE ? SR_SAID_SCRAPPED : SR_SAID_DELIVERED))) {
        suggest(s, SR_MOVE_NAMED, entry, SR_PUT, entry->card, effect->to);
    } else if (effect->op == SR_OP_COPY && (picked || verb == SR_SAID_COPY)) {
        suggest(s, SR_MOVE_NAMED, entry, SR_COPY, picked ? entry->card : (sr_card)entry->total, 0);
    }
}

/* The app may name no card for these picks. */
static void suggest_silent_picks(scene *s, const sr_effect *effect) {
    sr_action any = {.verb = SR_PUT, .which = effect->to, .card = SR_HIDDEN};
    if (effect->op == SR_OP_PUT && effect->to == SR_ZONE_ASIDE) {
        return;
    }
    if (effect->op == SR_OP_PUT && effect->from != SR_IN(THEIR_DISCARD) &&
        sr_check(s->state, any) == SR_OK) {
        add(s, (sr_move){.action = any, .kind = SR_MOVE_SILENT});
    } else if (effect->op == SR_OP_PUT || effect->op == SR_OP_RETURN || effect->op == SR_OP_BUY ||
               effect->op == SR_OP_COPY_ALLY) {
        sr_action actions[SR_ACTION_LIMIT];
        size_t count = sr_legal_actions(s->state, actions);
        for (size_t i = 0; i < count; i++) {
            if (actions[i].verb > SR_CHOOSE) {
                add(s, (sr_move){.action = actions[i], .kind = SR_MOVE_SILENT});
            }
        }
    }
}

static void suggest_answers(scene *s, const sr_task *question) {
    const sr_effect *effect = sr_asked(question);
    if (effect->op < SR_OP_FIRST_PICK) {
        suggest_choices(s, question);
        return;
    }
    if (effect->op == SR_OP_COPY && s->cursor->copier == question->source) {
        suggest(s, SR_MOVE_NAMED, NULL, SR_COPY, s->cursor->copied, 0);
    }
    SR_EACH_OPEN_LINE (s) {
        suggest_named_pick(s, effect, &s->window->lines[line]);
    }
    suggest_silent_picks(s, effect);
    suggest(s, SR_MOVE_SILENT, NULL, SR_DONE, SR_NO_CARD, 0);
}

/* True if no line need name the card when it is played. */
static bool is_quiet(sr_card card) {
    const sr_ability *primary = sr_card_ability(card, SR_SLOT_PRIMARY);
    for (const sr_effect *effect = primary ? primary->effects : NULL; effect && effect->op;
         effect++) {
        if (effect->op >= SR_OP_TRADE && effect->op <= SR_OP_AUTHORITY) {
            return false;
        }
        if (effect->op == SR_OP_OPTION || effect->op == SR_OP_NEEDS) {
            return sr_cards[card].type == SR_BASE;
        }
    }
    return true;
}

static void suggest_quiet_cards(scene *s, const sr_pile *pile) {
    for (unsigned i = 0; i < pile->count; i++) {
        sr_action play = {.verb = SR_PLAY, .card = sr_unseen_card(pile->cards[i])};
        if (!sr_is_hidden(pile->cards[i]) && is_quiet(play.card) &&
            sr_check(s->state, play) == SR_OK) {
            add(s, (sr_move){.action = play, .kind = SR_MOVE_SILENT});
        }
    }
}

/* Whether the app waits to be asked for an ability that counts something is known only for the
 * cards that logs have shown. */
static void suggest_unannounced_uses(scene *s) {
    SR_EACH_OPEN_LINE (s) {
        const sr_entry *entry = &s->window->lines[line];
        for (unsigned i = 0; entry->verb == SR_SAID_CHANGE && i < s->own->play_count; i++) {
            const sr_in_play *card = &s->own->play[i];
            unsigned slots = card->card == entry->card ? sr_ready_slots(s->state, card) : 0;
            for (slots &= ~(1U << SR_SLOT_SCRAP); slots; slots &= slots - 1) {
                unsigned slot = (unsigned)__builtin_ctz(slots);
                if (sr_card_ability(card->as, slot)->effects->count != SR_ONE) {
                    suggest(s, SR_MOVE_SILENT, entry, SR_USE, card->card, slot);
                }
            }
        }
    }
}

static void suggest_main_phase(scene *s, bool plays_all) {
    SR_EACH_OPEN_LINE (s) {
        const sr_entry *entry = &s->window->lines[line];
        bool names_card = entry->verb == SR_SAID_CHANGE || entry->verb == SR_SAID_AVAILABLE;
        if (plays_all && names_card && (sr_cards[entry->card].type & (SR_SHIP | SR_BASE))) {
            suggest(s, SR_MOVE_NAMED, entry, SR_PLAY, entry->card, 0);
        } else if (entry->verb == SR_APP_ACQUIRED) {
            suggest(s, SR_MOVE_NAMED, entry, SR_BUY, entry->card, 0);
            break;
        }
    }
    suggest_unannounced_uses(s);
    if (plays_all && s->own->hand.count > 0) {
        suggest_quiet_cards(s, &s->own->hand);
        if (!s->state->seeded) {
            suggest_quiet_cards(s, &s->own->unseen);
        }
    }
}

static void suggest_revealed(scene *s) {
    SR_EACH_OPEN_LINE (s) {
        const sr_entry *entry = &s->window->lines[line];
        if (entry->verb == SR_SAID_REVEALED) {
            suggest(s, SR_MOVE_NAMED, entry, SR_REVEAL, entry->card, 0);
        }
    }
}

/* "Ability available" only says that the card is there. */
static bool is_finished(const scene *s) {
    for (unsigned line = sr_next_open(s->cursor, 0); line < s->window->count;
         line = sr_next_open(s->cursor, line + 1)) {
        const sr_entry *entry = &s->window->lines[line];
        if (entry->verb != SR_SAID_AVAILABLE || !is_in_play(s->own, entry->card)) {
            return false;
        }
    }
    return true;
}

static void suggest_moving_on(scene *s) {
    if (is_finished(s)) {
        suggest(s, SR_MOVE_ON, NULL, SR_VERB_NONE, SR_NO_CARD, 0);
    }
}

/* A question may outlast its window only where the next header can stand in the middle of one. */
static bool may_leave_question(const scene *s) {
    if (s->cursor->window + 1 == s->script->count) {
        return true;
    }
    const sr_entry *next = s->window[1].header;
    return next->verb == SR_CONCEDE || next->verb == SR_APP_CHOSE ||
           (next->verb == SR_APP_SCRAPPING && !next->card) ||
           (next->verb == SR_APP_ENDS_TURN &&
            sr_question(s->state)->kind == SR_TASK_FORCED_DISCARD);
}

static void suggest_within_window(scene *s) {
    const sr_task *question = s->state->ending ? NULL : sr_question(s->state);
    const sr_entry *header = s->window->header;
    if (s->window->lenient || s->state->ending) {
        suggest_moving_on(s);
    }
    if (!s->script->from_app || s->moves->count > 0) {
        return;
    }
    suggest_gambits(s, false);
    if (question) {
        suggest_answers(s, question);
    } else {
        suggest_main_phase(s, header && header->verb == SR_APP_PLAY_ALL);
    }
    suggest_revealed(s);
    suggest_gambits(s, true);
    if (!question || may_leave_question(s)) {
        suggest_moving_on(s);
    }
}

void sr_suggest(const sr_script *script, const sr_cursor *cursor, const sr_state *state,
                sr_moves *moves) {
    const sr_window *window = &script->windows[cursor->window];
    scene s = {script,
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
        suggest_header(&s);
    }
    if (script->from_app) {
        suggest_gambits(&s, true);
    }
}
