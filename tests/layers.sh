#!/usr/bin/env bash
# Includes run one way, as the table in lib/README.md says, only lib/cards names a card, and no two
# files share a name.
set -eu
status=0
for folder in lib/*/; do
    name=$(basename "$folder")
    allowed=$(awk -F'|' -v name="$name" '$2 ~ "`" name "/`" { gsub(/,/, " ", $4); print $4 }' lib/README.md)
    while read -r used; do
        if [[ " $name lib schema $allowed " != *" $used "* ]]; then
            echo "lib/$name includes $used/, which lib/README.md does not allow" && status=1
        fi
    done < <(sed -n 's|^#include "\([a-z]*\)/.*|\1|p' "$folder"*.[ch] | sort -u)
done
if grep -rn --include='*.[ch]' -E 'rules/game\.h|cards/row\.h|sr_card_named\(sr_span_of\("' cmd lib | grep -vE '^lib/(rules|cards)/'; then
    status=1
fi
if grep -rln --include='*.[ch]' -e '->behind' cmd lib | grep -vE '^lib/(rules/seat|render/view|table/(terminal|bot_players))\.c$'; then
    echo "that file looks behind a seat's view" && status=1
fi
if find cmd lib -name '*.[ch]' -printf '%f\n' | sort | uniq -d | grep .; then
    echo "two files share that name" && status=1
fi
exit $status
