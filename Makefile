CFLAGS ?= -O2 -Wall -Wextra
PROGRAMS = build/gears build/blizzard build/eggs
COMPILE = $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ $<

all: $(PROGRAMS)

build/%: src/%.c
	@mkdir -p $(@D)
	$(COMPILE)

clean:
	rm -rf build

.PHONY: all clean
