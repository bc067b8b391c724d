package parlor.room.rules;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import parlor.base.Clock;
import parlor.base.Stop;
import parlor.base.Stopwatch;
import parlor.game.ChessClock;
import parlor.game.Entry;
import parlor.game.Match;
import parlor.game.MatchView;
import parlor.game.Outcome;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.play.Seat;
import parlor.play.Ticks;
import parlor.play.offer.MatchType;
import parlor.store.record.GameSummary;
import parlor.store.record.MatchText;
import parlor.store.record.SavedGame;
import parlor.store.record.SavedMatch;

/** The boards at a table: one that all share or, in a race, one each. */
final class Boards<S, M> {
    private static final Duration READY_TIME = Duration.ofSeconds(3);

    /** A racer who has not begun can abort only for so long, or they could wait to see how their rival does. */
    private static final Duration RACE_GRACE = Duration.ofSeconds(15);

    private final Game<S, M> game;
    private final GameKey key;
    private final MatchType.Form form;
    private final int players;
    private final Clock clock;
    private final List<Match<S, M>> boards = new ArrayList<>();
    private final List<MatchText<S, M>> texts = new ArrayList<>();

    /** Null unless the game moves by the clock, and is running. */
    private @Nullable Ticks<S, M> ticks;

    /** The time since the match was saved is charged to whoever is to move. */
    Boards(Game<S, M> game, MatchType type, SavedMatch saved, Duration sinceSaved, Clock clock) {
        this.game = game;
        this.key = GameKey.ofMatch(saved.words(), type.title());
        this.form = type.form();
        this.players = saved.sides().size();
        this.clock = clock;
        for (int board = 0; board < (isRace() ? players : 1); board++) {
            Optional<SavedGame> stored = isRace()
                    ? Optional.ofNullable(saved.games().get(board))
                    : saved.games().values().stream().findFirst();
            String log = stored.map(copy -> copy.log() + copy.pending()).orElse("");
            Duration elapsed = stored.map(copy -> copy.summary().elapsed().plus(sinceSaved))
                    .orElse(Duration.ZERO);
            boards.add(Match.restore(game.rules(), saved.seed(), clock, log, elapsed, Stop.NEVER));
            texts.add(new MatchText<>(boards.get(board)));
        }
    }

    Game<S, M> game() {
        return game;
    }

    List<MatchView<?, ?>> views() {
        return boards.stream().<MatchView<?, ?>>map(Match::view).toList();
    }

    void run() {
        boards.forEach(Match::resume);
        ticks = game.ticking()
                .map(timing -> new Ticks<>(clock, timing.ticker().get(), READY_TIME))
                .orElse(null);
    }

    void stop() {
        boards.forEach(Match::pause);
        ticks = null;
    }

    boolean begun() {
        return boards.stream().anyMatch(board -> board.view().underWay());
    }

    /** A move that was taken back counts. */
    boolean hasMoved(int player) {
        Match<S, M> board = boardOf(player);
        if (form != MatchType.Form.TURNS) {
            return board.view().underWay();
        }
        return board.log().stream().anyMatch(entry -> board.isMoveBy(player, entry));
    }

    boolean allHaveMoved() {
        return IntStream.range(0, players).allMatch(this::hasMoved);
    }

    /** Whether it is too late for a player to call the game off. */
    boolean isCommitted(int player) {
        if (!isRace()) {
            return allHaveMoved();
        }
        return hasMoved(player) || longestTime().compareTo(RACE_GRACE) > 0;
    }

    Duration longestTime() {
        return boards.stream()
                .map(board -> board.view().elapsed())
                .max(Duration::compareTo)
                .orElseThrow();
    }

    /** Whether a game that moves by the clock is about to go on after a stop. */
    boolean isRestarting() {
        return ticks != null && !ticks.started() && begun();
    }

    /** The player who is to move, in a game of turns. */
    OptionalInt turn() {
        return form == MatchType.Form.TURNS ? OptionalInt.of(boardOf(0).view().turn()) : OptionalInt.empty();
    }

    /** What the player to move has on the chess clock, if that is running. A move may be on its way for as long as their lag. */
    Optional<Duration> timeLeft(Duration lag) {
        MatchView<S, M> match = boardOf(0).view();
        if (game.clock().isEmpty() || !match.stopwatch().running()) {
            return Optional.empty();
        }
        return Optional.of(game.clock()
                .get()
                .left(match.with(Stopwatch.stoppedAt(match.elapsed().minus(lag))), match.turn()));
    }

    Optional<Duration> nextTick() {
        return Optional.ofNullable(ticks).map(Ticks::due);
    }

    void tickIfDue(IntPredicate computerSeats) {
        if (ticks != null && ticks.due().compareTo(clock.now()) <= 0) {
            ticks.play(boardOf(0), computerSeats);
        }
    }

    /** How near a racer is to winning. */
    int percent(int player) {
        return isRace()
                ? (int) (100 * game.progress().applyAsDouble(boardOf(player).state()))
                : 0;
    }

    Outcome outcome(int player) {
        return boardOf(player).view().outcome(isRace() ? 0 : player);
    }

    /** Returns whether the game is decided: it is won or drawn on the board, or only one is still in it. */
    boolean judge(IntPredicate left) {
        List<Integer> in = IntStream.range(0, players)
                .filter(player -> !left.test(player) && outcome(player) != Outcome.LOST)
                .boxed()
                .toList();
        OptionalInt won = IntStream.range(0, players)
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

    void awardOnTime() {
        award(ChessClock.winnerOnTime(boardOf(0).view()));
    }

    /** Ends the boards that are not over in a player's favour, or with {@link Entry.Awarded#NOBODY} as a draw. */
    void award(int winner) {
        for (int board = 0; board < boards.size(); board++) {
            int seat = winner;
            if (isRace() && winner != Entry.Awarded.NOBODY) {
                // On a racer's own board they are the first seat, and their rival is the second.
                seat = winner == board ? 0 : 1;
            }
            boards.get(board).resume();
            boards.get(board).award(seat);
        }
        ticks = null;
    }

    /** Takes back a player's last move, and any that answered it. */
    void takeBack(int player) {
        boardOf(player).undo(seat -> seat == player);
    }

    /** The whole game, as that player keeps it. */
    SavedGame saved(int player, List<String> names) {
        GameSummary summary =
                GameSummary.of(game, key, isRace() ? 0 : player, boardOf(player).view());
        return texts.get(isRace() ? player : 0).saved(summary.with(Seat.matchup(names, player), false), Map.of());
    }

    /** Returns why not, if the move is refused. In a game that moves by the clock, it waits for its tick. */
    @SuppressWarnings("unchecked")
    Optional<String> play(int player, RoomEvent.Move event, Duration lag) {
        M move = (M) event.move();
        Match<S, M> board = boardOf(player);
        if (!isRace() && event.seat() != player) {
            return Optional.of("Wait for your turn.");
        } else if (ticks != null) {
            return ticks.offer(board.state(), player, move);
        } else if (board.log().size() >= Tables.LONGEST_LOG) {
            return Optional.of("This game has reached its limit of moves.");
        } else if (form != MatchType.Form.TURNS) {
            return board.play(event.seat(), move).refusal();
        }
        // A refused move must win no time, and add nothing to the log.
        Optional<String> refusal =
                game.rules().apply(board.state(), player, move).refusal();
        if (refusal.isEmpty()) {
            boolean adjourned = board.view().paused();
            board.resume();
            board.giveBack(lag);
            board.play(player, move).orThrow();
            if (adjourned) {
                board.pause();
            }
        }
        return refusal;
    }

    private boolean isRace() {
        return form == MatchType.Form.RACE;
    }

    private Match<S, M> boardOf(int player) {
        return boards.get(isRace() ? player : 0);
    }
}
