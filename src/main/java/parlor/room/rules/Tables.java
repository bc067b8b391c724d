package parlor.room.rules;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.base.Rng;
import parlor.cli.InputFiles;
import parlor.game.ChessClock;
import parlor.play.Game;
import parlor.play.offer.MatchType;
import parlor.store.record.Ending;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;
import parlor.store.write.Change;

/** The matches that are in memory. One whose players are away is only in the store, until one comes or its time runs out. */
public final class Tables {
    public static final int LONGEST_LOG = 100_000;

    private final Outbox out;
    private final People people;
    private final GameSource games;
    private final Map<String, MatchType> types;
    private final LongSupplier entropy;
    private final Map<Long, Table> awake = new LinkedHashMap<>();

    /** The matches that cannot go on, and that a tournament may have to play again. */
    private final List<Long> lost = new ArrayList<>();

    private long lastId;

    /** A record shows its seed, so the next seed must not follow from it. */
    Tables(Outbox out, People people, GameSource games, LongSupplier entropy) {
        this.out = out;
        this.people = people;
        this.games = games;
        this.types = games.matchTypes();
        this.entropy = entropy;
    }

    /** Challenges, matches and tournaments share one series of ids, and a match has the id of its challenge. */
    long nextId() {
        return ++lastId;
    }

    void skipIdsUpTo(long id) {
        lastId = Math.max(lastId, id);
    }

    Rng chance() {
        return new Rng(entropy.getAsLong());
    }

    Terms terms(List<String> words) {
        return Terms.read(types, words);
    }

    int count() {
        return awake.size();
    }

    /** Returns the matches that have been lost since this was last called. */
    List<Long> takeLost() {
        List<Long> taken = List.copyOf(lost);
        lost.clear();
        return taken;
    }

    List<LobbyView.LiveMatch> live() {
        return awake.values().stream()
                .map(Table::view)
                .filter(view -> view.isRunning() && !view.isPrivate())
                .map(view -> new LobbyView.LiveMatch(view.id(), view.terms(), view.members(), view.watchers()))
                .toList();
    }

    /** The match opens on the screens of those players who are free and pass the test. */
    void start(
            long id,
            Terms terms,
            List<Member> players,
            Series series,
            Optional<String> tournament,
            Predicate<Person> opensFor) {
        SavedMatch fresh = new SavedMatch(
                id,
                terms.words(),
                terms.gameWords(players.size(), chance()),
                entropy.getAsLong(),
                out.now(),
                out.now().plus(terms.clock().map(ChessClock::base).orElse(Duration.ZERO)),
                OptionalInt.empty(),
                Ending.NONE,
                false,
                players.stream().map(SavedMatch.Side::of).toList(),
                Map.of(),
                series.chat());
        Table table = new Table(out, people, terms, game(fresh), fresh, series, tournament);
        awake.put(id, table);
        for (Person person : people.among(players)) {
            if (person.screen.isPresent() && !person.isPlaying() && opensFor.test(person)) {
                seat(person, table);
            }
        }
        table.begin();
        out.log("match " + id + " begins: " + terms.describe(players) + ": " + Member.names(players));
    }

    /** Keeps a match in memory for a moment, or asks for it to be read. */
    void need(long id) {
        Table table = awake.get(id);
        if (table == null) {
            out.add(new Effect.ReadMatch(id));
        } else {
            table.touch();
        }
    }

    void wake(SavedMatch saved, Optional<String> tournament) {
        if (awake.containsKey(saved.id())) {
            return;
        }
        try {
            Table table = new Table(out, people, terms(saved.terms()), game(saved), saved, Series.NONE, tournament);
            awake.put(saved.id(), table);
            table.wake();
            table.refresh();
        } catch (RuntimeException | StackOverflowError | AssertionError fault) {
            setAside(saved.id(), String.valueOf(fault.getMessage()));
        }
    }

    /** Lists for a person their stored matches, and those in memory, which are newer. */
    void list(Person person, List<SavedMatch> stored) {
        Map<Long, SavedMatch> matches = new LinkedHashMap<>();
        for (SavedMatch match : stored) {
            try {
                terms(match.terms());
                if (!awake.containsKey(match.id())) {
                    matches.put(match.id(), match);
                }
            } catch (BadInputException garbled) {
                setAside(match.id(), String.valueOf(garbled.getMessage()));
            }
        }
        person.matches.forEach(match -> matches.put(match.id(), match));
        for (Table table : awake.values()) {
            if (table.view().seatOf(person.member).isPresent()) {
                table.header().ifPresent(header -> matches.put(header.id(), header));
            }
        }
        person.matches = matches.values().stream()
                .filter(match -> !match.sideOf(person.member).seen())
                .toList();
    }

    void act(Person person, RoomEvent.OfTable event) {
        Table table = awake.get(event.match());
        if (table == null || table.view().seatOf(person.member).isEmpty()) {
            if (event instanceof RoomEvent.Stand) {
                return;
            }
            throw new BadInputException("that match is gone");
        }
        int seat = table.view().seatOf(person.member).getAsInt();
        guard(table, () -> {
            if (event instanceof RoomEvent.Move move) {
                table.play(seat, move);
            } else if (event instanceof RoomEvent.MakeOffer made) {
                table.offer(seat, made.offer());
            } else if (event instanceof RoomEvent.GiveUp) {
                table.giveUp(seat);
            } else if (event instanceof RoomEvent.Sit && !person.isAt(table.id())) {
                person.requireFree();
                seat(person, table);
                table.refresh();
            } else if (event instanceof RoomEvent.Stand && person.isAt(table.id())) {
                if (person.isPlaying()) {
                    table.giveUp(seat);
                }
                person.table = null;
                people.changed(person);
                table.refresh();
            }
        });
    }

    /** A person may talk at their own table, or at that of the one whom they watch. */
    void say(Person person, long match, RoomEvent.Say said) {
        Table table = awake.get(match);
        Person watched = person.watched;
        boolean watching = watched != null && watched.isAt(match) && watched.sight() == PersonView.Sight.SHOWN;
        if (table == null || !(person.isAt(match) || watching)) {
            throw new BadInputException("that match is gone");
        }
        guard(table, () -> table.say(person, said));
    }

    /** Has a table take note of a change in someone who sits at it. */
    void refresh(@Nullable TableView view) {
        Table table = view == null ? null : awake.get(view.id());
        if (table != null) {
            guard(table, table::refresh);
        }
    }

    /** Returns the match, if that has stored its result. */
    Optional<SavedMatch> saved(RoomEvent.MatchSaved event) {
        Table table = awake.get(event.match());
        return table != null && table.saved(event) ? table.header() : Optional.empty();
    }

    /** Does what is due. Returns when there is next more to do, if that is before the time given. */
    Duration advance(boolean everyTable, Duration latest) {
        Duration next = latest;
        for (Table table : List.copyOf(awake.values())) {
            if (everyTable || table.due().filter(out::hasPassed).isPresent()) {
                guard(table, table::advance);
            }
            Duration due = table.due().orElse(next);
            if (due.compareTo(next) < 0) {
                next = due;
            }
        }
        if (everyTable) {
            awake.values().removeIf(Table::isUnused);
        }
        return next;
    }

    void removeAllOf(Member member) {
        for (Table table : List.copyOf(awake.values())) {
            table.removeLinesOf(member);
            if (table.view().seatOf(member).isPresent()) {
                discard(table.id(), "The host has deleted your rival, so the match is closed.");
            }
        }
        for (Person person : people.all()) {
            person.matches = person.matches.stream()
                    .filter(match -> !member.isAmong(match.members()))
                    .toList();
            out.changed(person);
        }
    }

    void close() {
        List.copyOf(awake.values()).forEach(table -> guard(table, table::close));
    }

    void setAside(long id, String fault) {
        out.log("match " + id + " cannot go on, and is set aside: " + fault);
        out.save(new Change.MatchSetAside(id));
        discard(id, "Sorry, the match has failed. Its moves are in your history.");
    }

    /** A bug in one game ends only its own match. */
    private void guard(Table table, Runnable work) {
        try {
            work.run();
        } catch (BadInputException refusal) {
            throw refusal;
        } catch (RuntimeException | StackOverflowError | AssertionError fault) {
            setAside(table.id(), String.valueOf(fault.getMessage()));
        }
    }

    private void seat(Person person, Table table) {
        TableView earlier = person.table;
        person.table = table.view();
        people.changed(person);
        refresh(earlier);
    }

    /** Takes a match away from its players, without saving it again. */
    private void discard(long id, String notice) {
        awake.remove(id);
        lost.add(id);
        for (Person person : people.all()) {
            person.unlist(id);
            if (person.isAt(id)) {
                person.table = null;
                out.tell(person, notice);
            }
            people.changed(person);
        }
    }

    private Game<?, ?> game(SavedMatch match) {
        return games.game(match.words(), InputFiles.CLOSED);
    }
}
