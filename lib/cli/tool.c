#include "cli/tool.h"

#include <errno.h>
#include <getopt.h>
#include <signal.h>
#include <sodium.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "cards/names.h"
#include "text/escape.h"
#include "text/hint.h"

enum { OPTION_LIMIT = 32, FIRST_LONG = 256, JOB_LIMIT = 256 };

static const char *tool_name = "starlog";
static atomic_bool interrupted;

static SR_PRINTF(1, 0) void say(const char *format, va_list values) {
    char message[4096];
    vsnprintf(message, sizeof message, format, values);
    sr_buf line = {};
    sr_add_plain(&line, message);
    fprintf(stderr, "%s: %s\n", tool_name, sr_buf_text(&line));
    sr_buf_free(&line);
}

void sr_warn(const char *format, ...) {
    va_list values;
    va_start(values, format);
    say(format, values);
    va_end(values);
}

void sr_fail(const char *format, ...) {
    va_list values;
    va_start(values, format);
    say(format, values);
    va_end(values);
    exit(SR_EXIT_TROUBLE);
}

/* A reader that has gone away, such as `head`, is not worth a message. */
[[noreturn]] static void fail_to_print(void) {
    if (errno == EPIPE) {
        exit(SR_EXIT_TROUBLE);
    }
    sr_fail("cannot write the output: %s", strerror(errno));
}

void sr_print(sr_buf *out) {
    if (out->length > 0 && fwrite(out->data, 1, out->length, stdout) != out->length) {
        fail_to_print();
    }
    out->length = 0;
}

int sr_finish_tool(int status) {
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fail_to_print();
    }
    return status;
}

static void add_option_help(sr_buf *out, const sr_option *option) {
    enum { COLUMN = 26 };
    size_t margin = out->length;
    sr_add_format(out, option->letter ? "  -%c, " : "  %c   ",
                  option->letter ? option->letter : ' ');
    sr_add_format(out, "--%s %s", option->name, option->argument ? option->argument : "");
    sr_add_format(out, "%*s %s\n", COLUMN - (int)(out->length - margin), "", option->help);
}

[[noreturn]] static void show_help(const sr_tool *tool, const sr_option *options) {
    sr_buf out = {};
    sr_add_format(&out, "Usage: %s %s\n%s\n\nOptions:\n", tool->name, tool->usage, tool->summary);
    for (; options->name; options++) {
        add_option_help(&out, options);
    }
    if (tool->add_help) {
        tool->add_help(&out);
    }
    sr_add_format(&out, "\nExamples:\n%s\nThe manual: man %s, man 7 starlog\n", tool->examples,
                  tool->name);
    sr_print(&out);
    sr_buf_free(&out);
    exit(sr_finish_tool(SR_EXIT_OK));
}

[[noreturn]] static void refuse_option(const sr_option *options, const char *typed) {
    const char *name = typed + strspn(typed, "-");
    sr_hint hint = {.typed = {name, strcspn(name, "=")}};
    for (; options->name; options++) {
        sr_hint_compare(&hint, options->name);
    }
    if (hint.best && hint.distance > 0) {
        sr_fail("unknown option %s (did you mean \"--%s\"?)", typed, hint.best);
    }
    sr_fail("cannot use the option %s; try --help", typed);
}

/* Within a cluster such as -zq, optind has not moved on, and only optopt names the culprit. */
static void refuse_unknown_letter(const char *letters) {
    if (optopt && optopt < FIRST_LONG && (optopt == ':' || !strchr(letters, optopt))) {
        sr_fail("cannot use the option -%c; try --help", optopt);
    }
}

static void read_options(const sr_option *options, int argc, char **argv) {
    struct option longs[OPTION_LIMIT] = {{}};
    char letters[2 * OPTION_LIMIT] = ":";
    for (size_t i = 0, end = 1; options[i].name; i++) {
        longs[i] = (struct option){options[i].name, options[i].value != nullptr, nullptr,
                                   options[i].letter ? options[i].letter : FIRST_LONG + (int)i};
        if (options[i].letter) {
            letters[end++] = options[i].letter;
            letters[end] = options[i].value ? ':' : '\0';
            end += options[i].value != nullptr;
        }
    }
    for (int code; (code = getopt_long(argc, argv, letters, longs, nullptr)) != -1;) {
        size_t i = 0;
        while (options[i].name && longs[i].val != code) {
            i++;
        }
        if (code == ':') {
            sr_fail("the option %s needs a value", argv[optind - 1]);
        } else if (!options[i].name) {
            refuse_unknown_letter(letters);
            refuse_option(options, argv[optind - 1]);
        } else if (options[i].value) {
            *options[i].value = optarg;
        } else if (options[i].flag) {
            *options[i].flag = true;
        }
    }
}

sr_operands sr_start_tool(const sr_tool *tool, int argc, char **argv) {
    tool_name = tool->name;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    if (sodium_init() < 0) {
        sr_fail("cannot start libsodium");
    }
    json_object_seed(0);
    bool help = false;
    bool version = false;
    sr_option options[OPTION_LIMIT] = {{}};
    size_t count = 0;
    for (; tool->options[count].name; count++) {
        options[count] = tool->options[count];
    }
    options[count++] = (sr_option){"help", 'h', nullptr, "show this help", .flag = &help};
    options[count] = (sr_option){"version", 0, nullptr, "show the version", .flag = &version};
    read_options(options, argc, argv);
    if (help) {
        show_help(tool, options);
    }
    if (version) {
        printf("%s (Starlog) %s\n", tool->name, SR_VERSION);
        exit(sr_finish_tool(SR_EXIT_OK));
    }
    sr_operands operands = {argv + optind, argc - optind};
    if (operands.count < tool->least_operands ||
        (tool->most_operands && operands.count > tool->most_operands)) {
        sr_fail("usage: %s %s; try --help", tool->name, tool->usage);
    }
    return operands;
}

static bool read_number(const char *text, char **end, uint64_t *number) {
    errno = 0;
    *number = strtoull(text, end, 10);
    return *text >= '0' && *text <= '9' && errno == 0;
}

uint64_t sr_number_option(const char *name, const char *value, uint64_t least, uint64_t most,
                          uint64_t usual) {
    char *end;
    uint64_t number = usual;
    if (value && (!read_number(value, &end, &number) || *end || number < least || number > most)) {
        sr_fail("--%s takes a number from %llu to %llu, not \"%s\"", name,
                (unsigned long long)least, (unsigned long long)most, value);
    }
    return number;
}

void sr_range_option(const char *name, const char *value, uint64_t *first, uint64_t *last) {
    char *end;
    *first = 1;
    *last = UINT64_MAX;
    if (!value) {
        return;
    }
    bool sound = read_number(value, &end, first);
    if (*end != '-') {
        *last = *first;
    } else if (*++end) {
        sound = read_number(end, &end, last) && sound;
    }
    if (!sound || *end || *first < 1 || *last < *first) {
        sr_fail("--%s takes a number or a range such as 3-8, not \"%s\"", name, value);
    }
}

unsigned sr_word_option(const char *what, const char *value, const char *const *words) {
    if (!value) {
        return 0;
    }
    for (unsigned i = 0; words[i]; i++) {
        if (strcmp(words[i], value) == 0) {
            return i;
        }
    }
    static sr_buf why;
    sr_hint hint = {.typed = sr_span_of(value)};
    for (unsigned i = 0; words[i]; i++) {
        sr_add_format(&why, "%s%s", i ? ", " : "", words[i]);
        sr_hint_compare(&hint, words[i]);
    }
    sr_add_hint(&why, &hint);
    sr_fail("unknown %s \"%s\": it is one of %s", what, value, sr_buf_text(&why));
}

const char *sr_text_option(const char *option, const char *text, size_t limit) {
    size_t length = text ? strlen(text) : 0;
    if (length > limit || (text && sr_valid_length(sr_span_of(text)) < length)) {
        sr_fail("--%s takes UTF-8 text of at most %zu bytes", option, limit);
    }
    return text;
}

unsigned sr_jobs_option(const char *value) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    uint64_t usual = cores < 1 ? 1 : cores < JOB_LIMIT ? (uint64_t)cores : JOB_LIMIT;
    return (unsigned)sr_number_option("jobs", value, 1, JOB_LIMIT, usual);
}

sr_card sr_variant_option(const char *value) {
    static sr_buf why;
    sr_card variant = SR_NO_CARD;
    if (value && !sr_parse_variant(value, &variant, &why)) {
        sr_fail("%s", sr_buf_text(&why));
    }
    return variant;
}

const char *sr_variant_tag(const char *value) {
    static sr_buf key;
    key.length = 0;
    sr_add_variant_key(&key, sr_variant_option(value));
    return value ? sr_buf_text(&key) : nullptr;
}

sr_set_mask sr_sets_option(const char *value, sr_set_mask usual) {
    static sr_buf why;
    if (value && !sr_parse_sets(value, &usual, nullptr, &why)) {
        sr_fail("%s; sr-cards --list-sets lists them", sr_buf_text(&why));
    }
    return usual;
}

bool sr_wants_colour(FILE *stream) {
    const char *refusal = getenv("NO_COLOR");
    return (!refusal || !*refusal) && isatty(fileno(stream));
}

static void on_interrupt(int) {
    interrupted = true;
}

void sr_catch_interrupts(void) {
    struct sigaction action = {.sa_handler = on_interrupt};
    struct sigaction hang_up;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    sigaction(SIGQUIT, &action, nullptr);
    if (sigaction(SIGHUP, nullptr, &hang_up) == 0 &&
        hang_up.sa_handler != SIG_IGN) { /* as by nohup */
        sigaction(SIGHUP, &action, nullptr);
    }
}

bool sr_interrupted(void) {
    return interrupted;
}

void sr_read_file(sr_buf *out, const char *path, size_t limit) {
    bool is_piped = strcmp(path, "-") == 0;
    FILE *file = is_piped ? stdin : fopen(path, "rb");
    char *place = sr_buf_reserve(out, limit + 1);
    size_t length = file ? fread(place, 1, limit + 1, file) : 0;
    if (!file || ferror(file)) {
        sr_fail("%s: cannot read: %s", path, strerror(errno));
    }
    if (length > limit) {
        sr_fail("%s: the file is longer than the limit of %zu bytes", path, limit);
    }
    out->length += length;
    if (!is_piped) {
        fclose(file);
    }
}
