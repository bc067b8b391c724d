package parlor.ssh;

import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import parlor.base.BadInputException;
import parlor.base.Threads;
import parlor.base.Words;
import parlor.room.Accounts;
import parlor.room.Identity;
import parlor.room.NameShape;
import parlor.ssh.limits.Limits;
import parlor.store.record.Member;

/** Counts connections and visits against the limits. */
final class SessionLimits {
    /** Connections past a limit are let in this far, to log in and be told why they cannot stay. */
    private static final int SPARE_IN_ALL = 100;

    private static final int SPARE_AN_ADDRESS = 20;

    private final Limits limits;
    private final Set<Connection> connections = new HashSet<>();
    private Optional<String> closing = Optional.empty();

    interface Opener {
        Connection open(String address) throws Exception;
    }

    SessionLimits(Limits limits) {
        this.limits = limits;
    }

    synchronized List<Connection> connections() {
        return List.copyOf(connections);
    }

    Connection connect(InetAddress from, Opener opener) throws Exception {
        String address = group(from);
        List<Connection> open = connections();
        if (open.size() >= limits.sessions() + SPARE_IN_ALL
                || countFrom(address, open) >= limits.perAddress() + SPARE_AN_ADDRESS) {
            throw new IOException("too many connections");
        }
        Connection connection = opener.open(address);
        synchronized (this) {
            connections.add(connection);
        }
        connection.addCloseFutureListener(closed -> forget(connection));
        return connection;
    }

    /** Says who has come, or refuses them. A player's own other visit does not count, since they will take over from it. */
    synchronized Member admit(Connection connection, Visit visit, Accounts accounts, boolean linking) {
        Optional<String> player = connection.identity().key().flatMap(accounts::playerOf);
        List<Connection> others = new ArrayList<>(
                connections.stream().filter(other -> other.visit().isPresent()).toList());
        others.stream()
                .filter(other -> player.isPresent()
                        && other.identity().key().flatMap(accounts::playerOf).equals(player))
                .findFirst()
                .ifPresent(others::remove);
        if (closing.isPresent()) {
            throw new BadInputException(closing.get());
        } else if (connection.visit().isPresent()) {
            throw new BadInputException("A connection carries one session. Make another.");
        } else if (others.size() >= limits.sessions()) {
            throw new BadInputException(
                    "The room is full, at " + Words.count(limits.sessions(), "session") + ". Try again later.");
        } else if (countFrom(connection.address(), others) >= limits.perAddress()) {
            throw new BadInputException("The room takes " + Words.count(limits.perAddress(), "session")
                    + " from one address. Close one, and try again.");
        } else if (others.stream().anyMatch(other -> areLookalikeGuests(connection.identity(), other.identity()))) {
            throw new BadInputException(NameShape.refusal(connection.identity().name()));
        }
        Member member = accounts.admit(connection.identity(), linking);
        connection.setVisit(visit);
        return member;
    }

    /** Guests own no names, so theirs are compared only with those of the guests who are in. */
    private static boolean areLookalikeGuests(Identity one, Identity other) {
        return one.key().isEmpty()
                && other.key().isEmpty()
                && !Identity.fold(one.name()).equals(Identity.fold(other.name()))
                && NameShape.of(one.name()).resembles(NameShape.of(other.name()));
    }

    private static long countFrom(String address, List<Connection> among) {
        return among.stream().filter(other -> other.address().equals(address)).count();
    }

    synchronized void dismiss(Connection connection, Visit visit) {
        if (connection.visit().equals(Optional.of(visit))) {
            connection.setVisit(null);
        }
        if (connection.isClosed()) {
            forget(connection);
        }
    }

    /** Ends every visit, and waits for their games to be saved and their clients to hang up. */
    synchronized void closeUp(String farewell, Duration patience) {
        closing = Optional.of(farewell);
        List<Connection> visiting = connections.stream()
                .filter(connection -> connection.visit().isPresent())
                .toList();
        visiting.forEach(connection -> connection.visit().ifPresent(visit -> visit.end(farewell)));
        Instant end = Instant.now().plus(patience);
        Threads.await(() -> {
            while (!Collections.disjoint(connections, visiting) && Instant.now().isBefore(end)) {
                wait(100);
            }
        });
    }

    /** A closed connection counts until its visit has ended too. */
    private synchronized void forget(Connection connection) {
        if (connection.visit().isEmpty()) {
            connections.remove(connection);
            notifyAll();
        }
    }

    /** The address that limits are counted by. For IPv6 that is the /64 prefix, since one customer has all of it. */
    private static String group(InetAddress address) {
        String text = address.getHostAddress();
        boolean prefix = address instanceof Inet6Address && !address.isLoopbackAddress();
        return prefix ? String.join(":", List.of(text.split(":", -1)).subList(0, 4)) + "::/64" : text;
    }
}
