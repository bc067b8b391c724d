package parlor.base;

import java.time.Duration;

/** A rate limit. Tokens are added at a steady rate up to the capacity. */
public final class TokenBucket {
    private final Clock clock;
    private final double perSecond;
    private final double capacity;
    private double left;
    private Duration filled;

    public TokenBucket(Clock clock, double perSecond, double capacity) {
        this.clock = clock;
        this.perSecond = perSecond;
        this.capacity = capacity;
        this.left = capacity;
        this.filled = clock.now();
    }

    /** The balance falls no lower than minus the capacity. */
    public synchronized void spend(double amount) {
        refill();
        left = Math.max(-capacity, left - amount);
    }

    /** Takes one token, if there is one. */
    public synchronized boolean tryTake() {
        refill();
        boolean enough = left >= 1;
        left -= enough ? 1 : 0;
        return enough;
    }

    /** Returns the time until the debt is repaid. It has no floor, so each borrower's time ends after the last one's. */
    public synchronized Duration borrow(double amount) {
        refill();
        left -= amount;
        return left < 0 ? Duration.ofNanos((long) (-left / perSecond * 1e9)) : Duration.ZERO;
    }

    public synchronized boolean overdrawn() {
        return left < 0;
    }

    public synchronized boolean exhausted() {
        return left <= -capacity;
    }

    public synchronized boolean isFull() {
        refill();
        return left >= capacity;
    }

    private void refill() {
        Duration now = clock.now();
        left = Math.min(capacity, left + perSecond * (double) now.minus(filled).toNanos() / 1e9);
        filled = now;
    }
}
