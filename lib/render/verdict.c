#include "render/verdict.h"

#include "cards/names.h"
#include "explain/phrase.h"
#include "log/pack.h"
#include "text/escape.h"

void sr_add_result(sr_buf *out, const sr_record *record, const sr_judgement *judgement) {
    static const char *const hows[SR_ENDING_COUNT] = {
        " unfinished in turn ", " in turn ", " by missions in turn ", " by concession in turn ",
        " by award in turn "};
    unsigned first = judgement->winner == 2;
    sr_add_plain(out, sr_player_name(record->players, first));
    sr_add(out, judgement->winner ? " beats " : " against ");
    sr_add_plain(out, sr_player_name(record->players, !first));
    sr_add(out, hows[judgement->ending]);
    sr_add_number(out, judgement->turns);
    sr_add(out, ", authority ");
    sr_add_number(out, judgement->authority[first]);
    sr_add(out, " to ");
    sr_add_number(out, judgement->authority[!first]);
}

void sr_add_assumptions(sr_buf *out, unsigned assumes) {
    for (unsigned left = assumes; left; left &= left - 1) {
        sr_add(out, left == assumes ? "" : left & (left - 1) ? ", " : " and ");
        sr_add(out, sr_assumption_defs[__builtin_ctz(left)].phrase);
    }
}

static void add_place(sr_buf *out, const sr_source *game, const sr_fault *fault) {
    sr_add_plain(out, game->file);
    if (fault->line) {
        sr_add_char(out, ':');
        sr_add_number(out, fault->line);
    }
    sr_add(out, ": game ");
    sr_add_number(out, (int64_t)game->number);
    sr_add(out, ": ");
}

void sr_add_verdict_line(sr_buf *out, const sr_source *game, const sr_judgement *judgement,
                         bool colour) {
    const sr_fault *fault = &judgement->fault;
    add_place(out, game, fault);
    sr_add(out, !colour ? "" : fault->rule ? "\033[1;31m" : "\033[32m");
    sr_add(out, sr_verdict_name(judgement->verdict));
    sr_add(out, colour ? "\033[0m" : "");
    if (fault->rule && fault->rule != SR_RULE_UNREADABLE) {
        sr_add_format(out, " (%s)", sr_rule_name(fault->rule));
    }
    sr_add(out, ": ");
    if (fault->rule) {
        sr_add_plain(out, fault->message);
    } else {
        sr_add_result(out, game->record, judgement);
        sr_add(out, game->record->setup.variant ? "; under " : "");
        sr_add(out, sr_cards[game->record->setup.variant].name);
        sr_add(out, judgement->assumes ? "; taken on trust: " : "");
        sr_add_assumptions(out, judgement->assumes);
    }
    sr_add_char(out, '\n');
}

static json_t *number_or_null(json_int_t number) {
    return number ? json_integer(number) : json_null();
}

static json_t *fault_json(const sr_fault *fault) {
    if (fault->rule == SR_OK) {
        return json_null();
    }
    return json_pack("{so so so ss so}", "line", number_or_null(fault->line), "turn",
                     number_or_null(fault->turn), "seat", number_or_null(fault->seat), "rule",
                     sr_rule_name(fault->rule), "message", sr_json_text(fault->message));
}

static json_t *sets_json(sr_set_mask sets) {
    json_t *list = json_array();
    for (; sets; sets &= sets - 1) {
        json_array_append_new(list, json_string(sr_sets[__builtin_ctzll(sets)].key));
    }
    return list;
}

static json_t *variant_json(sr_card variant) {
    sr_buf key = {};
    sr_add_variant_key(&key, variant);
    json_t *json = variant ? json_string(sr_buf_text(&key)) : json_null();
    sr_buf_free(&key);
    return json;
}

json_t *sr_assumptions_json(unsigned assumes) {
    json_t *list = json_array();
    for (; assumes; assumes &= assumes - 1) {
        json_array_append_new(list, json_string(sr_assumption_defs[__builtin_ctz(assumes)].word));
    }
    return list;
}

json_t *sr_verdict_json(const sr_source *game, const sr_judgement *judgement) {
    const sr_record *record = game->record;
    char id[SR_ID_SIZE];
    sr_record_id(id, record);
    json_t *authority = judgement->turns ? json_pack("[ii]", (int)judgement->authority[0],
                                                     (int)judgement->authority[1])
                                         : json_null();
    return json_pack(
        "{so sI ss? ss s[oo] ss so si si so so so so so}", "file", sr_json_text(game->file), "game",
        (json_int_t)game->number, "id", record->flaw.rule ? nullptr : id, "verdict",
        sr_verdict_name(judgement->verdict), "players", sr_json_text(record->players[0]),
        sr_json_text(record->players[1]), "ending", sr_ending_names[judgement->ending], "winner",
        number_or_null(judgement->winner), "turns", (int)judgement->turns, "actions",
        (int)judgement->actions, "authority", authority, "sets", sets_json(judgement->sets),
        "variant", variant_json(record->setup.variant), "assumes",
        sr_assumptions_json(judgement->assumes), "fault", fault_json(&judgement->fault));
}

json_t *sr_verdict_json_for_seat(const sr_source *game, const sr_judgement *judgement,
                                 unsigned seat) {
    json_t *json = sr_verdict_json(game, judgement);
    if (seat && game->record->setup.seeded) {
        json_object_set_new(json, "id", json_null());
    }
    return json;
}

/* In TAP a bare # opens a directive, and "# TODO" would turn a failure into a pass. */
void sr_add_tap(sr_buf *out, const sr_source *game, const sr_judgement *judgement, bool passed) {
    sr_buf line = {};
    sr_add_verdict_line(&line, game, judgement, false);
    sr_add(out, passed ? "ok - " : "not ok - ");
    for (size_t i = 0; i < line.length; i++) {
        sr_add(out, line.data[i] == '#' || line.data[i] == '\\' ? "\\" : "");
        sr_add_char(out, line.data[i]);
    }
    sr_buf_free(&line);
}
