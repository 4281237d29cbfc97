# libstarlog, shared and static. Its objects are compiled apart, so the tools' need not be PIC.

ABI := 1
API_PACKAGES := $(filter-out sqlite3 libedit,$(PACKAGES))
API_LIBS = $(LDFLAGS) $(shell pkg-config --libs $(API_PACKAGES)) -lcsv -lm
API_PARTS := $(filter-out $(addprefix lib/,audit/% cli/% copies/% roster/% store/%),$(SOURCES))
STATIC_LIBRARY := $(BUILD)/api/libstarlog.a
OBJCOPY ?= objcopy

ifeq ($(SYSTEM),Darwin)
LINK_NAME := libstarlog.dylib
SONAME := libstarlog.$(ABI).dylib
SHARING = -dynamiclib -install_name "$(PREFIX)/lib/$(SONAME)"
# Its linker has made the hidden symbols local already.
LOCALIZE := true
else
LINK_NAME := libstarlog.so
SONAME := libstarlog.so.$(ABI)
SHARING := -shared -Wl,-soname,$(SONAME)
LOCALIZE = $(OBJCOPY) --wildcard --keep-global-symbol='starlog_*'
endif

all: $(STATIC_LIBRARY) $(BUILD)/api/$(SONAME)

$(BUILD)/pic/%.o: lib/%.c | $(GENERATED)
	@mkdir -p $(@D)
	@echo "CC $< for the library" >&2
	@$(COMPILE) -fPIC -fvisibility=hidden -MMD -MP -c -o $@ $<

$(BUILD)/pic/parts.a: $(API_PARTS:lib/%.c=$(BUILD)/pic/%.o)
	@rm -f $@ && $(AR) rcs $@ $^

# One object of machine code, with only the parts that the API reaches, and their constructors.
# gcc has to be told not to leave bytecode, and clang would add a sanitizer's runtime.
NO_BYTECODE = $(shell $(CC) -flinker-output=nolto-rel -E - </dev/null >/dev/null 2>&1 && echo -flinker-output=nolto-rel)
$(BUILD)/api/starlog.o: $(API_SOURCES:lib/%.c=$(BUILD)/pic/%.o) $(BUILD)/pic/parts.a
	@mkdir -p $(@D)
	@echo "LD $@" >&2
	@$(CC) $(filter-out -fsanitize%,$(CFLAGS)) -fPIC $(NO_BYTECODE) -r -nostdlib -o $@ $^
	@$(LOCALIZE) $@

$(STATIC_LIBRARY): $(BUILD)/api/starlog.o
	@rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/api/$(SONAME): $(BUILD)/api/starlog.o
	@$(COMPILE) $(SHARING) -o $@ $^ $(API_LIBS)

.PHONY: install-library uninstall-library
install: install-library
uninstall: uninstall-library
LIBRARY_FOLDER = $(DESTDIR)$(PREFIX)/lib

install-library: all
	install -d "$(DESTDIR)$(PREFIX)/include" "$(LIBRARY_FOLDER)/pkgconfig"
	install -m 644 lib/api/starlog.h "$(DESTDIR)$(PREFIX)/include"
	install -m 644 $(STATIC_LIBRARY) $(BUILD)/api/$(SONAME) "$(LIBRARY_FOLDER)"
	ln -sf $(SONAME) "$(LIBRARY_FOLDER)/$(LINK_NAME)"
	sed -e 's|@PREFIX@|$(PREFIX)|' -e 's|@VERSION@|$(VERSION)|' -e 's|@PACKAGES@|$(API_PACKAGES)|' \
		lib/api/starlog.pc.in > "$(LIBRARY_FOLDER)/pkgconfig/starlog.pc"
	chmod 644 "$(LIBRARY_FOLDER)/pkgconfig/starlog.pc"

uninstall-library:
	rm -f "$(DESTDIR)$(PREFIX)/include/starlog.h"
	for file in libstarlog.a $(SONAME) $(LINK_NAME) pkgconfig/starlog.pc; do rm -f "$(LIBRARY_FOLDER)/$$file"; done
