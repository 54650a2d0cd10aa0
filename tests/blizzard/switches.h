/* Every switch that wrong.c accepts. make test-all checks it against hints.txt and forms.txt. */
static const char *const known_switches[] = {
    /* The rules. Each one means what its line in hints.txt says, done wrongly. */
    "board-may-be-empty", "ice-may-miss", "ice-scores-nothing", "three-do-not-explode",
    "sliding-leaves-no-copy", "spiral-turns-down", "spiral-starts-left", "rows-come-first",
    "spiral-starts-inside", "up-is-1-down-is-2", "left-is-3-right-is-4",
    "directions-follow-the-input", "ice-reaches-its-distance", "ice-hits-the-right-cell",
    "slide-before-exploding", "four-explode", "marbles-score-their-number", "whole-run-explodes",
    "first-run-explodes", "last-run-explodes", "last-run-scores", "last-run-leaves-nothing",
    "spiral-ends-along-the-top", "last-cell-slides", "last-cell-counts",
    "ice-stops-at-its-distance", "ice-hits-every-cell", "ice-hits-all-at-once",
    "first-cell-is-refilled", "explosions-repeat", "five-rounds", "eleven-rounds",
    "wide-gaps-close", "runs-explode-together", "outer-runs-are-not-first",
    "neighbours-both-explode", "exploding-run-joins-nothing", "three-runs-can-join",
    "any-gap-can-join", "chain-survives-last-run", "outer-run-scores-once",
    "explosion-keeps-the-end", "ice-takes-the-last-marble", "score-adds-up", "everything-explodes",
    "length-comes-first", "first-run-regroups", "last-run-regroups", "last-run-keeps-its-length",
    "empty-cells-make-no-pair", "shorter-line-leaves-nothing", "ice-just-misses",
    "ice-hits-the-end", "ice-hits-new-marbles", "regrouping-overflows", "last-marble-fits",
    "last-pair-fits", "extra-marble-is-lost", "extra-pair-is-lost", "regrouping-starts-clean",
    "lone-marble-regroups", "empty-line-stays-empty", "longest-chain", "ice-reaches-the-edge",
    "largest-last-cell-counts", "hundred-spells", "largest-board-doubles",

    /* The helpers. */
    "empty-after-ice",         /* crashes if cells 1 and 2 are empty after the ice */
    "from-length",             /* =N: a line shorter than N marbles has no misses */
    "a-miss-takes-the-last",   /* ice past the end of the line destroys its last marble */
    "stops-at-a-far-miss",     /* the ice does nothing if its furthest cell is empty */
    "reads-one-past",          /* crashes on ice in the first empty cell */
    "after-explosions-too",    /* sliding leaves copies after an explosion too */
    "ice-too",                 /* the ice uses the same wrong spiral as the board */
    "packs-on-reading",        /* closes the gaps that a wrong spiral leaves at the start */
    "short-spiral",            /* the line stops N-1 cells early */
    "up-goes",                 /* =WAY: up, down, left, right, or off-the-table (a crash) */
    "down-goes",               /* =WAY: the same for direction 2 */
    "left-goes",               /* =WAY: the same for direction 3 */
    "right-goes",              /* =WAY: the same for direction 4 */
    "marbles-that-score",      /* =N: a run of any length scores as N marbles */
    "scores-one-short",        /* a run scores as one marble fewer than it has */
    "scores-the-next-number",  /* a run scores by the number of the marble after it */
    "at-the-edge",             /* with last-run-explodes: only if it reaches the last two cells */
    "last-run-stays",          /* a long last run scores, but is not removed */
    "when-alone",              /* with last-run-stays: only if no other run explodes with it */
    "other-runs-too",          /* every other run that explodes leaves a marble too */
    "rounds",                  /* =N: stops after N rounds of explosions */
    "one-step-a-slide",        /* a slide closes only the first empty cell */
    "up-to",                   /* =N: with last-run-regroups: only a run of at most N marbles */
    "counts-empty-cells",      /* the pair for the empty cells has their full count */
    "over-the-old-board",      /* regroups over the line as it was after the ice */
    "never-cuts",              /* the line grows past the last cell without limit */
    "checks-before-shifting",  /* tests a cell against a line that the ice has already shortened */
    "clears-one-cell-early",   /* the last run takes the marble before it along */
    "empty-cells-are-marbles", /* four or more explode, and fewer regroup into a pair */
    "needs-two-marbles",       /* crashes if fewer than two marbles are left to regroup */
    "keeps-the-old-board",     /* if everything explodes, the board stays as the ice left it */
    "top-row-read-short",      /* the last marble in the top row is not read from the board */
    "top-row-written-short",   /* the last marble in the top row is not written to the board */
    "last-run-waits",          /* the last run explodes only after all the rounds have ended */
    "first-gap-decides",       /* another round follows only if the first gap joins two runs */
    "last-gap-decides",        /* the same for the last gap */
    "last-round-stays",        /* a round that explodes every marble scores, but removes none */
    "one-marble-stays",        /* a round that explodes every marble leaves the one in cell 1 */
    "later-round-keeps-zeros", /* a line that empties after round one regroups into its length */
    "last-three-split",        /* a last run of three regroups as a run of two and a run of one */
    "any-lone-run",            /* with lone-marble-regroups: a line of one run, of any length */
    NULL};
