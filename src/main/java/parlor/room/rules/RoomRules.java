package parlor.room.rules;

import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.store.record.Member;

/**
 * A room's state, and the function that takes it from one event to the next. The same events at the same times always give
 * the same effects. The state is changed in place, since it holds each match's growing log, so only one thread may use it.
 */
public final class RoomRules {
    private static final Duration CLEANUP_INTERVAL = Duration.ofMillis(250);

    private final Outbox out = new Outbox();
    private final People people = new People(out);
    private final Chat lobbyChat = new Chat(out, List.of());
    private final Tables tables;
    private final Challenges challenges;
    private final Tournaments tournaments;
    private Duration nextCleanup = Duration.ZERO;
    private boolean closed;

    /** The entropy gives the seeds of matches. */
    public RoomRules(GameSource games, LongSupplier entropy) {
        this.tables = new Tables(out, people, games, entropy);
        this.challenges = new Challenges(out, people, tables);
        this.tournaments = new Tournaments(out, people, tables);
    }

    /** The time is on the room's own clock, which stands still while no server runs. */
    public List<Effect> apply(RoomEvent event, Duration now) {
        out.begin(now);
        try {
            if (event instanceof RoomEvent.OfVisit ofVisit) {
                people.ofVisit(ofVisit.visit()).ifPresent(person -> visitorDoes(person, ofVisit));
            } else {
                roomDoes(event);
            }
        } catch (BadInputException refusal) {
            out.add(new Effect.Refuse(String.valueOf(refusal.getMessage())));
        }
        tables.takeLost().forEach(tournaments::playAgain);
        // Screens change often, and the lobby's snapshot takes time for each person, so those changes wait for a tick.
        if (!(event instanceof RoomEvent.Doing || event instanceof RoomEvent.Line) && out.takeLobbyChange()) {
            out.add(new Effect.ShowLobby(new LobbyView(
                    people.presence(),
                    people.absent(),
                    challenges.all(),
                    tables.live(),
                    tournaments.views(),
                    lobbyChat.lines())));
        }
        return out.finish();
    }

    public int tablesInMemory() {
        return tables.count();
    }

    private void roomDoes(RoomEvent event) {
        if (event instanceof RoomEvent.Tick) {
            tick();
        } else if (event instanceof RoomEvent.Join join) {
            Person person = people.join(join.visit(), join.member());
            person.challenges = challenges.concerning(person.member);
        } else if (event instanceof RoomEvent.MatchSaved saved) {
            tables.saved(saved).ifPresent(tournaments::takeResult);
        } else if (event instanceof RoomEvent.Need need && !closed) {
            need.matches().forEach(tables::need);
        } else if (event instanceof RoomEvent.MatchRead read && !closed) {
            tables.wake(read.match(), tournaments.nameFor(read.match().id()));
            if (read.match().over()) {
                tournaments.takeResult(read.match());
            }
        } else if (event instanceof RoomEvent.MatchMissing missing) {
            missing.fault().ifPresent(fault -> tables.setAside(missing.match(), fault));
            tournaments.playAgain(missing.match());
        } else if (event instanceof RoomEvent.Seen seen) {
            people.see(seen.member());
            people.find(seen.member()).ifPresent(challenges::update);
            tournaments.rename(seen.member());
        } else if (event instanceof RoomEvent.Silence silence) {
            silence(silence.member());
        } else if (event instanceof RoomEvent.Forget forget) {
            forget(forget.member());
        } else if (event instanceof RoomEvent.Restore stored) {
            tables.skipIdsUpTo(stored.lastId());
            people.setAbsent(stored.players());
            stored.challenges()
                    .forEach(row -> challenges.restore(
                            row, stored.mutes().getOrDefault(row.challenger().id(), Set.of())));
            stored.tournaments().forEach(tournaments::restore);
        } else if (event instanceof RoomEvent.Close) {
            closed = true;
            tables.close();
        }
    }

    private void visitorDoes(Person person, RoomEvent.OfVisit event) {
        boolean onScreen = person.screen.equals(OptionalLong.of(event.visit()));
        if (event instanceof RoomEvent.Loaded loaded) {
            tables.list(person, loaded.matches());
            if (person.screen.isEmpty()) {
                person.muted = loaded.muted();
                person.hidden = loaded.hidden();
            }
            out.changed(person);
        } else if (event instanceof RoomEvent.OpenScreen) {
            openScreen(person, event.visit());
        } else if (event instanceof RoomEvent.Leave) {
            if (onScreen) {
                closeScreen(person);
            }
            people.leave(person, event.visit());
        } else if (event instanceof RoomEvent.OfChallenge asked) {
            requireOpen();
            challenges.act(person, asked);
        } else if (event instanceof RoomEvent.NewTournament wanted) {
            requireOpen();
            tournaments.make(person, wanted);
        } else if (event instanceof RoomEvent.ChangeTournament order) {
            requireOpen();
            tournaments.change(person, order);
        } else if (onScreen) {
            screenDoes(person, event);
        }
    }

    /** A screen that another has taken over from may still send events, and they do not come here. */
    private void screenDoes(Person person, RoomEvent.OfVisit event) {
        if (event instanceof RoomEvent.OfTable act) {
            if (act instanceof RoomEvent.Stand) {
                challenges.withdrawRematch(person, act.match());
            }
            tables.act(person, act);
        } else if (event instanceof RoomEvent.Say said) {
            say(person, said);
        } else if (event instanceof RoomEvent.Mute mute) {
            people.mute(person, mute.other(), mute.muted());
            challenges.update(person);
        } else if (event instanceof RoomEvent.Watch watch) {
            Person before = person.watched;
            if (watch.other().isPresent()) {
                person.requireFree();
            }
            people.watch(person, watch.other());
            Stream.concat(Stream.ofNullable(before), Stream.ofNullable(person.watched))
                    .forEach(other -> tables.refresh(other.table));
        } else {
            if (event instanceof RoomEvent.Doing doing) {
                person.activity = doing.activity();
                person.inDaily = doing.inDaily();
            } else if (event instanceof RoomEvent.Line line) {
                person.silent = line.silent();
                person.lag = line.lag();
            } else if (event instanceof RoomEvent.Hide hide) {
                person.hidden = hide.hidden();
            }
            people.changed(person);
            tables.refresh(person.table);
        }
    }

    private void tick() {
        boolean cleans = out.hasPassed(nextCleanup);
        if (cleans) {
            nextCleanup = out.now().plus(CLEANUP_INTERVAL);
        }
        if (cleans && !closed) {
            challenges.settleDue();
            tournaments.advance();
        }
        out.add(new Effect.NextTick(tables.advance(cleans, nextCleanup)));
        if (cleans) {
            people.cleanUp();
        }
    }

    private void openScreen(Person person, long visit) {
        if (person.screen.isPresent()) {
            String farewell = "You came in again from elsewhere, as " + person.member.name()
                    + ". A player has one screen at a time.";
            out.add(new Effect.HangUp(person.screen.getAsLong(), farewell));
            closeScreen(person);
        }
        people.openScreen(person, visit);
        tables.refresh(person.table);
    }

    private void closeScreen(Person person) {
        TableView table = person.table;
        challenges.withdrawLive(person);
        people.closeScreen(person);
        tables.refresh(table);
    }

    /** Nobody in a live match reads the lobby, where a watcher could tell them their moves. */
    private void say(Person person, RoomEvent.Say said) {
        if (said.match().isPresent()) {
            tables.say(person, said.match().getAsLong(), said);
        } else {
            person.requireFree();
            lobbyChat.add(
                    person,
                    said,
                    people.all().stream().filter(reader -> !reader.isPlaying()).toList());
            out.lobbyChanged();
        }
    }

    private void silence(Member member) {
        challenges.removeAllOf(member);
        tournaments.remove(member, false);
        lobbyChat.removeAllOf(member);
        people.forgetAbsent(member);
        out.lobbyChanged();
    }

    private void forget(Member member) {
        tables.removeAllOf(member);
        tournaments.remove(member, true);
        people.cleanUp();
        silence(member);
        for (Person person : people.all()) {
            person.muted =
                    person.muted.stream().filter(id -> !id.equals(member.id())).collect(Collectors.toUnmodifiableSet());
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new BadInputException("the room is closing: try again when it is back");
        }
    }
}
