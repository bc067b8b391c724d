package parlor.katamino.solver.tiling;

/** A set of up to 512 rows. Its words are fields, and not an array, so that a loop over many sets has no inner loop. */
final class RowSet {
    static final int WORDS = 8;
    static final int MOST_ROWS = WORDS * Long.SIZE;

    private long w0;
    private long w1;
    private long w2;
    private long w3;
    private long w4;
    private long w5;
    private long w6;
    private long w7;

    /** Takes every 64th word, from one on. */
    void read(long[] words, int from) {
        w0 = words[from];
        w1 = words[from + 64];
        w2 = words[from + 128];
        w3 = words[from + 192];
        w4 = words[from + 256];
        w5 = words[from + 320];
        w6 = words[from + 384];
        w7 = words[from + 448];
    }

    void fill() {
        w0 = w1 = w2 = w3 = w4 = w5 = w6 = w7 = -1L;
    }

    /** Becomes the rows of a set that are in none of the columns. There is a bit for each column that counts. */
    void setWithout(RowSet rows, RowSet[] columns, long which) {
        long n0 = rows.w0;
        long n1 = rows.w1;
        long n2 = rows.w2;
        long n3 = rows.w3;
        long n4 = rows.w4;
        long n5 = rows.w5;
        long n6 = rows.w6;
        long n7 = rows.w7;
        for (long left = which; left != 0; left &= left - 1) {
            RowSet column = columns[Long.numberOfTrailingZeros(left)];
            n0 &= ~column.w0;
            n1 &= ~column.w1;
            n2 &= ~column.w2;
            n3 &= ~column.w3;
            n4 &= ~column.w4;
            n5 &= ~column.w5;
            n6 &= ~column.w6;
            n7 &= ~column.w7;
        }
        w0 = n0;
        w1 = n1;
        w2 = n2;
        w3 = n3;
        w4 = n4;
        w5 = n5;
        w6 = n6;
        w7 = n7;
    }

    int countShared(RowSet other) {
        return Long.bitCount(w0 & other.w0)
                + Long.bitCount(w1 & other.w1)
                + Long.bitCount(w2 & other.w2)
                + Long.bitCount(w3 & other.w3)
                + Long.bitCount(w4 & other.w4)
                + Long.bitCount(w5 & other.w5)
                + Long.bitCount(w6 & other.w6)
                + Long.bitCount(w7 & other.w7);
    }

    /** Writes the rows that are in both sets, and returns where they end. */
    int listShared(RowSet other, int[] into, int from) {
        int end = from;
        end = list(w0 & other.w0, 0, into, end);
        end = list(w1 & other.w1, 1, into, end);
        end = list(w2 & other.w2, 2, into, end);
        end = list(w3 & other.w3, 3, into, end);
        end = list(w4 & other.w4, 4, into, end);
        end = list(w5 & other.w5, 5, into, end);
        end = list(w6 & other.w6, 6, into, end);
        end = list(w7 & other.w7, 7, into, end);
        return end;
    }

    private static int list(long rows, int word, int[] into, int from) {
        int end = from;
        for (long left = rows; left != 0; left &= left - 1) {
            into[end++] = word * Long.SIZE + Long.numberOfTrailingZeros(left);
        }
        return end;
    }
}
