/* An outside bot as a player, by the protocol of sr-bot(7). */
#include <stdlib.h>
#include <sys/wait.h>

#include "cards/names.h"
#include "log/words.h"
#include "render/view.h"
#include "table/player.h"
#include "table/process.h"
#include "text/escape.h"

enum { PROTOCOL = 1, MOMENT = 200, LAST_WORDS = 2000 }; /* the last two in milliseconds */

typedef struct {
    sr_process process;
    unsigned seat;
    bool has_decided; /* in this game */
    sr_buf unsent;    /* whole lines */
    sr_buf recent;    /* the other seat's actions since the last decision */
} program;

static json_t *briefing_json(const sr_player *player, unsigned seat, const sr_briefing *game) {
    json_t *sets = json_array();
    for (sr_set_mask left = game->sets; left; left &= left - 1) {
        json_array_append_new(sets, json_string(sr_sets[__builtin_ctzll(left)].key));
    }
    sr_buf variant = {};
    sr_add_variant_key(&variant, game->variant);
    json_t *json =
        json_pack("{ss si si s[oo] so ss? sf}", "type", "start", "protocol", PROTOCOL, "seat",
                  (int)seat, "players", sr_json_text(game->names[0]), sr_json_text(game->names[1]),
                  "sets", sets, "variant", game->variant ? sr_buf_text(&variant) : nullptr,
                  "time_limit", player->milliseconds / 1000.0);
    sr_buf_free(&variant);
    return json;
}

static void begin(sr_player *player, const sr_seat_view *view, const sr_briefing *game) {
    player->memory = player->memory ? player->memory : sr_allocate(1, sizeof(program));
    program *p = player->memory;
    p->process.is_called_off = player->is_called_off;
    p->seat = view->seat;
    p->has_decided = false;
    p->unsent.length = p->recent.length = 0;
    sr_add_json(&p->unsent, briefing_json(player, view->seat, game));
    sr_add_char(&p->unsent, '\n');
}

static void watch(sr_player *player, unsigned seat, sr_action action) {
    program *p = player->memory;
    if (seat != p->seat) {
        sr_add(&p->recent, p->recent.length > 0 ? ",\"" : "\"");
        sr_add_action(&p->recent, action);
        sr_add_char(&p->recent, '"');
    }
}

/* The program has not been sent it yet. No action has a comma. */
static void forget(sr_player *player, unsigned, sr_action) {
    sr_buf *recent = &((program *)player->memory)->recent;
    const char *comma = strrchr(sr_buf_text(recent), ',');
    recent->length = comma ? (size_t)(comma - recent->data) : 0;
}

static void add_recent(program *p) {
    sr_add(&p->unsent, ",\"opponent\":[");
    sr_add_bytes(&p->unsent, p->recent.data, p->recent.length);
    sr_add(&p->unsent, "]}\n");
    p->recent.length = 0;
}

static void add_question(program *p, const sr_seat_view *view) {
    sr_add(&p->unsent, "{\"type\":\"decide\",\"seat\":");
    sr_add_number(&p->unsent, view->seat);
    sr_add(&p->unsent, ",\"view\":");
    sr_add_view(&p->unsent, view);
    sr_add(&p->unsent, ",\"legal\":");
    sr_add_options(&p->unsent, view);
    add_recent(p);
}

static enum sr_exchange send_unsent(sr_player *player, sr_span *answer) {
    program *p = player->memory;
    sr_span text = {p->unsent.data, p->unsent.length};
    p->unsent.length = 0;
    return sr_ask_process(&p->process, text, player->milliseconds, answer);
}

static void explain_silence(sr_player *player, enum sr_exchange exchange) {
    int status =
        sr_stop_process(&((program *)player->memory)->process, exchange == SR_GONE ? MOMENT : 0);
    if (exchange == SR_TOO_LATE) {
        sr_add_format(&player->why, "it did not answer within the limit of %g seconds",
                      player->milliseconds / 1000.0);
    } else if (exchange == SR_TOO_MUCH) {
        sr_add_format(&player->why, "it wrote %d bytes or more where one action was due",
                      SR_ANSWER_LIMIT);
    } else if (WIFEXITED(status)) {
        sr_add_format(&player->why, "it ended with status %d, and gave no answer",
                      WEXITSTATUS(status));
    } else {
        sr_add_format(&player->why,
                      "it closed its output or was ended by signal %d, and gave no answer",
                      WTERMSIG(status));
    }
}

/* A note of a refill is no decision, and a bot speaks for its own seat alone. */
static bool read_decision(sr_span line, sr_action *action) {
    sr_buf why = {};
    bool is_one = line.length == sr_valid_length(line) && sr_read_action(line, action, &why);
    sr_buf_free(&why);
    return is_one && !action->seat && !(action->verb == SR_REVEAL && action->which == SR_ZONE_ROW);
}

static void explain_nonsense(sr_player *player, sr_span line) {
    enum { QUOTED = 80 };
    sr_buf text = {};
    sr_add_bytes(&text, line.data, line.length < QUOTED ? line.length : QUOTED);
    sr_add(&player->why, "it answered \"");
    sr_add_plain(&player->why, sr_buf_text(&text));
    sr_add(&player->why, "\", which is not one action");
    sr_buf_free(&text);
}

/* A bot may end after each game, so one that is gone at a game's first decision is started anew. */
static enum sr_exchange ask(sr_player *player, sr_span *answer, int *error) {
    program *p = player->memory;
    size_t length = p->unsent.length;
    if (p->process.id) {
        enum sr_exchange exchange = send_unsent(player, answer);
        if (exchange != SR_GONE || p->has_decided) {
            return exchange;
        }
        sr_stop_process(&p->process, MOMENT);
        p->unsent.length = length;
    }
    *error = sr_start_process(&p->process, player->path);
    return *error ? SR_GONE : send_unsent(player, answer);
}

static sr_action decide(sr_player *player, const sr_seat_view *view) {
    program *p = player->memory;
    sr_span answer;
    sr_action action;
    int error = 0;
    add_question(p, view);
    enum sr_exchange exchange = ask(player, &answer, &error);
    p->has_decided = true;
    if (exchange == SR_CALLED_OFF) {
        return (sr_action){};
    }
    if (error) {
        sr_add_format(&player->why, "it could not be started: %s", strerror(error));
    } else if (exchange != SR_ANSWERED) {
        explain_silence(player, exchange);
    } else if (!read_decision(answer, &action)) {
        explain_nonsense(player, answer);
    } else {
        return action;
    }
    return (sr_action){};
}

/* One that has lost by its own fault starts afresh, so that nothing of this game spoils the next.
 */
static void end(sr_player *player, unsigned winner, enum sr_ending ending) {
    program *p = player->memory;
    if (!p->process.id) {
        return;
    }
    sr_add(&p->unsent, "{\"type\":\"end\",\"winner\":");
    sr_add(&p->unsent, winner == 1 ? "1" : winner == 2 ? "2" : "null");
    sr_add_format(&p->unsent, ",\"ending\":\"%s\"", sr_ending_names[ending]);
    add_recent(p);
    if (send_unsent(player, nullptr) != SR_ANSWERED || player->why.length > 0) {
        sr_stop_process(&p->process, MOMENT);
    }
}

static void close_program(sr_player *player) {
    program *p = player->memory;
    if (p->process.id) {
        sr_stop_process(&p->process, LAST_WORDS);
    }
    sr_buf_free(&p->unsent);
    sr_buf_free(&p->recent);
    free(p);
}

int sr_try_program(const char *path) {
    sr_process process;
    int error = sr_start_process(&process, path);
    if (!error) {
        sr_stop_process(&process, LAST_WORDS);
    }
    return error;
}

const sr_player_kind sr_program_player = {"exec",         .is_slow = true,       .decide = decide,
                                          .begin = begin, .watch = watch,        .forget = forget,
                                          .end = end,     .close = close_program};
