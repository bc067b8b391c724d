package parlor.tictactoe;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.ChessClock;
import parlor.game.MatchView;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.option.Options;
import parlor.play.Bot;
import parlor.play.Game;
import parlor.play.Seat;
import parlor.play.offer.ClockOption;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Pieces;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.engine.Variation;
import parlor.tictactoe.format.MoveText;
import parlor.tictactoe.format.Psq;
import parlor.tictactoe.format.Sgf;
import parlor.tictactoe.solver.Computer;
import parlor.tictactoe.solver.Level;
import parlor.tictactoe.solver.MoveReviewer;
import parlor.tictactoe.solver.Swap2;
import parlor.tictactoe.view.Opponents;
import parlor.tictactoe.view.PlayerNames;
import parlor.tictactoe.view.TicTacToeNarrator;
import parlor.tictactoe.view.TicTacToeScene;

/** A game of tic-tac-toe or gomoku between the players that its options name, and the computer's part in it. */
record TicTacToeGame(TicTacToeRules rules, Options options) implements Bot<Board, Cell>, Opponents.Lineup {
    /** Far more than a level's budget takes, so that only a stalled machine changes what a seed plays. */
    private static final Duration LONGEST_THOUGHT = Duration.ofSeconds(3);

    Game<Board, Cell> game() {
        PlayerNames names = names();
        List<Seat> seats = List.of(seat(names.x(), level(0)), seat(names.o(), level(1)));
        Optional<ChessClock> clock = options.find(ClockOption.CLOCK);
        Game.Builder<Board, Cell> game = Game.of(
                        rules,
                        setting(),
                        seats,
                        (host, session) -> new TicTacToeScene(
                                host, session, computer(), Optional.of(new Opponents(session, this))))
                .options(options)
                .matchup(seat -> Seat.matchup(List.of(nameInScores(seats, 0), nameInScores(seats, 1)), seat))
                .clock(clock)
                .bot(this)
                .narrator(() -> new TicTacToeNarrator(rules, names, this))
                .reviewer(() -> new MoveReviewer(computer()))
                .exports(this::exports);
        if (rules.pieces() == Pieces.STONES && isGomoku()) {
            game.practice(StudyCommand.offer(rules)).practice(PuzzlesCommand.offer(computer()));
        }
        if (alternates()) {
            game.swapped(this::swapped);
        }
        return game.build();
    }

    @Override
    public Level level(int seat) {
        return options.get(PlayerOptions.player(seat, rules.pieces()));
    }

    @Override
    public boolean alternates() {
        return options.get(PlayerOptions.ALTERNATE);
    }

    @Override
    public TicTacToeGame with(Options changed) {
        return new TicTacToeGame(rules, options.and(changed));
    }

    @Override
    public Game<Board, Cell> withLevel(int seat, Level level) {
        return with(seating(seat, level)).game();
    }

    @Override
    public Cell move(Board board, Rng rng, Stop stop) {
        Level level = level(rules.turn(board));
        if (!board.opening().over()) {
            return new Swap2(computer()).move(board, rng, stop);
        } else if (level == Level.EIGHT && options.hasAny(PlayerOptions.THINK)) {
            return computer().think(board, rng, stop);
        }
        return computer().choose(level, board, rng, stop);
    }

    @Override
    public Cell suggestion(Board board, Rng rng, Stop stop) {
        return board.opening().over()
                ? computer().choose(Level.EIGHT, board, rng, stop)
                : new Swap2(computer()).move(board, rng, stop);
    }

    @Override
    public Duration thinkingTime() {
        return options.find(PlayerOptions.THINK).map(Duration::ofMillis).orElse(LONGEST_THOUGHT);
    }

    private String setting() {
        return rules.size() + ", " + rules.goal() + (rules.from().isEmpty() ? "" : ", from a position")
                + (rules.swap2() ? ", swap2, " : ", ")
                + level(0).label(rules.pieces()) + " against " + level(1).label(rules.pieces())
                + options.find(PlayerOptions.THINK)
                        .map(millis -> ", " + millis + " ms")
                        .orElse("");
    }

    private PlayerNames names() {
        PlayerNames names = PlayerNames.parse(options.get(PlayerOptions.NAMES), rules.pieces());
        return alternates() || rules.swap2() ? names.apartFromSides() : names;
    }

    /** The computer goes by its level, and a person without a name who plays it is "You". */
    private String nameInScores(List<Seat> seats, int seat) {
        String name = seats.get(seat).name();
        if (level(seat) != Level.HUMAN) {
            return level(seat).label(rules.pieces());
        }
        return level(1 - seat) != Level.HUMAN && rules.pieces().isSide(name) ? "You" : name;
    }

    private Game<Board, Cell> swapped() {
        Options names = PlayerOptions.NAMES.is(names().o() + "," + names().x());
        return with(seating(0, level(1)).and(seating(1, level(0))).and(names)).game();
    }

    private Options seating(int seat, Level level) {
        return PlayerOptions.player(seat, rules.pieces()).is(level);
    }

    private boolean isGomoku() {
        return rules.win() == TicTacToeRules.GOMOKU_WIN && Psq.holds(rules.size());
    }

    private Map<String, byte[]> exports(MatchView<Board, Cell> match) {
        if (!isGomoku()) {
            return Map.of();
        }
        int black = match.state().seatOf(Mark.X);
        List<Seat> seats = game().seats();
        String sgf = Sgf.write(
                rules,
                Variation.NONE.with(rules.stones(match)),
                List.of(seats.get(black).name(), seats.get(1 - black).name()),
                match.outcome(black));
        return Map.of(
                "psq",
                Psq.write(
                                rules,
                                match.moves().toList(),
                                match.awardedTo().isPresent() ? match.outcome(black) : Outcome.UNFINISHED)
                        .getBytes(StandardCharsets.UTF_8),
                "sgf",
                sgf.getBytes(StandardCharsets.UTF_8),
                "moves",
                MoveText.write(rules.stones(match)).getBytes(StandardCharsets.UTF_8));
    }

    private Computer computer() {
        return new Computer(rules, FittedWeights::get);
    }

    private static Seat seat(String name, Level level) {
        return level == Level.HUMAN ? Seat.person(name) : Seat.computer(name);
    }
}
