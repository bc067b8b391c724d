package parlor.mines;

import java.time.Duration;
import parlor.base.Rng;
import parlor.base.Words;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.Workers;
import parlor.game.grid.Cell;
import parlor.mines.engine.Cascade;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;
import parlor.mines.solver.guess.Autoplayer;
import parlor.mines.solver.odds.Odds;
import parlor.option.Option;
import parlor.option.Options;

final class AutoplayCommand {
    private static final Option<Integer> GAMES =
            Option.whole("--games", "N", 1, 100_000_000).required().about("Games to play, {range}.");

    private record Tally(int games, int won, long guesses) {
        static final Tally NONE = new Tally(0, 0, 0);

        Tally plus(Tally other) {
            return new Tally(games + other.games, won + other.won, guesses + other.guesses);
        }
    }

    private record Report(int games, int won, long guesses, double seconds) {}

    private AutoplayCommand() {}

    static Command command() {
        return Command.running("Let the solver play many games, and count its wins.", AutoplayCommand::run)
                .heeding(CommonOptions.SEED)
                .taking(BoardOptions.SIZE)
                .taking(BoardOptions.FIRST_CLICK, GAMES, Workers.THREADS, CommonOptions.JSON)
                .withExamples(
                        "parlor mines autoplay --level expert --games 1000",
                        "parlor mines autoplay --level expert --first-click safe --games 10000 --seed 7 --json");
    }

    private static int run(Options options, Console console) {
        Setup setup = BoardOptions.setup(options);
        FirstClick promise = options.get(BoardOptions.FIRST_CLICK);
        int count = options.get(GAMES);
        Duration start = console.clock().now();
        Tally score =
                Workers.playMany(options, console, count, rng -> play(setup, promise, rng), Tally.NONE, Tally::plus);
        Report report = new Report(count, score.won(), score.guesses(), console.secondsSince(start));
        console.out().line(CommonOptions.jsonOr(options, report, asSentence(report)));
        return Exit.DONE;
    }

    /** Deals a board and lets the solver play it. The solver is shown only positions, never the layout. */
    private static Tally play(Setup setup, FirstClick firstClick, Rng rng) {
        Cell start = Autoplayer.start(setup.size(), firstClick);
        Layout layout = firstClick.deal(setup, start, rng);
        Cascade cascade = new Cascade(layout);
        byte[] cells = Position.untouched(setup).toArray();
        int opened = cascade.open(cells, setup.size().index(start));
        Autoplayer player = new Autoplayer(new Position(setup, cells));
        while (opened < setup.safeCells()) {
            for (int cell : player.moves(new Position(setup, cells))) {
                if (layout.isMine(cell)) {
                    return new Tally(1, 0, player.guesses());
                }
                if (cells[cell] == Position.HIDDEN) {
                    opened += cascade.open(cells, cell);
                }
            }
        }
        return new Tally(1, 1, player.guesses());
    }

    private static String asSentence(Report report) {
        String guesses = Words.decimal((double) report.guesses() / report.games(), 2);
        return "Won " + Words.number(report.won()) + " of " + Words.count(report.games(), "game") + ": "
                + winRate(report.won(), report.games()) + ", guesses a game " + guesses + ", in " + report.seconds()
                + " s";
    }

    /** The share won and its 95% interval, by Wilson's formula, which holds for few games too. */
    private static String winRate(int won, int games) {
        double z = 1.96;
        double centre = (won + z * z / 2) / (games + z * z);
        double margin = z * Math.sqrt((double) won * (games - won) / games + z * z / 4) / (games + z * z);
        double low = won == 0 ? 0 : centre - margin;
        double high = won == games ? 1 : centre + margin;
        return Odds.percent((double) won / games, 2) + " (95% interval " + Odds.percent(low, 2) + " to "
                + Odds.percent(high, 2) + ")";
    }
}
