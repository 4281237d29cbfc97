#include "render/card_data.h"

#include "cards/names.h"
#include "render/board.h"

/* In the order of their enums, or of their bits. */
static const char *const ops[] = {nullptr,
                                  "trade",
                                  "combat",
                                  "authority",
                                  "draw",
                                  "opponent discards",
                                  "lose authority",
                                  "needs",
                                  "pay",
                                  "if",
                                  "option",
                                  "join",
                                  "ally",
                                  "next",
                                  "discount",
                                  "discount next",
                                  "become",
                                  "create",
                                  "explorers",
                                  "scrap self",
                                  "come back",
                                  "look",
                                  "keep",
                                  "reshuffle",
                                  "clear row",
                                  "absorb",
                                  "fortify",
                                  "widen row",
                                  "scrap",
                                  "discard",
                                  "destroy",
                                  "return",
                                  "acquire",
                                  "buy",
                                  "put",
                                  "copy",
                                  "copy ally"};
static const char *const counts[] = {nullptr,
                                     "picked",
                                     "picked plus one",
                                     "unpicked",
                                     "picked cost",
                                     "faction played",
                                     "faction in play",
                                     "bases",
                                     "their bases",
                                     "outposts",
                                     "bases played",
                                     "ships played",
                                     "thinned",
                                     "scrapped",
                                     "trade gained",
                                     "combat gained",
                                     "authority gained",
                                     "ally factions used",
                                     "ships with base",
                                     "bases of one faction",
                                     "cards of one faction",
                                     "base factions",
                                     "ship factions"};
static const char *const triggers[] = {nullptr,         "ship",     "thin",     "first authority",
                                       "scrap ability", "splinter", "attacked", "defense",
                                       "would thin",    "row",      "primary"};
static const char *const traits[] = {
    "outpost",   "ally of all", "requisition", "to hand",         "docking",         "token",
    "any shard", "unconfirmed", "print only",  "dearer in print", "disputed outpost"};
static const char *const switches[] = {"sends first only", "loyalties",  "reserves",
                                       "scraps bases",     "row slides", "row marked down"};
static_assert(SR_COUNT_OF(ops) == SR_OP_COUNT, "each op has a name");
static_assert(SR_COUNT_OF(counts) == SR_COUNT_COUNT, "each count has a name");
static_assert(SR_COUNT_OF(triggers) == SR_ON_COUNT, "each trigger has a name");

static json_t *words_json(unsigned bits, const char *const *words) {
    json_t *list = json_array();
    for (; bits; bits &= bits - 1) {
        json_array_append_new(list, json_string(words[__builtin_ctz(bits)]));
    }
    return list;
}

/* Each of these is NULL for a field that is not in use, which json_pack() then leaves out. */
static json_t *any_words(unsigned bits, const char *const *words) {
    return bits ? words_json(bits, words) : nullptr;
}

static const char *any_word(unsigned index, const char *const *words) {
    return index ? words[index] : nullptr;
}

static const char *any_card(sr_card card) {
    return card ? sr_cards[card].name : nullptr;
}

static json_t *any_number(int number) {
    return number ? json_integer(number) : nullptr;
}

static json_t *any_flag(bool flag) {
    return flag ? json_true() : nullptr;
}

static json_t *any_cards(const sr_card *cards, size_t most) {
    json_t *list = cards[0] ? json_array() : nullptr;
    for (size_t i = 0; i < most && cards[i]; i++) {
        json_array_append_new(list, json_string(sr_cards[cards[i]].name));
    }
    return list;
}
#define ANY_CARDS(cards) any_cards(cards, SR_COUNT_OF(cards))

static json_t *effect_json(const sr_effect *effect) {
    return json_pack("{ss so* ss* ss* so* ss* so* so* so* so* so* so* ss*}", "op", ops[effect->op],
                     "amount", any_number(effect->n), "count", any_word(effect->count, counts),
                     "choice", any_word(effect->choice, sr_choice_names), "from",
                     any_words(effect->from, sr_zone_names), "to",
                     any_word(effect->to, sr_zone_names), "may", any_flag(effect->may), "waivable",
                     any_flag(effect->waivable), "disputed", any_flag(effect->disputed), "types",
                     any_words(effect->types, sr_type_names), "factions",
                     any_words(effect->factions, sr_faction_names), "max_cost",
                     any_number(effect->max_cost), "card", any_card(effect->card));
}

static json_t *ability_json(const sr_ability *ability) {
    json_t *effects = json_array();
    for (const sr_effect *effect = ability->effects; effect->op != SR_OP_END; effect++) {
        json_array_append_new(effects, effect_json(effect));
    }
    return json_pack("{ss ss* so* ss* so}", "slot", sr_slot_names[ability->slot], "trigger",
                     any_word(ability->trigger, triggers), "factions",
                     any_words(ability->factions, sr_faction_names), "card",
                     any_card(ability->card), "effects", effects);
}

static json_t *abilities_json(const sr_card_def *def) {
    json_t *list = json_array();
    for (int i = 0; i < SR_ABILITY_LIMIT && def->abilities[i].effects; i++) {
        json_array_append_new(list, ability_json(&def->abilities[i]));
    }
    return list;
}

static json_t *changes_json(const sr_changes *changes) {
    return json_pack(
        "{so* so* so* so* so* so* so* so* ss* so*}", "authority", any_number(changes->authority),
        "removed", ANY_CARDS(changes->removed), "added", ANY_CARDS(changes->added), "draft_cost",
        any_number(changes->draft_cost), "more_in_row", any_number(changes->more_in_row),
        "turn_draws", any_number(changes->turn_draws), "cheaper",
        any_words(changes->cheaper, sr_type_names), "sent", any_words(changes->sent, sr_type_names),
        "sent_to", any_word(changes->sent_to, sr_zone_names), "switches",
        any_words(changes->switches, switches));
}

static json_t *any_start(sr_card commander) {
    for (const sr_start *start = sr_starts; start < sr_starts + sr_start_count; start++) {
        if (start->commander == commander) {
            return json_pack("{si si si so* so}", "authority", start->authority, "hand_size",
                             start->hand_size, "first_hand", start->first_hand, "gambits",
                             ANY_CARDS(start->gambits), "deck", ANY_CARDS(start->deck));
        }
    }
    return nullptr;
}

json_t *sr_card_data_json(sr_card card) {
    const sr_card_def *def = &sr_cards[card];
    json_t *json = sr_card_json(card);
    json_object_update_new(
        json,
        json_pack("{ss so so so* so*}", "type", sr_type_names[__builtin_ctz(def->type)], "traits",
                  words_json(def->traits, traits), "abilities", abilities_json(def), "changes",
                  def->changes ? changes_json(def->changes) : nullptr, "start", any_start(card)));
    return json;
}
