/* The lines for a question and for each answer to it. */
#include "printer.h"

static const char *picker(const printer *p) {
    return player_name(p, sr_decider(&p->step->before));
}

/* False from the second card of a pick on. */
static bool is_new_question(const game_step *step) {
    const sr_task *question = sr_question(&step->before);
    const sr_task *last = sr_question(&step[-1].before);
    return !last || question->kind == SR_TASK_DESTINATION || sr_asked(last) != sr_asked(question) ||
           question->moved != last->moved + 1;
}

static bool is_plain_discard(const sr_task *question) {
    return sr_asked(question)->op == SR_OP_DISCARD &&
           (question->kind == SR_TASK_FORCED_DISCARD || follows_draw(question) ||
            sr_cards[question->card].type == SR_MISSION);
}

/* Forced discards that are made after the turn's end have no prompt. */
void print_prompt(printer *p) {
    const sr_state *state = &p->step->before;
    const sr_task *question = sr_question(state);
    if (!question || !is_new_question(p->step) ||
        (question->kind == SR_TASK_FORCED_DISCARD && state->now.leaving)) {
        return;
    }
    sr_buf words = {};
    if (add_prompt(&words, state, p->style->release)) {
        release_notes(p);
        flush(p);
        say(p, "Resolving %s", sr_buf_text(&words));
    }
    sr_buf_free(&words);
}

/* The late app lets what has happened so far be seen before it asks for a card. */
static void announce(printer *p, const char *doing, const char *after) {
    if (p->style->release == APP_LATE) {
        flush(p);
    }
    say(p, "%s %s %s%s", picker(p), doing, spell(p->step->action.card).text, after);
}

static void announce_scrap(printer *p, const sr_task *question) {
    const sr_effect *asked = sr_asked(question);
    if (counts_picks(asked + 1) || asked[1].op == SR_OP_EXPLORERS) {
        announce(p, "is scrapping", "");
    } else if (p->step->action.which != SR_ZONE_ROW && asked->from != SR_IN(HAND) &&
               !has_habit(question->card, SCRAPS_UNANNOUNCED)) {
        announce(p, "is scrapping:", "");
    }
}

static void announce_discard(printer *p, const sr_task *question) {
    const sr_effect *asked = sr_asked(question);
    if (is_plain_discard(question)) {
        if (is_new_question(p->step)) {
            note(p, "no more cards to discard");
        }
        if (p->style->release == APP_LATE && question->left == 1 && is_new_question(p->step)) {
            flush(p);
        }
        say(p, "%s is discarding %s", picker(p), spell(p->step->action.card).text);
    } else if (asked->from != SR_IN(LOOK)) {
        say(p, "%s %s %s", picker(p),
            is_redraw(asked) ? "is selecting" : "discarding:", spell(p->step->action.card).text);
    } else if (asked->may && p->step->before.look.count == 1) {
        say(p, "%s is not selecting any cards.", picker(p));
    }
}

static void announce_put(printer *p, const sr_task *question) {
    const sr_effect *asked = sr_asked(question);
    unsigned type = sr_cards[question->card].type;
    if (asked->from == SR_IN(THEIR_DISCARD)) {
        announce(p, "stole", " from Discard");
    } else if (asked->from == SR_IN(DISCARD) && asked->to == SR_ZONE_HAND && type == SR_EVENT) {
        announce(p, "is moving", " to Hand");
    } else if (asked->from == SR_IN(DISCARD)) {
        announce(p, "is selecting", "");
    } else if (type == SR_MISSION) {
        announce(p, "is returning", "");
    }
}

/* The late app leaves out the heading if a line for the destination will name the card. */
static void announce_acquisition(printer *p, const sr_effect *asked) {
    bool is_sent = asked->to == SR_ZONE_DECK || asked->to == SR_ZONE_HAND;
    bool is_named_later = is_sent && (sr_cards[p->step->action.card].type & (SR_SHIP | SR_BASE));
    if (asked->op == SR_OP_ACQUIRE && !(p->style->release == APP_LATE && is_named_later)) {
        say(p, "Acquired %s", tag(p, p->step->action.card).text);
    }
}

/* The app says so too when the discard pile is empty, where the rules ask nothing. */
void print_empty_scrap(printer *p, const sr_effect *effects) {
    const sr_state *state = &p->step->before;
    const sr_effect *scrap = find_effect(effects, SR_OP_SCRAP);
    const sr_effect *option = find_effect(effects, SR_OP_OPTION);
    if (scrap && scrap->from == SR_IN(DISCARD) && (!option || scrap < option) &&
        state->sides[state->active].discard.count == 0) {
        say(p, "%s is not scrapping any cards", picker(p));
    }
}

static void announce_copy(printer *p, const sr_task *question) {
    sr_action action = p->step->action;
    if (sr_asked(question)->op == SR_OP_COPY_ALLY) {
        print_empty_scrap(p, sr_card_ability(action.card, action.which)->effects);
    } else {
        announce(p, "copied base", "");
        note_change(p, question->source, spell(action.card).text);
    }
}

static void announce_pass(printer *p, const sr_effect *asked) {
    if (asked->op == SR_OP_COPY) {
        say(p, "%s did not copy any bases.", picker(p));
    } else if (asked->op == SR_OP_SCRAP && asked->from == SR_IN(DISCARD)) {
        say(p, "%s is not scrapping any cards", picker(p));
    }
}

/* A hero's two allies are effects with no words, but they have their commas. */
static void say_chosen(printer *p, const sr_task *question, const sr_effect *option) {
    sr_buf words = {};
    if (add_option(&words, asking_ability(question), option)) {
        say(p, "Chose %s%s", sr_buf_text(&words),
            sr_cards[question->card].type == SR_HERO ? ", , " : "");
    }
    sr_buf_free(&words);
}

static void announce_choice(printer *p, const sr_task *question) {
    const sr_effect *option = sr_asked(question);
    while (option->op != SR_OP_OPTION || option->choice != p->step->action.which) {
        option++;
    }
    if (p->choice_is_heading && option->choice != SR_CHOICE_NOTHING) {
        say_chosen(p, question, option);
    }
    if (option[1].op == SR_OP_LOSE_AUTHORITY) {
        say(p, "%s is not discarding any cards.", picker(p));
    } else if (option[1].op == SR_OP_ALLY) {
        note_change(p, question->source, faction_word(option[1].factions));
    }
    print_empty_scrap(p, option + 1);
}

/* A scrap from either the player's own cards or the row is, to the app, a choice of two. */
static void say_chosen_place(printer *p, const sr_effect *asked) {
    sr_effect side = *asked;
    side.from = p->step->action.which == SR_ZONE_ROW ? SR_IN(ROW) : SR_IN(HAND) | SR_IN(DISCARD);
    sr_buf words = {};
    add_phrase(&words, &side);
    say(p, "Chose %s", sr_buf_text(&words));
    sr_buf_free(&words);
}

static void announce_answer(printer *p, const sr_task *question) {
    switch (p->step->action.verb) {
    case SR_CHOOSE:
        announce_choice(p, question);
        break;
    case SR_SCRAP:
        announce_scrap(p, question);
        break;
    case SR_DISCARD:
        announce_discard(p, question);
        break;
    case SR_DESTROY:
        if (sr_asked(question)->from == SR_IN(PLAY)) {
            announce(p, "discarding", "");
        }
        break;
    case SR_ACQUIRE:
        announce_acquisition(p, sr_asked(question));
        break;
    case SR_PUT:
        announce_put(p, question);
        break;
    case SR_COPY:
        announce_copy(p, question);
        break;
    case SR_DONE:
        announce_pass(p, sr_asked(question));
        break;
    case SR_USE:
        say(p, "Activating %s", spell(p->step->action.card).text);
        break;
    default:
        break;
    }
}

void print_answer(printer *p) {
    const sr_task *question = sr_question(&p->step->before);
    if (discards_for_gain(asking_ability(question))) {
        print_discards_for_gain(p);
        return;
    }
    print_prompt(p);
    if (p->choice_is_heading && sr_asked(question)->op == SR_OP_SCRAP) {
        say_chosen_place(p, sr_asked(question));
    }
    if (question->kind != SR_TASK_DESTINATION) {
        announce_answer(p, question);
    }
    p->choice_is_heading = false;
    note_events(p);
}
