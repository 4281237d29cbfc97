/* A person at the keyboard as a player. */
#include <editline/readline.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "bots/bots.h"
#include "cards/names.h"
#include "explain/phrase.h"
#include "log/words.h"
#include "render/board.h"
#include "table/player.h"
#include "text/escape.h"

static const char help[] =
    "Type an action, or several with commas between. Tab completes, and Up recalls.\n"
    "  play Scout        buy Cutter          use Blob Wheel      use Cutter ally\n"
    "  scrap Explorer    attack 5            attack Space Station        end\n"
    "  choose trade      scrap Viper from hand        discard Scout      done\n"
    "  all      play the whole hand, and use the abilities that need no decision\n"
    "  attack   attack the opponent with all your Combat\n"
    "  moves    list the legal actions       table    show the table\n"
    "  card X   say what a card does         concede  give up the game\n"
    "  quit     stop for now; the same command resumes the game\n";

/* There is one terminal, which two people may share. The line editor's callback takes no context.
 */
static struct {
    const sr_player *people[2]; /* by side */
    const char *const *names;
    const sr_state *state;
    unsigned shown_to, shown_turn;
    sr_buf typed;   /* the entries of the last line */
    size_t taken;   /* of those */
    bool plays_all; /* until a question comes up */
} desk;

static char *next_completion(const char *typed, int index) {
    static size_t next;
    sr_action actions[SR_ACTION_LIMIT];
    size_t count = sr_legal_actions(desk.state, actions);
    for (next = index ? next : 0; next < count;) {
        sr_buf words = {0};
        sr_add_action(&words, actions[next++]);
        if (strncasecmp(sr_buf_text(&words), typed, strlen(typed)) == 0) {
            return words.data;
        }
        sr_buf_free(&words);
    }
    return NULL;
}

static char **complete(const char *typed, int start, int end) {
    (void)start;
    (void)end;
    rl_attempted_completion_over = 1;
    return rl_completion_matches(typed, next_completion);
}

static void show(sr_buf *out) {
    fputs(sr_buf_text(out), stdout);
    sr_buf_free(out);
}

static void show_plain(sr_buf *text) {
    sr_buf out = {0};
    sr_add_plain(&out, sr_buf_text(text));
    sr_add_char(&out, '\n');
    sr_buf_free(text);
    show(&out);
}

static sr_action next_routine_action(const sr_state *state) {
    const sr_side *own = &state->sides[state->active];
    sr_action actions[SR_ACTION_LIMIT];
    size_t count = state->task_count ? 0 : sr_legal_actions(state, actions);
    sr_action best = {0};
    for (size_t i = 0; i < count; i++) {
        if (actions[i].verb == SR_PLAY &&
            sr_worths[actions[i].card].order > sr_worths[best.card].order) {
            best = actions[i];
        }
    }
    for (unsigned i = 0; count && !best.verb && i < own->play_count; i++) {
        for (unsigned slots = sr_ready_slots(state, &own->play[i]); slots; slots &= slots - 1) {
            uint8_t slot = (uint8_t)__builtin_ctz(slots);
            if (!sr_needs_decision(sr_card_ability(own->play[i].as, slot))) {
                best = (sr_action){.verb = SR_USE, .which = slot, .card = own->play[i].card};
            }
        }
    }
    return best;
}

static void list_moves(const sr_state *state) {
    sr_action actions[SR_ACTION_LIMIT];
    sr_buf out = {0};
    for (size_t i = 0, count = sr_legal_actions(state, actions); i < count; i++) {
        sr_add(&out, "  ");
        sr_add_action(&out, actions[i]);
        sr_add_char(&out, '\n');
    }
    show(&out);
}

static void show_card(sr_span name, bool colour) {
    sr_buf out = {0};
    sr_card card = sr_card_named(name);
    if (card) {
        sr_add_card_entry(&out, card, colour);
        show(&out);
    } else {
        sr_add_unknown_card(&out, name);
        show_plain(&out);
    }
}

static void show_table(const sr_player *person) {
    sr_buf out = {0};
    sr_add_board(&out, desk.state, desk.names, person->colour);
    show(&out);
}

static void forget_line(void) {
    desk.typed.length = desk.taken = 0;
    desk.plays_all = false;
}

static void read_actions(sr_span line) {
    sr_buf why = {0};
    bool is_read = sr_read_entries(line, 0, &desk.typed, &why);
    for (size_t i = 0; is_read && i < SR_ITEM_COUNT(desk.typed, sr_entry); i++) {
        const sr_entry *entry = &SR_ITEMS(desk.typed, sr_entry)[i];
        is_read = entry->verb < SR_VERB_COUNT && !entry->seat;
        sr_add(&why, is_read ? "" : "that is no action of yours");
    }
    if (!is_read) {
        forget_line();
        sr_add(&why, "; type help for the words");
        show_plain(&why);
    }
    sr_buf_free(&why);
}

/* The next action that was typed, or none. A line stops at the first refusal. */
static sr_action next_typed_action(void) {
    const sr_state *state = desk.state;
    if (desk.plays_all || desk.taken == SR_ITEM_COUNT(desk.typed, sr_entry)) {
        return desk.plays_all ? next_routine_action(state) : (sr_action){0};
    }
    sr_action action = SR_ITEMS(desk.typed, sr_entry)[desk.taken].action;
    if (sr_implies_decline(state, action) && sr_decider(state) == state->active) {
        return sr_decline(state);
    }
    desk.taken++;
    action = sr_spell_out(state, action);
    sr_rule rule = sr_check(state, action);
    if (rule != SR_OK) {
        sr_buf text = {0};
        sr_add(&text, "Not allowed: ");
        sr_phrase_refusal(&text, state, action, rule, desk.names);
        show_plain(&text);
    }
    return rule == SR_OK ? action : (sr_action){0};
}

/* False to quit. */
static bool obey(const sr_player *person, char *typed) {
    sr_span line = sr_fold_phrase(typed, sr_span_of(typed));
    typed[line.length] = '\0';
    if (strcmp(typed, "help") == 0 || strcmp(typed, "?") == 0) {
        fputs(help, stdout);
    } else if (strcmp(typed, "all") == 0 || strcmp(typed, "play all") == 0) {
        desk.plays_all = true;
    } else if (strcmp(typed, "moves") == 0) {
        list_moves(desk.state);
    } else if (strcmp(typed, "table") == 0 || line.length == 0) {
        show_table(person);
    } else if (strncmp(typed, "card ", strlen("card ")) == 0) {
        show_card(sr_span_of(typed + strlen("card ")), person->colour);
    } else if (strcmp(typed, "quit") != 0) {
        read_actions(line);
    }
    return strcmp(typed, "quit") != 0;
}

static bool ask(const sr_player *person) {
    const sr_state *state = desk.state;
    sr_buf text = {0};
    if (state->task_count > 0) {
        sr_add(&text, "Now ");
        sr_phrase_question(&text, state);
        sr_add(&text, sr_check(state, (sr_action){.verb = SR_DONE}) == SR_OK ? " (or: done)" : "");
        show_plain(&text);
    }
    sr_add_plain(&text, sr_player_name(desk.names, sr_decider(state)));
    sr_add_format(&text, " [%d Trade, %d Combat]> ", (int)state->now.trade, (int)state->now.combat);
    fflush(stdout);
    char *typed = readline(sr_buf_text(&text));
    sr_buf_free(&text);
    if (typed && *typed) {
        add_history(typed);
    }
    bool goes_on = typed && obey(person, typed);
    free(typed);
    return goes_on;
}

/* Two people at one keyboard must not see each other's hands. */
static bool pass_keyboard(unsigned side) {
    sr_buf text = {0};
    fputs(isatty(STDOUT_FILENO) ? "\033[H\033[2J\033[3J" : "", stdout);
    fflush(stdout);
    sr_add_plain(&text, sr_player_name(desk.names, side));
    sr_add(&text, ", take the keyboard and press Enter. ");
    char *typed = readline(sr_buf_text(&text));
    bool is_there = typed != NULL;
    free(typed);
    sr_buf_free(&text);
    return is_there;
}

static sr_action decide(sr_player *person, const sr_seat_view *view) {
    unsigned side = view->seat - 1;
    if (side != desk.shown_to || desk.state->turn != desk.shown_turn) {
        forget_line();
        if (side != desk.shown_to && desk.people[!side] && !pass_keyboard(side)) {
            return (sr_action){0};
        }
        show_table(person);
        desk.shown_to = side;
        desk.shown_turn = desk.state->turn;
    }
    sr_action action;
    while (!(action = next_typed_action()).verb) {
        forget_line();
        if (!ask(person)) {
            return (sr_action){0};
        }
    }
    return action;
}

static void begin(sr_player *person, const sr_seat_view *view, const sr_briefing *game) {
    static char no_breaks[] = "";
    rl_completer_word_break_characters = no_breaks;
    rl_basic_word_break_characters = no_breaks;
    rl_attempted_completion_function = complete;
    if (!desk.state) {
        puts("Type help for the words to use.");
    }
    desk.people[view->seat - 1] = person;
    desk.names = game->names;
    desk.state = view->behind;
    desk.shown_to = 2;
}

/* Of two people, the first is told for both. */
static void watch(sr_player *person, unsigned seat, sr_action action) {
    if (desk.people[0] && person != desk.people[0]) {
        return;
    }
    sr_buf text = {0};
    sr_add_format(&text, "  %s ", sr_player_name(desk.names, seat - 1));
    sr_phrase_action(&text, action, sr_player_name(desk.names, 2 - seat));
    show_plain(&text);
}

const sr_player_kind sr_human_player = {"human", .is_person = true, .decide = decide,
                                        .begin = begin, .watch = watch};
