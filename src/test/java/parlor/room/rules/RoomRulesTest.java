package parlor.room.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.app.GameList;
import parlor.app.catalog.GameCatalog;
import parlor.base.Rng;
import parlor.base.Words;
import parlor.game.Outcome;
import parlor.game.RoundRobin;
import parlor.game.grid.Cell;
import parlor.store.record.Ending;
import parlor.store.record.Member;
import parlor.store.record.SavedMatch;
import parlor.store.record.SavedTournament;
import parlor.store.write.Change;

/** The rules alone, under events in any order, with a store that answers late and a server that is killed. */
class RoomRulesTest {
    private static final GameSource GAMES = new GameCatalog(GameList.all(), false);
    private static final List<Member> PLAYERS = Stream.of("ada", "ben", "cy", "di", "eve", "fay")
            .map(name -> new Member(name, name))
            .toList();
    private static final List<String> TERMS =
            List.of("tictactoe --clock 1+0", "tictactoe --clock 1d", "tictactoe --casual");

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void everyPairOfATournamentMeetsOnceAndNoResultIsShownBeforeItIsStored(long seed) {
        World world = new World(seed).run(6000);
        List<SavedTournament> over = world.tournaments.values().stream()
                .filter(one -> one.phase() == SavedTournament.Phase.OVER)
                .toList();
        assertThat(over).isNotEmpty();
        assertThat(world.tournaments.values()).noneMatch(one -> one.phase() == SavedTournament.Phase.RUNNING);
        assertThat(world.matches.values()).allMatch(SavedMatch::over).anyMatch(SavedMatch::rated);
        for (SavedTournament tournament : over) {
            int size = tournament.players().size();
            assertThat(tournament.games())
                    .map(game -> Set.of(game.first(), game.second()))
                    .doesNotHaveDuplicates()
                    .hasSize(size * (size - 1) / 2);
            assertThat(tournament.standings().stream()
                            .mapToDouble(RoundRobin.Standing::points)
                            .sum())
                    .isEqualTo((double) tournament.games().stream()
                            .filter(game -> game.result() != RoundRobin.Result.BOTH_FORFEIT)
                            .count());
            assertThat(tournament.matches().values()).doesNotHaveDuplicates();
            tournament.matches().forEach((index, id) -> {
                SavedMatch match = world.matches.get(id);
                RoundRobin.Pairing game = tournament.games().get(index);
                assertThat(match.members())
                        .containsExactly(
                                tournament.players().get(game.first()),
                                tournament.players().get(game.second()));
                if (match.ending().hasResult()) {
                    assertThat(game.pointsOf(game.first()))
                            .isEqualTo(Map.of(Outcome.WON, 1.0, Outcome.DRAW, 0.5, Outcome.LOST, 0.0)
                                    .get(match.sides().get(0).outcome()));
                }
            });
        }
    }

    @Test
    void theSameEventsGiveTheSameEffects() {
        assertThat(new World(7).run(1500).trace).hasSizeGreaterThan(1500).isEqualTo(new World(7).run(1500).trace);
    }

    /** All that lies around the rules. */
    private static final class World {
        final Map<Long, SavedMatch> matches = new TreeMap<>();
        final Map<Long, SavedTournament> tournaments = new TreeMap<>();
        final List<String> trace = new ArrayList<>();
        private final Rng rng;
        private final Deque<Effect> unwritten = new ArrayDeque<>();
        private final Map<Member, Long> visits = new HashMap<>();
        private final Map<Long, PersonView> views = new HashMap<>();
        private RoomRules rules;
        private LobbyView lobby = LobbyView.EMPTY;
        private Duration now = Duration.ZERO;
        private long lastVisit;
        private long lastId;

        World(long seed) {
            rng = new Rng(seed);
            restart();
        }

        World run(int steps) {
            for (int step = 0; step < steps; step++) {
                act(rng.pick(PLAYERS));
            }
            List.copyOf(visits.values()).forEach(visit -> send(new RoomEvent.Leave(visit)));
            for (int day = 0; day < 20; day++) {
                pass(Duration.ofDays(1));
                write(Integer.MAX_VALUE);
            }
            return this;
        }

        private void act(Member player) {
            int roll = rng.below(1000);
            Long visit = visits.get(player);
            if (roll < 2) {
                restart();
            } else if (roll < 150) {
                write(rng.below(12));
            } else if (roll < 300) {
                pass(Duration.ofMillis(roll < 155 ? rng.below(400_000) : rng.below(4_000)));
            } else if (visit == null || roll < 305) {
                visits.put(player, ++lastVisit);
                send(new RoomEvent.Join(lastVisit, player));
                send(new RoomEvent.Loaded(
                        lastVisit,
                        matches.values().stream()
                                .filter(match -> player.isAmong(match.members()))
                                .toList(),
                        Set.of(),
                        false));
                send(new RoomEvent.OpenScreen(lastVisit));
            } else if (roll < 315) {
                send(new RoomEvent.Leave(visits.remove(player)));
            } else {
                send(choose(visit, views.get(visit)));
            }
        }

        private RoomEvent choose(long visit, PersonView view) {
            TableView table = view.table().orElse(null);
            int roll = rng.below(100);
            if (table != null && table.over()) {
                return roll < 10 ? new RoomEvent.Rematch(visit, table.id()) : new RoomEvent.Stand(visit, table.id());
            } else if (table != null && roll < 80) {
                return new RoomEvent.Move(
                        visit, table.id(), table.seatOf(view.me()).orElseThrow(), new Cell(rng.below(3), rng.below(3)));
            } else if (table != null && roll < 88) {
                return new RoomEvent.MakeOffer(visit, table.id(), rng.pick(List.of(SavedMatch.Offer.values())));
            } else if (table != null && roll < 92) {
                return roll < 89 ? new RoomEvent.GiveUp(visit, table.id()) : new RoomEvent.Stand(visit, table.id());
            } else if (roll < 50 && !view.matches().isEmpty()) {
                long match = rng.pick(view.matches()).id();
                send(new RoomEvent.Need(List.of(match)));
                return new RoomEvent.Sit(visit, match);
            }
            Terms terms = Terms.read(GAMES.matchTypes(), Words.split(rng.pick(TERMS)));
            String name = rng.pick(List.of("Friday", "Autumn"));
            long challenge = lobby.challenges().isEmpty()
                    ? 0
                    : rng.pick(lobby.challenges()).id();
            return rng.pick(List.of(
                    new RoomEvent.Propose(visit, List.of(rng.pick(PLAYERS)), terms),
                    new RoomEvent.Accept(visit, challenge),
                    new RoomEvent.Decline(visit, challenge),
                    new RoomEvent.Watch(visit, Optional.of(rng.pick(PLAYERS))),
                    new RoomEvent.Line(visit, rng.below(9) == 0, Duration.ofMillis(rng.below(900))),
                    new RoomEvent.NewTournament(visit, name, terms, false),
                    new RoomEvent.ChangeTournament(visit, name, RoomEvent.ChangeTournament.Verb.JOIN),
                    new RoomEvent.ChangeTournament(
                            visit,
                            name,
                            roll < 95
                                    ? RoomEvent.ChangeTournament.Verb.START
                                    : RoomEvent.ChangeTournament.Verb.LEAVE)));
        }

        private void pass(Duration time) {
            now = now.plus(time);
            send(new RoomEvent.Tick());
            send(new RoomEvent.Need(matches.values().stream()
                    .filter(match -> !match.over() && match.due().compareTo(now) <= 0)
                    .map(SavedMatch::id)
                    .toList()));
        }

        /** What had not been written is lost. */
        private void restart() {
            unwritten.clear();
            visits.clear();
            rules = new RoomRules(GAMES, rng.fork()::nextLong);
            send(new RoomEvent.Restore(lastId, PLAYERS, List.of(), Map.of(), List.copyOf(tournaments.values())));
        }

        private void write(int most) {
            for (int count = 0; count < most && !unwritten.isEmpty(); count++) {
                Effect effect = unwritten.remove();
                if (effect instanceof Effect.SaveMatch save) {
                    SavedMatch before = matches.put(save.match().id(), save.match());
                    if (before != null && before.over()) {
                        assertThat(save.match().sides())
                                .map(SavedMatch.Side::outcome)
                                .isEqualTo(before.sides().stream()
                                        .map(SavedMatch.Side::outcome)
                                        .toList());
                    }
                    lastId = Math.max(lastId, save.match().id());
                    send(new RoomEvent.MatchSaved(save.match().id(), save.version(), List.of()));
                } else if (effect instanceof Effect.Save save && save.change() instanceof Change.OfTournament change) {
                    SavedTournament tournament =
                            SavedTournament.of(change.tournament().toJson());
                    tournaments.put(tournament.id(), tournament);
                    lastId = Stream.concat(Stream.of(tournament.id()), tournament.matches().values().stream())
                            .reduce(lastId, Math::max);
                }
            }
        }

        private void send(RoomEvent event) {
            List<Effect> effects = rules.apply(event, now);
            for (Effect effect : effects) {
                trace.add(
                        effect instanceof Effect.Tell || effect instanceof Effect.Log
                                ? effect.toString()
                                : effect.getClass().getSimpleName());
                if (effect instanceof Effect.Show show) {
                    views.put(show.visit(), show.view());
                    show.view()
                            .table()
                            .filter(table -> table.boardOf(0).over() || table.ending() != Ending.NONE)
                            .ifPresent(table ->
                                    assertThat(matches.get(table.id()).over()).isTrue());
                } else if (effect instanceof Effect.ShowLobby show) {
                    lobby = show.view();
                    assertThat(lobby.live())
                            .flatMap(LobbyView.LiveMatch::players)
                            .doesNotHaveDuplicates();
                } else if (effect instanceof Effect.Log log) {
                    assertThat(log.line()).doesNotContain("set aside");
                } else if (effect instanceof Effect.Save || effect instanceof Effect.SaveMatch) {
                    unwritten.add(effect);
                }
            }
            for (Effect effect : effects) {
                if (effect instanceof Effect.ReadMatch read) {
                    SavedMatch stored = matches.get(read.match());
                    send(
                            stored == null
                                    ? new RoomEvent.MatchMissing(read.match(), Optional.empty())
                                    : new RoomEvent.MatchRead(stored));
                }
            }
        }
    }
}
