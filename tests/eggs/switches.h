/* Every switch that wrong.c accepts. make test-all checks it against hints.txt and forms.txt. */
static const char *const known_switches[] = {
    /* The rules. Each one means what its line in hints.txt says, done wrongly. */
    "one-egg-alone", "nothing-may-break", "one-is-whole", "no-egg-strikes-itself",
    "durability-comes-first", "lose-the-others-weight", "zero-is-broken", "below-zero-is-broken",
    "nothing-left-to-strike", "held-egg-is-hurt-too", "both-can-break", "broken-egg-is-no-target",
    "broken-egg-cannot-strike", "zero-cannot-be-struck", "zero-cannot-strike", "one-strike-a-turn",
    "values-reach-300", "last-egg-strikes", "first-egg-strikes", "strike-to-the-left",
    "strike-to-the-right", "first-egg-is-a-target", "last-egg-is-a-target", "damage-adds-up",
    "harmless-strikes-count", "keep-the-best", "try-every-target", "undo-the-held-egg",
    "undo-the-target", "undo-the-same-weights", "undo-a-broken-target", "undo-the-count",
    "turns-go-left-to-right", "whole-egg-must-strike", "strike-at-any-distance",
    "look-past-a-broken-egg", "broken-egg-passes-the-turn", "last-egg-may-break-early",
    "nothing-left-in-mid-row", "weakest-is-not-best", "greedy-is-not-best", "egg-is-struck-again",
    "undo-before-returning", "all-can-break", "durability-is-state", "one-strike-breaks-two",
    "equal-eggs-differ", "all-may-strike-one-egg", "eight-eggs", "all-eight-can-break",
    "none-of-eight-can-break",

    /* The helpers. */
    "instead-of-0",           /* =N: what it prints when no egg breaks */
    "best",                   /* =N: the best count before the search starts */
    "stops-at-one-whole",     /* right by itself: stops when at most one egg is whole */
    "stops-at-just-one",      /* right by itself: stops when exactly one egg is whole */
    "ends-at-no-target",      /* right by itself: stops when the held egg has nothing to strike */
    "running-count",          /* right by itself: adds to a count after each strike */
    "undo-by-adding",         /* right by itself: adds the weights back to undo a strike */
    "records-every-call",     /* right by itself: keeps the best count in every call */
    "counts-one-of-two",      /* the running count gains 1 when both eggs break */
    "broken-flag-stays",      /* an egg that broke stays broken when the strike is undone */
    "passes-at-a-broken-egg", /* aiming at a broken egg ends the turn with no strike */
    "without-counting",       /* with broken-egg-passes-the-turn: records nothing there */
    "strict-bound",           /* with one-strike-breaks-two: prunes on < in place of <= */
    "room-for-seven",         /* crashes on eight eggs */
    "flag-reset-in-the-loop", /* only the last target decides whether the egg struck */
    "undo-from-the-input",    /* an undo gives both eggs their starting durability */
    "plays-on-after-passing", /* a broken egg passes its turn, and then takes it too */
    "passes-at-one-whole",    /* with plays-on-after-passing: so does any egg at a count of N-1 */
    "count-is-a-parameter",   /* with undo-the-count: the count is undone when the turn is */
    NULL};
