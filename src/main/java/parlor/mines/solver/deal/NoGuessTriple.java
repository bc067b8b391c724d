package parlor.mines.solver.deal;

/** What three numbers prove together. The fields are masks of hidden cells, in the window that the numbers' are in. */
record NoGuessTriple(long safe, long mines) {
    /**
     * Each number is a mask of its hidden neighbours, and the mines among them. The masks cut the cells into seven
     * regions. The mines in the four shared ones fix those in the other three, so every case can be tried.
     */
    static NoGuessTriple of(long a, int inA, long b, int inB, long c, int inC) {
        long[] regions = {a & b & c, a & b & ~c, a & c & ~b, b & c & ~a, a & ~b & ~c, b & ~a & ~c, c & ~a & ~b};
        long safe = a | b | c;
        long mines = safe;
        for (int all = 0; all <= Long.bitCount(regions[0]); all++) {
            for (int ab = 0; ab <= Long.bitCount(regions[1]); ab++) {
                for (int ac = 0; ac <= Long.bitCount(regions[2]); ac++) {
                    for (int bc = 0; bc <= Long.bitCount(regions[3]); bc++) {
                        int[] laid = {all, ab, ac, bc, inA - all - ab - ac, inB - all - ab - bc, inC - all - ac - bc};
                        if (fits(laid, regions)) {
                            for (int region = 0; region < regions.length; region++) {
                                safe &= laid[region] > 0 ? ~regions[region] : -1;
                                mines &= laid[region] < Long.bitCount(regions[region]) ? ~regions[region] : -1;
                            }
                        }
                    }
                }
            }
        }
        return new NoGuessTriple(safe, mines);
    }

    private static boolean fits(int[] laid, long[] regions) {
        for (int region = 0; region < regions.length; region++) {
            if (laid[region] < 0 || laid[region] > Long.bitCount(regions[region])) {
                return false;
            }
        }
        return true;
    }
}
