/* Cards, sets and the vocabulary by name. */
#ifndef SR_CARDS_NAMES_H
#define SR_CARDS_NAMES_H

#include "cards/cards.h"
#include "text/buf.h"

/* SR_NO_CARD if there is none. Case, spaces, hyphens and apostrophes do not matter. */
sr_card sr_card_named(sr_span name);

/* Adds `unknown card "Cuter" (did you mean "Cutter"?)`. */
void sr_add_unknown_card(sr_buf *out, sr_span name);

/* Reads "core, frontiers:2" or "all". `revisions` gets those stated, and may be NULL.
 * On failure, says why in `error`. */
bool sr_parse_sets(const char *list, sr_set_mask *sets, uint8_t *revisions, sr_buf *error);

/* The reverse. */
void sr_add_sets(sr_buf *out, sr_set_mask sets, const uint8_t *revisions);

/* "buyers-market", or "none". */
void sr_add_variant_key(sr_buf *out, sr_card variant);

/* Reads that, or the variant's own name. On failure, says why in `error`, which may be NULL. */
bool sr_parse_variant(const char *name, sr_card *variant, sr_buf *error);

extern const char *const sr_type_names[]; /* in the order of their bits */
extern const char *const sr_zone_names[SR_ZONE_COUNT];
extern const char *const sr_slot_names[SR_SLOT_COUNT];
extern const char *const sr_choice_names[SR_CHOICE_COUNT];
extern const char *const sr_faction_names[SR_FACTION_COUNT];

/* "ship", "base", "outpost", "hero" and so on. */
const char *sr_kind_name(sr_card card);

/* "Cutter", or "two Cutters". */
void sr_add_copies(sr_buf *out, unsigned count, sr_card card);

/* "Blob", "Blob/Star Empire" with that `joint`, or "Unaligned". */
void sr_add_factions(sr_buf *out, unsigned factions, const char *joint);

#endif
