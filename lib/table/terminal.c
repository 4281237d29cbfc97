#include "table/terminal.h"

#include <editline/readline.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "bots/bots.h"
#include "cards/names.h"
#include "explain/phrase.h"
#include "log/words.h"
#include "render/board.h"
#include "replay/replay.h"
#include "rules/chance.h"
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

/* The line editor's callback takes no context. */
static const sr_state *completing;

static char *next_completion(const char *typed, int index) {
    static size_t next;
    sr_action actions[SR_ACTION_LIMIT];
    size_t count = sr_legal_actions(completing, actions);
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

/* Takes an action and tells it as both seats may see it, or says why it is refused. */
static bool act(const sr_sitting *s, sr_action action) {
    const sr_state *state = &s->scribe->state;
    const char *const *players = s->scribe->record.players;
    while (sr_implies_decline(state, action) && sr_decider(state) == state->active) {
        sr_scribe_act(s->scribe, sr_decline(state));
    }
    sr_buf text = {0};
    action = sr_spell_out(state, action);
    sr_rule rule = sr_check(state, action);
    if (rule == SR_OK) {
        unsigned side = sr_decider(state);
        sr_add_format(&text, "  %s ", sr_player_name(players, side));
        sr_phrase_action(&text, sr_action_in_public(state, action), sr_player_name(players, !side));
        sr_scribe_act(s->scribe, action);
    } else {
        sr_add(&text, "Not allowed: ");
        sr_phrase_refusal(&text, state, action, rule, players);
    }
    show_plain(&text);
    return rule == SR_OK;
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

/* It stops at a question, and is typed again to go on. */
static void play_all(const sr_sitting *s) {
    for (sr_action action; (action = next_routine_action(&s->scribe->state)).verb;) {
        act(s, action);
    }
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

static void show_table(const sr_sitting *s) {
    sr_buf out = {0};
    sr_add_board(&out, &s->scribe->state, s->scribe->record.players, s->colour);
    show(&out);
}

/* A line stops at the first refusal, and where the decision passes to the other player. */
static void take_actions(const sr_sitting *s, sr_span line) {
    const sr_state *state = &s->scribe->state;
    unsigned side = sr_decider(state);
    sr_buf entries = {0};
    sr_buf why = {0};
    bool goes_on = sr_read_entries(line, 0, &entries, &why);
    for (size_t i = 0; goes_on && i < SR_ITEM_COUNT(entries, sr_entry); i++) {
        sr_action action = SR_ITEMS(entries, sr_entry)[i].action;
        if (action.verb >= SR_VERB_COUNT || action.seat) {
            sr_add(&why, "that is no action of yours");
            break;
        }
        goes_on = act(s, action) && sr_decider(state) == side;
    }
    if (why.length > 0) {
        sr_add(&why, "; type help for the words");
        show_plain(&why);
    }
    sr_buf_free(&entries);
}

/* False to quit. */
static bool obey(const sr_sitting *s, char *typed) {
    const sr_state *state = &s->scribe->state;
    sr_span line = sr_fold_phrase(typed, sr_span_of(typed));
    typed[line.length] = '\0';
    if (strcmp(typed, "help") == 0 || strcmp(typed, "?") == 0) {
        fputs(help, stdout);
    } else if (strcmp(typed, "all") == 0 || strcmp(typed, "play all") == 0) {
        play_all(s);
    } else if (strcmp(typed, "moves") == 0) {
        list_moves(state);
    } else if (strcmp(typed, "table") == 0 || line.length == 0) {
        show_table(s);
    } else if (strncmp(typed, "card ", strlen("card ")) == 0) {
        show_card(sr_span_of(typed + strlen("card ")), s->colour);
    } else if (strcmp(typed, "quit") != 0) {
        take_actions(s, line);
    }
    return strcmp(typed, "quit") != 0;
}

static bool ask(const sr_sitting *s) {
    const sr_state *state = &s->scribe->state;
    sr_buf text = {0};
    if (state->task_count > 0) {
        sr_add(&text, "Now ");
        sr_phrase_question(&text, state);
        sr_add(&text, sr_check(state, (sr_action){.verb = SR_DONE}) == SR_OK ? " (or: done)" : "");
        show_plain(&text);
    }
    sr_add_plain(&text, sr_player_name(s->scribe->record.players, sr_decider(state)));
    sr_add_format(&text, " [%d Trade, %d Combat]> ", (int)state->now.trade, (int)state->now.combat);
    fflush(stdout);
    char *typed = readline(sr_buf_text(&text));
    sr_buf_free(&text);
    if (typed && *typed) {
        add_history(typed);
    }
    bool goes_on = typed && obey(s, typed);
    free(typed);
    return goes_on;
}

/* Two people at one keyboard must not see each other's hands. */
static bool pass_keyboard(const sr_sitting *s, unsigned side) {
    sr_buf text = {0};
    fputs(isatty(STDOUT_FILENO) ? "\033[H\033[2J\033[3J" : "", stdout);
    fflush(stdout);
    sr_add_plain(&text, sr_player_name(s->scribe->record.players, side));
    sr_add(&text, ", take the keyboard and press Enter. ");
    char *typed = readline(sr_buf_text(&text));
    bool is_there = typed != NULL;
    free(typed);
    sr_buf_free(&text);
    return is_there;
}

bool sr_play_at_terminal(const sr_sitting *s) {
    static char no_breaks[] = "";
    const sr_state *state = &s->scribe->state;
    completing = state;
    rl_completer_word_break_characters = no_breaks;
    rl_basic_word_break_characters = no_breaks;
    rl_attempted_completion_function = complete;
    sr_stream dice;
    sr_stream_open(&dice, SR_STREAM_BOTS);
    puts("Type help for the words to use.");
    for (unsigned shown_to = 2, shown_turn = 0; !sr_must_stop(s->plan, s->scribe);) {
        unsigned side = sr_decider(state);
        if (s->seats[side] != SR_HUMAN) {
            act(s, sr_bot_action(s->seats[side], state, &dice));
            continue;
        }
        s->save(s->context, sr_scribe_record(s->scribe, false));
        if (side != shown_to && s->seats[!side] == SR_HUMAN && !pass_keyboard(s, side)) {
            return false;
        }
        if (side != shown_to || state->turn != shown_turn) {
            show_table(s);
        }
        shown_to = side;
        shown_turn = state->turn;
        if (!ask(s)) {
            return false;
        }
    }
    return true;
}
