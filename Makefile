# A thin front for CMake. docs/building.md describes each target.
#
#   make test ONLY=wgsl      the tests of one folder of tests/
#   make test FLAVOR=debug   in build/debug; the flavors are listed below

FLAVOR = release
WERROR ?= OFF
JOBS = $(shell getconf _NPROCESSORS_ONLN)

CHECKED = -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_COMPILER=clang -DREFRACT_SHARED=OFF \
	-DREFRACT_INSTALL=OFF -DCMAKE_C_FLAGS_DEBUG=-gline-tables-only
settings.release = -DCMAKE_BUILD_TYPE=Release
settings.debug = -DCMAKE_BUILD_TYPE=Debug -DREFRACT_SHARED=OFF -DREFRACT_INSTALL=OFF
settings.sanitize = $(CHECKED) -DREFRACT_SANITIZE=address,undefined
settings.threads = $(CHECKED) -DREFRACT_SANITIZE=thread
settings.fuzz = $(CHECKED) -DREFRACT_SANITIZE=address,undefined,fuzzer-no-link -DCMAKE_C_FLAGS=-O1

BUILD = build$(if $(filter release,$(FLAVOR)),,/$(FLAVOR))
CACHE = $(BUILD)/CMakeCache.txt
CONFIGURE = cmake -G Ninja -B $(BUILD) --log-level=WARNING $(settings.$(FLAVOR)) \
	-DREFRACT_WERROR=$(WERROR) -DCMAKE_C_COMPILER_LAUNCHER=$(shell command -v ccache)
MAKE_TARGET = cmake --build $(BUILD) -j$(JOBS) --target

all: configured
	@$(MAKE_TARGET) all

debug:
	@$(MAKE) --no-print-directory FLAVOR=debug

demo: equipped-for-demo
	@$(MAKE_TARGET) all
	@tools/demo $(BUILD)

test: equipped-for-test
	@$(MAKE_TARGET) $(if $(ONLY),tests-$(ONLY),all tests)
	@ctest --test-dir $(BUILD) -j$(JOBS) --output-on-failure --no-tests=error $(ONLY:%=-R ^%/)

bench: equipped-for-test
	@$(MAKE_TARGET) all refract_bench
	@bench/run $(BUILD)

fuzz: all
	@tools/install-packages lint
	@$(MAKE) --no-print-directory FLAVOR=fuzz equipped-for-test
	@cmake --build build/fuzz -j$(JOBS) --target fuzzers
	@tests/fuzz/run build/fuzz $(or $(DURATION),60) $(ONLY)

amalgamation: configured
	@tools/install-packages amalgamation
	@$(MAKE_TARGET) amalgamation

package: equipped-for-package
	@$(MAKE_TARGET) package

install: all
	@cmake --install $(BUILD) $(PREFIX:%=--prefix %)

clean:
	rm -rf build

configured:
	@test -e $(BUILD)/build.ninja && grep -q '^REFRACT_WERROR:BOOL=$(WERROR)' $(CACHE) || \
		{ tools/install-packages build && $(CONFIGURE); }

# Configures again if the libraries are newer than the build folder.
equipped-for-%:
	@tools/install-packages build run $*
	@$(MAKE) --no-print-directory configured
	@grep -q '^cmocka_FOUND:INTERNAL=1' $(CACHE) && grep -q '^egl_FOUND:INTERNAL=1' $(CACHE) || \
		$(CONFIGURE)

.PHONY: all debug demo test bench fuzz amalgamation package install clean configured
.NOTPARALLEL:
