/* A card's text as lines: what each is about, and how it opens. */
#include "cards/describe.h"

#include "cards/wording.h"

typedef struct {
    sr_wording words;
    const char *joint;
    size_t start; /* of the card's text */
} page;

/* Returns where the line starts. */
static size_t open_line(const page *text) {
    sr_buf *out = text->words.out;
    sr_add(out, out->length > text->start ? text->joint : "");
    return out->length;
}

static void add_line(const page *text, const char *pattern) {
    size_t start = open_line(text);
    sr_fill_in(&text->words, pattern, &(sr_effect){});
    sr_close_line(text->words.out, start);
}

/* What is set off by a colon, before the sentences. */
static const char *label_of(const sr_card_def *def, const sr_ability *ability) {
    switch (ability->slot) {
    case SR_SLOT_DOUBLE_ALLY:
        return "%f double ally: ";
    case SR_SLOT_SCRAP:
        return "Scrap: ";
    case SR_SLOT_SPLINTER:
        return "Splinter (discard three cards of this name from play): ";
    case SR_SLOT_ARRIVAL:
        return def->type == SR_GAMBIT ? "When revealed: " : "When acquired: ";
    case SR_SLOT_WHENEVER:
        return "";
    default:
        return ability->factions ? "%f ally: " : "";
    }
}

static const char *occasion_of(const sr_ability *ability) {
    static const char *const occasions[SR_ON_COUNT] = {
        [SR_ON_SHIP] = "whenever you play a ship, ",
        [SR_ON_THIN] = "whenever you scrap a card from your hand or discard pile, ",
        [SR_ON_FIRST_AUTHORITY] = "the first time you gain Authority in each of your turns, ",
        [SR_ON_SCRAP_ABILITY] = "whenever you use the scrap ability of a ship or base, ",
        [SR_ON_SPLINTER] = "whenever you use a Splinter ability, ",
        [SR_ON_ATTACKED] = "whenever your opponent attacks you, ",
        [SR_ON_WOULD_THIN] = ("once a turn, when you would scrap a card from your hand or discard "
                              "pile, you may instead "),
        [SR_ON_PRIMARY] = "a player who plays %O ",
    };
    if (ability->trigger == SR_ON_SHIP && (ability->card || ability->factions)) {
        return ability->card ? "whenever you play %O, " : "whenever you play a %f ship, ";
    }
    return occasions[ability->trigger];
}

/* What opens the first sentence. That a plain ability of a base comes once a turn goes unsaid. */
static const char *lead_of(const sr_card_def *def, const sr_ability *ability) {
    if (ability->slot != SR_SLOT_PRIMARY && ability->slot != SR_SLOT_BONUS) {
        return occasion_of(ability);
    }
    if (def->type == SR_VARIANT) {
        return "each player has this ability. Once a turn, ";
    }
    bool is_gated_base = def->type == SR_BASE && ability->effects->op == SR_OP_NEEDS;
    return is_gated_base || (def->type & (SR_TECH | SR_GAMBIT)) ? "once a turn, " : "";
}

static void add_ability(const page *text, const sr_ability *ability) {
    sr_wording words = text->words;
    const sr_effect about = {.factions = ability->factions, .card = ability->card};
    open_line(text);
    sr_fill_in(&words, label_of(words.card, ability), &about);
    size_t start = words.out->length;
    sr_fill_in(&words, lead_of(words.card, ability), &about);
    /* There the lead has named who acts, and this is what remains before the verb. */
    words.subject = ability->trigger == SR_ON_PRIMARY ? "also" : nullptr;
    sr_add_sentences(words, ability->effects, ability->trigger != SR_ON_NOTHING);
    sr_close_line(words.out, start);
}

static void add_abilities(const page *text, bool labelled) {
    const sr_card_def *def = text->words.card;
    for (int i = 0; i < SR_ABILITY_LIMIT && def->abilities[i].effects; i++) {
        const sr_ability *ability = &def->abilities[i];
        /* A draft is told with the variant's changes. */
        bool is_draft = def->type == SR_VARIANT && ability->slot == SR_SLOT_ARRIVAL;
        if (!is_draft && (*label_of(def, ability) != '\0') == labelled) {
            add_ability(text, ability);
        }
    }
}

static bool are_alike(const sr_effect *a, const sr_effect *b) {
    while (a->op != SR_OP_END && a->op == b->op && a->n == b->n && a->count == b->count &&
           a->choice == b->choice && a->from == b->from && a->to == b->to && a->may == b->may &&
           a->types == b->types && a->factions == b->factions && a->max_cost == b->max_cost &&
           a->card == b->card) {
        a++;
        b++;
    }
    return a->op == SR_OP_END && b->op == SR_OP_END;
}

static void add_part(const page *text, const char *whose, const sr_effect *effects) {
    sr_wording words = text->words;
    size_t start = open_line(text);
    words.subject = whose;
    sr_add_sentences(words, effects, false);
    sr_close_line(words.out, start);
}

static void add_event(const page *text) {
    const sr_effect *own = text->words.card->abilities[0].effects;
    const sr_effect *others = text->words.card->abilities[1].effects;
    bool is_shared = others && are_alike(own, others);
    add_part(text, is_shared ? "each player" : "the player whose turn it is", own);
    if (others && !is_shared) {
        add_part(text, "the other player", others);
    }
}

static size_t open_labelled_line(const page *text, const char *label) {
    open_line(text);
    sr_add_format(text->words.out, "%s: ", label);
    return text->words.out->length;
}

static void add_mission(const page *text) {
    const sr_wording *words = &text->words;
    size_t start = open_labelled_line(text, "Objective");
    const sr_effect *reward = sr_add_conditions(words, words->card->abilities[0].effects);
    sr_close_line(words->out, start);
    start = open_labelled_line(text, "Reward");
    sr_add_sentences(*words, reward, false);
    sr_close_line(words->out, start);
}

static void add_traits(const page *text) {
    static const struct {
        unsigned trait;
        const char *pattern;
    } traits[] = {
        {SR_ALLY_OF_ALL, "this card is an ally for every faction"},
        {SR_REQUISITION, "this card costs 1 less for each %F you have in play"},
        {SR_TO_HAND, "if you acquire this card after playing a %F in the same turn, you may put it "
                     "into your hand"},
        {SR_DOCKING, "if you have a %f base in play as your turn ends, this card goes from play "
                     "into your next hand, as an extra card"},
        {SR_ANY_SHARD, "for a Splinter ability, this card counts as having any name"},
        {SR_TOKEN, "this token leaves the game when it leaves play"},
        {SR_DEARER_IN_PRINT, "the printed card may cost 1 more"},
    };
    const sr_card_def *def = text->words.card;
    if (def->type == SR_TECH && (def->traits & SR_TOKEN)) {
        add_line(text,
                 "this token counts as a card of its faction, and leaves play as the turn ends");
    }
    for (size_t i = 0; i < SR_COUNT_OF(traits); i++) {
        if (def->traits & traits[i].trait) {
            add_line(text, traits[i].pattern);
        }
    }
}

void sr_describe_card(sr_buf *out, sr_card card, const char *joint) {
    const page text = {{.out = out, .card = &sr_cards[card]}, joint, out->length};
    sr_add_changes(out, card);
    sr_add_start(out, card);
    if (out->length > text.start) {
        sr_close_line(out, text.start);
    }
    if (sr_cards[card].type == SR_EVENT) {
        add_event(&text);
    } else if (sr_cards[card].type == SR_MISSION) {
        add_mission(&text);
    } else {
        /* Labels come last, so that on one line none seems to cover the sentences after it. */
        add_abilities(&text, false);
        add_traits(&text);
        add_abilities(&text, true);
    }
}

void sr_describe_effect(sr_buf *out, const sr_effect *effect) {
    sr_add_clause(&(sr_wording){.out = out, .card = &sr_cards[SR_NO_CARD]}, effect);
}
