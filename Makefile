CFLAGS ?= -O2 -Wall -Wextra
PREFIX ?= /usr/local
PROGRAMS = $(patsubst src/%.c,build/%,$(sort $(wildcard src/*.c)))
INSTALLED = $(foreach name,$(notdir $(PROGRAMS)),"$(DESTDIR)$(PREFIX)/bin/$(name)")

# Links under a temporary name, so that a script running now never starts half a program.
COMPILE = $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(1) -o $@.$$$$ $< && mv -f $@.$$$$ $@

# Tells the scripts the name of this make, which may be gmake or mingw32-make.
export MAKE_COMMAND

all: $(PROGRAMS)

build/%: src/%.c
	@mkdir -p $(@D)
	$(call COMPILE,-DWARN_OF_EXTRA_DATA)

# The scripts ask for these as they need them.
build/tests/%: tests/%.c $(wildcard tests/*/*.h)
	@mkdir -p $(@D)
	$(call COMPILE)

test: all
	@sh tests/run.sh

test-all: test
	@sh tests/self/run.sh

bench:
	@sh tests/self/bench.sh

# Removes first, because macOS on Arm can kill a binary that was overwritten in place.
install: all
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	rm -f $(INSTALLED)
	cp $(PROGRAMS) "$(DESTDIR)$(PREFIX)/bin"
	chmod 755 $(INSTALLED)

uninstall:
	rm -f $(INSTALLED)

clean:
	rm -rf build

.PHONY: all test test-all bench install uninstall clean
