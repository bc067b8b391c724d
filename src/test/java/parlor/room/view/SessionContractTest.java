package parlor.room.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import parlor.app.GameList;
import parlor.app.catalog.GameCatalog;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.cli.InputFiles;
import parlor.game.LogText;
import parlor.game.Match;
import parlor.game.MatchView;
import parlor.game.grid.Size;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.play.ReplaySession;
import parlor.play.Session;
import parlor.play.local.LocalScene;
import parlor.play.local.LocalSession;
import parlor.play.local.PastResults;
import parlor.room.Identity;
import parlor.room.Room;
import parlor.room.Visitor;
import parlor.room.rules.GameSource;
import parlor.room.rules.RoomEvent;
import parlor.room.rules.TableView;
import parlor.store.record.Ending;
import parlor.store.record.SavedMatch;
import parlor.store.write.StoreThread;
import parlor.testing.FakeClock;
import parlor.testing.Player;
import parlor.ui.Scene;
import parlor.ui.Stage;
import parlor.ui.input.Event;
import parlor.ui.input.Key;

/** What every session promises to a scene, over play at one keyboard, a replay and a room's match, in every game. */
class SessionContractTest {
    private static final GameSource GAMES = new GameCatalog(GameList.all(), false);

    private final FakeClock clock = new FakeClock();
    private final Queue<Event> events = new ArrayDeque<>();
    private final Stage stage =
            new Stage(clock, new Rng(1), Player.COLOR, Runnable::run, new Size(100, 30), events::add);

    @TempDir
    Path folder;

    private StoreThread storeThread;

    @AfterEach
    void closeTheStore() {
        if (storeThread != null) {
            storeThread.close();
        }
    }

    enum Kind {
        LOCAL,
        REPLAY,
        ROOM
    }

    /** A session under its game's scene. Each call of {@code advance} makes the match go on, if it is not over. */
    private record Subject<S, M>(Session<S, M> session, Scene scene, Runnable advance) {}

    static Stream<Arguments> everyKindOfEveryGame() {
        return Stream.of(Kind.values())
                .flatMap(kind -> Stream.of(
                        Arguments.of(kind, "tictactoe", List.of("mark a1", "mark a2", "mark b1", "mark b2", "mark c1")),
                        Arguments.of(kind, "mines --level beginner --no-guess", List.of("open e5")),
                        Arguments.of(kind, "katamino duel --second human", List.of("place i 0 b4", "place l 0 b5")),
                        Arguments.of(kind, "snake --walls --players 2", List.of("turn 1 u", "on 2", "on 3"))));
    }

    @ParameterizedTest
    @MethodSource("everyKindOfEveryGame")
    void theSceneIsToldOfEachChangeAndAViewNeverChanges(Kind kind, String line, List<String> moves) {
        Subject<?, ?> subject = open(kind, line, moves);
        Session<?, ?> session = subject.session();
        List<MatchView<?, ?>> heard = new ArrayList<>();
        session.onChange(() -> heard.add(session.match()));
        MatchView<?, ?> first = session.match();
        String picture = stage.draw().toString();
        for (int made = 1; made <= moves.size(); made++) {
            subject.advance().run();
            assertThat(session.match().length()).isEqualTo(made);
            assertThat(heard.get(heard.size() - 1).state())
                    .isEqualTo(session.match().state());
        }
        assertThat(first.length()).isZero();
        assertThat(first.underWay()).isFalse();
        assertThat(stage.draw().toString()).isNotEqualTo(picture).doesNotContain("too small");
    }

    @ParameterizedTest
    @MethodSource("everyKindOfEveryGame")
    void onlyAGameOfOnesOwnHasControlsAndTheirKeys(Kind kind, String line, List<String> moves) {
        Subject<?, ?> subject = open(kind, line, moves);
        subject.advance().run();
        assertThat(subject.session().controls().isPresent()).isEqualTo(kind == Kind.LOCAL);
        assertThat(subject.session().ownSeats())
                .hasSize(
                        kind == Kind.REPLAY
                                ? 0
                                : kind == Kind.ROOM
                                        ? 1
                                        : subject.session().seats().size());
        Stream.of("i", "o", "u", "p", "n", "y").forEach(key -> stage.handle(new Key(key)));
        assertThat(subject.session().match().length()).isEqualTo(kind == Kind.LOCAL ? 0 : 1);
        assertThat(subject.session().match().assisted() && kind != Kind.LOCAL).isFalse();
    }

    @ParameterizedTest
    @MethodSource("everyKindOfEveryGame")
    void aMoveForASeatThatIsNotHeldIsRefusedAndChangesNothing(Kind kind, String line, List<String> moves) {
        refuse(open(kind, line, moves).session(), moves.get(0));
    }

    private static <S, M> void refuse(Session<S, M> session, String move) {
        S before = session.match().state();
        session.onChange(() -> org.junit.jupiter.api.Assertions.fail("nothing has changed"));
        for (int seat = -1; seat <= session.seats().size(); seat++) {
            if (!session.holds(seat)) {
                assertThat(session.play(seat, read(session, move))).isPresent();
            }
        }
        assertThat(session.match().state()).isEqualTo(before);
    }

    private Subject<?, ?> open(Kind kind, String line, List<String> moves) {
        Game<?, ?> game = GAMES.game(Words.split(line), InputFiles.CLOSED);
        Subject<?, ?> subject = switch (kind) {
            case LOCAL -> local(game, moves);
            case REPLAY -> replay(game, moves);
            case ROOM -> room(line, moves);
        };
        stage.open(subject.scene());
        return subject;
    }

    private <S, M> Subject<S, M> local(Game<S, M> game, List<String> moves) {
        LocalSession<S, M> session = LocalSession.of(
                stage, game, new GameKey(List.of("game"), "", "", false), Optional.empty(), PastResults.NONE);
        return new Subject<>(session, new LocalScene(stage, session), () -> {
            play(session, moves);
            session.alarm().ifPresent(alarm -> alarm.action().run());
        });
    }

    private <S, M> Subject<S, M> replay(Game<S, M> game, List<String> moves) {
        Subject<S, M> played = local(game, moves);
        moves.forEach(move -> played.advance().run());
        Match<S, M> match = ((LocalSession<S, M>) played.session()).current();
        match.pause();
        ReplaySession<S, M> session = new ReplaySession<>(
                game, 0, LogText.write(match.log(), Duration.ZERO, game.rules().notation()), Stop.NEVER);
        return new Subject<>(
                session,
                session.scene(stage),
                () -> session.seek(session.playback().position() + 1));
    }

    private Subject<?, ?> room(String line, List<String> moves) {
        List<String> words = Words.split(line);
        storeThread = new StoreThread(Optional.of(folder), any -> {});
        Room room = new Room(new Room.Settings(clock, () -> 1, true, 9, any -> {}), storeThread, GAMES);
        List<Visitor> players = new ArrayList<>();
        for (String name : List.of("ada", "ben")) {
            Identity identity = new Identity(name, Optional.of(name), "");
            Visitor visitor = new Visitor(room, identity, room.accounts().admit(identity, false), any -> {});
            visitor.load();
            visitor.arrive();
            players.add(visitor);
        }
        List<SavedMatch.Side> sides =
                players.stream().map(Visitor::member).map(SavedMatch.Side::of).toList();
        room.send(new RoomEvent.MatchRead(new SavedMatch(
                1,
                words.subList(0, 1),
                words,
                1,
                Duration.ZERO,
                Duration.ofDays(1),
                OptionalInt.empty(),
                Ending.NONE,
                false,
                sides,
                Map.of(),
                List.of())));
        room.wake(List.of(1L));
        players.forEach(player -> room.send(new RoomEvent.Sit(player.visit(), 1)));
        List<RoomSession<?, ?>> sessions = new ArrayList<>();
        for (Visitor player : players) {
            int seat = sessions.size();
            Supplier<TableView> table = () -> player.view().table().orElseThrow();
            sessions.add(RoomSession.atTable(
                    stage, player, table.get(), seat, true, () -> table.get().boardOf(seat)));
        }
        return atATable(sessions.get(0), () -> {
            int before = sessions.get(0).match().length();
            play(sessions.get(sessions.get(0).match().turn()), moves);
            do {
                clock.advance(Duration.ofMillis(50));
                storeThread.read(store -> true);
                room.advance();
                sessions.forEach(RoomSession::catchUp);
            } while (sessions.get(0).match().length() == before);
        });
    }

    private <S, M> Subject<S, M> atATable(RoomSession<S, M> session, Runnable advance) {
        return new Subject<>(session, session.scene(stage), advance);
    }

    /** Asks for the next of the moves, and delivers the answers of any background work. */
    private <S, M> void play(Session<S, M> session, List<String> moves) {
        session.play(read(session, moves.get(session.match().length())));
        while (!events.isEmpty()) {
            stage.handle(events.remove());
        }
    }

    private static <S, M> M read(Session<S, M> session, String move) {
        return session.match().rules().notation().read(Words.split(move));
    }
}
