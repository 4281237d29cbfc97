#include "kinds.h"

#include "cards/names.h"

static void insert(forgery *f, size_t index, sr_entry entry) {
    SR_APPEND(&f->entries, sr_entry);
    memmove(entry_at(f, index + 1), entry_at(f, index),
            f->entries.length - (index + 1) * sizeof entry);
    *entry_at(f, index) = entry;
    f->end++;
}

static void erase(forgery *f, size_t index) {
    f->entries.length -= sizeof(sr_entry);
    memmove(entry_at(f, index), entry_at(f, index + 1),
            f->entries.length - index * sizeof(sr_entry));
    f->end--;
}

static sr_entry change(unsigned seat, unsigned resource, int amount, sr_card card) {
    return (sr_entry){.verb = SR_SAID_CHANGE,
                      .which = (uint8_t)resource,
                      .seat = (uint8_t)seat,
                      .has_total = true,
                      .card = card,
                      .amount = (int16_t)amount};
}

static sr_card card(const char *name) {
    return sr_card_named(sr_span_of(name));
}

static size_t first_line_of(const forgery *f, sr_card named) {
    for (size_t i = 0; i < SR_ITEM_COUNT(f->entries, sr_entry); i++) {
        if (entry_at(f, i)->card == named) {
            return i;
        }
    }
    return SIZE_MAX;
}

static bool is_gain(const sr_entry *entry) {
    return entry->verb == SR_SAID_CHANGE && entry->card && entry->amount > 0;
}

static bool is_payment(const sr_entry *entry, unsigned verb) {
    return entry->verb == verb && entry[1].verb == SR_SAID_CHANGE && entry[1].amount < 0 &&
           !entry[1].card;
}

static bool inflate(forgery *, sr_entry *entry) {
    return is_gain(entry) && ++entry->amount;
}

static bool underpay(forgery *, sr_entry *entry) {
    return is_payment(entry, SR_APP_ACQUIRED) && ++entry[1].amount;
}

static bool take_for_free(forgery *f, sr_entry *entry) {
    bool applies = is_payment(entry, SR_APP_ACQUIRED) && entry[-1].verb == SR_SAID_CHANGE &&
                   entry[-1].amount < 0;
    erase(f, f->at + 1);
    return applies;
}

static bool weaken_base(forgery *, sr_entry *entry) {
    return is_payment(entry, SR_ATTACK_BASE) && ++entry[1].amount;
}

static bool overstrike(forgery *, sr_entry *entry) {
    if (!is_payment(entry, SR_APP_ATTACKED)) {
        return false;
    }
    entry->amount++;
    entry[1].amount--;
    entry[2].amount--;
    return true;
}

static bool pass_outpost(forgery *f, sr_entry *entry) {
    if (entry->verb != SR_ATTACK_BASE || !(sr_cards[entry->card].traits & SR_OUTPOST)) {
        return false;
    }
    insert(f, f->at, change(3U - f->seat, SR_AUTHORITY, -1, SR_NO_CARD));
    insert(f, f->at, change(f->seat, SR_COMBAT, -1, SR_NO_CARD));
    insert(f, f->at, (sr_entry){.verb = SR_APP_ATTACKED, .seat = 3 - f->seat, .amount = 1});
    return true;
}

/* The first copy of a card in the game, played straight from the discard pile. */
static bool play_purchase(forgery *f, sr_entry *entry) {
    sr_card card = entry->card;
    bool applies =
        is_payment(entry, SR_APP_ACQUIRED) && f->end == f->at + 2 && sr_cards[card].type == SR_SHIP;
    for (size_t i = 0; i < f->at; i++) {
        applies = applies && entry_at(f, i)->card != card;
    }
    insert(f, f->end, (sr_entry){.verb = SR_PLAY, .card = card});
    return applies;
}

static bool is_refill(const sr_entry *entry) {
    return entry->verb == SR_SAID_DREW && entry[-1].verb == SR_APP_ENDS_TURN;
}

static bool draw_extra(forgery *, sr_entry *entry) {
    return is_refill(entry) && entry[1].verb == SR_SAID_TURN && ++entry->amount;
}

static bool shuffle_early(forgery *f, sr_entry *entry) {
    bool applies = is_refill(entry);
    insert(f, f->at, (sr_entry){.verb = SR_SAID_SHUFFLED});
    return applies;
}

static bool skip_shuffle(forgery *f, sr_entry *entry) {
    bool applies = entry->verb == SR_SAID_SHUFFLED;
    erase(f, f->at);
    return applies;
}

static bool use_base_twice(forgery *f, sr_entry *entry) {
    bool applies = is_gain(entry) && entry[-1].verb == SR_SAID_TURN;
    insert(f, f->at, *entry);
    return applies && sr_cards[entry_at(f, f->at)->card].type == SR_BASE;
}

static bool scrap_twice(forgery *f, sr_entry *entry) {
    bool applies = entry->verb == SR_APP_SCRAPPING && sr_cards[entry->card].copies == 1 &&
                   sr_cards[entry->card].cost;
    for (size_t i = f->at, end = f->end; i < end; i++) {
        insert(f, f->end, *entry_at(f, i));
    }
    return applies;
}

static bool fake_ally(forgery *f, sr_entry *entry) {
    const sr_ability *ally =
        entry->verb == SR_PLAY ? sr_card_ability(entry->card, SR_SLOT_ALLY) : nullptr;
    bool applies = ally && ally->effects->op == SR_OP_COMBAT;
    /* After "Play all" an unnamed base may be the ally, and then this would break no rule. */
    for (size_t i = f->at; i-- > 0 && entry_at(f, i)->verb != SR_SAID_TURN;) {
        applies = applies && entry_at(f, i)->verb != SR_APP_PLAY_ALL;
    }
    if (applies) {
        insert(f, f->end, change(f->seat, SR_COMBAT, ally->effects->n, entry->card));
    }
    return applies;
}

static bool scrap_unasked(forgery *f, sr_entry *entry) {
    bool applies = is_payment(entry, SR_APP_ATTACKED);
    insert(f, f->end, (sr_entry){.verb = SR_SAID_SCRAPPED, .card = sr_starts[0].deck[0]});
    return applies;
}

static bool dodge_discard(forgery *f, sr_entry *entry) {
    bool applies = entry->verb == SR_APP_RESOLVING && entry->which == SR_PROMPT_DISCARD &&
                   entry[-1].verb == SR_SAID_TURN && entry[1].verb == SR_APP_PICKS &&
                   entry[2].verb == SR_SAID_DISCARDED;
    for (int i = 0; applies && i < 3; i++) {
        erase(f, f->at);
    }
    f->end += entry_at(f, f->end)->verb == SR_APP_ENDS_TURN; /* the discard could yet follow that */
    return applies;
}

/* The app may write the same line for a base that Frontier Tug shuffles in. */
static bool stack_deck(forgery *f, sr_entry *entry) {
    bool may_be_tugged =
        sr_cards[entry->card].type == SR_BASE && first_line_of(f, card("Frontier Tug")) < f->at;
    bool applies = is_payment(entry, SR_APP_ACQUIRED) && f->end == f->at + 2 && !may_be_tugged;
    insert(f, f->end,
           (sr_entry){.verb = SR_SAID_DELIVERED, .which = SR_ZONE_DECK, .card = entry->card});
    return applies;
}

static bool swap_winner(forgery *, sr_entry *entry) {
    return entry->verb == SR_SAID_WON && (entry->seat = 3 - entry->seat);
}

/* Both gambits act from their first chance, which by then has passed. */
static bool add_late_gambit(forgery *f, sr_entry *entry) {
    bool applies =
        entry->verb == SR_SAID_TURN && entry->amount > 6 && entry[1].verb == SR_APP_PLAY_ALL;
    sr_card fleet = card("Frontier Fleet");
    insert(f, f->at + 1, change(f->seat, SR_COMBAT, 1, fleet));
    return applies && first_line_of(f, fleet) == f->at + 1;
}

static bool add_late_shield(forgery *f, sr_entry *entry) {
    bool was_attacked = false;
    for (size_t i = 0; i < f->at; i++) {
        was_attacked |=
            entry_at(f, i)->verb == SR_APP_ATTACKED && entry_at(f, i)->seat == entry->seat;
    }
    sr_card shield = card("Energy Shield");
    if (!is_payment(entry, SR_APP_ATTACKED) || entry->amount < 2 || !was_attacked ||
        first_line_of(f, shield) != SIZE_MAX) {
        return false;
    }
    entry[1].amount++;
    entry[2].amount++;
    insert(f, f->at + 1, change(f->seat, SR_COMBAT, -1, shield));
    return true;
}

/* The mission and its reward move past the turn's next purchase or attack. When the app counts the
 * abilities for Ally is not known well enough to accuse anyone. */
static bool delay_mission(forgery *f, sr_entry *entry) {
    size_t count = SR_ITEM_COUNT(f->entries, sr_entry);
    size_t later = f->end;
    while (later < count && entry_at(f, later)->verb != SR_APP_ENDS_TURN &&
           !is_payment(entry_at(f, later), SR_APP_ACQUIRED) &&
           !is_payment(entry_at(f, later), SR_APP_ATTACKED)) {
        later++;
    }
    if (entry->verb != SR_SAID_REVEALED || sr_cards[entry->card].type != SR_MISSION ||
        entry->card == card("Ally") || later + 3 >= count ||
        entry_at(f, later)->verb == SR_APP_ENDS_TURN) {
        return false;
    }
    later += entry_at(f, later)->verb == SR_APP_ATTACKED ? 3 : 2;
    for (size_t left = f->end - f->at; left > 0; left--) {
        insert(f, later, *entry_at(f, f->at));
        erase(f, f->at);
    }
    f->end = later;
    return true;
}

static bool pick_for_the_other(forgery *, sr_entry *entry) {
    return entry->verb == SR_APP_PICKS && entry->card && entry->seat &&
           (entry->seat = 3 - entry->seat);
}

static bool miscount_discards(forgery *, sr_entry *entry) {
    return entry->verb == SR_APP_RESOLVING && entry[-1].verb == SR_SAID_TURN &&
           entry->which == SR_PROMPT_DISCARD && ++entry->amount;
}

static bool select_another_ship(forgery *, sr_entry *entry) {
    return entry->verb == SR_APP_PICKS && entry->which == SR_PICK_COPY &&
           (entry->card = entry->card == sr_explorer ? card("Scout") : sr_explorer);
}

static bool raise_prompt(forgery *, sr_entry *entry) {
    return entry->verb == SR_APP_TERM && entry->which <= SR_TERM_PUT && entry->amount &&
           (entry->amount += 20);
}

static bool skimp_before_conceding(forgery *f, sr_entry *entry) {
    bool applies = is_payment(entry, SR_APP_ATTACKED) && f->end == f->at + 3 && f->turn > 1;
    entry[2] = (sr_entry){.verb = SR_CONCEDE, .seat = 3 - f->seat};
    f->entries.length = (f->at + 3) * sizeof *entry;
    return applies;
}

const forgery_kind kinds[] = {{"a card gives more", inflate},
                              {"a price is cut", underpay},
                              {"a card is taken for free", take_for_free},
                              {"a base falls too easily", weaken_base},
                              {"an attack exceeds the pool", overstrike},
                              {"an attack passes an outpost", pass_outpost},
                              {"a purchase is played at once", play_purchase},
                              {"a hand has an extra card", draw_extra},
                              {"a shuffle comes early", shuffle_early},
                              {"a shuffle is skipped", skip_shuffle},
                              {"a base is used twice", use_base_twice},
                              {"a card is scrapped twice", scrap_twice},
                              {"an ally ability is added", fake_ally},
                              {"a card is scrapped unasked", scrap_unasked},
                              {"a forced discard is dodged", dodge_discard},
                              {"a purchase goes on the deck", stack_deck},
                              {"the winner is swapped", swap_winner, true},
                              {"a gambit starts late", add_late_gambit},
                              {"a shield starts late", add_late_shield},
                              {"a mission is put off", delay_mission},
                              {"the other player picks", pick_for_the_other},
                              {"a discard is miscounted", miscount_discards},
                              {"another ship is selected", select_another_ship},
                              {"a prompt has another number", raise_prompt},
                              {"a concession hides a gap", skimp_before_conceding}};

const size_t kind_count = SR_COUNT_OF(kinds);
