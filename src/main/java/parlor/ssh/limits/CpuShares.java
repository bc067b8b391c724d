package parlor.ssh.limits;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import parlor.base.Clock;
import parlor.base.TokenBucket;
import parlor.room.Identity;

/**
 * The processor time that visits share, in seconds. Each kind of work has a share of its own, so that a crowd of one
 * kind neither delays another kind nor takes the time that ticks need.
 */
public final class CpuShares {
    final TokenBucket starts;
    final TokenBucket work;
    final TokenBucket busyScreens;

    private final Clock clock;
    private final Map<String, Account> accounts = new ConcurrentHashMap<>();

    /** What one visitor may use over all their connections: for long work, and for hints and bots. */
    record Account(TokenBucket work, TokenBucket jobs) {}

    public CpuShares(Clock clock) {
        double pairsOfCores = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
        this.clock = clock;
        this.starts = new TokenBucket(clock, 0.4 * pairsOfCores, 0.05);
        // Reading games makes much garbage, and each collection of it stops every screen.
        this.work = new TokenBucket(clock, 0.1 * pairsOfCores, 0.1);
        this.busyScreens = new TokenBucket(clock, 0.25 * pairsOfCores, 0.25);
    }

    /** A guest can take any name, so the guests from one address count as one visitor. */
    Account of(Identity visitor) {
        return accounts.computeIfAbsent(
                visitor.key().orElse(visitor.address()),
                any -> new Account(new TokenBucket(clock, 0.1, 1), new TokenBucket(clock, 0.5, 30)));
    }

    public void forgetRested() {
        accounts.values()
                .removeIf(account -> account.work().isFull() && account.jobs().isFull());
    }
}
