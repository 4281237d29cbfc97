BUILD ?= build
CFLAGS ?= -O2 -g
PACKAGES := sqlite3 libsodium libzstd libxxhash jansson libutf8proc libedit
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wundef -Wvla
ALL_CFLAGS = -std=c11 -D_XOPEN_SOURCE=700 -pthread -Ilib $(WARNINGS) \
	$(shell pkg-config --cflags-only-I $(PACKAGES)) $(CFLAGS)
LIBS = -Wl,--as-needed $(shell pkg-config --libs $(PACKAGES)) -lcsv -lm

OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard lib/*/*.c))
TOOLS := $(patsubst cmd/%.c,$(BUILD)/bin/%,$(wildcard cmd/*.c))

all: $(TOOLS) $(BUILD)/libstarlog.a

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/libstarlog.a: $(OBJECTS)
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/bin/%: $(BUILD)/cmd/%.o $(BUILD)/libstarlog.a
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) -o $@ $^ $(LIBS)

.SECONDARY:
-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d)
