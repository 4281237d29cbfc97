# make test         the tests; they need nothing outside the checkout
# make sanitize     the same under ASan and UBSan
# make lint         the formatter's check, the linters and the compilers' warnings as errors
# make format       reformat the code
# make test-shared  the tests on real games, from the folder SHARED; ONE_IN=N mistreats only every Nth
# make test-page    the replay page, in Chromium
# make test-web     the paste page, in Chromium and Firefox
# make web-reviews  its replay and review of every real game and forgery, against the tools'
# make genuine      100,000 generated app logs, forgeries of some, and single edits to real ones
# make compilers    the same games from gcc and clang, at -O0 and -O3
# make cross        the same on a big-endian and a 32-bit target
# make musl         the same with musl in place of glibc
# make goldens      renew the golden logs, on purpose
# make mutate       change each card and rule, and see that the goldens notice
# make fuzz         each reader, for FUZZ_SECONDS
# make bench        the speed and size targets
# make strength     the bots, the win chances and the reviews' advice
# make train        the net's weights, by self-play; it goes on where it was stopped

.PHONY: test sanitize lint format test-shared test-page test-web web-reviews genuine compilers cross musl goldens mutate fuzz bench strength duels train weights

SHARED ?= ../shared
FUZZ_SECONDS ?= 600
UNITS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*_test.c))
HELPERS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/helpers/*.c))
API_TESTS := $(BUILD)/tests/api/threads $(BUILD)/tests/api/misuse
# These two are forgers' tools, and are never installed.
MIMIC := $(BUILD)/tests/mimic/mimic
TAMPER := $(BUILD)/tests/tamper/tamper
DUEL := $(BUILD)/tests/duel/duel
PLANTED := $(BUILD)/tests/planted/planted
TRAIN := $(BUILD)/tests/training/train
C_FILES := $(wildcard cmd/*.c lib/*/*.[ch] lib/web/posix/*.h tests/*/*.[ch])
WEB_MODULES := $(wildcard lib/web/*.js lib/web/*/*.js)
WEB_FILES := $(wildcard lib/render/page/* lib/web/paste.* $(WEB_MODULES) schema/*.json tests/page/*js)
PYTHON_FILES := $(wildcard samples/*.py tests/*/*.py)
NODE_BIN := tests/page/node_modules/.bin
SCRIPTS := .ci/run .ci/deps .ci/libraries .ci/sources cmd/completion.bash $(wildcard lib/web/*.sh samples/*.sh tests/*.sh tests/*/*.sh tests/*/*.t)
WITH_TOOLS = BUILD="$(abspath $(BUILD))" SHARED="$(abspath $(SHARED))" PATH="$(abspath $(BUILD))/bin:$$PATH"
SANITIZERS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
# Optimising a whole program takes 20 seconds, which only the long trials repay.
QUICK_LINK = $(COMPILE) -fno-lto
LONG_TRIAL = $(MAKE) BUILD=$(BUILD)/$@ QUICK_LINK='$$(COMPILE)'

$(BUILD)/tests/unit/%_test: $(BUILD)/tests/unit/%_test.o $(BUILD)/tests/unit/support.o $(LIBRARY)
	@$(QUICK_LINK) -o $@ $^ $(LIBS) $(shell pkg-config --libs cmocka)

$(HELPERS): %: %.o $(LIBRARY)
	@$(QUICK_LINK) -o $@ $^ $(LIBS)

$(API_TESTS): %: %.o $(STATIC_LIBRARY)
	@$(COMPILE) -o $@ $^ $(API_LIBS)

$(MIMIC): $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/mimic/*.c)) $(LIBRARY)
	@$(QUICK_LINK) -o $@ $^ $(LIBS)

$(TAMPER): $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/tamper/*.c)) $(LIBRARY)
	@$(QUICK_LINK) -o $@ $^ $(LIBS)

$(DUEL): $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/duel/*.c)) $(LIBRARY)
	@$(QUICK_LINK) -o $@ $^ $(LIBS)

$(PLANTED): $(patsubst %.c,$(BUILD)/%.o,$(filter-out %/mimic.c,$(wildcard tests/planted/*.c tests/mimic/*.c))) $(LIBRARY)
	@$(QUICK_LINK) -o $@ $^ $(LIBS)

# Floats are added in the order written, so the width of the vectors changes no result.
$(BUILD)/tests/training/%.o: TUNING = $(NATIVE) -ftree-vectorize -ffp-contract=off -fno-math-errno -fno-trapping-math
$(BUILD)/untrained.a: $(patsubst %.c,$(BUILD)/%.o,$(filter-out %/trained.c,$(SOURCES)))
	@rm -f $@ && $(AR) rcs $@ $^

$(TRAIN): $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/training/*.c)) $(BUILD)/untrained.a
	@$(QUICK_LINK) -o $@ $^ $(LIBS)

train:
	@+$(LONG_TRIAL) NATIVE=-march=native weights

weights: $(TRAIN)
	$(TRAIN) $(BUILD)/checkpoint lib/net/weights.bin

test: all $(UNITS) $(API_TESTS) $(HELPERS) $(MIMIC) $(TAMPER) $(DUEL) $(PLANTED) $(TRAIN)
	@$(WITH_TOOLS) CC="$(CC)" CFLAGS="$(CFLAGS)" tests/run.sh $(UNITS) tests/tools/*.t

test-shared: all $(HELPERS) $(MIMIC) $(TAMPER)
	@$(WITH_TOOLS) TEST_SECONDS=1200 tests/run.sh tests/shared/*.t

genuine: all $(HELPERS) $(MIMIC) $(TAMPER)
	@$(WITH_TOOLS) TEST_SECONDS=3600 tests/run.sh tests/trials/genuine.t

test-page: all
	@$(WITH_TOOLS) tests/run.sh tests/page/replay.js tests/page/audit.js

test-web web-reviews: web $(addprefix $(BUILD)/bin/sr-,record show review)
test-web: $(MIMIC)
	@$(WITH_TOOLS) tests/run.sh tests/page/paste.js tests/page/same.js

web-reviews:
	@$(WITH_TOOLS) ONE_IN=1 TEST_SECONDS=3600 tests/run.sh tests/page/same.js

sanitize:
	@SANITIZED=1 ONE_IN=4 $(MAKE) CC=clang-$(LLVM) CFLAGS="$(SANITIZERS)" BUILD=$(BUILD)/sanitize test

strength:
	@+$(LONG_TRIAL) duels

duels: $(DUEL) $(PLANTED) $(addprefix $(BUILD)/tests/helpers/,temper play_out) $(addprefix $(BUILD)/bin/sr-,record review)
	@$(WITH_TOOLS) tests/trials/strength.sh

compilers cross musl bench mutate: all
	@$(WITH_TOOLS) MAKE="$(MAKE)" CLANG=clang-$(LLVM) tests/trials/$@.sh

goldens: all
	@for log in tests/golden/games/*.srn; do \
		$(BUILD)/bin/sr-convert --checks action --change-results --force -o $$log $$log || exit; \
	done

# FUZZ_SECONDS=0 only replays the corpus.
fuzz: all
	@$(MAKE) CC=clang-$(LLVM) CFLAGS="$(SANITIZERS) -fsanitize=fuzzer-no-link" BUILD=$(BUILD)/fuzz fuzzers
	@$(WITH_TOOLS) tests/trials/fuzz.sh $(FUZZ_SECONDS)

fuzzers: $(patsubst %.c,$(BUILD)/%,$(wildcard tests/fuzz/*_fuzz.c))

$(BUILD)/tests/fuzz/%_fuzz: $(BUILD)/tests/fuzz/%_fuzz.o $(BUILD)/tests/fuzz/exercise.o $(LIBRARY)
	@$(COMPILE) -fsanitize=fuzzer -o $@ $^ $(LIBS)

format:
	clang-format-$(LLVM) -i $(C_FILES)
	black --quiet --line-length 100 $(PYTHON_FILES)
	$(NODE_BIN)/prettier --print-width 100 --write $(WEB_FILES)

# The analyzer follows each function as far as its shallow mode does, which halves the time.
TIDY_FLAGS := -fno-caret-diagnostics -Xclang -analyzer-config -Xclang max-nodes=75000
lint: $(GENERATED) $(WEB)/include
	clang-format-$(LLVM) --dry-run --Werror $(C_FILES)
	tests/layers.sh
	shellcheck -x $(SCRIPTS)
	black --quiet --line-length 100 --check --diff $(PYTHON_FILES)
	pyflakes3 $(PYTHON_FILES)
	mypy --strict --no-error-summary --cache-dir /dev/null samples/*.py
	mandoc -T lint -W warning $(MANUAL)
	$(NODE_BIN)/prettier --print-width 100 --check $(WEB_FILES)
	$(NODE_BIN)/eslint --config tests/page/eslint.config.mjs $(PAGE) $(WEB_MODULES) tests/page/*.js
	$(NODE_BIN)/tsc --allowJs --checkJs --noEmit --strict --target es2023 --module preserve \
		$(PAGE)/*.js $(WEB_MODULES)
	gcc $(LANGUAGE) $(WARNINGS) -Werror -fsyntax-only $(SOURCES) $(API_SOURCES) cmd/*.c
	clang-$(LLVM) $(LANGUAGE) $(WARNINGS) -Werror -fsyntax-only $(SOURCES) $(API_SOURCES) cmd/*.c
	$(WASM_CC) $(WASM_LANGUAGE) $(WASM_CFLAGS) $(WARNINGS) -Werror -fsyntax-only $(WASM_SOURCES)
	clang-tidy-$(LLVM) --quiet --checks='-*.Padding' $(WEB_SOURCES) lib/net/net.c -- \
		$(WASM_TARGET) -msimd128 $(WASM_LANGUAGE) $(TIDY_FLAGS)
	printf '%s\n' $(filter-out $(WEB_SOURCES),$(filter %.c,$(C_FILES))) | \
		xargs -P "$$(nproc)" -I{} clang-tidy-$(LLVM) --quiet {} -- $(LANGUAGE) $(TIDY_FLAGS)

$(BUILD)/tests/trials/mutate: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/trials/*.c)) $(LIBRARY)
	@$(COMPILE) -o $@ $^ $(LIBS)
