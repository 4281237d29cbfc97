/* Asking a person, and working through the entries that they type. */
#include <stdio.h>

#include "explain/phrase.h"
#include "log/words.h"
#include "table/keyboard.h"
#include "table/meaning.h"
#include "table/person.h"
#include "table/unused.h"
#include "text/escape.h"

static void drop_line(sr_person *person) {
    person->taken = person->line.length;
    person->intent.times = 0;
}

static void show_question(const sr_person *person) {
    sr_action answers[SR_ACTION_LIMIT];
    sr_buf text = {};
    sr_add(&text, "Now ");
    sr_phrase_question(&text, person->state);
    sr_add(&text, person->plays_all ? "; then all goes on:" : ":");
    sr_say(&text);
    sr_add(&text, "  ");
    sr_add_actions(&text, answers, sr_legal_actions(person->state, answers));
    sr_say(&text);
}

/* The pools are those of the player on turn. */
static void add_prompt(sr_buf *prompt, const sr_person *person) {
    const sr_state *state = person->state;
    sr_add_plain(prompt, sr_player_name(person->names, person->side));
    if (person->side == state->active) {
        sr_add_format(prompt, " [%d Trade, %d Combat]", (int)state->now.trade,
                      (int)state->now.combat);
    }
    sr_add(prompt, "> ");
}

static void ask(sr_person *person) {
    sr_buf prompt = {};
    sr_buf phrases = {};
    if (person->is_warned) {
        puts("End the turn all the same? Type end again, or y; anything else plays on.");
    } else if (sr_question(person->state)) {
        show_question(person);
    }
    add_prompt(&prompt, person);
    sr_list_phrases(&phrases, person->state);
    person->quits = !sr_read_typed(&person->line, sr_buf_text(&prompt), &phrases, &person->history);
    bool is_blank = person->line.length == strspn(sr_buf_text(&person->line), " \t\r");
    if (is_blank && !person->quits) {
        sr_add(&person->line, "table");
    }
    person->line.length = strcspn(sr_buf_text(&person->line), "#");
    person->taken = 0;
    sr_buf_free(&prompt);
    sr_buf_free(&phrases);
}

/* The line's next entry, folded in place. */
static const char *next_phrase(sr_person *person) {
    char *start = sr_buf_text(&person->line) + person->taken;
    size_t length = strcspn(start, ",");
    person->taken += length + (start[length] == ',');
    start[sr_fold_phrase(start, (sr_span){start, length}).length] = '\0';
    return start;
}

/* A file of keys cannot answer a question that it did not expect, so it is only told. */
static void warn_of_waste(sr_person *person) {
    sr_buf unused = {};
    sr_add_unused(&unused, person->state);
    if (unused.length > 0) {
        printf("You still have %s.\n", sr_buf_text(&unused));
        person->is_warned = sr_is_typed_live();
        person->intent.times = person->is_warned ? 0 : person->intent.times;
    }
    sr_buf_free(&unused);
}

/* A line stops at its first refusal. */
static bool stop_unless(bool is_allowed, sr_person *person, sr_buf *why) {
    if (!is_allowed) {
        sr_say(why);
        drop_line(person);
    }
    return is_allowed;
}

static void take_action(sr_person *person, const char *phrase, bool is_warned) {
    const sr_state *state = person->state;
    sr_intent *intent = &person->intent;
    sr_buf why = {};
    bool is_allowed = sr_read_intent(intent, state, sr_span_of(phrase), &why) &&
                      sr_is_possible(*intent, state, person->names, &why);
    if (!stop_unless(is_allowed, person, &why)) {
        return;
    }
    /* Whoever does something else than answer has taken over from `all`. */
    person->plays_all &= sr_check_own(state, intent->action) == SR_OK;
    if (intent->action.verb == SR_END && !is_warned) {
        warn_of_waste(person);
    }
}

static void take_entry(sr_person *person) {
    const char *phrase = next_phrase(person);
    if (!*phrase) {
        return;
    }
    bool is_warned = person->is_warned;
    bool is_yes = strcmp(phrase, "y") == 0 || strcmp(phrase, "yes") == 0;
    bool is_no = strcmp(phrase, "n") == 0 || strcmp(phrase, "no") == 0;
    person->is_warned = person->takebacks.is_under_way = false;
    if (is_yes && is_warned) {
        take_action(person, "end", true);
    } else if (is_yes || is_no) {
        fputs(is_warned ? "" : "Nothing asks for a yes or a no.\n", stdout);
    } else if (!sr_obey_command(person, phrase)) {
        take_action(person, phrase, is_warned);
    }
}

/* What is left after `all` costs a card or needs a decision. */
static void list_abilities(const sr_state *state) {
    sr_action actions[SR_ACTION_LIMIT];
    size_t kept = 0;
    for (size_t i = 0, count = sr_legal_actions(state, actions); i < count; i++) {
        if (actions[i].verb == SR_USE || actions[i].verb == SR_REVEAL) {
            actions[kept++] = actions[i];
        }
    }
    if (kept > 0) {
        sr_buf text = {};
        sr_add(&text, "You may also: ");
        sr_add_actions(&text, actions, kept);
        sr_say(&text);
    }
}

static sr_action next_of_all(sr_person *person) {
    sr_action action = sr_next_routine_action(person->state);
    person->plays_all = action.verb;
    if (!action.verb && person->taken == person->line.length) {
        list_abilities(person->state);
    }
    return action;
}

/* What was typed ahead did not foresee a question that `all` would raise, and might pass it up. */
static void pause_all(sr_person *person) {
    if (person->plays_all && sr_question(person->state) && person->taken < person->line.length) {
        puts("A question has come up, so the rest of the line is dropped.");
        drop_line(person);
    }
}

sr_action sr_converse(sr_person *person) {
    const sr_state *state = person->state;
    sr_buf why = {};
    pause_all(person);
    while (!person->quits && !person->player->takes_back) {
        sr_action action = {};
        if (person->intent.times > 0) {
            if (stop_unless(sr_is_possible(person->intent, state, person->names, &why), person,
                            &why)) {
                action = sr_pursue(&person->intent, state);
            }
        } else if (person->plays_all && !sr_question(state)) {
            action = next_of_all(person);
        } else if (person->taken < person->line.length) {
            take_entry(person);
        } else {
            ask(person);
        }
        if (action.verb) {
            return action;
        }
    }
    return (sr_action){};
}

void sr_forget_entries(sr_person *person) {
    drop_line(person);
    person->plays_all = false;
}
