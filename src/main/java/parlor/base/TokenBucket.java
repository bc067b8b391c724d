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
        if (left < 1) {
            return false;
        }
        left--;
        return true;
    }

    /** Takes tokens on credit, and returns the wait until they are repaid. Debts add up, so borrowers queue. */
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
