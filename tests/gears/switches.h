/* Every switch that wrong.c accepts. make test-all checks it against hints.txt and forms.txt. */
static const char *const known_switches[] = {
    /* The rules. Each one means what its line in hints.txt says, done wrongly. */
    "south-scores", "zero-is-an-answer", "gear-1-scores-least", "points-double",
    "leading-zeros-count", "gears-count-from-1", "every-move-counts", "named-gear-always-turns",
    "one-is-clockwise", "minus-one-turns-back", "last-tooth-wraps", "first-tooth-wraps",
    "shift-from-the-far-end", "every-tooth-moves", "offset-goes-negative", "unlike-poles-drive",
    "teeth-2-and-6-touch", "left-side-uses-index-6", "right-side-uses-index-2",
    "either-pole-drives", "neighbour-turns-opposite", "chain-never-turns-back",
    "named-gear-keeps-its-way", "compare-before-turning", "nothing-left-of-gear-1",
    "nothing-right-of-gear-4", "named-gear-turns-once", "both-sides-are-driven",
    "both-sides-start-alike", "like-teeth-stop-the-chain", "chain-stops-on-the-left",
    "chain-stops-on-the-right", "chain-passes-the-neighbour", "compare-each-pair",
    "directions-alternate", "alternate-on-the-left", "alternate-on-the-right", "old-teeth-decide",
    "old-teeth-on-the-left", "old-teeth-on-the-right", "chain-reaches-gear-1",
    "chain-reaches-gear-4", "each-move-starts-still", "teeth-change-between-moves",
    "nine-turns-clockwise", "nine-turns-anticlockwise", "far-one-way-and-back",
    "every-move-of-gear-1", "every-move-of-gear-2", "every-move-of-gear-3", "every-move-of-gear-4",
    "hundred-moves", "hundred-turns-clockwise", "hundred-turns-anticlockwise",

    /* The helpers. */
    "gear-1-points",           /* =N: what gear 1 scores */
    "gear-2-points",           /* =N: what gear 2 scores */
    "gear-3-points",           /* =N: what gear 3 scores */
    "gear-4-points",           /* =N: what gear 4 scores */
    "too-few-digits",          /* crashes on a gear that starts with 0 */
    "stays-still",             /* with minus-one-turns-back: -1 does not turn at all */
    "leaves-the-old-tooth",    /* a tooth that fails to wrap leaves the old one in its place */
    "leaves-a-zero",           /* a tooth that fails to wrap leaves a 0 in its place */
    "only-clockwise",          /* a mistake in the shifting loop is made only clockwise */
    "only-anticlockwise",      /* a mistake in the shifting loop is made only anticlockwise */
    "only-going-left",         /* a mistake in the chain is made only to the left */
    "only-going-right",        /* a mistake in the chain is made only to the right */
    "right-tooth",             /* =N: the index that touches the gear on the right */
    "left-tooth",              /* =N: the index that touches the gear on the left */
    "right-side-first",        /* follows the chain to the right before the left */
    "turns-between-the-sides", /* turns the named gear after one side, before the other */
    "also-when-driven",        /* with nothing-left-of-gear-1: also when gear 1 is driven */
    "from-any-gear",           /* the chain misses the end gear, wherever it starts */
    "reads-gear-0",            /* crashes when gear 1 turns */
    "reads-gear-5",            /* crashes when gear 4 turns */
    "on-every-move",           /* with named-gear-turns-once: even if it drives no gear */
    "flips-only-when-driven",  /* a gear that is passed over does not flip the direction */
    "visited-stays",           /* a gear that has once turned is never driven again */
    "nothing-turns",           /* no gear ever turns */
    "once-a-neighbour",        /* the named gear turns once for each gear beside it */
    "clears-the-next-gear",    /* with each-move-starts-still: only where the chain stops */
    NULL};
