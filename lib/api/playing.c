/* Looking at a game in play, and acting in it. */
#include "api/live.h"
#include "explain/phrase.h"
#include "log/words.h"
#include "render/view.h"

int starlog_decider(const starlog_game *game) {
    if (!sr_has_handle(game)) {
        return -1;
    }
    return game->scribe.state.ending ? 0 : (int)sr_decider(&game->scribe.state) + 1;
}

int starlog_game_winner(const starlog_game *game) {
    return sr_has_handle(game) ? game->scribe.state.winner : -1;
}

static sr_seat_view view_of(const starlog_game *game, int seat) {
    return (sr_seat_view){&game->scribe.state, (unsigned)seat};
}

int starlog_action_count(const starlog_game *game) {
    if (!sr_has_handle(game)) {
        return -1;
    }
    sr_action actions[SR_ACTION_LIMIT];
    sr_seat_view view = view_of(game, 0);
    return (int)sr_options(&view, actions);
}

typedef struct {
    const starlog_game *game;
    void (*add)(sr_buf *out, const sr_seat_view *view);
    int seat;
    size_t index;
} look;

static enum starlog_status describe(void *request, sr_buf *out) {
    const look *l = request;
    if (!sr_check_handle(l->game, out) || !sr_check_seat(l->seat, out)) {
        return STARLOG_BAD_ARGUMENT;
    }
    sr_seat_view view = view_of(l->game, l->seat);
    l->add(out, &view);
    return STARLOG_OK;
}

char *starlog_view(const starlog_game *game, int seat) {
    return sr_call_for_text(describe, &(look){game, sr_add_view, seat});
}

char *starlog_actions(const starlog_game *game) {
    return sr_call_for_text(describe, &(look){game, sr_add_options});
}

static enum starlog_status name_action(void *request, sr_buf *out) {
    const look *l = request;
    if (!sr_check_handle(l->game, out)) {
        return STARLOG_BAD_ARGUMENT;
    }
    sr_action actions[SR_ACTION_LIMIT];
    sr_seat_view view = view_of(l->game, 0);
    if (!sr_check_index(l->index, sr_sorted_options(&view, actions), "action", out)) {
        return STARLOG_BAD_ARGUMENT;
    }
    sr_add_action(out, actions[l->index]);
    return STARLOG_OK;
}

char *starlog_action(const starlog_game *game, size_t index) {
    return sr_call_for_text(name_action, &(look){game, .index = index});
}

typedef struct {
    starlog_game *game;
    const char *words;
    sr_scribe trial; /* the game is changed only once nothing more can fail */
} move;

static enum starlog_status act(void *request, sr_buf *why) {
    move *m = request;
    sr_action action;
    if (!sr_check_handle(m->game, why) ||
        !sr_read_action(sr_span_of(m->words ? m->words : ""), &action, why)) {
        return STARLOG_BAD_ARGUMENT;
    }
    sr_scribe *scribe = &m->game->scribe;
    if (sr_scribe_is_full(scribe)) {
        sr_add_format(why, "%s: the game is too long to record", sr_rule_name(SR_RULE_LIMIT));
        return STARLOG_REFUSED;
    }
    action = sr_spell_out(&scribe->state, action);
    m->trial.checks = scribe->checks;
    m->trial.state = scribe->state;
    sr_rule rule = sr_scribe_act(&m->trial, action);
    if (rule != SR_OK) {
        sr_add_format(why, "%s: ", sr_rule_name(rule));
        sr_phrase_refusal(why, &scribe->state, action, rule, scribe->record.players);
        return STARLOG_REFUSED;
    }
    sr_add_bytes(&scribe->entries, m->trial.entries.data, m->trial.entries.length);
    scribe->state = m->trial.state;
    return STARLOG_OK;
}

int starlog_apply(starlog_game *game, const char *action) {
    move m = {game, action};
    bool is_taken = sr_call(act, &m);
    sr_buf_free(&m.trial.entries);
    return is_taken ? 0 : -1;
}
