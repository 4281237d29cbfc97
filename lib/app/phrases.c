/* The phrases that the app builds its prompts from. */
#include "app/shapes.h"

enum { NO_TERM = SR_TERM_COUNT };

/* A phrase that is the start of another comes after it. */
static const struct {
    const char *text;
    uint8_t term;
    int16_t amount; /* unless a blank gives it */
} phrases[] = {
    {"Add %n Trade%*", SR_TERM_TRADE},
    {"Add %n Combat%*", SR_TERM_COMBAT},
    {"Add %n Authority%*", SR_TERM_AUTHORITY},
    {"receive %n trade%*", SR_TERM_TRADE},
    {"receive %n combat%*", SR_TERM_COMBAT},
    {"and %n trade%*", SR_TERM_TRADE},
    {"Draw %n Cards%*", SR_TERM_DRAW},
    {"Draw a card for every %a card played this turn%*", SR_TERM_PER_CARD},
    {"Opponent Discards %n Cards%*", SR_TERM_OPPONENT_DISCARDS},
    {"lose %n authority.%*", SR_TERM_LOSS},
    {"Discard %n Cards%*", SR_TERM_DISCARD},
    {"Discard up to %n cards%*", SR_TERM_DISCARD},
    {"Discard and Redraw up to %n card(s)%*", SR_TERM_DISCARD},
    {"Discard any number of cards%*", SR_TERM_DISCARD},
    {"You must discard %n cards%*", SR_TERM_DISCARD},
    {"Scrap a card from your hand or discard pile%*", SR_TERM_SCRAP_OWN, 1},
    {"Scrap a card from your hand%*", SR_TERM_SCRAP_HAND, 1},
    {"Scrap a card from your discard pile%*", SR_TERM_SCRAP_DISCARD, 1},
    {"Scrap a card in the Trade Row%*", SR_TERM_SCRAP_ROW, 1},
    {"Scrap up to %n cards from your hand or discard pile%*", SR_TERM_SCRAP_OWN},
    {"Scrap up to %n cards from your hand%*", SR_TERM_SCRAP_HAND},
    {"Scrap up to %n cards from your discard pile%*", SR_TERM_SCRAP_DISCARD},
    {"Scrap up to %n cards in the Trade Row%*", SR_TERM_SCRAP_ROW},
    {"Acquire %n Explorer%*", SR_TERM_EXPLORERS},
    {"Acquire %a cards at one less trade%*", SR_TERM_FACTION},
    {"Acquire any%*", SR_TERM_ACQUIRE},
    {"Put target card from your discard pile%*", SR_TERM_PUT, 1},
    {"Put a card from the discard pile%*", SR_TERM_PUT, 1},
    {"Return %n card%*", SR_TERM_PUT},
    {"Return target base%*", SR_TERM_RETURN},
    {"Destroy a base%*", SR_TERM_DESTROY},
    {"Destroy target base%*", SR_TERM_DESTROY},
    {"Next%*", SR_TERM_NEXT},
    {"Choose a card to set aside%*", SR_TERM_ASIDE},
    {"Select Mission to Complete%*", SR_TERM_MISSION},
    {"to deck%*", SR_TERM_TO_DECK},
    {"to top of deck%*", SR_TERM_TO_DECK},
    {"to the top of your deck%*", SR_TERM_TO_DECK},
    {"on top of your deck%*", SR_TERM_TO_DECK},
    {"to hand%*", SR_TERM_TO_HAND},
    {"into the hand%*", SR_TERM_TO_HAND},
    {"ship or base%*", SR_TERM_SHIP_OR_BASE},
    {"ship%*", SR_TERM_SHIP},
    {"base%*", SR_TERM_BASE},
    {"card%*", SR_TERM_ANY_CARD},
    {"of cost %n or less%*", SR_TERM_COST},
    {"Add %a allies%*", SR_TERM_FACTION},
    {"Create %a %c or %*", SR_TERM_FACTION},
    {"Create %a %c", SR_TERM_FACTION},
    {"%c: %*", NO_TERM},
    {"%c", NO_TERM},
    {"%a%*", SR_TERM_FACTION},
    {"for each%*", NO_TERM},
    {"or%*", NO_TERM},
};

/* A command deck goes by the last words of its set's name. */
static bool match_commander(sr_span text, sr_match *match) {
    static const char prefix[] = "Commander: ";
    for (size_t start = 1; sr_has_prefix(text, prefix) && start < sr_start_count; start++) {
        const char *name = strchr(sr_sets[sr_cards[sr_starts[start].commander].set].name, ':') + 2;
        name += sr_has_prefix(sr_span_of(name), "The ") ? strlen("The ") : 0;
        if (sr_has_prefix(sr_span_from(text, strlen(prefix)), name)) {
            match->entry = (sr_entry){.verb = SR_APP_TERM,
                                      .which = SR_TERM_COMMANDER,
                                      .card = sr_starts[start].commander};
            match->rest = sr_span_from(text, strlen(prefix) + strlen(name));
            return true;
        }
    }
    return false;
}

static bool match_phrase(sr_span text, sr_match *match) {
    for (size_t i = 0; i < SR_COUNT_OF(phrases); i++) {
        *match = (sr_match){};
        if (sr_match_pattern(&(sr_pattern){phrases[i].text, SR_APP_TERM, 0}, text, match)) {
            sr_entry *term = &match->entry;
            term->amount = (int16_t)(term->amount + term->which + phrases[i].amount);
            term->which = phrases[i].term;
            return true;
        }
    }
    return match_commander(text, match);
}

static sr_span after_joints(sr_span text) {
    while (text.length > 0 && (*text.data == ' ' || *text.data == ',' || *text.data == ';')) {
        text = sr_span_from(text, 1);
    }
    return text;
}

bool sr_read_terms(sr_span line, uint32_t number, sr_buf *entries) {
    enum { MOST_PHRASES = 80 };
    const char *space = memchr(line.data, ' ', line.length);
    sr_span rest =
        after_joints(sr_span_from(line, space ? (size_t)(space - line.data) : line.length));
    sr_match match;
    for (unsigned count = 0; rest.length > 0 && count < MOST_PHRASES && match_phrase(rest, &match);
         count++) {
        if (entries && match.entry.which != NO_TERM) {
            match.entry.line = number;
            *SR_APPEND(entries, sr_entry) = match.entry;
        }
        rest = after_joints(match.rest);
    }
    return rest.length == 0;
}
