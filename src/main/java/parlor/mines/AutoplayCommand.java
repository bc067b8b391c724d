package parlor.mines;

import java.time.Duration;
import parlor.cli.Console;
import parlor.cli.ConsoleCommand;
import parlor.cli.EnumOption;
import parlor.cli.Exit;
import parlor.cli.JsonOption;
import parlor.cli.Range;
import parlor.cli.Workers;
import parlor.game.Cell;
import parlor.game.Rng;
import parlor.game.Words;
import parlor.mines.engine.Cascade;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;
import parlor.mines.solver.Autoplayer;
import parlor.mines.solver.Odds;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "autoplay",
        description = "Let the solver play many games, and count its wins.",
        footer = {
            "",
            "Examples:",
            "  parlor mines autoplay --level expert --games 1000",
            "  parlor mines autoplay --level expert --first-click safe --games 10000 --seed 7 --json"
        })
final class AutoplayCommand implements ConsoleCommand {
    private static final Range GAMES = new Range("--games", 1, 100_000_000);

    @Mixin
    private final BoardOptions board = new BoardOptions();

    @Option(
            names = "--first-click",
            paramLabel = "KIND",
            completionCandidates = BoardOptions.FirstClicks.class,
            description = BoardOptions.FIRST_CLICK_HELP)
    private String firstClick = "open";

    @Option(names = "--games", paramLabel = "N", required = true, description = "Games to play, 1 to 100,000,000.")
    private String games = "";

    @Mixin
    private final Workers workers = new Workers();

    @Mixin
    private final JsonOption json = new JsonOption();

    private record Tally(int games, int won, long guesses) {
        static final Tally NONE = new Tally(0, 0, 0);

        Tally plus(Tally other) {
            return new Tally(games + other.games, won + other.won, guesses + other.guesses);
        }
    }

    private record Report(int games, int won, long guesses, double seconds) {}

    @Override
    public int run(Console console) {
        Setup setup = board.setup();
        FirstClick promise = EnumOption.read("--first-click", firstClick, FirstClick.class);
        int count = (int) GAMES.read(games, "");
        Duration start = console.clock().now();
        Tally score = workers.playMany(console, count, rng -> play(setup, promise, rng), Tally.NONE, Tally::plus);
        Report report = new Report(count, score.won(), score.guesses(), console.secondsSince(start));
        console.out().line(json.choose(report, asSentence(report)));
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
                opened += cells[cell] == Position.HIDDEN ? cascade.open(cells, cell) : 0;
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
