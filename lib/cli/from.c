#include "cli/from.h"

#include <stdlib.h>

#include "cards/names.h"
#include "cli/games.h"
#include "log/keep.h"
#include "render/verdict.h"

typedef struct {
    sr_record *game;
    uint64_t count;
} reading;

static void keep_first(void *context, const sr_source *game, sr_results *results) {
    reading *r = context;
    results->verdicts[SR_LEGAL]++;
    if (r->count++ == 0) {
        r->game = sr_keep_record(game->record);
    }
}

static sr_record *read_one_game(const char *path) {
    reading r = {};
    sr_game_job job = {.context = &r, .jobs = 1, .first = 1, .last = 2, .on_game = keep_first};
    char *paths[] = {(char *)path};
    sr_each_game(&job, (sr_operands){paths, 1});
    if (r.count != 1) {
        sr_fail("%s: --from takes one game%s", path,
                r.count ? ", and there are more; sr-convert --game picks one" : "");
    }
    return r.game;
}

/* Only an app log leaves its variant unsaid. */
static void settle_variant(sr_record *game, const char *path, const char *option) {
    if (option && sr_is_from_app(game) && !sr_declared_variant(game)) {
        game->setup.variant = sr_variant_option(option);
    } else if (option && !game->flaw.rule && sr_variant_option(option) != game->setup.variant) {
        sr_buf name = {};
        sr_add_variant_key(&name, game->setup.variant);
        sr_fail("--variant %s contradicts %s, whose variant is %s", option, path,
                sr_buf_text(&name));
    }
}

/* `named` are the game's sets, or if it states none those of its cards. */
static sr_set_mask settle_sets(const sr_record *game, sr_set_mask named, const char *path,
                               const char *option) {
    sr_set_mask stated = game->setup.sets;
    sr_set_mask sets = sr_sets_option(option, stated ? stated : named | SR_CORE_SET);
    sr_buf list = {};
    sr_add_sets(&list, option ? named : sets, nullptr);
    if (stated ? sets != stated : (named & ~sets) != 0) {
        sr_fail("--sets %s contradicts %s, which %s %s", option, path,
                stated ? "is played with" : "has cards of", sr_buf_text(&list));
    }
    if (!stated && !option) {
        sr_warn("%s does not state its sets, so play goes on with %s; --sets gives others", path,
                sr_buf_text(&list));
    }
    sr_buf_free(&list);
    return sets;
}

static void check_verdict(const sr_source *game, const sr_judgement *judgement) {
    if (judgement->verdict != SR_LEGAL) {
        sr_buf line = {};
        sr_add_verdict_line(&line, game, judgement, false);
        sr_fail("%.*s", (int)line.length - 1, sr_buf_text(&line));
    }
    if (judgement->ending) {
        sr_fail("%s: the game is over; sr-convert --position gives the start of a turn",
                game->file);
    }
}

void sr_read_from(sr_from *from, const char *path, const char *sets, const char *variant) {
    sr_record *game = read_one_game(path);
    sr_judgement judgement;
    settle_variant(game, path, variant);
    sr_recall_origin(&from->origin, game, &judgement);
    check_verdict(&(sr_source){path, 1, game}, &judgement);
    sr_buf why = {};
    if (!sr_prepare_origin(&from->origin, settle_sets(game, judgement.sets, path, sets), &why)) {
        sr_fail("%s cannot be played on: %s", path, sr_buf_text(&why));
    }
    sr_record_id(from->id, game);
    free(game);
}
