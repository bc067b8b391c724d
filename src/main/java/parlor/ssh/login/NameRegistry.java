package parlor.ssh.login;

import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import parlor.base.Clock;
import parlor.base.TokenBucket;
import parlor.base.Words;
import parlor.room.Identity;
import parlor.ssh.limits.Limits;
import parlor.store.record.Member;
import parlor.store.write.Change;
import parlor.store.write.StoreThread;

/** Who owns each name. They are held in memory, so that a login never waits for the disk. */
public final class NameRegistry {
    private static final int MOST_A_KEY = 5;
    private static final int MOST_IN_ALL = 10_000;

    /** Keys cost nothing, so one address could otherwise use up all the names. */
    private static final int NEW_A_DAY_FOR_EACH_SESSION = 10;

    private final StoreThread storeThread;
    private final Map<String, String> owners;
    /** The name that each key last came in under, which the store has already. */
    private final Map<String, String> lastNames = new HashMap<>();

    private final Map<String, NameShape> shapes = new HashMap<>();
    private final Map<String, TokenBucket> newNames = new HashMap<>();
    private final Supplier<TokenBucket> buckets;
    private Map<String, String> barred = Map.of();

    public NameRegistry(StoreThread storeThread, Clock clock, Limits limits) {
        double daily = (double) NEW_A_DAY_FOR_EACH_SESSION * limits.perAddress();
        this.buckets =
                () -> new TokenBucket(clock, daily / (double) Duration.ofDays(1).toSeconds(), daily);
        this.storeThread = storeThread;
        this.owners = new HashMap<>(storeThread.read(store -> store.players().owners()));
        for (Member player : storeThread.read(store -> store.players().all())) {
            // After damage, the player's own row may be all that is left of a name.
            if (player.id().equals(owners.putIfAbsent(Identity.fold(player.name()), player.id()))) {
                lastNames.put(player.id(), player.name());
            }
        }
        owners.keySet().forEach(name -> shapes.put(name, NameShape.of(name)));
    }

    /** Keeps out these keys, each with its reason, and no others. */
    public synchronized void bar(Map<String, String> keys) {
        barred = keys;
    }

    public synchronized boolean isBarred(String key) {
        return barred.containsKey(key);
    }

    /** Frees a key's names. */
    public synchronized void forget(String key) {
        owners.values().removeIf(key::equals);
        lastNames.remove(key);
        shapes.keySet().retainAll(owners.keySet());
    }

    public synchronized Optional<String> refusal(String name, Optional<String> key) {
        String owner = owners.get(Identity.fold(name));
        if (key.filter(this::isBarred).isPresent()) {
            return key.map(barred::get);
        } else if (owner != null) {
            return Optional.of("The name " + name + " belongs to another key. Use that key, or another name.")
                    .filter(any -> !key.equals(Optional.of(owner)));
        } else if (resemblesAnothers(name, key)) {
            return Optional.of(NameShape.refusal(name));
        } else if (key.isEmpty()) {
            return Optional.empty();
        } else if (Collections.frequency(owners.values(), key.get()) >= MOST_A_KEY) {
            return Optional.of("A key may have " + MOST_A_KEY + " names. Use one that you have used before.");
        }
        return Optional.of("This room has its limit of " + Words.count(MOST_IN_ALL, "name")
                        + ". Ask its host to forget some.")
                .filter(any -> owners.size() >= MOST_IN_ALL);
    }

    private boolean resemblesAnothers(String name, Optional<String> key) {
        NameShape wanted = NameShape.of(name);
        return shapes.entrySet().stream()
                .anyMatch(taken -> wanted.resembles(taken.getValue())
                        && !key.equals(Optional.ofNullable(owners.get(taken.getKey()))));
    }

    /** For a key that has been proved. Another may have taken the name since the login began. */
    public synchronized Optional<String> claim(Identity identity) {
        Optional<String> refusal = refusal(identity.name(), identity.key());
        if (refusal.isEmpty() && identity.key().isPresent()) {
            String key = identity.key().get();
            if (!owners.containsKey(Identity.fold(identity.name()))) {
                TokenBucket bucket = newNames.computeIfAbsent(identity.address(), any -> buckets.get());
                bucket.spend(1);
                if (bucket.overdrawn()) {
                    return Optional.of("Too many new names have come from your address. Try again tomorrow.");
                }
            }
            owners.put(Identity.fold(identity.name()), key);
            shapes.put(Identity.fold(identity.name()), NameShape.of(identity.name()));
            if (!identity.shown().equals(lastNames.put(key, identity.shown()))) {
                storeThread.write(new Change.OfName(new Member(key, identity.shown()), Identity.fold(identity.name())));
            }
        }
        return refusal;
    }
}
