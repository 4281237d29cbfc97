#include "cards/describe.h"

#include "cards/names.h"

static const char *const counts[SR_COUNT_COUNT] = {
    [SR_MOVED] = "cards picked",
    [SR_MOVED_PLUS_ONE] = "cards picked, plus one",
    [SR_UNMOVED] = "cards short of that",
    [SR_MOVED_COST] = "its cost",
    [SR_FACTION_PLAYED] = "cards of its faction played this turn",
    [SR_FACTION_IN_PLAY] = "your cards of its faction in play",
    [SR_BASES] = "bases in play",
    [SR_THEIR_BASES] = "opposing bases in play",
    [SR_OUTPOSTS] = "outposts in play",
    [SR_BASES_PLAYED] = "bases played this turn",
    [SR_SHIPS_PLAYED] = "ships played this turn",
    [SR_THINNED] = "cards scrapped from hand or discard pile this turn",
    [SR_SCRAPPED] = "your cards scrapped this turn",
    [SR_TRADE_GAINED] = "Trade gained this turn",
    [SR_COMBAT_GAINED] = "Combat gained this turn",
    [SR_AUTHORITY_GAINED] = "Authority gained this turn",
    [SR_ALLY_FACTIONS_USED] = "factions' ally abilities used this turn",
    [SR_SHIPS_WITH_BASE] = "%f ships played beside a %f base",
    [SR_BASES_OF_ONE_FACTION] = "bases of one faction in play",
    [SR_CARDS_OF_ONE_FACTION] = "cards of one faction in play",
    [SR_BASE_FACTIONS] = "bases of different factions in play",
    [SR_SHIP_FACTIONS] = "ships of different factions played this turn",
};

static const char *const places[SR_ZONE_COUNT] = {
    [SR_ZONE_NONE] = "your discard pile",
    [SR_ZONE_HAND] = "your hand",
    [SR_ZONE_DISCARD] = "your discard pile",
    [SR_ZONE_ROW] = "the trade row",
    [SR_ZONE_DECK] = "the top of your deck",
    [SR_ZONE_PLAY] = "your side",
    [SR_ZONE_THEIR_PLAY] = "the opposing side",
    [SR_ZONE_THEIR_DISCARD] = "the opposing discard pile",
    [SR_ZONE_LOOK] = "those",
    [SR_ZONE_HEAP] = "the scrap heap",
    [SR_ZONE_EXPLORERS] = "the Explorers",
    [SR_ZONE_ASIDE] = "one side, to acquire later",
    [SR_ZONE_SHUFFLED] = "your deck, shuffled",
};

/* %n the number, %x what multiplies it, %c what is counted, %f factions, %a all of them, %k the
 * kind of card, %p the cards picked, %z where from, %t where to, %m "may", %o the other card. */
static const char *const phrases[SR_OP_COUNT] = {
    [SR_OP_TRADE] = "%n Trade%x",
    [SR_OP_COMBAT] = "%n Combat%x",
    [SR_OP_AUTHORITY] = "%n Authority%x",
    [SR_OP_DRAW] = "draw %n%x",
    [SR_OP_OPPONENT_DISCARDS] = "the opponent discards %n",
    [SR_OP_LOSE_AUTHORITY] = "lose %n Authority%x",
    [SR_OP_NEEDS] = "with %n or more %c",
    [SR_OP_PAY] = "pay %n Trade",
    [SR_OP_IF] = "if %n or more %c",
    [SR_OP_ALLY] = "gain %n ally of %a",
    [SR_OP_NEXT] = "the next %k acquired this turn %m to %t",
    [SR_OP_DISCOUNT] = "%f cards cost %n less this turn",
    [SR_OP_DISCOUNT_NEXT] = "the next %f card costs %n less",
    [SR_OP_BECOME] = "it becomes %f",
    [SR_OP_CREATE] = "put %o into play",
    [SR_OP_EXPLORERS] = "acquire %n Explorer to %t",
    [SR_OP_SCRAP_SELF] = "scrap this card",
    [SR_OP_COME_BACK] = "it goes to your discard pile at end of turn",
    [SR_OP_LOOK] = "look at your deck's top %n cards",
    [SR_OP_KEEP] = "the rest go to %t",
    [SR_OP_RESHUFFLE] = "shuffle your discard pile into your deck",
    [SR_OP_CLEAR_ROW] = "scrap the trade row",
    [SR_OP_ABSORB] = "take %n off the attack",
    [SR_OP_FORTIFY] = "your bases have %n more defense, opposing bases %n less",
    [SR_OP_SCRAP] = "scrap %p from %z",
    [SR_OP_DISCARD] = "discard %p from %z",
    [SR_OP_DESTROY] = "destroy %p on %z",
    [SR_OP_RETURN] = "return %p to its owner's hand",
    [SR_OP_ACQUIRE] = "acquire %p for free to %t",
    [SR_OP_BUY] = "buy %p from %z to %t",
    [SR_OP_PUT] = "move %p from %z to %t",
    [SR_OP_COPY] = "copy another %k on %z",
    [SR_OP_COPY_ALLY] = "copy an ally ability used this turn",
};

static const char *kind_picked(const sr_effect *effect) {
    if (effect->op == SR_OP_DESTROY || effect->op == SR_OP_RETURN || effect->types == SR_BASE) {
        return "base";
    }
    return effect->types == SR_SHIP ? "ship" : effect->types ? "ship or base" : "card";
}

static void add_picked(sr_buf *out, const sr_effect *effect) {
    if (effect->n == SR_ANY_NUMBER || effect->count != SR_ONE) {
        sr_add(out, effect->count == SR_ONE ? "any number of cards" : "that many cards");
        return;
    }
    sr_add_format(out, "%s%d ", effect->may ? "up to " : "", effect->n);
    if (effect->factions) {
        sr_add_factions(out, effect->factions, " or ");
        sr_add_char(out, ' ');
    }
    sr_add_format(out, "%s%s", kind_picked(effect), effect->n > 1 ? "s" : "");
    if (effect->max_cost) {
        sr_add_format(out, " of cost %d or less", effect->max_cost);
    }
}

static void add_zones(sr_buf *out, unsigned zones) {
    if (zones == (SR_IN(PLAY) | SR_IN(THEIR_PLAY))) {
        sr_add(out, "either side");
        return;
    }
    for (unsigned left = zones; left; left &= left - 1) {
        sr_add_format(out, "%s%s", left == zones ? "" : " or ", places[__builtin_ctz(left)]);
    }
}

static void add_phrase(sr_buf *out, const char *phrase, const sr_effect *effect);

static void add_blank(sr_buf *out, char code, const sr_effect *effect) {
    switch (code) {
    case 'n':
        sr_add_number(out, effect->n);
        break;
    case 'x':
        add_phrase(out, effect->count == SR_ONE ? "" : " times %c", effect);
        break;
    case 'c':
        add_phrase(out, counts[effect->count], effect);
        break;
    case 'f':
    case 'a':
        sr_add_factions(out, effect->factions, code == 'a' ? " and " : " or ");
        break;
    case 'k':
        sr_add(out, kind_picked(effect));
        break;
    case 'p':
        add_picked(out, effect);
        break;
    case 'z':
        add_zones(out, effect->from);
        break;
    case 't':
        sr_add(out, places[effect->to]);
        break;
    case 'm':
        sr_add(out, effect->may ? "may go" : "goes");
        break;
    default:
        sr_add(out, sr_cards[effect->card].name);
    }
}

static void add_phrase(sr_buf *out, const char *phrase, const sr_effect *effect) {
    for (; phrase && *phrase; phrase++) {
        if (*phrase == '%') {
            add_blank(out, *++phrase, effect);
        } else {
            sr_add_char(out, *phrase);
        }
    }
}

void sr_describe_effect(sr_buf *out, const sr_effect *effect) {
    add_phrase(out, phrases[effect->op], effect);
}

static void add_effects(sr_buf *out, const sr_effect *effect) {
    const char *joint = "";
    for (bool choosing = false; effect->op != SR_OP_END; effect++) {
        if (effect->op == SR_OP_OPTION) {
            sr_add_format(out, "%s%s", choosing ? " or " : joint, choosing ? "" : "either ");
            sr_add(out, effect->choice == SR_CHOICE_NOTHING ? "nothing" : "");
            choosing = true;
            joint = "";
        } else if (effect->op == SR_OP_JOIN) {
            choosing = false;
            joint = "; then ";
        } else {
            sr_add(out, joint);
            sr_describe_effect(out, effect);
            joint = choosing ? " and " : ", ";
        }
    }
}

static void add_heading(sr_buf *out, const sr_ability *ability) {
    static const char *const triggers[SR_ON_COUNT] = {
        [SR_ON_THIN] = "Whenever you scrap from hand or discard pile",
        [SR_ON_FIRST_AUTHORITY] = "The first time you gain Authority in a turn",
        [SR_ON_SCRAP_ABILITY] = "Whenever you use a ship's or base's scrap ability",
        [SR_ON_SPLINTER] = "Whenever you use a Splinter ability",
        [SR_ON_ATTACKED] = "Whenever you are attacked",
        [SR_ON_DEFENSE] = "Always",
        [SR_ON_WOULD_THIN] = "Once a turn, in place of a scrap from hand or discard pile"};
    static const char *const slots[SR_SLOT_COUNT] = {[SR_SLOT_DOUBLE_ALLY] = " double ally",
                                                     [SR_SLOT_SCRAP] = "Scrap",
                                                     [SR_SLOT_BONUS] = "Also",
                                                     [SR_SLOT_SPLINTER] = "Splinter",
                                                     [SR_SLOT_ARRIVAL] = "When acquired",
                                                     [SR_SLOT_OTHERS] = "The other player",
                                                     [SR_SLOT_OTHERS_NOW] = "The other player"};
    sr_add(out, ability->trigger == SR_ON_SHIP ? "Whenever you play a " : "");
    if (ability->factions) {
        sr_add_factions(out, ability->factions, " or ");
    }
    if (ability->trigger == SR_ON_SHIP) {
        sr_add_format(out, "%s%s", ability->factions ? " " : "",
                      ability->card ? sr_cards[ability->card].name : "ship");
    } else if (ability->trigger) {
        sr_add(out, triggers[ability->trigger]);
    } else {
        sr_add(out, slots[ability->slot] ? slots[ability->slot] : " ally");
    }
    sr_add(out, ": ");
}

void sr_describe_card(sr_buf *out, sr_card card, const char *joint) {
    static const struct {
        unsigned trait;
        const char *text;
    } traits[] = {
        {SR_ALLY_OF_ALL, "An ally for every faction"},
        {SR_REQUISITION, "Costs 1 less for each card of its faction that you have in play"},
        {SR_TO_HAND, "May be acquired to your hand after you play a card of its faction"},
        {SR_DOCKING, "Joins your next hand if you have a base of its faction"},
        {SR_ANY_SHARD, "Has any name for a Splinter ability"},
        {SR_TOKEN, "A token: it leaves the game when it leaves play"},
    };
    const sr_card_def *def = &sr_cards[card];
    const char *before = "";
    for (int i = 0; i < SR_ABILITY_LIMIT && def->abilities[i].effects; i++, before = joint) {
        sr_add(out, before);
        if (def->abilities[i].slot != SR_SLOT_PRIMARY) {
            add_heading(out, &def->abilities[i]);
        }
        add_effects(out, def->abilities[i].effects);
    }
    for (size_t i = 0; i < SR_COUNT_OF(traits); i++) {
        if (def->traits & traits[i].trait) {
            sr_add_format(out, "%s%s", before, traits[i].text);
            before = joint;
        }
    }
    for (size_t i = 1; i < sr_start_count; i++) {
        if (sr_starts[i].commander == card) {
            sr_add_format(out, "%d Authority, hand size %d", sr_starts[i].authority,
                          sr_starts[i].hand_size);
        }
    }
}
