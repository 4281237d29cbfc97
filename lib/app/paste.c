#include "app/paste.h"

#define XXH_INLINE_ALL
#include <xxhash.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "cards/names.h"
#include "log/lines.h"
#include "text/blanks.h"

static size_t colour_tag_length(sr_span text) {
    enum { OPENING = sizeof "<color=#RRGGBB>" - 1 };
    if (sr_has_prefix(text, "<color=#") && text.length >= OPENING &&
        text.data[OPENING - 1] == '>') {
        return OPENING;
    }
    return sr_has_prefix(text, "</color>") ? strlen("</color>") : 0;
}

/* Adds what stands for the next character or tag, and returns the bytes that it took up. A mark
 * with no width after a character outside ASCII is kept: emoji and some scripts are spelt so. */
static size_t clean_special(char *place, size_t *length, sr_span rest) {
    char last = (char)(*length > 0 ? place[*length - 1] : ' ');
    size_t taken = *rest.data == '<' ? colour_tag_length(rest) : 0;
    sr_blank blank = taken ? (sr_blank){taken, false} : sr_blank_at(rest);
    if (taken ||
        (blank.length > 0 && (blank.is_space || !(last & 0x80) || sr_has_prefix(rest, "\u200B")))) {
        place[*length] = ' ';
        *length += blank.is_space && last != ' ';
        return blank.length;
    }
    bool is_apostrophe = sr_has_prefix(rest, "\u2019");
    place[(*length)++] = (char)(is_apostrophe ? '\'' : *rest.data);
    return is_apostrophe ? 3 : 1;
}

typedef int8_t stroke __attribute__((vector_size(16)));

/* How many lanes are clear before one is set. */
static size_t count_clear(stroke lanes) {
#ifdef __SSE2__
    return (size_t)__builtin_ctz((unsigned)_mm_movemask_epi8((__m128i)lanes) | 1U << sizeof lanes);
#else
    size_t count = 0;
    while (count < sizeof lanes && !lanes[count]) {
        count++;
    }
    return count;
#endif
}

static stroke stroke_at(const char *text) {
    stroke bytes;
    memcpy(&bytes, text, sizeof bytes);
    return bytes;
}

/* Copies up to a tag, a byte that is not plain ASCII or a second space, and returns how much. Each
 * text needs a stroke to spare. */
static size_t copy_words(char *place, const char *text) {
    size_t length = 0;
    for (size_t plain = sizeof(stroke); plain == sizeof(stroke); length += plain) {
        stroke bytes = stroke_at(text + length);
        stroke before = stroke_at(text + length - 1);
        memcpy(place + length, &bytes, sizeof bytes);
        plain = count_clear((bytes < ' ') | (bytes == '<') | ((bytes == ' ') & (before == ' ')));
    }
    return length;
}

/* Each run of spaces becomes one. */
static sr_span clean(char *place, sr_span raw) {
    char padded[1 + SR_LINE_LIMIT + sizeof(stroke)];
    padded[0] = ' ';
    const char *at = memcpy(padded + 1, raw.data, raw.length);
    const char *end = memset(padded + 1 + raw.length, 0, sizeof(stroke));
    size_t length = 0;
    while (at < end) {
        if (*at == ' ') {
            place[length] = ' ';
            length += length > 0 && place[length - 1] != ' ';
            at += count_clear(stroke_at(at) != ' ');
        }
        size_t copied = copy_words(place + length, at);
        length += copied;
        at += copied;
        if (at < end && *at != ' ') {
            at += clean_special(place, &length, (sr_span){at, (size_t)(end - at)});
        }
    }
    return (sr_span){place, length - (length > 0 && place[length - 1] == ' ')};
}

/* A name may open with ">", so the depth of quoting is taken from lines that open with no name. */
static sr_span unquote(sr_span line, size_t *depth) {
    size_t left = SIZE_MAX;
    sr_span bare = *line.data == '>' ? sr_unquote(line, &left) : line;
    if (sr_has_prefix(bare, "Play") || sr_has_prefix(bare, "Drew ") ||
        sr_has_prefix(bare, "Revealed ")) {
        *depth = SIZE_MAX - left;
    }
    left = *depth;
    return bare.data == line.data ? line : sr_unquote(line, &left);
}

static sr_span unfence(sr_span line) {
    static const char fence[] = "```";
    line = sr_has_prefix(line, fence) ? sr_span_from(line, strlen(fence)) : line;
    line.length -= sr_has_suffix(line, fence) ? strlen(fence) : 0;
    return line;
}

static void add_line(sr_paste *paste, sr_span text, uint32_t number) {
    while (text.length > 0 && *text.data == ' ') {
        text = sr_span_from(text, 1);
    }
    text.length -= text.length > 0 && text.data[text.length - 1] == ' ';
    if (text.length > 0) {
        *SR_APPEND(&paste->list, sr_pasted_line) =
            (sr_pasted_line){text, number, (uint32_t)paste->count};
        paste->count++;
    }
}

static bool opens_with_card(sr_span text, const char *verb) {
    return sr_has_prefix(text, verb) && sr_card_named(sr_span_from(text, strlen(verb)));
}

/* Where a game opens within the line, after a chat stamp or the end of another game; or else 0. */
static size_t find_joint(sr_span line) {
    enum { LONGEST_OPENING = 40 };
    static const char banner[] = " has won the game. ===";
    for (size_t at = 0; *line.data == '=' && at + strlen(banner) < line.length; at++) {
        if (sr_has_prefix(sr_span_from(line, at), banner)) {
            return at + strlen(banner);
        }
    }
    size_t first = line.length > LONGEST_OPENING ? line.length - LONGEST_OPENING : 1;
    for (size_t at = line.data[line.length - 1] > '9' ? first : line.length; at < line.length;
         at++) {
        sr_span rest = sr_span_from(line, at);
        if ((*rest.data == 'P' &&
             (sr_same_span(rest, sr_span_of("Play all")) || opens_with_card(rest, "Played "))) ||
            (*rest.data == 'R' && opens_with_card(rest, "Revealed event "))) {
            return at;
        }
    }
    return 0;
}

/* Most lines of a log come more than once. Each slot has the last of those with its hash. */
enum { RECENT_LINES = 1024 };
typedef struct {
    const char *raw;
    uint32_t length, index;
} recent_line;

static bool add_twin(sr_paste *paste, const recent_line *recent, sr_span raw, uint32_t number) {
    if (!recent->raw || !sr_same_span((sr_span){recent->raw, recent->length}, raw)) {
        return false;
    }
    sr_span text = SR_ITEMS(paste->list, sr_pasted_line)[recent->index].text;
    *SR_APPEND(&paste->list, sr_pasted_line) = (sr_pasted_line){text, number, recent->index};
    paste->count++;
    return true;
}

/* False if the same line could come out otherwise elsewhere, or does not give exactly one. */
static bool add_cleaned(sr_paste *paste, sr_span line, uint32_t number, size_t *depth) {
    size_t before = paste->count;
    size_t joint = 0;
    bool is_quoted = false;
    if (line.length <= SR_LINE_LIMIT) {
        line = clean(paste->texts.data + paste->texts.length, line);
        paste->texts.length += line.length;
        is_quoted = line.length > 0 && *line.data == '>';
        line = line.length > 0 ? unfence(unquote(line, depth)) : line;
        joint = line.length > 0 ? find_joint(line) : 0;
    }
    if (joint > 0) {
        add_line(paste, (sr_span){line.data, joint}, number);
    }
    add_line(paste, sr_span_from(line, joint), number);
    return paste->count == before + 1 && !is_quoted && *depth == 0;
}

void sr_split_paste(sr_paste *paste, sr_span text, size_t most) {
    *paste = (sr_paste){};
    sr_buf_reserve(&paste->texts, text.length + sizeof(stroke));
    recent_line recent[RECENT_LINES] = {{}};
    sr_lines lines = {text};
    size_t depth = SIZE_MAX;
    for (sr_span line; paste->count <= most && sr_next_line(&lines, &line);) {
        paste->is_torn = line.data + line.length == text.data + text.length;
        recent_line *slot = &recent[XXH3_64bits(line.data, line.length) % RECENT_LINES];
        if (!(depth == 0 && add_twin(paste, slot, line, lines.number)) &&
            add_cleaned(paste, line, lines.number, &depth)) {
            *slot = (recent_line){line.data, (uint32_t)line.length, (uint32_t)paste->count - 1};
        }
    }
    paste->lines = SR_ITEMS(paste->list, sr_pasted_line);
}

void sr_free_paste(sr_paste *paste) {
    sr_buf_free(&paste->texts);
    sr_buf_free(&paste->list);
}
