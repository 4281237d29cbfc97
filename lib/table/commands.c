/* What a person may type besides an action. */
#include <stdio.h>

#include "bots/bots.h"
#include "cards/names.h"
#include "log/words.h"
#include "render/board.h"
#include "table/keyboard.h"
#include "table/person.h"
#include "table/sight.h"
#include "table/unused.h"

static void show_help(sr_person *) {
    fputs("Type an action, or several with commas between. Tab completes, and Up recalls.\n"
          "  play Scout        buy Cutter          use Blob Wheel      use Cutter ally\n"
          "  scrap Explorer    attack 5            attack Space Station        end\n"
          "  choose trade      scrap Viper from hand        discard Scout      done\n"
          "Part of a name will do, as in buy cut. An answer needs no verb, as in viper.\n"
          "  all      play the whole hand, and use the abilities that need no decision\n"
          "  attack   attack the opponent with all your Combat\n"
          "  undo     take back your last entry, if it showed nothing new\n"
          "  hint     say what the search bot would do in your place\n"
          "  moves    list the legal actions       table    show the table\n"
          "  card X   say what a card does         concede  give up the game\n"
          "  quit     stop for now; the same command resumes the game\n",
          stdout);
}

void sr_show_table(sr_person *person) {
    sr_buf out = {};
    sr_add_board(&out, person->state, person->names, person->player->colour);
    sr_display(&out);
}

static void list_moves(sr_person *person) {
    sr_action actions[SR_ACTION_LIMIT];
    sr_buf out = {};
    for (size_t i = 0, count = sr_legal_actions(person->state, actions); i < count; i++) {
        sr_add(&out, "  ");
        sr_add_action(&out, actions[i]);
        sr_add_char(&out, '\n');
    }
    sr_display(&out);
}

static void give_hint(sr_person *person) {
    sr_buf text = {};
    sr_add(&text, "Seeing what you see, the search bot would type: ");
    sr_add_action(&text, sr_search_bot(sr_trained_net(), person->state));
    sr_say(&text);
}

static void refuse(sr_person *person, const char *reason) {
    puts(reason);
    person->taken = person->line.length;
}

static void play_all(sr_person *person) {
    if (sr_question(person->state)) {
        refuse(person, "Not allowed: all plays cards only once the question is answered");
    } else if (!sr_next_routine_action(person->state).verb) {
        puts("There is nothing left to play.");
    } else {
        person->plays_all = true;
    }
}

static void undo(sr_person *person) {
    const char *barrier = person->takebacks.barrier;
    person->player->takes_back = sr_take_back_entry(&person->takebacks);
    if (person->player->takes_back) {
        person->plays_all = false;
        return;
    }
    sr_buf text = {};
    sr_add_format(&text, "There is nothing to undo%s%s.", barrier ? " since " : "",
                  barrier ? barrier : "");
    refuse(person, sr_buf_text(&text));
    sr_buf_free(&text);
}

static void ask_for_name(sr_person *person) {
    refuse(person, "Say which, as in: card explorer");
}

static void quit(sr_person *person) {
    person->quits = true;
}

static const struct {
    const char *name;
    void (*obey)(sr_person *person);
} commands[] = {{"all", play_all},   {"play all", play_all}, {"undo", undo},
                {"hint", give_hint}, {"moves", list_moves},  {"table", sr_show_table},
                {"help", show_help}, {"?", show_help},       {"card", ask_for_name},
                {"quit", quit}};

/* A whole name comes first, then the cards in sight, and then all. */
static void find_cards(sr_card_set *found, const sr_state *state, sr_span name) {
    *found = (sr_card_set){1, {sr_card_named(name)}};
    if (!found->cards[0]) {
        sr_cards_in_sight(found, state);
        sr_keep_likeliest(found, name);
    }
    if (found->count == 0) {
        for (sr_card card = 1; card < sr_card_count; card++) {
            found->cards[found->count++] = card;
        }
        sr_keep_likeliest(found, name);
    }
}

static void show_card(const sr_person *person, sr_span name) {
    sr_card_set found;
    sr_buf out = {};
    find_cards(&found, person->state, name);
    if (found.count == 1) {
        sr_add_card_entry(&out, found.cards[0], person->player->colour);
        sr_display(&out);
        return;
    }
    if (found.count == 0) {
        sr_add_unknown_card(&out, name);
    }
    for (size_t i = 0; i < found.count; i++) {
        sr_add_format(&out, "%s%s", i ? ", " : "Which one? ", sr_cards[found.cards[i]].name);
    }
    sr_say(&out);
}

bool sr_obey_command(sr_person *person, const char *phrase) {
    if (sr_has_prefix(sr_span_of(phrase), "card ")) {
        show_card(person, sr_span_of(phrase + strlen("card ")));
        return true;
    }
    for (size_t i = 0; i < SR_COUNT_OF(commands); i++) {
        if (strcmp(phrase, commands[i].name) == 0) {
            commands[i].obey(person);
            return true;
        }
    }
    return false;
}

void sr_list_phrases(sr_buf *phrases, const sr_state *state) {
    sr_action actions[SR_ACTION_LIMIT];
    for (size_t i = 0, count = sr_legal_actions(state, actions); i < count; i++) {
        sr_add_action(phrases, actions[i]);
        sr_add_char(phrases, '\0');
    }
    for (size_t i = 0; i < SR_COUNT_OF(commands); i++) {
        if (!strchr(commands[i].name, ' ')) { /* "play all" would stop "pl" short of a card */
            sr_add_bytes(phrases, commands[i].name, strlen(commands[i].name) + 1);
        }
    }
}
