# The paste page: the library as WebAssembly, and the replay page, in one file.

WEB := $(BUILD)/web
UPSTREAM := $(WEB)/sources
# Debian's wasi-libc knows the target only by its old name.
WASM_TARGET := --target=wasm32-wasi -Wno-deprecated
WASM_CC := clang-$(LLVM) $(WASM_TARGET)
WASM_CFLAGS ?= -O2 -flto -msimd128
WASM_LANGUAGE := $(DIALECT) -Ilib/web/posix -isystem $(WEB)/include
WASM_SOURCES := $(filter-out lib/table/% %/no_memory.c %/playing.c %/live.c,$(API_PARTS) $(API_SOURCES)) $(WEB_SOURCES)
WASM_EXPORTS := malloc sr_web_review sr_web_variants \
	$(addprefix starlog_,read count verify show free last_error)
# libcsv is wanted for its header alone, and none of it is linked.
LINKED := jansson libsodium libzstd utf8proc xxhash

.PHONY: web
web: $(BUILD)/starlog.html

$(WEB)/include: | libraries
	@echo "Fetching Debian's sources of $(LINKED) libcsv" >&2
	@.ci/sources $(UPSTREAM) $(LINKED) libcsv
	@rm -rf $@.new && mkdir $@.new && cd $(UPSTREAM) && \
		cp -r jansson/src/jansson.h jansson/android/jansson_config.h libsodium/src/libsodium/include/sodium* \
			libzstd/lib/zstd.h utf8proc/utf8proc.h xxhash/xxhash.h libcsv/csv.h $(abspath $@).new && \
		cp libsodium/builds/msvc/version.h $(abspath $@).new/sodium
	@echo "#define HAVE_STDINT_H 1" > $@.new/jansson_private_config.h
	@mv $@.new $@

$(WEB)/jansson.o: PARTS = -DHAVE_CONFIG_H $(UPSTREAM)/jansson/src/*.c
$(WEB)/libsodium.o: PARTS = -DCONFIGURED -DMINIMAL -D_WASI_EMULATED_SIGNAL -I$(WEB)/include/sodium \
	$$(find $(UPSTREAM)/libsodium/src -name '*.c' | sort)
$(WEB)/libzstd.o: PARTS = $(UPSTREAM)/libzstd/lib/common/*.c $(UPSTREAM)/libzstd/lib/decompress/*.c
$(WEB)/utf8proc.o: PARTS = $(UPSTREAM)/utf8proc/utf8proc.c
$(WEB)/xxhash.o: PARTS = $(UPSTREAM)/xxhash/xxhash.c
$(LINKED:%=$(WEB)/%.o): $(WEB)/%.o: $(WEB)/include
	@echo "CC $* for the web" >&2
	@$(WASM_CC) -Os -w -I$(WEB)/include -nostdlib -Wl,--relocatable -o $@ $(PARTS)

$(WEB)/objects/%.o: lib/%.c | $(WEB)/include $(GENERATED)
	@mkdir -p $(@D)
	@echo "CC $< for the web" >&2
	@$(WASM_CC) $(WASM_LANGUAGE) $(WARNINGS) $(WASM_CFLAGS) -MMD -MP -c -o $@ $<

# The stack is as large as a tool's, and comes first, so that an overflow traps.
$(WEB)/starlog.wasm: $(WASM_SOURCES:lib/%.c=$(WEB)/objects/%.o) $(LINKED:%=$(WEB)/%.o)
	@echo "LD $@" >&2
	@$(WASM_CC) $(WASM_CFLAGS) -mexec-model=reactor -o $@ $^ $(WASM_EXPORTS:%=-Wl,--export=%) \
		-Wl,--strip-debug,--stack-first,-z,stack-size=8388608,--max-memory=536870912

$(WEB)/page.js: $(sort $(wildcard lib/web/page/*.js))
$(WEB)/worker.js: $(sort $(wildcard lib/web/worker/*.js))
$(WEB)/page.js $(WEB)/worker.js:
	@$(JOIN_MODULES)

$(BUILD)/starlog.html: lib/web/assemble.sh $(wildcard lib/web/paste.*) $(PAGE)/base.css $(PAGE)/body.html \
		$(addprefix $(BUILD)/embed/,replay.js replay.css) $(addprefix $(WEB)/,page.js worker.js starlog.wasm) \
		samples/app-log.txt
	@$< $(BUILD) $(LINKED) > $@

-include $(wildcard $(WEB)/objects/*/*.d)
