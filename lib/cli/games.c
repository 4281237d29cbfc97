#include "cli/games.h"

#include <errno.h>

#include "cli/paths.h"
#include "cli/pool.h"
#include "cli/progress.h"
#include "input/stream.h"
#include "log/srl.h"
#include "render/verdict.h"

typedef struct {
    sr_game_job *job;
    sr_buf paths;
    size_t next;
    sr_log_stream stream;
    uint64_t bytes, bytes_done, games_done;
} walk;

typedef struct {
    walk *walk;
    sr_batch batch;
    sr_source game;
    sr_results results;
} slot;

static void close_file(walk *w) {
    if (w->stream.file && w->stream.file != stdin) {
        fclose(w->stream.file);
    }
    w->stream = (sr_log_stream){.held = w->stream.held};
    w->stream.held.length = 0;
}

/* False, with a flawed batch, if the file does not open. */
static bool open_file(walk *w, const sr_path *path, sr_batch *batch) {
    errno = path->error;
    if (!path->error) {
        w->stream.file = strcmp(path->name, "-") == 0 ? stdin : fopen(path->name, "rb");
    }
    if (!w->stream.file) {
        int error = errno;
        batch->form = SR_FORM_NONE;
        batch->games_before = batch->bytes.length = 0;
        sr_clear_record(&batch->flawed);
        sr_set_flaw(&batch->flawed, SR_RULE_UNREADABLE, 0, "%s%s",
                    error == EISDIR ? "no game found: " : "cannot open: ",
                    error == EISDIR ? "the folder has no files" : strerror(error));
    }
    return w->stream.file != nullptr;
}

static bool next_wanted_batch(walk *w, sr_batch *batch) {
    const sr_game_job *job = w->job;
    while ((!job->last || w->stream.games < job->last) && sr_next_batch(&w->stream, batch)) {
        if (w->stream.games >= job->first || w->stream.ended || !w->stream.games) {
            return true;
        }
    }
    return false;
}

static bool take(void *context, void *place) {
    walk *w = context;
    slot *s = place;
    const sr_path *paths = SR_ITEMS(w->paths, sr_path);
    while (!w->stream.file || !next_wanted_batch(w, &s->batch)) {
        close_file(w);
        if (w->next == SR_ITEM_COUNT(w->paths, sr_path)) {
            return false;
        }
        if (!open_file(w, &paths[w->next++], &s->batch)) {
            break;
        }
    }
    s->walk = w;
    s->game = (sr_source){paths[w->next - 1].name, s->batch.games_before, nullptr};
    return !sr_interrupted();
}

static void hand_over(walk *w, sr_results *results) {
    if (results->messages.length > 0 || (!w->job->commit && results->out.length > 0)) {
        sr_clear_progress();
    }
    if (w->job->commit) {
        w->job->commit(w->job->context, &results->out);
    } else {
        sr_print(&results->out);
    }
    fputs(sr_buf_text(&results->messages), stderr);
    results->out.length = results->messages.length = 0;
    for (int verdict = 0; verdict < SR_VERDICT_COUNT; verdict++) {
        w->job->verdicts[verdict] += results->verdicts[verdict];
        w->games_done += results->verdicts[verdict];
        results->verdicts[verdict] = 0;
    }
    sr_show_progress(w->games_done, w->bytes ? (double)w->bytes_done / (double)w->bytes : 0);
}

static void on_record(void *context, const sr_record *record) {
    slot *s = context;
    const sr_game_job *job = s->walk->job;
    sr_record tagged;
    sr_tag tags[SR_TAG_LIMIT];
    s->game.number++;
    auto game = s->game;
    game.record = record;
    if (job->variant) {
        tagged = *record;
        sr_add_missing_tags(&tagged, tags, &(sr_tag){"Variant", job->variant}, 1);
        game.record = &tagged;
    }
    if (s->batch.form == SR_FORM_NONE ||
        (game.number >= job->first && (!job->last || game.number <= job->last))) {
        job->on_game(job->context, &game, &s->results);
        if (job->is_slow) {
            hand_over(s->walk, &s->results);
        }
    }
}

static void work(void *, void *place) {
    sr_read_batch(&((slot *)place)->batch, (sr_sink){on_record, place});
}

static void commit(void *context, void *place) {
    walk *w = context;
    w->bytes_done += ((slot *)place)->batch.bytes.length;
    hand_over(w, &((slot *)place)->results);
}

static void release(void *, void *place) {
    slot *s = place;
    sr_buf_free(&s->batch.bytes);
    sr_buf_free(&s->results.out);
    sr_buf_free(&s->results.messages);
}

int sr_each_game(sr_game_job *job, sr_operands paths) {
    walk w = {.job = job};
    sr_list_paths(&w.paths, paths);
    for (size_t i = 0; i < SR_ITEM_COUNT(w.paths, sr_path); i++) {
        w.bytes += SR_ITEMS(w.paths, sr_path)[i].size;
    }
    sr_run_pool(&(sr_pool){&w, sizeof(slot), take, work, commit, release},
                job->is_slow ? 1 : job->jobs);
    sr_clear_progress();
    close_file(&w);
    sr_buf_free(&w.stream.held);
    sr_free_paths(&w.paths);
    if (sr_interrupted() || w.games_done == 0) {
        sr_warn("%s", sr_interrupted() ? "interrupted" : "no such game was found");
        return SR_EXIT_TROUBLE;
    }
    if (job->verdicts[SR_UNSUPPORTED] + job->verdicts[SR_UNREADABLE] > 0) {
        return SR_EXIT_TROUBLE;
    }
    return w.games_done > job->verdicts[SR_LEGAL] ? SR_EXIT_FINDINGS : SR_EXIT_OK;
}

void sr_note_verdict(sr_results *results, const sr_source *game, const sr_judgement *judgement,
                     bool report) {
    results->verdicts[judgement->verdict]++;
    if (report && judgement->verdict != SR_LEGAL) {
        sr_add_verdict_line(&results->messages, game, judgement, false);
    }
}

void sr_add_tally(sr_buf *out, const uint64_t verdicts[SR_VERDICT_COUNT]) {
    uint64_t games = 0;
    for (int verdict = 0; verdict < SR_VERDICT_COUNT; verdict++) {
        games += verdicts[verdict];
    }
    sr_add_format(out, "%llu game%s", (unsigned long long)games, games == 1 ? "" : "s");
    const char *joint = ":";
    for (int verdict = 0; verdict < SR_VERDICT_COUNT; verdict++) {
        if (verdicts[verdict] > 0) {
            sr_add_format(out, "%s %llu %s", joint, (unsigned long long)verdicts[verdict],
                          sr_verdict_name((enum sr_verdict)verdict));
            joint = ",";
        }
    }
}
