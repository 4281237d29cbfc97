#include "api/live.h"

#include <sodium.h>
#include <stdlib.h>

#include "cards/names.h"
#include "explain/phrase.h"
#include "log/srn.h"
#include "rules/chance.h"
#include "text/escape.h"

typedef struct {
    const char *seed, *sets, *variant;
    const starlog_game *original;
    starlog_game *game;
} making;

/* That of the first game of a run. */
static void make_seed(uint8_t seed[SR_SEED_BYTES], const char *text) {
    uint8_t run[SR_SEED_BYTES];
    if (text) {
        sr_seed_from_text(run, text, strlen(text));
    } else {
        randombytes_buf(run, sizeof run);
    }
    sr_seed_for_game(seed, run, 0);
}

static enum starlog_status deal(void *request, sr_buf *why) {
    making *m = request;
    sr_setup setup = {.sets = SR_CORE_SET, .seeded = true};
    if (m->seed && !*m->seed) {
        sr_add(why, "the seed is empty");
        return STARLOG_BAD_ARGUMENT;
    }
    if ((m->sets && !sr_parse_sets(m->sets, &setup.sets, nullptr, why)) ||
        (m->variant && !sr_parse_variant(m->variant, &setup.variant, why))) {
        return STARLOG_BAD_ARGUMENT;
    }
    make_seed(setup.seed, m->seed);
    m->game = sr_allocate(1, sizeof *m->game);
    sr_scribe *scribe = &m->game->scribe;
    sr_clear_record(&scribe->record);
    scribe->record.setup = setup;
    scribe->checks = SR_CHECK_TURNS;
    if (sr_scribe_begin(scribe) != SR_OK) {
        sr_add(why, "no game can be dealt with those sets and that variant");
        return STARLOG_BAD_ARGUMENT;
    }
    return STARLOG_OK;
}

static void copy_scribe(sr_scribe *copy, const sr_scribe *scribe) {
    *copy = *scribe;
    copy->entries = (sr_buf){};
    sr_add_bytes(&copy->entries, scribe->entries.data, scribe->entries.length);
}

static enum starlog_status copy(void *request, sr_buf *why) {
    making *m = request;
    if (!sr_check_handle(m->original, why)) {
        return STARLOG_BAD_ARGUMENT;
    }
    m->game = sr_allocate(1, sizeof *m->game);
    copy_scribe(&m->game->scribe, &m->original->scribe);
    return STARLOG_OK;
}

static starlog_game *make(sr_work *work, making *m) {
    if (sr_call(work, m)) {
        return m->game;
    }
    starlog_game_free(m->game);
    return nullptr;
}

starlog_game *starlog_start(const char *seed, const char *sets, const char *variant) {
    return make(deal, &(making){seed, sets, variant});
}

starlog_game *starlog_copy(const starlog_game *game) {
    return make(copy, &(making){.original = game});
}

void starlog_game_free(starlog_game *game) {
    if (game) {
        sr_buf_free(&game->scribe.entries);
        free(game);
    }
}

typedef struct {
    const starlog_game *game;
    const char *players[2];
    sr_scribe closed; /* closing a record adds to it, so a copy is closed */
    sr_buf variant;
} writing;

static bool is_name(const char *name) {
    size_t length = strlen(name);
    return length <= SR_NAME_LIMIT && sr_valid_length(sr_span_of(name)) == length;
}

static enum starlog_status write_record(void *request, sr_buf *out) {
    writing *w = request;
    const char *names[] = {sr_player_name(w->players, 0), sr_player_name(w->players, 1)};
    if (!sr_check_handle(w->game, out)) {
        return STARLOG_BAD_ARGUMENT;
    }
    if (!is_name(names[0]) || !is_name(names[1]) || strcmp(names[0], names[1]) == 0) {
        sr_add_format(out, "the players need two different names, in UTF-8, of at most %d bytes",
                      SR_NAME_LIMIT);
        return STARLOG_BAD_ARGUMENT;
    }
    copy_scribe(&w->closed, &w->game->scribe);
    sr_record record = *sr_scribe_record(&w->closed, true);
    sr_add_variant_key(&w->variant, record.setup.variant);
    record.players[0] = names[0];
    record.players[1] = names[1];
    record.tags = &(sr_tag){"Variant", sr_buf_text(&w->variant)};
    record.tag_count = record.setup.variant != SR_NO_CARD;
    sr_add_srn(out, &record);
    return STARLOG_OK;
}

char *starlog_record(const starlog_game *game, const char *player1, const char *player2) {
    writing w = {game, {player1 ? player1 : "", player2 ? player2 : ""}};
    char *text = sr_call_for_text(write_record, &w);
    sr_buf_free(&w.closed.entries);
    sr_buf_free(&w.variant);
    return text;
}
