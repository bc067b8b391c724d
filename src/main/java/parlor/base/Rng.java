package parlor.base;

import java.util.List;

/** SplitMix64, pinned here so that a seed gives the same game on every machine and Java version. */
public final class Rng {
    private long state;

    public Rng(long seed) {
        state = seed;
    }

    public long nextLong() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /** A number from 0 up to but not including the bound, each equally likely. */
    public int below(int bound) {
        long whole = (1L << 32) - (1L << 32) % bound;
        long draw;
        do {
            draw = nextLong() >>> 32;
        } while (draw >= whole);
        return (int) (draw % bound);
    }

    /** A generator of its own, so that how much one game draws cannot change the next game. */
    public Rng fork() {
        return new Rng(nextLong());
    }

    public <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    /** Moves a uniform sample of the values to the front of the array. */
    public void sample(int[] values, int count) {
        for (int taken = 0; taken < count; taken++) {
            int chosen = taken + below(values.length - taken);
            int displaced = values[taken];
            values[taken] = values[chosen];
            values[chosen] = displaced;
        }
    }
}
