/* The reasons for which a game can be rejected. Their names are part of the tools' output. */
#ifndef SR_RULES_RULE_H
#define SR_RULES_RULE_H

#define SR_RULE_LIST(X)                                                                            \
    /* An action is refused. */                                                                    \
    X(GAME_OVER, "game-over", "Nothing is done after the game has ended.")                         \
    X(OUT_OF_TURN, "out-of-turn", "Only the player whose decision it is may act.")                 \
    X(ANSWER_FIRST, "answer-first", "An effect is resolved in full before anything else is done.") \
    X(NOT_ASKED, "not-asked", "A card is picked, or a choice made, only when an effect says so.")  \
    X(NOT_IN_HAND, "not-in-hand",                                                                  \
      "A card that is played, discarded or scrapped from hand is there.")                          \
    X(NOT_IN_PILE, "not-in-pile", "A card that is picked from a pile is in that pile.")            \
    X(NOT_IN_ROW, "not-in-row", "A card that is taken from the trade row is on offer there.")      \
    X(NOT_IN_PLAY, "not-in-play", "A card that is used, attacked or targeted is in play.")         \
    X(NO_SUCH_ABILITY, "no-such-ability", "A card has only the abilities printed on it.")          \
    X(ALREADY_USED, "already-used", "An ability is used once a turn.")                             \
    X(NEEDS_ALLY, "needs-ally", "An ally ability needs other cards of its faction in play.")       \
    X(CONDITION_UNMET, "condition-unmet", "An ability or a mission needs its condition met.")      \
    X(NOT_ENOUGH_TRADE, "not-enough-trade", "A price is paid in full from the Trade pool.")        \
    X(NOT_ENOUGH_COMBAT, "not-enough-combat", "An attack is paid in full from the Combat pool.")   \
    X(OUTPOST_SHIELDS, "outpost-shields", "An outpost shields its owner and their other bases.")   \
    X(BAD_TARGET, "bad-target", "A pick keeps to the zones, types and costs that the card names.") \
    X(MUST_PICK, "must-pick", "A pick that is not optional is made if it can be.")                 \
    X(NO_EXPLORERS, "no-explorers", "The Explorer pile holds ten cards.")                          \
    X(NOT_DEALT, "not-dealt", "A gambit, mission or event is revealed only if it was dealt.")      \
    X(ONE_MISSION, "one-mission", "At most one mission is completed in a turn.")                   \
    X(TOO_LATE, "too-late", "In the app an ongoing gambit or a mission acts at its first chance.") \
    /* What the log states is not what happened. */                                                \
    X(WRONG_AMOUNT, "wrong-amount", "A card gives the amount printed on it.")                      \
    X(WRONG_PRICE, "wrong-price", "A card costs its price, and a base its defense.")               \
    X(WRONG_DRAW, "wrong-draw", "Cards are drawn when the rules say, and as many.")                \
    X(WRONG_SHUFFLE, "wrong-shuffle", "A deck is reshuffled when a draw finds it empty.")          \
    X(WRONG_TOTAL, "wrong-total", "A running total is the last one plus the change.")              \
    X(NO_CAUSE, "no-cause", "Whatever the log states has a cause in the rules.")                   \
    X(MISSING_EFFECT, "missing-effect", "An effect that is not optional takes place.")             \
    X(BAD_SETUP, "bad-setup", "A game starts as the rules say.")                                   \
    /* The game diverges from its log. */                                                          \
    X(CHECKPOINT, "checkpoint", "A checkpoint agrees with the replay.")                            \
    X(WRONG_RESULT, "wrong-result", "The claimed result is the one that the actions give.")        \
    /* The game cannot be judged. */                                                               \
    X(LIMIT, "limit", "The game stays within the limits of this build.")                           \
    X(UNKNOWN, "unknown", "Each card, line, set and version is one that this build knows.")        \
    X(UNREADABLE, "unreadable", "The input is an undamaged log.")

typedef enum {
    SR_OK,
#define SR_RULE_ENUM(id, name, text) SR_RULE_##id,
    SR_RULE_LIST(SR_RULE_ENUM)
#undef SR_RULE_ENUM
        SR_RULE_COUNT
} sr_rule;

const char *sr_rule_name(sr_rule rule);
const char *sr_rule_text(sr_rule rule);

#endif
