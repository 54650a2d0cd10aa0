CFLAGS ?= -O2 -Wall -Wextra
PREFIX ?= /usr/local
PROGRAMS = build/gears build/blizzard build/eggs
COMPILE = $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ $<

all: $(PROGRAMS)

build/%: src/%.c
	@mkdir -p $(@D)
	$(COMPILE)

# The scripts ask for these as they need them.
build/tests/%: tests/%.c $(wildcard tests/lib/*.h)
	@mkdir -p $(@D)
	$(COMPILE)

test:
	@sh tests/self/run.sh

bench:
	@sh tests/self/bench.sh

install: all
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	cp -f $(PROGRAMS) "$(DESTDIR)$(PREFIX)/bin"
	cd "$(DESTDIR)$(PREFIX)/bin" && chmod 755 $(notdir $(PROGRAMS))

clean:
	rm -rf build

.PHONY: all test bench install clean
