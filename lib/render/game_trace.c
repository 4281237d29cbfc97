#include "render/game_trace.h"

#include <sodium.h>

#include "cards/names.h"
#include "log/words.h"
#include "render/verdict.h"
#include "render/view.h"
#include "text/escape.h"

typedef struct {
    sr_buf deal, steps;
} tracer;

/* A view is written as text, so the object around one is left open for it. */
static void open_object(sr_buf *out, json_t *fields) {
    sr_add_json(out, fields);
    out->data[out->length - 1] = ',';
}

static const char *name_of(sr_card card) {
    return sr_is_hidden(card) ? "?" : card ? sr_cards[card].name : nullptr;
}

static const char *detail_of(sr_action action) {
    if (action.verb == SR_USE || (action.verb == SR_COPY && action.which)) {
        return sr_slot_names[action.which];
    }
    if (action.verb == SR_CHOOSE) {
        return sr_choice_names[action.which];
    }
    if (action.verb == SR_ATTACK) {
        return action.which ? "all" : nullptr;
    }
    return action.which || action.verb == SR_SCRAP ? sr_zone_names[action.which] : nullptr;
}

static json_t *action_json(sr_action action, unsigned decider) {
    static const char *const verbs[] = {nullptr,       "play",    "use",     "buy",     "attack",
                                        "attack base", "end",     "reveal",  "concede", "choose",
                                        "scrap",       "discard", "destroy", "return",  "acquire",
                                        "put",         "copy",    "done"};
    static_assert(SR_COUNT_OF(verbs) == SR_VERB_COUNT, "each verb has a name");
    return json_pack("{ss ss? ss? si si}", "verb", verbs[action.verb], "card", name_of(action.card),
                     "detail", detail_of(action), "amount", action.amount, "seat",
                     (int)(action.seat ? action.seat : decider));
}

static json_t *notation_json(const sr_entry *entry) {
    sr_buf text = {};
    sr_add_entry(&text, entry);
    json_t *json = json_string(sr_buf_text(&text));
    sr_buf_free(&text);
    return json;
}

/* Without a seed, where each card lies is a guess. */
static json_t *known_state_json(const sr_state *state) {
    return json_pack("{si si si si s[{si}{si}]}", "turn", state->turn, "on_turn", state->active + 1,
                     "trade", (int)state->now.trade, "combat", (int)state->now.combat, "players",
                     "authority", (int)state->sides[0].authority, "authority",
                     (int)state->sides[1].authority);
}

static void close_with_state(sr_buf *out, const sr_state *state) {
    if (state->seeded) {
        sr_add_format(out, "\"hash\":\"%08x\",\"state\":", (unsigned)sr_state_hash(state));
        sr_add_view(out, &(sr_seat_view){.behind = state});
    } else {
        sr_add(out, "\"hash\":null,\"state\":");
        sr_add_json(out, known_state_json(state));
    }
    sr_add_char(out, '}');
}

static void trace_step(void *context, const sr_step *step) {
    tracer *t = context;
    if (!step->action.verb) {
        sr_add_char(&t->deal, '{');
        close_with_state(&t->deal, step->state);
        return;
    }
    sr_add(&t->steps, t->steps.length ? "," : "");
    open_object(&t->steps, json_pack("{so so sb}", "notation",
                                     notation_json(&(sr_entry){.action = step->action}), "action",
                                     action_json(step->action, step->side + 1U), "inferred",
                                     step->guessed && !step->state->seeded));
    close_with_state(&t->steps, step->state);
}

static json_t *pile_json(const sr_pile *pile) {
    json_t *list = json_array();
    for (unsigned i = 0; i < pile->count; i++) {
        json_array_append_new(list, json_string(name_of(pile->cards[i])));
    }
    return list;
}

static json_t *side_json(const sr_position_side *side) {
    return json_pack("{si so so so so so so}", "authority", (int)side->authority, "hand",
                     pile_json(&side->hand), "deck", pile_json(&side->deck), "discard",
                     pile_json(&side->discard), "play", pile_json(&side->play), "secrets",
                     pile_json(&side->secrets), "unseen", pile_json(&side->unseen));
}

static json_t *position_json(const sr_position *position) {
    return json_pack("{si s[oo] so so?}", "turn", position->turn, "players",
                     side_json(&position->sides[0]), side_json(&position->sides[1]), "row",
                     pile_json(&position->row), "trade_deck",
                     position->has_trade_deck ? pile_json(&position->trade_deck) : nullptr);
}

static json_t *setup_json(const sr_setup *setup, const json_t *verdict) {
    char seed[2 * SR_SEED_BYTES + 1];
    sodium_bin2hex(seed, sizeof seed, setup->seed, SR_SEED_BYTES);
    return json_pack("{ss? sO? sO ss s[s?s?] so?}", "seed", setup->seeded ? seed : nullptr, "sets",
                     setup->sets ? json_object_get(verdict, "sets") : nullptr, "variant",
                     json_object_get(verdict, "variant"), "rules",
                     setup->ruleset == SR_APP_RULES ? "app" : "table", "commanders",
                     name_of(setup->commanders[0]), name_of(setup->commanders[1]), "position",
                     setup->position ? position_json(setup->position) : nullptr);
}

/* The entry may be a claim or a checkpoint. A set-up, a result or a line unread has none. */
static json_t *refusal_json(const sr_record *record, const sr_judgement *judgement) {
    const sr_fault *fault = &judgement->fault;
    bool has_entry = judgement->verdict < SR_UNSUPPORTED && fault->entry < record->entry_count;
    const sr_entry *entry = has_entry ? &record->entries[fault->entry] : nullptr;
    bool is_action = entry && entry->verb < SR_VERB_COUNT && fault->rule < SR_RULE_WRONG_AMOUNT;
    return json_pack("{ss so? so?}", "rule", sr_rule_name(fault->rule), "notation",
                     entry ? notation_json(entry) : nullptr, "action",
                     is_action ? action_json(entry->action, fault->seat) : nullptr);
}

void sr_add_game_trace(sr_buf *out, const sr_source *game, sr_judgement *judgement) {
    const sr_record *record = game->record;
    const char *expected = sr_tag_value(record, "Expect");
    tracer t = {};
    sr_replay(record, &(sr_observer){trace_step, &t}, judgement);
    json_t *json = sr_verdict_json(game, judgement);
    json_object_update_new(
        json, json_pack("{so so? so?}", "setup", setup_json(&record->setup, json), "expect",
                        expected ? sr_json_text(expected) : nullptr, "refused",
                        judgement->fault.rule ? refusal_json(record, judgement) : nullptr));
    open_object(out, json);
    sr_add(out, "\"deal\":");
    sr_add(out, t.deal.length ? sr_buf_text(&t.deal) : "null");
    sr_add(out, ",\"steps\":[");
    sr_add_bytes(out, t.steps.data, t.steps.length);
    sr_add(out, "]}\n");
    sr_buf_free(&t.deal);
    sr_buf_free(&t.steps);
}
