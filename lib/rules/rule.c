#include "rules/rule.h"

#define RULE_ROW(id, name, text) {name, text},
static const struct {
    const char *name, *text;
} rules[SR_RULE_COUNT] = {{"ok", "No rule is broken."}, SR_RULE_LIST(RULE_ROW)};

const char *sr_rule_name(sr_rule rule) {
    return rules[rule].name;
}

const char *sr_rule_text(sr_rule rule) {
    return rules[rule].text;
}
