/* Every shape of line that the app is known to write, the commonest first. */
#include "app/shapes.h"

#include <pthread.h>

static const sr_pattern patterns[] = {
    {"%p > %c %d Trade (Trade:%T)", SR_SAID_CHANGE, SR_TRADE},
    {"%p > %c %d Combat (Combat:%T)", SR_SAID_CHANGE, SR_COMBAT},
    {"Drew %n cards.", SR_SAID_DREW, 0},
    {"Played %c", SR_PLAY, 0},
    {"Acquired %c", SR_APP_ACQUIRED, 0},
    {"%p - %d Trade (Trade:%T)", SR_SAID_CHANGE, SR_TRADE},
    {"Play all", SR_APP_PLAY_ALL, 0},
    {"%p - %d Combat (Combat:%T)", SR_SAID_CHANGE, SR_COMBAT},
    {"Refresh ally indicators", SR_VERB_NONE, 0},
    {"It is now %p's turn %n", SR_SAID_TURN, 0},
    {"%p ends turn %n", SR_APP_ENDS_TURN, 0},
    {"Scrapped %c", SR_SAID_SCRAPPED, 0},
    {"%p - %d Authority (Authority:%T)", SR_SAID_CHANGE, SR_AUTHORITY},
    {"Attacked %p for %n (New Authority:%t)", SR_APP_ATTACKED, 0},
    {"%p > %c %d Authority (Authority:%T)", SR_SAID_CHANGE, SR_AUTHORITY},
    {"Shuffled discard pile to form new deck", SR_SAID_SHUFFLED, 0},
    {"Discarded %c", SR_SAID_DISCARDED, 0},
    {"Destroyed %c", SR_SAID_DESTROYED, 0},
    {"%p > %c ability available", SR_SAID_AVAILABLE, 0},
    {"Attacked %c", SR_ATTACK_BASE, 0},
    {"%p is scrapping: %c", SR_APP_PICKS, SR_PICK_SCRAP},
    {"Scrapping %c", SR_APP_SCRAPPING, 0},
    {"Activating %c", SR_APP_ACTIVATING, 0},
    {"%p is discarding %c", SR_APP_PICKS, SR_PICK_DISCARD},
    {"%p < %c %d Discard (Discarding: %T)", SR_SAID_CHANGE, SR_DISCARDS},
    {"no more cards to discard", SR_VERB_NONE, 0},
    {"Resolving Discard %n cards", SR_APP_RESOLVING, SR_PROMPT_DISCARD},
    {"%p is selecting %c", SR_APP_PICKS, SR_PICK_SELECT},
    {"Acquired %c to the top of the deck.", SR_SAID_DELIVERED, SR_ZONE_DECK},
    {"Acquired %c to hand.", SR_SAID_DELIVERED, SR_ZONE_HAND},
    {"%p is scrapping %c", SR_APP_PICKS, SR_PICK_SCRAP},
    {"Refresh Trade Row Discounts", SR_VERB_NONE, 0},
    {"=== %p has won the game. ===", SR_SAID_WON, 0},
    {"%p wins the game", SR_SAID_AWARDED, 0},
    {"%p(%T) conceded", SR_CONCEDE, 0},
    {"%p < %c %d Authority (Authority:%T)", SR_SAID_CHANGE, SR_AUTHORITY},
    {"%p - %d Discard (Discarding: %T)", SR_SAID_CHANGE, SR_DISCARDS},
    {"Revealed event %c", SR_SAID_REVEALED, 0},
    {"Revealed %c", SR_SAID_REVEALED, 0},
    {"Replaced %c", SR_SAID_REPLACED, 0},
    {"Changed %c to on-table image", SR_SAID_ON_TABLE, 0},
    {"Changed %c to %f", SR_SAID_FACTION, 0},
    {"Changed %c to %o", SR_SAID_COPY, 0},
    {"Scrapping Trade Row Slot", SR_APP_SCRAPPING, 0},
    {"Scrapped Trade Row Slot", SR_VERB_NONE, 0},
    {"Commander change action", SR_VERB_NONE, 0},
    /* A forum that strips tags takes the "<" with the tag that follows it. */
    {"%p %c %d Discard (Discarding: %T)", SR_SAID_CHANGE, SR_DISCARDS},
    {"%p %c %d Authority (Authority:%T)", SR_SAID_CHANGE, SR_AUTHORITY},

    {"%p selecting ship %c", SR_APP_PICKS, SR_PICK_COPY},
    {"%p copied base %c", SR_APP_PICKS, SR_PICK_COPY},
    {"%p discarding: %c", SR_APP_PICKS, SR_PICK_DISCARD},
    {"%p discarding %c", SR_APP_PICKS, SR_PICK_DISCARD},
    {"%p is moving %c to Hand", SR_APP_PICKS, SR_PICK_TO_HAND},
    {"%p is returning %c", SR_APP_PICKS, SR_PICK_TO_DECK},
    {"%p stole %c from Discard", SR_APP_PICKS, SR_PICK_STEAL},
    {"Selected Mission: %c", SR_APP_PICKS, SR_PICK_MISSION},
    {"%p is discarding for trade.", SR_APP_PICKS, SR_PICK_FOR_TRADE},
    {"%p is discarding for combat.", SR_APP_PICKS, SR_PICK_FOR_COMBAT},
    {"%p is discarding for trade and combat.", SR_APP_PICKS, SR_PICK_FOR_BOTH},
    {"%p is not scrapping any cards", SR_APP_PICKS, SR_PICK_NOTHING},
    {"%p is not discarding any cards.", SR_APP_PICKS, SR_PICK_NOTHING},
    {"%p is not selecting any cards.", SR_APP_PICKS, SR_PICK_NOTHING},
    {"%p is not copying any ships.", SR_APP_PICKS, SR_PICK_NOTHING},
    {"%p did not copy any bases.", SR_APP_PICKS, SR_PICK_NOTHING},
    {"%p(%T) is not discarding.", SR_APP_PICKS, SR_PICK_NOTHING},

    /* What these say in full is for sr_read_terms(). */
    {"Chose Add %n Trade%*", SR_APP_CHOSE, SR_CHOICE_TRADE},
    {"Chose Add %n Authority%*", SR_APP_CHOSE, SR_CHOICE_AUTHORITY},
    {"Chose Add %n Combat%*", SR_APP_CHOSE, SR_CHOICE_COMBAT},
    {"Chose Discard and Redraw up to %n card(s)", SR_APP_CHOSE, SR_CHOICE_DISCARD},
    {"Chose Discard up to %n cards; receive %*", SR_APP_CHOSE, SR_CHOICE_DISCARD},
    {"Chose You must discard %n cards; receive %*", SR_APP_CHOSE, SR_CHOICE_DISCARD},
    {"Chose Draw a card for every %*", SR_APP_CHOSE, SR_CHOICE_DRAW},
    {"Chose Draw %n Cards%*", SR_APP_CHOSE, SR_CHOICE_DRAW},
    {"Chose Next card to top of deck", SR_APP_CHOSE, SR_CHOICE_DECK},
    {"Chose Scrap a card %*", SR_APP_CHOSE, SR_CHOICE_SCRAP},
    {"Chose Create %a %*", SR_APP_CHOSE, 0},
    {"Chose Acquire %a cards at one less trade", SR_APP_CHOSE, 0},
    {"Chose Add %a allies", SR_APP_CHOSE, 0},

    {"Resolving", SR_APP_RESOLVING, SR_PROMPT_BLANK},
    {"Resolving Commander: %*", SR_APP_RESOLVING, SR_PROMPT_COMMANDER},
    {"Resolving %c", SR_APP_RESOLVING, SR_PROMPT_EVENT},
    {"Resolving %c: Destroy a base or lose %# authority.", SR_APP_RESOLVING, SR_PROMPT_EVENT},
    {"Resolving Scrap %*", SR_APP_RESOLVING, SR_PROMPT_PICK},
    {"Resolving Acquire any %*", SR_APP_RESOLVING, SR_PROMPT_PICK},
    {"Resolving Return %*", SR_APP_RESOLVING, SR_PROMPT_PICK},
    {"Resolving Destroy %*", SR_APP_RESOLVING, SR_PROMPT_PICK},
    {"Resolving Discard and Redraw up to %# card(s)", SR_APP_RESOLVING, SR_PROMPT_PICK},
    {"Resolving Choose a card to set aside", SR_APP_RESOLVING, SR_PROMPT_PICK},
    {"Resolving Select Mission to Complete", SR_APP_RESOLVING, SR_PROMPT_PICK},
    {"Resolving %*", SR_APP_RESOLVING, SR_PROMPT_CHOICE},
};

/* A line's marks are its first byte, and its last two before any closing number. For each mark and
 * byte, these are the patterns that allow it, as bits. Few allow all three. */
enum { FIRST, LAST, LAST_BUT_ONE, MARKS, WORDS = (SR_COUNT_OF(patterns) + 63) / 64 };
static uint64_t allowing[MARKS][256][WORDS];

static bool goes_with_number(char letter) {
    return letter >= ')' && letter <= '9';
}

/* A mark that lies in a blank is 0. */
static void mark_pattern(const char *text, uint8_t marks[MARKS]) {
    uint8_t last = 0;
    marks[FIRST] = *text == '%' ? 0 : (uint8_t)*text;
    for (; *text; text++) {
        bool is_blank = *text == '%';
        bool is_number = is_blank ? sr_is_number_blank(*++text) : goes_with_number(*text);
        uint8_t before = is_blank ? 0 : last;
        last = is_blank ? 0 : (uint8_t)*text;
        if (!is_number) {
            marks[LAST] = last;
            marks[LAST_BUT_ONE] = before;
        }
    }
}

static void index_patterns(void) {
    for (size_t i = 0; i < SR_COUNT_OF(patterns); i++) {
        uint8_t marks[MARKS] = {};
        mark_pattern(patterns[i].text, marks);
        for (int mark = 0; mark < MARKS; mark++) {
            for (int byte = marks[mark]; byte <= (marks[mark] ? marks[mark] : UINT8_MAX); byte++) {
                allowing[mark][byte][i / 64] |= (uint64_t)1 << i % 64;
            }
        }
    }
}

bool sr_match_app_line(sr_span line, sr_match *match) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, index_patterns);
    const uint8_t *bytes = (const uint8_t *)line.data;
    size_t end = line.length <= SR_LINE_LIMIT ? line.length : 0;
    while (end > 0 && goes_with_number(line.data[end - 1])) {
        end--;
    }
    for (size_t word = 0; word < WORDS && end >= 2; word++) {
        uint64_t left = allowing[FIRST][bytes[0]][word] & allowing[LAST][bytes[end - 1]][word] &
                        allowing[LAST_BUT_ONE][bytes[end - 2]][word];
        for (; left; left &= left - 1) {
            if (sr_match_pattern(&patterns[64 * word + (size_t)__builtin_ctzll(left)], line,
                                 match)) {
                return !sr_has_terms(&match->entry) || sr_read_terms(line, 0, nullptr);
            }
        }
    }
    return false;
}
