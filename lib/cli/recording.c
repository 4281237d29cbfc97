#include "cli/recording.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/pool.h"
#include "cli/progress.h"
#include "cli/tool.h"
#include "log/srn.h"

enum { SLOW_BATCH = 8 };

typedef struct {
    sr_recording *recording;
    uint64_t taken, done;
    bool has_gap;
    pthread_mutex_t lock;
    sr_buf idle; /* of sr_table *: there are no more tables, and so programs, than threads */
} run;

typedef struct {
    uint64_t first, count, played;
    uint64_t wins[3];
    uint64_t forfeits;
    char reason[SR_VALUE_LIMIT + 1]; /* for the first */
    sr_parcel parcel;
} slot;

/* An interrupt does not part the two games of a deal, unless a player leaves. */
static bool stops_before(const sr_recording *recording, uint64_t game) {
    return sr_interrupted() && !(recording->plan.paired && game % 2 && game > recording->first);
}

/* A batch is a frame, so its size must not depend on the number of threads. */
static bool take(void *context, void *place) {
    run *r = context;
    slot *s = place;
    const sr_player *players = r->recording->plan.players;
    uint64_t batch =
        players[0].kind->is_slow || players[1].kind->is_slow ? SLOW_BATCH : SR_FRAME_GAMES;
    uint64_t left = r->recording->count - r->taken;
    s->first = r->recording->first + r->taken;
    s->count = left < batch ? left : batch;
    r->taken += s->count;
    return s->count > 0 && !stops_before(r->recording, s->first);
}

static sr_table *find_table(run *r) {
    sr_table *table = nullptr;
    pthread_mutex_lock(&r->lock);
    if (r->idle.length > 0) {
        r->idle.length -= sizeof(sr_table *);
        table = SR_ITEMS(r->idle, sr_table *)[SR_ITEM_COUNT(r->idle, sr_table *)];
    }
    pthread_mutex_unlock(&r->lock);
    return table ? table : sr_allocate(1, sizeof *table);
}

static void leave_table(run *r, sr_table *table) {
    pthread_mutex_lock(&r->lock);
    *SR_APPEND(&r->idle, sr_table *) = table;
    pthread_mutex_unlock(&r->lock);
}

static void note_game(slot *s, const sr_recording *recording, const sr_table *table) {
    s->wins[sr_winning_entrant(table)]++;
    if (*table->reason && s->forfeits++ == 0) {
        memcpy(s->reason, table->reason, sizeof s->reason);
    }
    sr_parcel_add(&s->parcel, &recording->log, &table->scribe.record);
}

static void work(void *context, void *place) {
    const sr_recording *recording = ((run *)context)->recording;
    slot *s = place;
    sr_table *table = find_table(context);
    memset(s->wins, 0, sizeof s->wins);
    s->forfeits = 0;
    for (s->played = 0; s->played < s->count && !stops_before(recording, s->first + s->played);
         s->played++) {
        sr_deal_game(&recording->plan, s->first + s->played, table);
        if (!sr_play_on(&recording->plan, table)) {
            break;
        }
        note_game(s, recording, table);
    }
    leave_table(context, table);
    sr_parcel_seal(&s->parcel);
}

static void commit(void *context, void *place) {
    run *r = context;
    slot *s = place;
    if (r->has_gap) {
        return;
    }
    sr_send_parcel(&r->recording->log, &s->parcel);
    for (int i = 0; i < 3; i++) {
        r->recording->wins[i] += s->wins[i];
    }
    if (s->forfeits > 0 && r->recording->forfeits == 0) {
        memcpy(r->recording->reason, s->reason, sizeof s->reason);
    }
    r->recording->forfeits += s->forfeits;
    r->done += s->played;
    r->has_gap = s->played < s->count;
    sr_show_progress(r->done, (double)r->done / (double)r->recording->count);
}

static void release(void *, void *place) {
    sr_parcel_free(&((slot *)place)->parcel);
}

void sr_record_bots(sr_recording *recording, unsigned jobs) {
    run r = {.recording = recording, .lock = PTHREAD_MUTEX_INITIALIZER};
    sr_catch_interrupts();
    sr_run_pool(&(sr_pool){&r, sizeof(slot), take, work, commit, release}, jobs);
    while (r.idle.length > 0) {
        sr_table *table = find_table(&r);
        sr_clear_table(table);
        free(table);
    }
    sr_buf_free(&r.idle);
    sr_clear_progress();
}

/* The file holds the seed, so only its owner may read it. */
static void save(void *path, const sr_record *so_far) {
    sr_buf text = {};
    sr_output output;
    sr_add_srn(&text, so_far);
    sr_open_output(&output, path, SR_OVERWRITE | SR_PRIVATE);
    sr_write_output(&output, &text);
    sr_close_output(&output);
    sr_buf_free(&text);
}

typedef struct {
    const sr_match_plan *plan;
    sr_table *table;
    const char *path;
    bool has_seed; /* one was asked for */
} resumption;

static bool has_same_tags(const sr_record *a, const sr_record *b) {
    bool same = a->tag_count == b->tag_count;
    for (size_t i = 0; same && i < a->tag_count; i++) {
        const char *value = sr_tag_value(b, a->tags[i].name);
        same = value && strcmp(value, a->tags[i].value) == 0;
    }
    return same;
}

/* What the saved game has settled cannot be asked for anew. */
static void check_options(const resumption *r, const sr_record *saved) {
    const sr_record *asked = &r->table->scribe.record;
    const char *option =
        saved->setup.sets != asked->setup.sets ? "--sets"
        : r->has_seed && memcmp(saved->setup.seed, asked->setup.seed, SR_SEED_BYTES) != 0
            ? "--seed or --start"
        : !has_same_tags(saved, asked) ? "--from, --variant, --event, --round, --table or --date"
                                       : nullptr;
    if (option && !saved->flaw.rule) {
        sr_fail("%s holds a game that was begun with other options: %s. Give the same ones to "
                "resume it, or move it away to start anew",
                r->path, option);
    }
}

static void resume(void *context, const sr_record *saved) {
    resumption *r = context;
    sr_scribe *scribe = &r->table->scribe;
    sr_record *record = &scribe->record;
    check_options(r, saved);
    r->table->first = strcmp(saved->players[0], r->plan->names[0]) != 0;
    record->players[0] = r->plan->names[r->table->first];
    record->players[1] = r->plan->names[!r->table->first];
    record->setup = saved->setup;
    if (saved->setup.position) {
        r->table->position = *saved->setup.position;
        record->setup.position = &r->table->position;
    }
    bool sound =
        !saved->flaw.rule && saved->setup.seeded && !saved->setup.position == !r->plan->origin &&
        strcmp(saved->players[0], record->players[0]) == 0 &&
        strcmp(saved->players[1], record->players[1]) == 0 && sr_scribe_begin(scribe) == SR_OK;
    for (size_t i = 0; sound && i < saved->entry_count; i++) {
        sound = saved->entries[i].verb >= SR_VERB_COUNT ||
                sr_scribe_act(scribe, saved->entries[i].action) == SR_OK;
    }
    if (!sound) {
        sr_fail("%s is not a game of these players that can be resumed; move it away to start anew",
                r->path);
    }
    printf("Resuming the game in turn %d.\n", scribe->state.turn);
}

bool sr_record_people(sr_recording *recording, const char *resume_path) {
    static slot s;
    const sr_match_plan *plan = &recording->plan;
    static sr_table table = {.save = save};
    table.context = (void *)resume_path;
    resumption r = {plan, &table, resume_path, recording->has_seed};
    sr_deal_game(plan, recording->first, &table);
    /* The log's draft is not left lying about while people think. */
    sr_output output = recording->log.output;
    sr_discard_output(&recording->log.output);
    if (access(resume_path, F_OK) == 0) {
        sr_buf text = {};
        sr_read_file(&text, resume_path, SR_TEXT_LIMIT);
        sr_read_srn((sr_span){text.data, text.length}, 0, (sr_sink){resume, &r});
        sr_buf_free(&text);
    }
    bool is_over = sr_play_on(plan, &table);
    if (is_over) {
        sr_record unclosed = table.scribe.record;
        unclosed.has_result = false;
        save((void *)resume_path, &unclosed);
        sr_open_output(&recording->log.output, output.path, output.flags);
        note_game(&s, recording, &table);
        s.count = s.played = 1;
        sr_parcel_seal(&s.parcel);
        commit(&(run){.recording = recording}, &s);
        sr_clear_progress();
    }
    sr_clear_table(&table);
    release(nullptr, &s);
    return is_over;
}
