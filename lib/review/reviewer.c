#include "review/reviewer.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "render/verdict.h"
#include "review/findings.h"
#include "text/escape.h"

/* Raise it when a change of method changes what a review finds. */
enum { METHOD = 4 };

static char edition[64];

static void name_edition(void) {
    snprintf(edition, sizeof edition, "%d-%08x", METHOD, (unsigned)(sr_trained_net()->stamp >> 32));
}

const char *sr_review_edition(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, name_edition);
    return edition;
}

sr_moment *sr_judge_case(const sr_case *game, uint64_t last_turn, const sr_reviewer *reviewer) {
    sr_moment *moments = sr_list_moments(game, reviewer->chances_only ? 0 : last_turn);
    size_t count = sr_step_count(game);
    if (reviewer->judge_all) {
        reviewer->judge_all(moments, count, reviewer->jobs);
    } else {
        for (size_t i = 0; i < count; i++) {
            sr_judge_moment(&moments[i]);
        }
    }
    sr_drop_repeats(moments, count);
    return moments;
}

json_t *sr_review_game(const sr_record *record, const sr_lens *lens, const sr_reviewer *reviewer,
                       sr_judgement *judgement) {
    uint64_t last_turn = lens->last < SR_REVIEWED_TURNS ? lens->last : SR_REVIEWED_TURNS;
    sr_case game;
    sr_open_case(&game, record, lens->seat, lens->first, last_turn);
    sr_moment *moments = sr_judge_case(&game, last_turn, reviewer);
    json_t *review = sr_findings_json(&game, moments, last_turn);
    *judgement = game.judgement;
    free(moments);
    sr_close_case(&game);
    return review;
}

static void add_json_line(sr_buf *out, const sr_source *game, const sr_judgement *judgement,
                          unsigned seat, json_t *found) {
    json_t *json = sr_verdict_json_for_seat(game, judgement, seat);
    json_object_update_new(json, found);
    sr_add_json(out, json);
    sr_add_char(out, '\n');
}

void sr_add_reviewed_game(sr_buf *out, const sr_source *game, enum sr_format format,
                          const sr_lens *lens, const sr_reviewer *reviewer,
                          sr_judgement *judgement) {
    json_t *found = sr_review_game(game->record, lens, reviewer, judgement);
    if (format == SR_TEXT) {
        sr_add_verdict_line(out, game, judgement, lens->colour);
        if (judgement->turns > 0) {
            sr_add_char(out, '\n');
            sr_add_review(out, found, game->record, reviewer->chances_only);
        }
        json_decref(found);
    } else if (format == SR_HTML) {
        json_t *page = sr_replay_json(game, lens, judgement);
        if (reviewer->chances_only) {
            json_object_del(found, "mistakes"); /* lest the page say that none was found */
        }
        json_object_set_new(page, "review", found);
        sr_add_page(out, page);
    } else {
        add_json_line(out, game, judgement, lens->seat, found);
    }
}

/* The first decision of the player on turn, or with turn 0 the one at which the log stops. */
static const sr_moment *moment_asked(const sr_case *game, const sr_moment *moments, unsigned turn,
                                     sr_buf *why) {
    size_t count = sr_step_count(game);
    size_t at = turn || count == 0 ? 0 : count - 1;
    while (turn && at < count && moments[at].step->side != moments[at].step->before.active) {
        at++;
    }
    if (at == count || (turn && moments[at].step->before.turn != turn)) {
        sr_add_format(why, "turn %u is not in this game, whose last is %u", turn,
                      game->judgement.turns);
    } else if (moments[at].step->before.ending || (!turn && game->judgement.winner)) {
        sr_add(why, "the game is over; name one of its turns");
    } else if (game->seat && game->seat != moments[at].step->side + 1U) {
        sr_add_format(why,
                      "that decision is not seat %u's, and its options would show the other hand",
                      game->seat);
    } else {
        return &moments[at];
    }
    return nullptr;
}

bool sr_add_what_if(sr_buf *out, const sr_source *game, enum sr_format format, const sr_lens *lens,
                    unsigned turn, sr_judgement *judgement) {
    sr_replay(game->record, nullptr, judgement);
    sr_case asked;
    sr_open_case(&asked, game->record, lens->seat, turn ? turn : judgement->turns,
                 turn ? turn : judgement->turns);
    sr_moment *moments = sr_judge_case(&asked, turn, &(sr_reviewer){});
    const sr_moment *moment = moment_asked(&asked, moments, turn, out);
    json_t *found = moment ? sr_ranking_json(moment, moments + sr_step_count(&asked)) : nullptr;
    if (found && format == SR_TEXT) {
        sr_add_ranking(out, found, game->record);
        json_decref(found);
    } else if (found) {
        add_json_line(out, game, judgement, lens->seat, found);
    }
    free(moments);
    sr_close_case(&asked);
    return found != nullptr;
}
