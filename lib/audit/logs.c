#include "audit/logs.h"

#include <stdlib.h>
#include <sys/stat.h>

static char *copy_tag(const sr_record *record, const char *name) {
    const char *value = sr_tag_value(record, name);
    return sr_copy_text(value ? value : "");
}

/* Packed, since an event may have many thousands. */
static void keep_record(sr_log *log, const sr_record *record) {
    sr_pack_record(&log->packed, record);
    sr_find_landmarks(record, &log->landmarks);
    for (const sr_entry *entry = record->entries; entry < record->entries + record->entry_count;
         entry++) {
        if (record->entries->line) {
            *SR_APPEND(&log->lines, uint32_t) = entry->line;
        }
        log->row_cards +=
            (entry->verb == SR_APP_ACQUIRED || entry->verb == SR_BUY) && entry->card != sr_explorer;
    }
}

void sr_describe_log(sr_log *log, const sr_source *game, const sr_judgement *judgement) {
    const sr_record *record = game->record;
    const sr_setup *setup = &record->setup;
    struct stat file = {};
    stat(game->file, &file);
    *log = (sr_log){.file = sr_copy_text(game->file),
                    .names = {sr_copy_text(record->players[0]), sr_copy_text(record->players[1])},
                    .round = copy_tag(record, "Round"),
                    .table = copy_tag(record, "Table"),
                    .message = sr_copy_text(judgement->fault.message),
                    .number = game->number,
                    .device = file.st_dev,
                    .inode = file.st_ino,
                    .verdict = judgement->verdict,
                    .line = judgement->fault.line,
                    .result_line = record->result_line,
                    .winner = judgement->winner,
                    .ending = judgement->ending,
                    .turns = judgement->turns,
                    .authority = {judgement->authority[0], judgement->authority[1]},
                    .assumes = judgement->assumes,
                    .sets = judgement->sets,
                    .variant = setup->variant,
                    .ruleset = setup->ruleset,
                    .seeded = setup->seeded,
                    .is_arranged = setup->position != nullptr,
                    .names_commanders = setup->commanders[0] || setup->commanders[1],
                    .entry_count = record->entry_count,
                    .flaw = record->flaw};
    memcpy(log->seed, setup->seed, SR_SEED_BYTES);
    if (record->flaw.rule == SR_OK) {
        sr_record_id(log->id, record);
    }
    if (record->flaw.rule == SR_OK || record->entry_count > 0) {
        keep_record(log, record);
    }
}

void sr_free_log(sr_log *log) {
    char *texts[] = {log->file, log->names[0], log->names[1], log->round, log->table, log->message};
    for (size_t i = 0; i < SR_COUNT_OF(texts); i++) {
        free(texts[i]);
    }
    sr_buf_free(&log->packed);
    sr_buf_free(&log->lines);
}

const sr_record *sr_open_record(sr_unpacker *unpacker, const sr_log *log) {
    sr_record *record = &unpacker->record;
    unpacker->bytes = (sr_span){log->packed.data, log->packed.length};
    unpacker->seeds = (sr_span){(const char *)log->seed, SR_SEED_BYTES};
    unpacker->spoilt = false;
    sr_unpack_record(unpacker);
    for (size_t i = 0; i < record->entry_count && i < SR_ITEM_COUNT(log->lines, uint32_t); i++) {
        SR_ITEMS(unpacker->entries, sr_entry)[i].line = SR_ITEMS(log->lines, uint32_t)[i];
    }
    record->result_line = log->result_line;
    record->flaw = log->flaw.rule ? log->flaw : record->flaw;
    return record;
}

void sr_add_log_name(sr_buf *out, const sr_log *log) {
    sr_add(out, log->file);
    if (log->number > 1) {
        sr_add_format(out, "#%llu", (unsigned long long)log->number);
    }
}

/* By the id, so that a link still leads to its game after a later run. */
bool sr_add_page_name(sr_buf *out, const sr_log *log, size_t index) {
    if (*log->id) {
        sr_add_format(out, "game-%.16s.html", log->id);
    } else if (log->packed.length > 0) {
        sr_add_format(out, "flawed-%zu.html", index + 1);
    }
    return log->packed.length > 0;
}
