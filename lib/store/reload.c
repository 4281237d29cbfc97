/* A game that is loaded again completes what is stored: its tags, its actions and its verdict. */
#include <strings.h>

#include "store/copies.h"
#include "store/loader.h"
#include "store/reviews.h"

typedef struct {
    sr_loader *loader;
    const sr_record *fresh;
    sr_span stored_log;
    sr_buf merged; /* the log with the tags of both; empty if the stored one has all */
    bool is_stored_as_legal;
    bool has_same_entries, has_other_variant, takes_prompts;
} reloading;

static bool has_same_entries(const sr_record *a, const sr_record *b) {
    return a->entry_count == b->entry_count && sr_count_alike(a, 0, b, 0) == a->entry_count;
}

static bool is_variant_tag(const sr_tag *tag) {
    return strcasecmp(tag->name, "Variant") == 0;
}

/* A tag that is stored is never changed, but for a variant that makes the game legal. A log from
 * before prompts were kept takes them on. */
static void merge_with(void *context, const sr_record *stored) {
    reloading *r = context;
    const sr_game_rows *game = r->loader->game;
    sr_tag tags[SR_TAG_LIMIT];
    sr_record merged = r->fresh->entry_count > stored->entry_count && game->verdict == SR_LEGAL
                           ? *r->fresh
                           : *stored;
    bool differs = r->fresh->setup.variant != stored->setup.variant;
    bool takes_variant = differs && game->verdict == SR_LEGAL && !r->is_stored_as_legal;
    r->has_other_variant = differs && !takes_variant;
    merged.tags = tags;
    merged.tag_count = 0;
    for (const sr_tag *tag = stored->tags; tag < stored->tags + stored->tag_count; tag++) {
        if (!takes_variant || !is_variant_tag(tag)) {
            tags[merged.tag_count++] = *tag;
        }
    }
    for (const sr_tag *tag = r->fresh->tags; tag < r->fresh->tags + r->fresh->tag_count; tag++) {
        const char *kept = sr_tag_value(&merged, tag->name);
        kept = !kept && is_variant_tag(tag) && r->has_other_variant ? "none" : kept;
        if (!kept && merged.tag_count < SR_TAG_LIMIT) {
            tags[merged.tag_count++] = *tag;
        } else if (kept && strcmp(kept, sr_tag_value(r->fresh, tag->name)) != 0) {
            sr_add_format(&r->loader->warnings,
                          "%s: game %llu is stored with the %s \"%s\", which stays\n",
                          sr_game_text(game, SR_TEXT_FILE), (unsigned long long)game->number,
                          tag->name, kept);
        }
    }
    r->has_same_entries = has_same_entries(r->fresh, stored);
    r->takes_prompts = merged.entry_count > stored->entry_count;
    if (!stored->flaw.rule &&
        (takes_variant || merged.tag_count > stored->tag_count || r->takes_prompts)) {
        sr_add_game_log(&r->merged, &merged);
    }
}

static void merge(void *context, const sr_record *fresh) {
    reloading *r = context;
    r->fresh = fresh;
    sr_read_stored_log(r->stored_log, (sr_sink){merge_with, r});
}

typedef struct {
    int64_t key;
    bool is_copy, lacks_actions, has_other_verdict, was_unjudged, is_legal;
    sr_buf log;
} stored_game;

static bool find_stored(sr_loader *loader, stored_game *found) {
    static const char query[] =
        "SELECT game, 0, actions > 0 AND NOT EXISTS (SELECT 1 FROM actions WHERE game = "
        "games.game), verdict != ?2, verdict = 'unsupported', verdict = 'legal', log FROM games "
        "LEFT JOIN logs USING "
        "(game) WHERE id = ?1 "
        "UNION ALL SELECT game, 1, 0, copies.verdict != ?2, copies.verdict = 'unsupported', "
        "copies.verdict = 'legal', log "
        "FROM copies JOIN games USING (game) WHERE copies.id = ?1";
    sqlite3_stmt *row = SR_QUERY(&loader->base.sql, query, SR_TEXT(loader->game->id),
                                 SR_TEXT(sr_verdict_name(loader->game->verdict)));
    bool is_there = sr_sql_step(&loader->base.sql, row);
    if (is_there) {
        *found = (stored_game){sqlite3_column_int64(row, 0),
                               sqlite3_column_int(row, 1),
                               sqlite3_column_int(row, 2),
                               sqlite3_column_int(row, 3),
                               sqlite3_column_int(row, 4),
                               sqlite3_column_int(row, 5),
                               {}};
        sr_span log = sr_sql_blob(row, 6);
        sr_add_bytes(&found->log, log.data, log.length);
    }
    sqlite3_reset(row);
    return is_there;
}

static void store_tags(sr_loader *loader, const stored_game *stored, sr_span log) {
    SR_RUN(&loader->base.sql,
           stored->is_copy ? "UPDATE copies SET log = ?3 WHERE id = ?2"
                           : "UPDATE logs SET log = ?3 WHERE game = ?1",
           SR_NUMBER(stored->key), SR_TEXT(loader->game->id), SR_BLOB(log));
    sr_complete_tags(loader, stored->key);
}

/* The id leaves out the wording of prompts, so a copy that was edited there accuses nobody. */
bool sr_reload_game(sr_loader *loader) {
    const sr_game_rows *game = loader->game;
    stored_game stored;
    if (!find_stored(loader, &stored)) {
        return false;
    }
    reloading r = {.loader = loader,
                   .stored_log = {stored.log.data, stored.log.length},
                   .is_stored_as_legal = stored.is_legal,
                   .has_same_entries = true};
    if (!sr_same_span(r.stored_log, sr_game_log(game))) {
        sr_read_stored_log(sr_game_log(game), (sr_sink){merge, &r});
    }
    sr_span log = r.merged.length ? (sr_span){r.merged.data, r.merged.length} : r.stored_log;
    bool is_rejudged = stored.has_other_verdict && !r.has_other_variant &&
                       (stored.was_unjudged || r.has_same_entries || game->verdict == SR_LEGAL);
    bool adds_actions = stored.lacks_actions && !stored.has_other_verdict && !r.has_other_variant &&
                        game->row_counts[SR_ACTIONS] > 0;
    if (r.merged.length > 0) {
        store_tags(loader, &stored, log);
    }
    if (!stored.is_copy && (is_rejudged || r.takes_prompts)) {
        sr_forget_review(&loader->base.sql, stored.key);
    }
    if (is_rejudged && stored.is_copy) {
        SR_RUN(&loader->base.sql, "DELETE FROM copies WHERE id = ?", SR_TEXT(game->id));
    } else if (is_rejudged || adds_actions) {
        sr_replace_game(loader, stored.key, log);
    }
    bool is_new_again = is_rejudged && stored.is_copy;
    *(is_rejudged || adds_actions || r.merged.length ? &loader->completed : &loader->known) +=
        !is_new_again;
    sr_buf_free(&stored.log);
    sr_buf_free(&r.merged);
    return !is_new_again;
}
