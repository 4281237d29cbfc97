/* sr-cards: look up cards and sets. */
#include <stdlib.h>

#include "cards/describe.h"
#include "cards/names.h"
#include "cli/tool.h"
#include "log/words.h"
#include "render/board.h"
#include "render/card_data.h"
#include "text/escape.h"

static void add_set(sr_buf *out, const sr_set *set, bool json) {
    int copies = 0;
    for (const sr_card_def *def = sr_cards + 1; def < sr_cards + sr_card_count; def++) {
        copies += &sr_sets[def->set] == set && !(def->traits & SR_PRINT_ONLY) ? def->copies : 0;
    }
    if (json) {
        sr_add_json(out, json_pack("{ss ss si si}", "set", set->key, "name", set->name, "revision",
                                   set->revision, "copies", copies));
    } else {
        sr_add_format(out, "%-18s %3d cards  %s", set->key, copies, set->name);
    }
    sr_add_char(out, '\n');
}

static void add_variant(sr_buf *out, sr_card variant, bool json) {
    sr_buf key = {};
    sr_add_variant_key(&key, variant);
    if (json) {
        json_t *entry = sr_card_data_json(variant);
        json_object_set_new(entry, "variant", json_string(sr_buf_text(&key)));
        sr_add_json(out, entry);
    } else {
        sr_add_format(out, "%-24s ", sr_buf_text(&key));
        sr_describe_card(out, variant, " ");
        sr_add(out, sr_cards[variant].traits & SR_UNCONFIRMED ? " (unconfirmed)" : "");
    }
    sr_add_char(out, '\n');
    sr_buf_free(&key);
}

/* A whole name finds that card; anything else finds the names that contain it. */
static bool matches(sr_card card, const char *typed) {
    sr_card named = sr_card_named(sr_span_of(typed));
    char *part = sr_copy_text(typed);
    char *name = sr_copy_text(sr_cards[card].name);
    part[sr_fold_phrase(part, sr_span_of(part)).length] = '\0';
    sr_fold_phrase(name, sr_span_of(name));
    bool found = named ? named == card : strstr(name, part) != nullptr;
    free(part);
    free(name);
    return found;
}

static bool add_cards(sr_buf *out, const char *typed, sr_set_mask sets, bool json) {
    size_t before = out->length;
    for (sr_card card = 1; card < sr_card_count; card++) {
        if (!(sets >> sr_cards[card].set & 1) || !matches(card, typed)) {
            continue;
        }
        if (json) {
            sr_add_json(out, sr_card_data_json(card));
            sr_add_char(out, '\n');
        } else {
            sr_add_card_entry(out, card, sr_wants_colour(stdout));
        }
    }
    if (out->length == before) {
        sr_buf why = {};
        sr_add_unknown_card(&why, sr_span_of(typed));
        sr_warn("%s", sr_card_named(sr_span_of(typed)) ? "that card is not in those sets"
                                                       : sr_buf_text(&why));
        sr_buf_free(&why);
    }
    return out->length > before;
}

int main(int argc, char **argv) {
    static const char *const formats[] = {"text", "json", nullptr};
    const char *format = nullptr;
    const char *list = nullptr;
    bool lists_sets = false;
    bool lists_variants = false;
    const sr_option options[] = {
        {"format", 'f', "FORMAT", "text (default) or json", .value = &format},
        {"sets", 0, "LIST", "only the cards of these sets", .value = &list},
        {"list-sets", 0, nullptr, "list the sets, not their cards", .flag = &lists_sets},
        {"list-variants", 0, nullptr, "list the variants, as --variant takes them",
         .flag = &lists_variants},
        {}};
    const sr_tool tool = {.name = "sr-cards",
                          .usage = "[OPTION]... [NAME]...",
                          .summary = "Look up Star Realms cards, by a name or a part of one.",
                          .examples = "  sr-cards 'Blob World' cutter\n"
                                      "  sr-cards --sets core --format json\n"
                                      "  sr-cards --list-sets\n",
                          .options = options};
    sr_operands names = sr_start_tool(&tool, argc, argv);
    bool json = sr_word_option("format", format, formats);
    sr_set_mask sets = sr_sets_option(list, sr_all_sets());
    sr_buf out = {};
    bool found = true;
    for (sr_set_mask left = lists_sets ? sets : 0; left; left &= left - 1) {
        add_set(&out, &sr_sets[__builtin_ctzll(left)], json);
    }
    for (sr_card card = 1; lists_variants && card < sr_card_count; card++) {
        if (sr_cards[card].type == SR_VARIANT) {
            add_variant(&out, card, json);
        }
    }
    sets = list ? sets : ~(sr_set_mask)0;
    for (int i = 0; !lists_sets && !lists_variants && (i == 0 || i < names.count); i++) {
        found = add_cards(&out, names.count ? names.items[i] : "", sets, json) && found;
    }
    sr_print(&out);
    sr_buf_free(&out);
    return sr_finish_tool(found ? SR_EXIT_OK : SR_EXIT_TROUBLE);
}
