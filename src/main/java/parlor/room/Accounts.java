package parlor.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.base.TokenBucket;
import parlor.base.Words;
import parlor.store.record.Member;
import parlor.store.write.Change;
import parlor.store.write.StoreThread;

/** Which player each key and each name belongs to. They are held in memory, so that a login never waits for the disk. */
public final class Accounts {
    public static final Duration CODE_LIFETIME = Duration.ofMinutes(10);

    private static final int MOST_NAMES = 10_000;
    private static final int RENAMES_A_DAY = 3;
    private static final int TRIES_A_CODE_LIFETIME = 5;

    /** No name has this mark, so the guests of the first release, whose ids were their names, match no code. */
    private static final String GUEST_CODE = Member.GUEST_MARK + "#";

    private final StoreThread storeThread;
    private final Room.Settings settings;
    private final Map<String, Member> players = new HashMap<>();

    // These give a player's id, by a key's fingerprint and by a folded name.
    private final Map<String, String> keys = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();

    private final Map<String, NameShape> shapes = new HashMap<>();
    private final Map<String, Code> codes = new HashMap<>();
    private final Map<String, TokenBucket> allowances = new HashMap<>();
    private Map<String, String> barred = Map.of();

    private record Code(String text, Duration lapses) {}

    Accounts(StoreThread storeThread, Room.Settings settings) {
        this.storeThread = storeThread;
        this.settings = settings;
        storeThread
                .readOr(Map.<String, String>of(), store -> store.players().owners())
                .forEach(this::own);
        for (Member player :
                storeThread.readOr(List.<Member>of(), store -> store.players().all())) {
            players.put(player.id(), player);
            // After damage, the player's own row may be all that is left of a name.
            own(Identity.fold(player.name()), player.id());
        }
        readKeys();
    }

    /** For when another process has changed them. It waits for the store. */
    public void readKeys() {
        storeThread.readOr(true, store -> {
            Map<String, String> stored = store.keys().owners();
            synchronized (this) {
                for (Change.OfLogin login : storeThread.waiting(Change.OfLogin.class)) {
                    if (login.first()) {
                        stored.putIfAbsent(login.fingerprint(), login.player());
                    }
                }
                keys.clear();
                keys.putAll(stored);
            }
            return true;
        });
    }

    /** Keeps out these players, each with a reason, and no others. */
    public synchronized void bar(Map<String, String> reasons) {
        barred = reasons;
    }

    public synchronized Optional<String> playerOf(String key) {
        return Optional.ofNullable(keys.get(key));
    }

    public synchronized boolean isBarred(String key) {
        return playerOf(key).filter(barred::containsKey).isPresent();
    }

    /** Why a visit that has begun must end, if it must. */
    public synchronized Optional<String> whyNotStay(Visitor visitor) {
        Member member = visitor.member();
        if (barred.containsKey(member.id())) {
            return Optional.of(barred.get(member.id()));
        } else if (!member.isGuest()
                && !visitor.identity().key().flatMap(this::playerOf).equals(Optional.of(member.id()))) {
            return Optional.of("This key has been unlinked from " + member.name() + ".");
        }
        return Optional.empty();
    }

    /** Why a login is refused, if it is. A key that is nobody's may use a player's name while that player has a code out. */
    public synchronized Optional<String> loginRefusal(String name, Optional<String> key) {
        Optional<String> player = key.flatMap(this::playerOf);
        String owner = names.get(Identity.fold(name));
        if (player.filter(barred::containsKey).isPresent()) {
            return player.map(barred::get);
        } else if (player.isPresent()) {
            // The client may have more keys, and the next may be that of the name's owner.
            if (owner != null && !owner.equals(player.get())) {
                return Optional.of("The name " + name + " belongs to another key, and this one is "
                        + member(player.get(), name).name() + "'s. Use that name.");
            }
            return Optional.empty();
        } else if (key.isPresent() && owner != null && codeOf(owner).isPresent()) {
            return Optional.empty();
        }
        return newNameRefusal(name, Optional.empty());
    }

    /**
     * Says who a proved identity is, and makes a player of a new key. A refusal is a BadInputException.
     *
     * @param linking whether they have come to give a code, for which a new key counts as a guest's
     */
    public synchronized Member admit(Identity identity, boolean linking) {
        refuse(loginRefusal(identity.name(), identity.key()));
        Optional<String> known = identity.key().flatMap(this::playerOf);
        if (identity.key().isEmpty() || (known.isEmpty() && linking)) {
            return new Member(GUEST_CODE + Codes.next(settings.entropy()), Member.GUEST_MARK + identity.tidyName());
        }
        String key = identity.key().get();
        Member player = known.map(players::get).orElse(null);
        if (player == null) {
            refuse(newNameRefusal(identity.name(), known));
            if (!allowance("names " + identity.address(), settings.newNamesADay(), Duration.ofDays(1))
                    .tryTake()) {
                throw new BadInputException("Too many new names have come from your address. Try again tomorrow.");
            }
            player = new Member(known.orElseGet(() -> freeId(key)), identity.tidyName());
        }
        storeThread.write(new Change.OfLogin(player.id(), key, Instant.now(), known.isEmpty()));
        if (players.putIfAbsent(player.id(), player) == null) {
            keys.put(key, player.id());
            own(Identity.fold(player.name()), player.id());
            storeThread.write(new Change.OfName(player, Identity.fold(player.name())));
        }
        return player;
    }

    /** It takes the place of any earlier one. */
    public synchronized String newCode(Member player) {
        codes.keySet().removeIf(id -> codeOf(id).isEmpty());
        String text = Codes.next(settings.entropy());
        codes.put(player.id(), new Code(text, settings.clock().now().plus(CODE_LIFETIME)));
        return text;
    }

    /** Adds the identity's key to the player whose code this is. It waits for the store. */
    public Member link(Identity identity, String code) {
        String key = identity.key()
                .orElseThrow(() -> new BadInputException(
                        "you came without a key: make one with ssh-keygen, and give the code again"));
        Member player = redeem(identity, key, Codes.tidy(code));
        storeThread.transaction(store -> store.keys().link(player.id(), key, Instant.now()));
        readKeys();
        return player;
    }

    /** It waits for the store. */
    public void unlink(Member player, String key) {
        storeThread.transaction(store -> store.keys().unlink(player.id(), key));
        synchronized (this) {
            keys.remove(key);
            // Whoever had the key may have asked for a code.
            codes.remove(player.id());
        }
    }

    /** Their earlier names stay theirs, so that nobody can pass for them. It waits for the store. */
    public Member rename(Member player, String name) {
        Member renamed = new Member(player.id(), Identity.tidy(name));
        synchronized (this) {
            if (!player.id().equals(names.get(Identity.fold(name)))) {
                refuse(newNameRefusal(name, Optional.of(player.id())));
            }
            if (!allowance("renames " + player.id(), RENAMES_A_DAY, Duration.ofDays(1))
                    .tryTake()) {
                throw new BadInputException(
                        "a name can be changed " + RENAMES_A_DAY + " times a day: try again tomorrow");
            }
            own(Identity.fold(name), player.id());
        }
        storeThread.transaction(store -> {
            store.players().use(player.id(), renamed.name(), Identity.fold(name));
            return true;
        });
        synchronized (this) {
            players.put(player.id(), renamed);
        }
        return renamed;
    }

    /** The secret by which a guest comes back to their seat. */
    public static String codeOfGuest(Member guest) {
        return guest.id().replace(GUEST_CODE, "");
    }

    /** The guest who has a seat under this code. It waits for the store. */
    Member guestWithCode(Identity identity, String code) {
        takeATry(identity);
        String id = GUEST_CODE + Codes.tidy(code);
        return storeThread.waiting(Change.OfMatch.class).stream()
                .flatMap(change -> change.match().members().stream())
                .filter(member -> member.id().equals(id))
                .findFirst()
                .or(() -> storeThread.read(store -> store.matches().seated(id)))
                .orElseThrow(
                        () -> new BadInputException("no seat is held under that code: check it, or the match is over"));
    }

    synchronized Optional<Member> ownerOf(String name) {
        return Optional.ofNullable(names.get(Identity.fold(name))).map(id -> member(id, name));
    }

    /** Frees a player's names. It waits for the store, which knows whether a ban still holds their keys. */
    void forget(String player) {
        synchronized (this) {
            names.values().removeIf(player::equals);
            shapes.keySet().retainAll(names.keySet());
            players.remove(player);
            codes.remove(player);
        }
        readKeys();
    }

    private synchronized Member redeem(Identity identity, String key, String code) {
        if (keys.containsKey(key)) {
            throw new BadInputException(
                    "this key is " + member(keys.get(key), identity.name()).name()
                            + "'s already: give the code with the new key, as in ssh -i KEYFILE");
        }
        takeATry(identity);
        for (String id : codes.keySet()) {
            if (codeOf(id)
                            .filter(own -> MessageDigest.isEqual(own.getBytes(UTF_8), code.getBytes(UTF_8)))
                            .isPresent()
                    && !barred.containsKey(id)) {
                codes.remove(id);
                return member(id, identity.name());
            }
        }
        throw new BadInputException(
                "that code is wrong, used or too old: get a new one with 'link', on a computer that is linked");
    }

    private synchronized void takeATry(Identity identity) {
        if (!allowance("tries " + identity.address(), TRIES_A_CODE_LIFETIME, CODE_LIFETIME)
                .tryTake()) {
            throw new BadInputException("too many codes have been tried from your address: wait a few minutes");
        }
    }

    private Optional<String> newNameRefusal(String name, Optional<String> player) {
        if (!Identity.isName(name)) {
            return Optional.of(Identity.NAME_RULE + (player.isEmpty() ? " Give one, as in ssh NAME@host." : ""));
        } else if (names.containsKey(Identity.fold(name))) {
            return Optional.of("The name " + name + " belongs to another key. "
                    + (player.isPresent()
                            ? "Choose another."
                            : "If it is yours, get a code with 'ssh " + name
                                    + "@HOST link' on the computer that has that key, and give it here: 'ssh " + name
                                    + "@HOST link CODE'. Otherwise use another name."));
        }
        NameShape wanted = NameShape.of(name);
        for (Map.Entry<String, NameShape> taken : shapes.entrySet()) {
            if (wanted.resembles(taken.getValue()) && !player.equals(Optional.ofNullable(names.get(taken.getKey())))) {
                return Optional.of(NameShape.refusal(name));
            }
        }
        if (names.size() >= MOST_NAMES) {
            return Optional.of(
                    "This room has its limit of " + Words.count(MOST_NAMES, "name") + ". Ask its host to forget some.");
        }
        return Optional.empty();
    }

    /** A key that was unlinked may still be the id of the player whom it made. */
    private String freeId(String key) {
        String id = key;
        while (players.containsKey(id) || keys.containsValue(id)) {
            id += "+";
        }
        return id;
    }

    private Optional<String> codeOf(String player) {
        return Optional.ofNullable(codes.get(player))
                .filter(code -> settings.clock().now().compareTo(code.lapses()) < 0)
                .map(Code::text);
    }

    private Member member(String id, String nameIfLost) {
        return players.getOrDefault(id, new Member(id, nameIfLost));
    }

    private void own(String folded, String player) {
        names.putIfAbsent(folded, player);
        shapes.computeIfAbsent(folded, NameShape::of);
    }

    private TokenBucket allowance(String purpose, int count, Duration per) {
        allowances.values().removeIf(TokenBucket::isFull);
        return allowances.computeIfAbsent(
                purpose, any -> new TokenBucket(settings.clock(), count / (double) per.toSeconds(), count));
    }

    private static void refuse(Optional<String> refusal) {
        if (refusal.isPresent()) {
            throw new BadInputException(refusal.get());
        }
    }
}
