#include "rules/ruleset.h"

const sr_ruleset_def sr_rulesets[SR_RULESET_COUNT] = {
    [SR_TABLE_RULES] = {},
    [SR_APP_RULES] = {SR_ABILITIES_FIRE | SR_DISCARDS_WAIT | SR_EVENTS_WAIT | SR_TRIGGERS_WAIT |
                      SR_REFILLS_AT_ONCE | SR_ENDLESS_EXPLORERS | SR_ALWAYS_REDIRECTS |
                      SR_PICKS_WAIVABLE | SR_LIMITS_ON_PRICE | SR_UNUSED_ALLY_COUNTS |
                      SR_GAMBITS_FACE_UP | SR_LAST_REWARD | SR_CONCEDING_ZEROES | SR_APP_WORDINGS |
                      SR_MISSIONS_AT_ONCE},
};
