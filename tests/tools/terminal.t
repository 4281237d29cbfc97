#!/usr/bin/env bash
# People at the terminal, through a pseudo-terminal.
. tests/tap.sh

# converse OPTIONS PATTERN REPLY...: answers each pattern, and prints the screen.
converse() {
    TERM=dumb NO_COLOR=1 expect -f - -- "$@" <<'TCL' | tr -d '\r'
set timeout 20
set stty_init "columns 200"
spawn -noecho sr-record --seed a --names Ana,Bo --force -o mine.srn --players {*}[lindex $argv 0]
foreach {pattern reply} [lrange $argv 1 end] {
    expect -ex $pattern {} timeout { exit 9 } eof { exit 8 }
    send -- [subst -nocommands $reply]
}
expect eof {} timeout { exit 7 }
exit [lindex [wait] 3]
TCL
    return "${PIPESTATUS[0]}"
}

# position TAG=VALUE...: writes table.srn, by default at Ana's turn 5.
position() {
    local -A tags=([Player1]=Ana [Player2]=Bo [Sets]=core [Turn]=5 [Deck1]="9 Scout" [Hand2]="5 Scout"
        [Deck2]="9 Viper" [Row]="Blob Fighter, Blob Carrier, Battlecruiser, Freighter, Cutter")
    local tag
    for tag; do tags[${tag%%=*}]=${tag#*=}; done
    for tag in "${!tags[@]}"; do echo "[$tag \"${tags[$tag]}\"]"; done >table.srn
    echo "turn ${tags[Turn]}" >>table.srn
    rm -f .mine.srn.resume
}

# enter LINE...: types each at a prompt of that position, against `opponent`, and sets `talk`.
enter() {
    local line keys=()
    for line; do keys+=('> ' "$line\\r"); done
    rm -f .mine.srn.resume mine.srn
    talk=$(converse "human,${opponent-greedy} --from table.srn ${options-}" "${keys[@]}")
}

# actions [FILE]: those of the log, on one line.
actions() {
    grep -v '^\[' "${1-mine.srn}" | sed 's/ *[,=] */\n/g' |
        grep -Ev '^(turn|result|authority|trade|combat|state|$)' | paste -sd,
}

talk=$(converse human,greedy 'Combat]> ' 'help\r' 'whole hand' '' 'Combat]> ' 'buy Explorer\r' 'Not allowed' '' \
    'Combat]> ' 'play Sc\t\r' '[1 Trade' '\020\r' '[2 Trade' 'hint, al\t\r' 'Combat]> ' 'quit\r')
is "completion, history and a whole hand work, and quitting is no success" $? 2
has "an illegal entry is explained" "$talk" "it costs 2 and Ana has 0 Trade"
has "Tab completes after a comma" "$talk" "Ana plays Viper"
is "until the game ends, its seed is only in a private file" "$(find . -name '*mine*' -printf '%f %m')" ".mine.srn.resume 600"
talk=$(converse human,greedy 'Resuming' '' 'Combat]> ' 'undo\r' 'Combat]> ' 'concede\r')
is "the game resumes and ends" "$? $(facts '[.verdict, .ending, .actions > 3]' mine.srn) $(find . -name '.mine*')" '0 ["legal","concession",true] '
has "the turn so far is told again" "$talk" "Ana plays Viper: +1 Combat"
has "but stays as it was played" "$talk" "There is nothing to undo."
has "the ending is told" "$talk" "Ana conceded. Authority: "

# A refusal changes nothing.
position Hand1="Trade Bot, 2 Scout, Viper" Discard1=Viper
enter 'play trade bot' 'buy cutter' 'play ram' 'attack' 'scrap cutter' 'play 3 scouts' 'all' 'nonsense' 'scrap scout' concede
is "refused entries leave the scrap open, and 'scrap scout' answers it" "$(actions)" "play Trade Bot,scrap Scout from hand,concede"
has "a refusal gives the reason that would remain" "$talk" "Ana buys Cutter, but it costs 2 and Ana has 1 Trade"
has "a scrap in vain is not taken for a card's own ability" "$talk" "Ana scraps Cutter from hand, but Ana owns no Cutter"
enter 'play trade bot' 'scrap viper' 'vip discard' concede
has "a card in two piles is asked about" "$talk" "Which one? scrap Viper from hand, scrap Viper from discard"
is "an answer needs no verb" "$(actions)" "play Trade Bot,scrap Viper from discard,concede"
enter 'play trade bot' 'play scout' concede
is "a legal entry passes the question up" "$(actions)" "play Trade Bot,done,play Scout,concede"
enter 'play viper, buy cutter, play scout' concede
is "a line stops at a refusal" "$(actions)" "play Viper,concede"
position Sets=core,crisis-events Hand1="2 Scout, Viper" Row="Blob Fighter, Blob Carrier, Ram, Freighter, Cutter" TradeDeck="Comet, Corvette"
enter 'play scout, buy fighter' 'buy corvette' concede
has "a refusal tells nothing of what passing up would show" "$talk" "Not allowed: Ana buys Corvette, but the effect to resolve is"

# all, and end.
position Hand1="2 Imperial Fighter, Trade Bot, Scout, Viper"
enter all 'scrap viper' concede
is "all goes on after the bot's discards and after a question" "$(actions)" \
    "play Imperial Fighter,discard Scout,play Imperial Fighter,discard Scout,play Trade Bot,scrap Viper from hand,play Scout,use Imperial Fighter ally,use Imperial Fighter ally,concede"
enter 'all, attack, end, y' concede
has "what was typed ahead does not pass up that question" "$talk" "the rest of the line is dropped"
position Hand1="Trade Bot, Scout, Viper" Play1="Blob Wheel"
enter end 'play viper, play bot' end n 'done' end 'play scout' 'use wheel, attack' end concede
has "end asks about cards and abilities" "$talk" "You still have 3 cards in hand and Blob Wheel."
has "and about a question and Combat" "$talk" "You still have an open question, 1 card in hand, Blob Wheel and 1 Combat."
has "any other entry plays on, and a turn that wastes nothing ends at once" "$(actions)" \
    "play Viper,play Trade Bot,done,play Scout,use Blob Wheel,attack 2,end,play"
for answer in end y; do
    enter end $answer concede
    has "$answer confirms" "$(actions)" "end,play Scout"
done
position Hand1=Viper Play2="Trading Post"
enter all end concede
has "Combat without a target is not asked about" "$(actions)" "play Viper,end,"
rm mine.srn
talk=$(printf '%s\n' end end concede | sr-record --from table.srn --players human,greedy -o mine.srn)
is "keys from a file are not asked" "$(facts .turns mine.srn)" 9
has "and are shown after their prompts" "$talk" "Combat]> concede"
position Rules=app Turn=6 Hand1="4 Scout, Viper" Hand2="Imperial Fighter"
enter all end viper all concede
has "under the app's rules, a discard that is owed stops all aloud" "$talk" "only once the question is answered"
has "and end does not throw the hand away" "$(actions)" "end,discard Viper,play Scout,play Scout"

# In the bot's turn.
position Turn=6 Hand1="Trade Bot, 4 Scout" Hand2="Cutter, Imperial Fighter, Corvette" TradeDeck="Ram, Ram"
enter 'play trade bot' all scout concede
has "a refusal names the one who typed" "$talk" "Not allowed: Ana plays Trade Bot, but Ana must first discard 1 card"
has "a forced discard shows no pools" "$talk" $'\nAna> play trade bot'
has "all says why it does not start" "$talk" "only once the question is answered"
has "the bot's moves say what they gave" "$talk" "Bo plays Cutter: +4 Authority, +2 Trade"
has "but not which card it drew" "$talk" "Bo plays Corvette: +1 Combat, draws 1"

# Names.
position Hand1="Freighter, 2 Scout, Blob Wheel" Play2="Trading Post" TradeDeck="Barter World, Ram"
enter 'buy blob' 'PLAY  2 sc' 'buy cruiser' 'attack post' freighter buy 'card blob' 'card wheel' 'card mothers' 'play fr' 'buy blob' 'buy carr' concede
has "a part that fits several lists those within reach" "$talk" $'Which one? buy Blob Carrier, buy Blob Fighter\n'
has "a part of a word names a card that is too dear" "$talk" "Ana buys Battlecruiser, but it costs 6"
has "or too strong" "$talk" "Ana attacks Trading Post, but its defense is 4"
has "a name alone is not acted on" "$talk" "Say more, as in: play Freighter"
has "nor is a verb" "$talk" "Say more, as in: buy "
has "card lists the cards in sight" "$talk" "Which one? Blob Carrier, Blob Fighter, Blob Wheel"
has "finds one of them" "$talk" "Blob Wheel: Blob base, cost 3"
has "and else any card" "$talk" "Mothership: Blob ship, cost 7"
is "parts that fit one legal action are taken" "$(actions)" "play Scout,play Scout,play Freighter,buy Blob Carrier,concede"
has "the row shows factions and defense" "$talk" "4 Barter World (Trade Federation base, defense 4): "
position Sets=core,colony-wars Hand1="Patrol Cutter" Discard1=Cutter
enter 'play cutter' 'play patrol' concede
has "the whole name of a card in sight is not part of another's" "$talk" "no Cutter is in Ana's hand"

# undo and hint.
position Hand1="Trade Bot, Corvette, Imperial Fighter, 2 Scout" Deck1="9 Viper"
enter 'play 2 scouts' 'buy explorer' 'play bot' 'attack 1' 'play fighter' undo 'play corvette' undo 'buy fighter' undo 'end, y' undo concede
for barrier in "the opponent decided" "a card was drawn" "the trade deck turned up a card" "the turn began"; do
    has "nothing is undone once $barrier" "$talk" "There is nothing to undo since $barrier."
done
for checks in turn action; do
    options="--checks $checks"
    enter 'play corvette' 'play scout' concede
    mv mine.srn straight.srn
    enter 'play corvette' 'play 2 scouts' 'buy explorer' 'play bot' 'play viper' 'undo, undo' undo undo undo 'play scout' concede
    check "undo leaves no trace in a log with checks by $checks" cmp mine.srn straight.srn
done
unset options
enter 'play scout' 'play bot' 'scrap corvette' undo undo quit
is "nor in the file that resumes the game" "$(actions .mine.srn.resume)" "play Scout"
printf '#!/bin/sh\ntee heard | %q\n' "$SAMPLES/bot.py" >listener && chmod +x listener
opponent=exec:./listener enter 'play bot' 'play scout' undo undo 'play corvette' 'play scout' undo 'end, y' concede
is "nor in what an outside bot is told" "$(jq -c 'select(.type == "decide").opponent' heard | head -1)" '["play Corvette","end"]'

position Authority2=2 Hand1=Explorer
enter all hint 'scrap explorer' hint attack
has "a hint finds the win" "$talk" "the search bot would type: scrap Explorer"
has "and the end says how it came" "$talk" "Ana wins in turn 5: Bo is out of Authority. Authority: Ana 50, Bo 0."
options="--turn-limit 5" enter 'end, y'
has "or that it did not" "$talk" "left unfinished"

# Two people.
position Sets=core,missions Hand1="Corvette, Imperial Fighter, Viper" Deck1="Mothership, 8 Scout" Secrets1="Armada, Rule, Unite" \
    Secrets2="Ally, Defend, Convert"
two() { converse "human,human --from table.srn" 'Ana, take the keyboard' '\r' "$@"; }
talk=$(two '> ' 'card armada\r' '> ' 'reveal unite\001\013play corvette\r' '> ' 'play viper, undo, end, y\r\r' \
    'Bo, take the keyboard' 'end\r' 'Bo, take the keyboard' '\r' 'Bo [' '\020\020\020\031\r' 'Bo [' 'end, y\r' \
    'Ana, take the keyboard' '\r' 'Ana [' '\020\020\020\r' 'Ana [' 'concede\r')
is "two people take turns, and only a bare Enter after the prompt passes the keyboard" "$? $(facts .winner mine.srn)" "0 2"
of_bo=${talk#*Bo, take the keyboard} && of_bo=${of_bo%%Ana, take the keyboard*}
has "each is told what the other did" "$of_bo" "Ana plays Corvette: +1 Combat, draws 1"
has "and sees their own missions" "$of_bo" "mission Defend: Objective"
for secret in armada unite mothership "plays viper"; do
    lacks "nothing of '$secret' reaches the other by history, cut text or the screen" "${of_bo,,}" "$secret"
done
has "a person's own history comes back" "${talk##*Ana, take the keyboard}" "Armada: Unaligned mission"
talk=$(two '> ' 'all\r' 'Bo, take the keyboard' '\r' 'Bo> ' 'scout\r' 'Ana, take the keyboard' '\r' '> ' 'quit\r')
has "all goes on when the keyboard comes back" "${talk##*Ana, take the keyboard}" "Ana plays Viper"
lacks "quitting leaves no hand on the screen" "${talk##*$'\033[2J'}" "hand:"

rm .mine.srn.resume
talk=$(converse $'human,greedy --names Ana,B\302\233o' '> ' 'play \u009bx\r' '> ' 'end, y\r' '> ' 'concede\r')
# What is typed before the line editor is ready, the terminal itself echoes.
lacks "names and entries stay text" "${talk//play $'\302\233'x$'\n'/}" $'\302\233'
