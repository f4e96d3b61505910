# A thin front for CMake.
CONFIGURE = cmake -G Ninja -DCMAKE_C_COMPILER_LAUNCHER=$(shell command -v ccache)

all:
	@test -e build/build.ninja || $(CONFIGURE) -B build -DCMAKE_BUILD_TYPE=Release
	@cmake --build build -j2

debug:
	@test -e build/debug/build.ninja || $(CONFIGURE) -B build/debug -DCMAKE_BUILD_TYPE=Debug
	@cmake --build build/debug -j2

.PHONY: all debug
