# A thin front for CMake. docs/building.md describes each target.
#
#   make test ONLY=wgsl      the tests of one folder of tests/
#   make test FLAVOR=debug   in build/debug; the flavors are listed below

FLAVOR = release
JOBS = $(shell getconf _NPROCESSORS_ONLN)

settings.release = -DCMAKE_BUILD_TYPE=Release
settings.debug = -DCMAKE_BUILD_TYPE=Debug
settings.sanitize = -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_COMPILER=clang \
	-DREFRACT_SANITIZE=address,undefined
settings.threads = -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_COMPILER=clang -DREFRACT_SANITIZE=thread

BUILD = build$(if $(filter release,$(FLAVOR)),,/$(FLAVOR))
CONFIGURE = cmake -G Ninja -B $(BUILD) $(settings.$(FLAVOR)) \
	-DCMAKE_C_COMPILER_LAUNCHER=$(shell command -v ccache)
MAKE_TARGET = cmake --build $(BUILD) -j$(JOBS) --target

all: $(BUILD)/build.ninja
	@$(MAKE_TARGET) all

$(BUILD)/build.ninja:
	@tools/install-packages build
	@$(CONFIGURE)

# Configures again, in case that the packages are newer than the build folder.
configure-with-test-packages:
	@tools/install-packages build test
	@grep -qs '^cmocka_FOUND:INTERNAL=1' $(BUILD)/CMakeCache.txt || $(CONFIGURE)

test: configure-with-test-packages
	@$(MAKE_TARGET) tests$(ONLY:%=-%)
	@ctest --test-dir $(BUILD) -j$(JOBS) --output-on-failure --no-tests=error $(ONLY:%=-R ^%/)

debug:
	@$(MAKE) --no-print-directory FLAVOR=debug

clean:
	rm -rf build

.PHONY: all configure-with-test-packages test debug clean
