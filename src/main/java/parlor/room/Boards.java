package parlor.room;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import parlor.base.Clock;
import parlor.base.Stop;
import parlor.game.Entry;
import parlor.game.Match;
import parlor.game.MatchView;
import parlor.game.Outcome;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.play.Seat;
import parlor.play.SeriesScore;
import parlor.play.Ticks;
import parlor.play.offer.MatchType;
import parlor.store.record.Member;
import parlor.store.record.SavedGame;
import parlor.store.record.SavedMatch;
import parlor.ui.Services;

/** The boards at a table: a board that all share, or in a race a board each. The table's lock guards it. */
final class Boards<S, M> {
    private static final Duration READY_TIME = Duration.ofSeconds(3);

    /** A racer who has not begun can abort only for so long, or they could wait to see how their rival does. */
    private static final Duration RACE_GRACE = Duration.ofSeconds(15);

    private final Game<S, M> game;
    private final GameKey key;
    private final MatchType.Form form;
    private final List<String> names;
    private final Clock clock;
    private final List<SharedMatch<S, M>> boards = new ArrayList<>();

    /** Null unless the game moves by the clock, and is running. */
    private @Nullable Ticks<S, M> ticks;

    /** The time since the match was saved is charged to whoever is to move. */
    Boards(Game<S, M> game, MatchType type, SavedMatch saved, Duration sinceSaved, Clock clock) {
        this.game = game;
        this.key = GameKey.ofMatch(saved.words(), type.title());
        this.form = type.form();
        this.names = saved.members().stream().map(Member::name).toList();
        this.clock = clock;
        for (int board = 0; board < (isRace() ? names.size() : 1); board++) {
            Optional<SavedGame> stored = isRace()
                    ? Optional.ofNullable(saved.games().get(board))
                    : saved.games().values().stream().findFirst();
            boards.add(new SharedMatch<>(Match.restore(
                    game.rules(),
                    saved.seed(),
                    clock,
                    stored.map(copy -> copy.log() + copy.pending()).orElse(""),
                    stored.map(copy -> copy.summary().elapsed().plus(sinceSaved))
                            .orElse(Duration.ZERO),
                    Stop.NEVER)));
        }
    }

    Game<S, M> game() {
        return game;
    }

    /** A session on the board of the player in that seat, for them or for someone who watches them. It needs no lock. */
    RoomSession<S, M> session(Services services, Table table, int player, boolean watching) {
        TableView view = table.view();
        TableView.Place own = view.places().get(player);
        List<TableView.Place> places = isRace() ? List.of(own) : view.places();
        List<Seat> seats = places.stream()
                .map(place -> new Seat(
                        place.member().name(),
                        !watching && place.equals(own) ? Seat.Holder.KEYBOARD : Seat.Holder.OTHER))
                .toList();
        SeriesScore rounds =
                new SeriesScore(places.stream().map(TableView.Place::wins).toList(), view.rounds());
        RoomSession.Mover<M> mover = (seat, move) -> table.play(player, () -> play(player, seat, move));
        return new RoomSession<>(services, game, boardOf(player)::view, seats, rounds, mover);
    }

    void run() {
        boards.forEach(board -> board.change(Match::resume));
        ticks = game.ticking()
                .map(timing -> new Ticks<>(clock, timing.ticker().get(), READY_TIME))
                .orElse(null);
    }

    void stop() {
        boards.forEach(board -> board.change(Match::pause));
        ticks = null;
    }

    boolean begun() {
        return boards.stream().anyMatch(board -> board.view().underWay());
    }

    /** Whether it is too late for a player to call the game off. */
    boolean isCommitted(int player) {
        return switch (form) {
            case TURNS ->
                boardOf(0).view().moves().lastBy(seat -> seat == player).isPresent();
            case RACE ->
                boardOf(player).view().underWay()
                        || boards.stream()
                                .anyMatch(board -> board.view().elapsed().compareTo(RACE_GRACE) > 0);
            case TICKED -> begun();
        };
    }

    /** Whether a game that moves by the clock is about to go on after a stop. */
    boolean isRestarting() {
        return ticks != null && !ticks.started() && begun();
    }

    /** The player who is to move, or -1 in a game without turns. */
    int turn() {
        return form == MatchType.Form.TURNS ? boardOf(0).view().turn() : -1;
    }

    /** What the player to move has on the chess clock, if that is running. */
    Optional<Duration> timeLeft() {
        MatchView<S, M> match = boardOf(0).view();
        return game.clock().filter(any -> match.stopwatch().running()).map(chess -> chess.left(match, match.turn()));
    }

    Optional<Duration> nextTick() {
        return Optional.ofNullable(ticks).map(Ticks::due);
    }

    /** Returns whether a tick was due. */
    boolean tick(IntPredicate computerSeats) {
        Ticks<S, M> running = ticks;
        if (running == null || running.due().compareTo(clock.now()) > 0) {
            return false;
        }
        boardOf(0).change(match -> running.play(match, computerSeats));
        return true;
    }

    /** How near a racer is to winning. */
    int percent(int player) {
        return isRace()
                ? (int) (100
                        * game.progress().applyAsDouble(boardOf(player).view().state()))
                : 0;
    }

    Outcome outcome(int player) {
        return boardOf(player).view().outcome(isRace() ? 0 : player);
    }

    /** Returns whether the game is decided: it is won or drawn on the board, or only one is still in it. */
    boolean judge(IntPredicate left) {
        List<Integer> in = IntStream.range(0, names.size())
                .filter(player -> !left.test(player) && outcome(player) != Outcome.LOST)
                .boxed()
                .toList();
        OptionalInt won = IntStream.range(0, names.size())
                .filter(player -> outcome(player) == Outcome.WON)
                .findFirst();
        if (won.isPresent() || in.stream().allMatch(player -> outcome(player) == Outcome.DRAW)) {
            award(won.orElse(Entry.Awarded.NOBODY));
        } else if (in.size() == 1) {
            award(in.get(0));
        } else {
            return false;
        }
        return true;
    }

    /** Ends the boards that are not over in a player's favour, or with {@link Entry.Awarded#NOBODY} as a draw. */
    void award(int winner) {
        for (int board = 0; board < boards.size(); board++) {
            // On a racer's own board they are the first seat, and their rival is the second.
            int seat = !isRace() || winner == Entry.Awarded.NOBODY ? winner : winner == board ? 0 : 1;
            boards.get(board).change(match -> {
                match.resume();
                match.award(seat);
            });
        }
        ticks = null;
    }

    SavedGame saved(int player) {
        return boardOf(player).saved(game, key, isRace() ? 0 : player, Seat.matchup(names, player));
    }

    /** In a game that moves by the clock, the move waits for its tick. A turn can be taken while the clocks are stopped. */
    private Optional<String> play(int player, int seat, M move) {
        SharedMatch<S, M> board = boardOf(player);
        if (ticks != null) {
            return ticks.offer(board.view().state(), seat, move);
        } else if (form != MatchType.Form.TURNS || !board.view().paused()) {
            return board.play(seat, move);
        }
        // Going on and stopping again are logged, which a refused move must not be able to cause.
        Optional<String> refusal =
                game.rules().apply(board.view().state(), seat, move).refusal();
        if (refusal.isEmpty()) {
            run();
            refusal = board.play(seat, move);
            stop();
        }
        return refusal;
    }

    private boolean isRace() {
        return form == MatchType.Form.RACE;
    }

    private SharedMatch<S, M> boardOf(int player) {
        return boards.get(isRace() ? player : 0);
    }
}
