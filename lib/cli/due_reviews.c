#include "cli/due_reviews.h"

#include <pthread.h>

#include "cli/pool.h"
#include "cli/progress.h"
#include "cli/tool.h"
#include "review/reviewer.h"
#include "store/copies.h"
#include "store/reviews.h"

typedef struct {
    sr_sql *sql;
    pthread_mutex_t lock; /* on `sql`, since one game is taken while another is kept */
    int64_t last_taken;
    uint64_t due, done;
    sr_review_tally tally;
} reviewing;

typedef struct {
    sr_due_game game;
    json_t *review; /* NULL unless the log is sound and legal */
} review_slot;

static bool take_due_game(void *context, void *place) {
    reviewing *r = context;
    sr_due_game *game = &((review_slot *)place)->game;
    pthread_mutex_lock(&r->lock);
    bool found =
        !sr_interrupted() && sr_next_due_game(r->sql, sr_review_edition(), r->last_taken, game);
    pthread_mutex_unlock(&r->lock);
    r->last_taken = game->game;
    return found;
}

static void review_record(void *place, const sr_record *record) {
    sr_judgement judgement;
    json_t *review =
        sr_review_game(record, &(sr_lens){.last = UINT64_MAX}, &(sr_reviewer){}, &judgement);
    if (judgement.verdict == SR_LEGAL) {
        ((review_slot *)place)->review = json_incref(review);
    }
    json_decref(review);
}

static void review_due_game(void *, void *place) {
    review_slot *slot = place;
    slot->review = nullptr;
    sr_read_stored_log((sr_span){slot->game.log.data, slot->game.log.length},
                       (sr_sink){review_record, slot});
}

static void keep_review(void *context, void *place) {
    reviewing *r = context;
    review_slot *slot = place;
    pthread_mutex_lock(&r->lock);
    if (slot->review) {
        r->tally.kept += sr_keep_review(r->sql, &slot->game, sr_review_edition(), slot->review);
    } else {
        r->tally.refused++;
        sr_clear_progress();
        sr_warn("%s: not reviewed, since its stored log does not replay as legal",
                sr_buf_text(&slot->game.place));
    }
    r->done++;
    sr_show_progress(r->done, (double)r->done / (double)r->due);
    pthread_mutex_unlock(&r->lock);
    json_decref(slot->review);
}

static void release_slot(void *, void *place) {
    sr_buf_free(&((review_slot *)place)->game.log);
    sr_buf_free(&((review_slot *)place)->game.place);
}

sr_review_tally sr_review_due_games(sr_sql *sql, unsigned jobs) {
    reviewing r = {.sql = sql,
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .due = sr_count_due_games(sql, sr_review_edition())};
    sr_restart_progress();
    sr_run_pool(&(sr_pool){&r, sizeof(review_slot), take_due_game, review_due_game, keep_review,
                           release_slot},
                jobs);
    sr_clear_progress();
    return r.tally;
}
