package parlor.tictactoe;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.cli.Action;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.option.Invocation;
import parlor.option.Option;
import parlor.option.Options;
import parlor.play.Game;
import parlor.play.Practice;
import parlor.play.Seat;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Pieces;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.engine.Variation;
import parlor.tictactoe.format.MoveText;
import parlor.tictactoe.format.Sgf;
import parlor.tictactoe.format.WrittenGame;
import parlor.tictactoe.solver.Computer;
import parlor.tictactoe.solver.Level;
import parlor.tictactoe.study.Study;
import parlor.tictactoe.study.StudyMove;
import parlor.tictactoe.study.StudyRules;
import parlor.tictactoe.view.StudyScene;

/** The study board, and the ways into it and out of it. */
final class StudyCommand {
    static final Invocation STUDY = Invocation.of("gomoku", "study");

    private static final Option<String> SOURCE = Option.operand("ID|FILE|POSITION")
            .about(
                    "A kept game's id, a file in SGF or another format, a move list, or rows of X, O and . joined by /.");

    private StudyCommand() {}

    static Command command() {
        return Command.of(
                        "Try moves for both sides, with variations and the engine's opinion.",
                        (options, mode) -> action(options))
                .heeding(CommonOptions.ASCII)
                .taking(
                        SOURCE,
                        BoardOptions.RULE,
                        GameFile.NUMBER,
                        BoardOptions.WIDTH.about("Columns, {range} (default: 15)."),
                        BoardOptions.HEIGHT)
                .forVisitors()
                .withExamples(
                        "parlor gomoku study h8h9i9",
                        "parlor gomoku study 12",
                        "parlor gomoku study --rule renju openings.sgf");
    }

    /** From a review. It has the whole game, and stands at the position that showed. */
    static Practice.Offer<Board, Cell> offer(TicTacToeRules rules) {
        return new Practice.Offer<>(
                "o", "study", "open this position on the study board", true, (match, shown, stop) -> {
                    TicTacToeRules plain = TicTacToeRules.gomoku(rules.size(), rules.rule());
                    List<Cell> stones = new ArrayList<>(rules.stones(match));
                    if (match.state().awarded().isPresent() && rules.foulLoses()) {
                        stones.remove(stones.size() - 1);
                    }
                    List<StudyMove> moves = new ArrayList<>(
                            stones.stream().map(StudyMove.Place::new).toList());
                    if (shown.moves() < stones.size()) {
                        moves.add(new StudyMove.Go(shown.moves() - stones.size()));
                    }
                    return Practice.begun(
                            STUDY.with(BoardOptions.of(plain)),
                            game(new StudyRules(plain, Variation.NONE), Optional.empty()),
                            moves);
                });
    }

    private static Action action(Options options) {
        Optional<String> source = options.find(SOURCE);
        if (source.filter(word -> word.matches("\\d{1,9}")).isPresent()) {
            if (options.hasAny(BoardOptions.RULE, BoardOptions.WIDTH, BoardOptions.HEIGHT, GameFile.NUMBER)) {
                throw new BadInputException("a kept game has its own rule and board: give its id alone");
            }
            return new Action.Practise(Long.parseLong(source.get()), "study");
        }
        return new Action.Play(files -> {
            if (source.isEmpty()) {
                return game(
                        new StudyRules(BoardOptions.rules(options, Pieces.STONES), Variation.NONE), Optional.empty());
            }
            WrittenGame written = GameFile.positionOrFile(source.get(), options, files);
            if (options.hasAny(BoardOptions.WIDTH, BoardOptions.HEIGHT)) {
                written = written.on(BoardOptions.rules(options, Pieces.STONES).size());
            }
            return game(
                    new StudyRules(written.rules(GameFile.rule(written, options)), written.variations()),
                    Optional.of(written));
        });
    }

    private static Game<Study, StudyMove> game(StudyRules rules, Optional<WrittenGame> source) {
        Computer computer = new Computer(rules.game(), FittedWeights::get);
        return Game.of(rules, "study", Seat.SOLO, (host, session) -> new StudyScene(host, session, computer))
                .practice(new Practice.Offer<>(
                        "c",
                        "computer",
                        "play the computer from here",
                        false,
                        (match, shown, stop) -> againstTheComputer(rules.game(), shown)))
                .exports(match -> Map.of(
                        "sgf",
                        sgf(rules, match.state().lines(), source).getBytes(StandardCharsets.UTF_8),
                        "moves",
                        MoveText.write(match.state().lines().mainLine()).getBytes(StandardCharsets.UTF_8)))
                .build();
    }

    /** A game's names and result hold for as long as it is the main line. */
    private static String sgf(StudyRules rules, Variation lines, Optional<WrittenGame> source) {
        Optional<WrittenGame> game = source.filter(written -> written.cells().equals(lines.mainLine()));
        return Sgf.write(
                rules.game(),
                lines,
                game.map(WrittenGame::names).orElse(List.of()),
                game.map(WrittenGame::result).orElse(Outcome.UNFINISHED));
    }

    /** The player keeps the side that is to move. */
    private static Practice againstTheComputer(TicTacToeRules rules, Study study) {
        if (rules.isOver(study.board())) {
            throw new BadInputException("the game is over here: go back a move first");
        }
        Options options = BoardOptions.of(rules)
                .and(PlayerOptions.player(study.board().turn().other().seat(), Pieces.STONES)
                        .is(Level.EIGHT));
        if (!study.path().isEmpty()) {
            options = options.and(BoardOptions.FROM.is(MoveText.joined(study.path())));
        }
        return Practice.begun(
                Invocation.of("gomoku").with(options),
                new TicTacToeGame(BoardOptions.rules(options, Pieces.STONES), options).game(),
                List.of());
    }
}
