/* How the app treats a card: by its effects where the real logs show a rule, else by name. */
#include "printer.h"

static const char *const cards_with[HABIT_COUNT] = {
    [SAYS_AVAILABLE] =
        "|Assimilator|Battle Barge|Blob World|Blockade Runner|Brain World|Captured Outpost"
        "|Cargo Mech|Conversion Yard|Defense Bot|Destroyer Bot|Diplomatic Shuttle|Embassy Base"
        "|Fortress Oblivion|Frontier Hawk|Junkyard|Leviathan|Lost Dreadnaught|Lunar Landing"
        "|Machine Base|Mech Command Ship|Mech Cruiser|Mech World|Merc Battlecruiser|Merc Cruiser"
        "|Nanobot Swarm|Operations Platform|Patrol Bot|Patrol Mech|Ranger|Ravager"
        "|Reclamation Station|Recycle Bot|Recycling Station|Repair Mech|Salvage Drone"
        "|Spawning Wurm|Star Fortress|Starmarket|Stealth Needle|Stealth Tower|Temple Guardian"
        "|The Ark|The Citadel|The Colossus|The Incinerator|Tribute Transport|Unity Fighter"
        "|Welder Drone|",
    [COMBAT_FIRST] = "|Colony Seed Ship|Loyal Colony|Trade Escort|",
    [GAINS_LAST] = "|Lunar Landing|Megahauler|Survey Ship|The Ark|",
    [GAINS_UNNAMED] = "|Dominate|Exterminate|Galactic Summit|Trade Mission|Unite|",
    [DESTROYS_FIRST] = "|Battlecruiser|",
    [SCRAPS_UNANNOUNCED] = "|Acceptable Losses|",
};

bool has_habit(sr_card card, enum card_habit habit) {
    const char *name = sr_cards[card].name;
    size_t length = strlen(name);
    for (const char *bar = cards_with[habit]; bar; bar = strchr(bar + 1, '|')) {
        if (strncmp(bar + 1, name, length) == 0 && bar[1 + length] == '|') {
            return true;
        }
    }
    return false;
}

const sr_effect *find_effect(const sr_effect *effects, unsigned op) {
    for (; effects->op != SR_OP_END; effects++) {
        if (effects->op == op) {
            return effects;
        }
    }
    return nullptr;
}

/* NULL for a forced discard or a destination. */
const sr_ability *asking_ability(const sr_task *question) {
    return question->kind == SR_TASK_ABILITY
               ? &sr_cards[question->card].abilities[question->ability]
               : nullptr;
}

bool counts_picks(const sr_effect *effect) {
    return effect->count >= SR_MOVED && effect->count <= SR_MOVED_COST;
}

/* A discard that buys as many draws. */
bool is_redraw(const sr_effect *effect) {
    if (effect->op != SR_OP_DISCARD || !counts_picks(effect + 1)) {
        return false;
    }
    return effect[effect[1].op == SR_OP_IF ? 2 : 1].op == SR_OP_DRAW;
}

/* Such a pick cannot be made beforehand, since the cards drawn are among its targets. */
bool follows_draw(const sr_task *question) {
    const sr_ability *ability = asking_ability(question);
    const sr_effect *draw = ability ? find_effect(ability->effects, SR_OP_DRAW) : nullptr;
    return draw && draw < sr_asked(question) && (sr_asked(question)->from & SR_IN(HAND));
}

bool discards_for_gain(const sr_ability *ability) {
    return ability && ability->effects->op == SR_OP_DISCARD &&
           find_effect(ability->effects, SR_OP_COMBAT);
}

bool app_plays_with_all(sr_card card) {
    const sr_ability *primary = sr_card_ability(card, SR_SLOT_PRIMARY);
    return sr_cards[card].type != SR_SHIP || !primary || !sr_needs_decision(primary);
}

const char *app_draft_name(size_t start) {
    static const char article[] = ": The ";
    const char *name = strstr(sr_sets[sr_cards[sr_starts[start].commander].set].name, article);
    return name ? name + strlen(article) : nullptr;
}
