#include "table/keyboard.h"

#include <editline/readline.h>
#include <stdlib.h>
#include <strings.h>
#include <termios.h>
#include <unistd.h>

#include "text/escape.h"

/* The line editor's callback takes no context. */
static const sr_buf *completions;

void sr_display(sr_buf *out) {
    fputs(sr_buf_text(out), stdout);
    sr_buf_free(out);
}

void sr_say(sr_buf *text) {
    sr_buf out = {};
    sr_add_plain(&out, sr_buf_text(text));
    sr_add_char(&out, '\n');
    sr_buf_free(text);
    sr_display(&out);
}

static char *next_completion(const char *typed, int index) {
    static size_t next;
    size_t blanks = strspn(typed, " ");
    for (next = index ? next : 0; completions && next < completions->length;) {
        const char *phrase = completions->data + next;
        next += strlen(phrase) + 1;
        if (strncasecmp(phrase, typed + blanks, strlen(typed + blanks)) == 0) {
            sr_buf whole = {};
            sr_add_format(&whole, "%.*s%s", (int)blanks, typed, phrase);
            return sr_buf_text(&whole);
        }
    }
    return nullptr;
}

static char **complete(const char *typed, int, int) {
    rl_attempted_completion_over = 1;
    return rl_completion_matches(typed, next_completion);
}

bool sr_is_typed_live(void) {
    return isatty(STDIN_FILENO);
}

/* No terminal echoes keys that come from a file, so they are shown here. */
static bool read_line(sr_buf *line, const char *prompt, const sr_buf *phrases) {
    static char breaks[] = ",";
    bool is_live = sr_is_typed_live() && isatty(STDOUT_FILENO);
    rl_basic_word_break_characters = rl_completer_word_break_characters = breaks;
    rl_attempted_completion_function = complete;
    completions = phrases;
    fputs(is_live ? "" : prompt, stdout);
    fflush(stdout);
    char *typed = readline(is_live ? prompt : "");
    bool is_there = typed != nullptr;
    completions = nullptr;
    line->length = 0;
    sr_add(line, typed ? typed : "");
    if (!is_live || !typed) {
        sr_buf echo = {};
        sr_add(&echo, sr_buf_text(line));
        sr_say(&echo);
    }
    free(typed);
    return is_there;
}

bool sr_read_typed(sr_buf *line, const char *prompt, const sr_buf *phrases, sr_buf *history) {
    bool is_there = read_line(line, prompt, phrases);
    if (line->length > 0) {
        add_history(sr_buf_text(line));
        sr_add_bytes(history, line->data, line->length + 1);
    }
    return is_there;
}

/* The line editor cannot forget text that was cut, so it loses the key that pastes it back. A key
 * pressed ahead must not stand for the next person's. */
void sr_wipe_terminal(void) {
    fputs(isatty(STDOUT_FILENO) ? "\033[H\033[2J\033[3J" : "", stdout);
    fflush(stdout);
    using_history();
    clear_history();
    rl_parse_and_bind("bind ^Y ed-unassigned");
    tcflush(STDIN_FILENO, TCIFLUSH);
}

/* Only a bare Enter will do: anything else was meant for the turn that is over. */
bool sr_pass_keyboard(const char *name, const sr_buf *history) {
    sr_buf prompt = {};
    sr_buf line = {};
    sr_wipe_terminal();
    sr_add_plain(&prompt, name);
    sr_add(&prompt, ", take the keyboard and press Enter. ");
    bool stays;
    do {
        stays = read_line(&line, sr_buf_text(&prompt), nullptr) &&
                strcasecmp(sr_buf_text(&line), "quit") != 0;
    } while (stays && line.length > 0);
    for (size_t at = 0; at < history->length; at += strlen(history->data + at) + 1) {
        add_history(history->data + at);
    }
    sr_buf_free(&prompt);
    sr_buf_free(&line);
    return stays;
}
