package parlor.tictactoe;

import parlor.cli.Command;
import parlor.cli.GameType;
import parlor.option.Invocation;
import parlor.option.Options;
import parlor.play.offer.Book;
import parlor.play.offer.ClockOption;
import parlor.play.offer.MatchType;
import parlor.play.offer.ModeRecord;
import parlor.tictactoe.engine.Pieces;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.solver.Level;
import parlor.tictactoe.view.BoardView;
import parlor.tictactoe.view.StoneBoard;

/** All that tic-tac-toe and gomoku offer. They are one game, with other pieces and other defaults. */
public final class TicTacToeType {
    private static final Invocation TICTACTOE = Invocation.of("tictactoe");
    private static final Invocation GOMOKU = Invocation.of("gomoku");

    private TicTacToeType() {}

    public static GameType ticTacToe() {
        Command command = playing(
                        Pieces.MARKS, "Play tic-tac-toe, on a board of any size, against a person or the computer.")
                .withSubcommand("analyze", AnalyzeCommand::command)
                .withSubcommand("engine", EngineCommand::command)
                .withExamples(
                        "parlor tictactoe --names Ada,Ben --alternate",
                        "parlor tictactoe --o best",
                        "parlor tictactoe --width 7 --height 6 --win 4 --o medium");
        return withPlayers(
                        GameType.of("Tic-tac-toe", command).card(BoardView::preview, true),
                        TICTACTOE,
                        Pieces.MARKS,
                        Level.ONE)
                .match(MatchType.ofTurns(
                        "Tic-tac-toe",
                        "Three in a row, or four on a larger board.",
                        command.options(),
                        chosen -> board(chosen, Pieces.MARKS),
                        TICTACTOE))
                .build();
    }

    public static GameType gomoku() {
        Command command = playing(
                        Pieces.STONES, "Play gomoku, five in a row on 15x15, against a person or the computer.")
                .withSubcommand("analyze", GomokuAnalyzeCommand::command)
                .withSubcommand("study", StudyCommand::command)
                .withSubcommand("puzzles", PuzzlesCommand::command)
                .withExamples(
                        "parlor gomoku --o 4",
                        "parlor gomoku --rule exact --opening swap2 --o 8",
                        "parlor gomoku --x best --think 1000");
        return withPlayers(
                        GameType.of("Gomoku", command).card(StoneBoard::preview, true),
                        GOMOKU,
                        Pieces.STONES,
                        Level.THREE)
                .mode(
                        "Puzzles",
                        "Find the forced win, or the defence.",
                        PuzzlesCommand.PUZZLES,
                        (past, stop) -> Book.progress(past, PuzzlesCommand.count()))
                .mode(
                        "Your missed wins",
                        "Puzzles from your own last games.",
                        PuzzlesCommand.PUZZLES.with(PuzzlesCommand.OWN.is(true)),
                        ModeRecord.NONE)
                .mode("Study board", "Try lines, with the engine's opinion.", StudyCommand.STUDY, ModeRecord.NONE)
                .match(MatchType.ofTurns(
                        "Gomoku",
                        "Five in a row on 15x15.",
                        command.options(),
                        chosen -> board(chosen, Pieces.STONES),
                        GOMOKU))
                .daily(PuzzlesCommand::daily)
                .imports(GameFile.importer())
                .exports("psq", "sgf", "moves")
                .build();
    }

    private static GameType.Builder withPlayers(GameType.Builder game, Invocation play, Pieces pieces, Level level) {
        Invocation againstComputer =
                play.with(PlayerOptions.player(1, pieces).is(level).and(PlayerOptions.NAMES.is("Player,Computer")));
        return game.mode(
                        "Against the computer",
                        (pieces == Pieces.STONES ? "Five" : "Three") + " in a row, at your level.",
                        againstComputer,
                        ModeRecord.wins("(?!.*human against human).*human.*"))
                .mode("Two people", "Take turns at one keyboard.", play, ModeRecord.played(".*human against human.*"));
    }

    /** The usual size and length of line are standard, under any rule and opening. */
    private static MatchType.Board board(Options chosen, Pieces pieces) {
        TicTacToeRules rules = BoardOptions.rules(chosen, pieces);
        TicTacToeRules usual = BoardOptions.rules(Options.NONE, pieces);
        return new MatchType.Board(
                rules.size() + ", " + rules.goal() + (rules.swap2() ? ", swap2" : ""),
                rules.size().equals(usual.size()) && rules.win() == usual.win());
    }

    private static Command playing(Pieces pieces, String description) {
        Command command = Command.playing(
                        description,
                        (options, files) -> new TicTacToeGame(BoardOptions.rules(options, pieces), options).game())
                .taking(BoardOptions.size(pieces))
                .taking(PlayerOptions.players(pieces));
        if (pieces == Pieces.STONES) {
            command = command.taking(
                    BoardOptions.RULE,
                    BoardOptions.OPENING,
                    BoardOptions.FROM,
                    BoardOptions.FOUL_LOSES,
                    PlayerOptions.THINK);
        }
        return command.taking(PlayerOptions.NAMES, PlayerOptions.ALTERNATE, ClockOption.CLOCK);
    }
}
