# make deps demo    install what is missing, build, and run the main job
# make deps test    run the tests
# make deps web     the paste page, build/starlog.html
# make install      with PREFIX and DESTDIR; also uninstall and dist
# The targets for maintainers are in tests/targets.mk.

VERSION := $(shell sed -n 's/^.define SR_VERSION "\(.*\)"/\1/p' lib/text/version.h)
SYSTEM := $(shell uname -s)
BUILD ?= build
PREFIX ?= /usr/local
# The vectoriser joins small stores and loads in the rules, which then wait on each other.
CFLAGS ?= -O3 -fno-tree-vectorize -g -flto=auto -ffat-lto-objects

# The release of clang and its tools, for the paste page and the checks.
LLVM := 22
PACKAGES := sqlite3 libsodium libzstd libxxhash jansson libutf8proc libedit
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wno-missing-field-initializers
# glibc and musl need asking for POSIX, in a way that hides nothing on macOS and the BSDs.
DIALECT := -std=c23 -D_DEFAULT_SOURCE -Ilib -I$(BUILD)/embed --embed-dir=. --embed-dir=$(BUILD)/embed
LANGUAGE = $(DIALECT) -D_FILE_OFFSET_BITS=64 \
	$(patsubst -I%,-isystem %,$(shell pkg-config --cflags-only-I $(PACKAGES)))
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) -pthread $(CPPFLAGS) $(CFLAGS) $(TUNING)
AS_NEEDED := -Wl,--as-needed
ifeq ($(SYSTEM),Darwin)
AS_NEEDED := -Wl,-dead_strip_dylibs
endif
LIBS = $(LDFLAGS) $(AS_NEEDED) $(shell pkg-config --libs $(PACKAGES)) -lcsv -lm

API_SOURCES := $(wildcard lib/api/*.c)
WEB_SOURCES := $(wildcard lib/web/*.c)
SOURCES := $(filter-out $(API_SOURCES) $(WEB_SOURCES),$(wildcard lib/*/*.c))
LIBRARY := $(BUILD)/libstarlog.a
NAMES := $(patsubst cmd/%.c,%,$(wildcard cmd/*.c))
TOOLS := $(NAMES:%=$(BUILD)/bin/%)
REPORTS := $(sort $(wildcard schema/reports/*.sql))
PAGE := lib/render/page
GENERATED := $(addprefix $(BUILD)/embed/,replay.js replay.css reports.list)

.PHONY: all deps libraries demo install uninstall dist clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(TOOLS)

# A page is one file, so its modules become one, and need no imports.
JOIN_MODULES = mkdir -p $(@D) && awk '/^import / { skips = 1 } !skips; /;$$/ { skips = 0 }' $^ > $@
$(BUILD)/embed/replay.js: $(sort $(filter-out %/types.js,$(wildcard $(PAGE)/*.js)))
	@$(JOIN_MODULES)

$(BUILD)/embed/replay.css: $(addprefix $(PAGE)/,cards.css table.css replay.css)
	@mkdir -p $(@D) && cat $^ > $@

$(BUILD)/embed/reports.list: schema/reports
	@mkdir -p $(@D) && for file in $(REPORTS); do \
		printf '{"%s", (const unsigned char[]){\n#embed "%s" suffix(, 0)\n}},\n' \
			"$$(basename $$file .sql)" $$file; \
	done > $@

$(BUILD)/%.o: %.c | $(GENERATED)
	@mkdir -p $(@D)
	@echo "CC $<" >&2
	@$(COMPILE) -MMD -MP -c -o $@ $<

%/net/net.o: TUNING := -ftree-vectorize

$(LIBRARY): $(SOURCES:%.c=$(BUILD)/%.o)
	@rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/bin/%: $(BUILD)/cmd/%.o $(LIBRARY)
	@mkdir -p $(@D)
	@echo "LD $@" >&2
	@$(COMPILE) -o $@ $^ $(LIBS)

deps:
	@.ci/deps tools $(if $(filter test,$(MAKECMDGOALS)),tests) $(if $(filter web dist,$(MAKECMDGOALS)),web)

# A compiler or library that is missing or too old is named before anything is compiled.
$(GENERATED): | libraries
libraries: export COMPILER = $(CC) $(CPPFLAGS) $(CFLAGS)
libraries:
	@.ci/libraries $(PACKAGES)

# With deps among the goals, nothing is built before it has run, even under -j.
ifneq ($(filter deps,$(MAKECMDGOALS)),)
libraries: | deps
endif

demo: all
	@PATH="$(abspath $(BUILD))/bin:$$PATH" samples/demo.sh $(BUILD)/demo

MANUAL := $(wildcard man/*.[1357])
COMPLETIONS := $(DESTDIR)$(PREFIX)/share/bash-completion/completions
DATA := $(DESTDIR)$(PREFIX)/share/starlog
GOLDENS := $(wildcard tests/golden/games/*.srn) tests/golden/rules.srn

install: all install-data
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(COMPLETIONS)"
	install -m 755 $(TOOLS) "$(DESTDIR)$(PREFIX)/bin"
	for section in 1 3 5 7; do \
		install -d "$(DESTDIR)$(PREFIX)/share/man/man$$section" && \
		install -m 644 man/*.$$section "$(DESTDIR)$(PREFIX)/share/man/man$$section" || exit; \
	done
	for name in $(NAMES); do install -m 644 cmd/completion.bash "$(COMPLETIONS)/$$name" || exit; done

.PHONY: install-data uninstall-data
install-data:
	install -d "$(DATA)/goldens" "$(DATA)/schema"
	install -m 644 $(GOLDENS) "$(DATA)/goldens"
	install -m 644 schema/*.json "$(DATA)/schema"

uninstall-data:
	for file in $(addprefix goldens/,$(notdir $(GOLDENS))) schema/*.json; do rm -f "$(DATA)/$$file"; done
	rmdir "$(DATA)/goldens" "$(DATA)/schema" "$(DATA)" 2>/dev/null || true

uninstall: uninstall-data
	for name in $(NAMES); do rm -f "$(DESTDIR)$(PREFIX)/bin/$$name" "$(COMPLETIONS)/$$name"; done
	for page in $(notdir $(MANUAL)); do rm -f "$(DESTDIR)$(PREFIX)/share/man/man$${page##*.}/$$page"; done

dist: web
	git archive --prefix=starlog-$(VERSION)/ --add-file=$(BUILD)/starlog.html \
		-o $(BUILD)/starlog-$(VERSION).tar.gz HEAD

clean:
	rm -rf $(BUILD)

include lib/api/library.mk
include lib/web/web.mk
-include tests/targets.mk
-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d)
