/* A card's abilities in words, made from its row. */
#ifndef SR_CARDS_DESCRIBE_H
#define SR_CARDS_DESCRIBE_H

#include "cards/cards.h"
#include "text/buf.h"

/* Whole sentences: a line for each ability and each trait that has a rule, parted by `joint`. */
void sr_describe_card(sr_buf *out, sr_card card, const char *joint);

/* For a prompt: "scrap up to two cards from your hand or discard pile" */
void sr_describe_effect(sr_buf *out, const sr_effect *effect);

#endif
