#include "variety.h"

enum { FULL_DECK = 80, DRAFT_TURNS = 2 };

/* The sets with a card of one of the types. */
static sr_set_mask sets_with(unsigned types) {
    sr_set_mask sets = 0;
    for (sr_card card = 1; card < sr_card_count; card++) {
        sets |= (sr_set_mask)((sr_cards[card].type & types) != 0) << sr_cards[card].set;
    }
    return sets;
}

/* The sets that make a trade deck by themselves. */
static sr_set_mask full_decks(void) {
    unsigned sizes[SR_SET_LIMIT] = {};
    sr_set_mask sets = 0;
    for (sr_card card = 1; card < sr_card_count; card++) {
        unsigned set = sr_cards[card].set;
        sizes[set] += sr_cards[card].copies;
        sets |= (sr_set_mask)(sizes[set] >= FULL_DECK) << set;
    }
    return sets;
}

static sr_set_mask one_of(dice *die, sr_set_mask sets) {
    for (unsigned skip = roll(die, (size_t)__builtin_popcountll(sets)); skip > 0; skip--) {
        sets &= sets - 1;
    }
    return sets & ~(sets - 1);
}

static sr_set_mask some_of(dice *die, sr_set_mask sets, unsigned most) {
    sr_set_mask drawn = 0;
    for (unsigned count = 1 + roll(die, most); count > 0; count--) {
        drawn |= one_of(die, sets);
    }
    return drawn;
}

/* Most real games add one kind of thing to the Core Set, and the online ones add several. */
sr_set_mask draw_sets(dice *die) {
    static const unsigned kinds[] = {SR_COMMANDER, SR_EVENT, SR_GAMBIT,
                                     SR_MISSION,   SR_HERO,  SR_TECH};
    sr_set_mask commanders = sets_with(SR_COMMANDER);
    sr_set_mask packs = sr_all_sets() & ~commanders;
    unsigned mix = roll(die, 100);
    if (mix < 12) {
        return SR_CORE_SET;
    }
    if (mix < 24) {
        return happens(die, 50) ? sr_all_sets() : packs;
    }
    sr_set_mask sets = happens(die, 60) ? SR_CORE_SET : some_of(die, full_decks(), 3);
    if (mix < 42) {
        return sets | some_of(die, packs, 3);
    }
    if (mix < 78) {
        unsigned kind = ROLL_AMONG(die, kinds);
        return sets | some_of(die, kind == SR_COMMANDER ? commanders : sets_with(kind) & packs, 3);
    }
    sets |= some_of(die, packs, 14);
    return happens(die, 40) ? sets | some_of(die, commanders, 4) : sets;
}

static bool can_draft(sr_set_mask sets) {
    for (size_t start = 1; start < sr_start_count; start++) {
        if ((sets >> sr_cards[sr_starts[start].commander].set & 1) && !app_draft_name(start)) {
            return false;
        }
    }
    return (sets & sets_with(SR_COMMANDER)) != 0;
}

sr_setup draw_setup(dice *die, sr_set_mask sets) {
    return (sr_setup){.sets = sets,
                      .ruleset = SR_APP_RULES,
                      .seeded = true,
                      .draft_turns = can_draft(sets) && happens(die, 25) ? DRAFT_TURNS : 0};
}

static void draw_players(dice *die, app_player players[2]) {
    static const char *const names[][2] = {
        {"Player", "Hard AI"},     {"Player", "Hard AI"},       {"Player", "Medium AI"},
        {"Vega77", "orion"},       {"ALTAIR2049", "DenebWing"}, {"Red Dwarf", "mira_9"},
        {"Castor", "Castor Jr 2"},
    };
    static const unsigned play_all[] = {0, 30, 70, 95};
    const char *const *pair = ROLL_AMONG(die, names);
    unsigned first = roll(die, 2);
    for (unsigned side = 0; side < 2; side++) {
        const char *name = pair[side ^ first];
        bool is_ai = strstr(name, " AI") != nullptr;
        players[side] = (app_player){name, is_ai, is_ai ? 100 : ROLL_AMONG(die, play_all)};
    }
}

/* The early app's Splinters are known only from games in which no card could count their token. */
static enum app_release draw_release(dice *die, sr_set_mask sets) {
    if (!(sets & ~(SR_CORE_SET | sets_with(SR_COMMANDER))) && happens(die, 40)) {
        return APP_EARLY;
    }
    return happens(die, 12) ? APP_LATE : APP_USUAL;
}

app_style draw_style(dice *die, sr_set_mask sets) {
    static const char *const indents[] = {"        ", "        ", "        ", "\t", ""};
    app_style style = {};
    draw_players(die, style.players);
    style.release = draw_release(die, sets);
    style.indent = ROLL_AMONG(die, indents);
    style.gap = happens(die, 85) ? "  " : " ";
    style.line_end = happens(die, 90) ? "\n" : "\r\n";
    style.has_colours = happens(die, 90);
    memcpy(style.seed, die->seed, SR_SEED_BYTES);
    return style;
}
