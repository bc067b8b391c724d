package parlor.room;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.base.Rng;
import parlor.cli.InputFiles;
import parlor.game.ChessClock;
import parlor.play.Game;
import parlor.store.record.Ending;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;
import parlor.store.sql.DamagedRowException;
import parlor.store.sql.StoreException;
import parlor.store.write.Change;

/** The matches that are in memory. One whose players are away is only in the store, until one comes or its time runs out. */
final class Tables {
    /** Each round wakes so many of the matches whose time has run out. */
    private static final int WAKE_AT_ONCE = 200;

    private final Room room;
    private final GameSource games;
    private final LongSupplier entropy;
    private final Map<Long, Table> awake = new ConcurrentHashMap<>();

    /** Held while a match is read, so that no older reading can take the place of a newer one. */
    private final Object waking = new Object();

    /** A record shows its seed, so the next seed must not follow from it. */
    Tables(Room room, GameSource games, LongSupplier entropy) {
        this.room = room;
        this.games = games;
        this.entropy = entropy;
    }

    int count() {
        return awake.size();
    }

    /**
     * Starts a challenge's match. A correspondence one opens only on the screen that accepted it, and for one who is waiting.
     * The caller holds the room's lock.
     */
    void start(Challenge challenge, @Nullable Person acceptor) {
        Terms terms = challenge.terms();
        Rng rng = new Rng(entropy.getAsLong());
        List<Member> players = challenge.seating(rng);
        Duration now = room.uptime().now();
        SavedMatch fresh = new SavedMatch(
                challenge.id(),
                terms.words(),
                terms.gameWords(players.size(), rng),
                entropy.getAsLong(),
                now,
                now.plus(terms.clock().map(ChessClock::base).orElse(Duration.ZERO)),
                -1,
                Ending.NONE,
                players.stream().map(SavedMatch.Side::of).toList(),
                Map.of(),
                challenge.series().chat());
        Table table = new Table(room, game(fresh), fresh, challenge.series());
        awake.put(table.id(), table);
        for (Member member : players) {
            room.roster()
                    .find(member)
                    .filter(person -> person.screen != null && !person.isPlaying())
                    .ifPresent(person -> {
                        Table before = person.table;
                        if (challenge.isLive()
                                || person.equals(acceptor)
                                || person.inLobby
                                || (before != null
                                        && before.id() == challenge.series().after())) {
                            person.table = table;
                        }
                    });
        }
        table.begin();
        room.log("match " + table.id() + " begins: " + terms.describe() + ": " + Member.names(players));
    }

    /** Brings a match into memory. It may read the store, so it is not for a screen's loop. */
    Optional<Table> wake(long id) {
        synchronized (waking) {
            Table table = awake.get(id);
            if (table == null) {
                table = restore(id).orElse(null);
            }
            if (table != null) {
                synchronized (room) {
                    table.touch();
                    awake.put(id, table);
                }
            }
            return Optional.ofNullable(table);
        }
    }

    /** Shows a person one of their matches. */
    void sit(Person person, Table table) {
        synchronized (room) {
            if (!table.equals(person.table)) {
                person.requireFree();
            }
            if (!table.equals(awake.get(table.id()))) {
                throw new BadInputException("that match has just closed: try again");
            }
            person.table = table;

            table.refresh();
            person.redraw();
        }
    }

    /** To leave a live match while it runs is to give it up. */
    void stand(Person person, Table table) {
        synchronized (room) {
            if (table.view().holds(person.member())) {
                table.giveUp(person.member());
            }
            room.challenges()
                    .rematchAfter(table.id(), person.member())
                    .filter(Challenge::isLive)
                    .ifPresent(rematch -> room.challenges().withdraw(person.member(), rematch.id()));
            person.table = table.equals(person.table) ? null : person.table;
            table.refresh();
            person.redraw();
        }
    }

    /** Does what is due at every table. Returns when there is next more to do, if that is before the time given. */
    Duration advance(Duration latest) {
        Duration next = latest;
        for (Table table : awake.values()) {
            try {
                Duration due = table.advance().orElse(next);
                next = due.compareTo(next) < 0 ? due : next;
            } catch (RuntimeException | StackOverflowError | AssertionError fault) {
                setAside(table.id(), fault);
                discard(table, "Sorry, the match has failed. Its moves are in your history.");
            }
        }
        return next;
    }

    /** The caller holds the room's lock. */
    void dropUnused() {
        awake.values().removeIf(Table::isUnused);
    }

    /** Wakes the matches whose time has run out, so that they end. */
    void wakeDue() {
        Duration now = room.uptime().now();
        room.storeThread().read(store -> store.matches().due(now, WAKE_AT_ONCE)).forEach(this::wake);
    }

    /** Takes a player's matches out of memory, and has the store forget them before any can be woken again. */
    void removeAllOf(Member member, Runnable forgetInStore) {
        synchronized (waking) {
            for (Table table : awake.values()) {
                table.watchersChat().removeAllOf(member);
                if (table.view().seatOf(member) >= 0) {
                    discard(table, "The host has deleted your rival, so the match is closed.");
                }
            }
            room.storeThread().cancel(change -> change.concerns(member.id()));
            forgetInStore.run();
        }
    }

    /** Saves every match as it stands, and stops it. */
    void close() {
        for (Table table : awake.values()) {
            try {
                table.close();
            } catch (RuntimeException | StackOverflowError | AssertionError fault) {
                setAside(table.id(), fault);
            }
        }
    }

    /** Takes a match away from its players, without saving it again. */
    private void discard(Table table, String notice) {
        synchronized (room) {
            table.discard();
            awake.remove(table.id());
            for (Person person : room.roster().here()) {
                person.matches.remove(table.id());
                if (table.equals(person.table)) {
                    person.table = null;
                    person.tell(notice);
                    person.redrawWatchers();
                }
            }
        }
    }

    /** A store that is only locked or failing is no fault of the match, which is tried again. */
    private Optional<Table> restore(long id) {
        try {
            Optional<Table> table = room.storeThread()
                    .read(store -> store.matches().load(id))
                    .map(saved -> new Table(room, game(saved), saved, Series.NONE));
            table.ifPresent(Table::wake);
            return table;
        } catch (RuntimeException fault) {
            if (fault instanceof StoreException && !(fault instanceof DamagedRowException)) {
                throw fault;
            }
            setAside(id, fault);
            return Optional.empty();
        }
    }

    void setAside(long id, Throwable fault) {
        room.log("match " + id + " cannot go on, and is set aside: " + fault.getMessage());
        room.storeThread().write(new Change.MatchSetAside(id));
        room.roster().remembered().forEach(person -> person.matches.remove(id));
    }

    private Game<?, ?> game(SavedMatch match) {
        return games.game(match.words(), InputFiles.CLOSED);
    }
}
