package parlor.mines;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import parlor.base.Words;
import parlor.game.MatchView;
import parlor.game.Outcome;
import parlor.mines.drill.Drill;
import parlor.mines.drill.DrillMove;
import parlor.mines.drill.DrillRules;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Mbf;
import parlor.mines.engine.MineFile;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Setup;
import parlor.mines.engine.WinMetrics;
import parlor.mines.solver.proof.NumberPattern;
import parlor.mines.solver.review.MoveReviewer;
import parlor.mines.video.RawvfWriter;
import parlor.mines.view.DrillScene;
import parlor.mines.view.MinesNarrator;
import parlor.mines.view.MinesScene;
import parlor.play.Game;
import parlor.play.Score;
import parlor.play.Seat;
import parlor.play.offer.Measure;

/** The games of Minesweeper: one on a board, and a drill of its patterns. */
public final class MinesGame {
    static final Measure RATE = new Measure("rate", "3BV/s", rate -> Words.decimal(rate, 2));
    static final Measure EFFICIENCY = new Measure("efficiency", "Efficiency", MinesGame::percent);
    static final Measure THROUGHPUT = new Measure("throughput", "Throughput", MinesGame::percent);

    private MinesGame() {}

    /** The note follows the board's size in titles, as " no-guess" does. */
    public static Game<Minefield, MinesMove> of(MinesRules rules, String note) {
        Setup setup = rules.setup();
        String setting = setup.size() + ", " + Words.count(setup.mines(), "mine") + note
                + (rules.dealer() == FirstClick.SAFE ? ", safe start" : "");
        return Game.of(rules, setting, Seat.SOLO, (host, session) -> new MinesScene(host, session, note))
                .score(MinesGame::score)
                .narrator(() -> new MinesNarrator(rules, note))
                .reviewer(() -> new MoveReviewer(setup))
                .exports(MinesGame::exports)
                .progress(field -> (double) field.position().opened() / setup.safeCells())
                .build();
    }

    /** Only a drill without a miss has a time that counts. */
    static Game<Drill, DrillMove> drill(DrillRules rules) {
        String setting = rules.only().map(NumberPattern::label).orElse("mixed") + " drill";
        return Game.of(rules, setting, Seat.SOLO, (host, session) -> new DrillScene(host, session, rules))
                .score(match -> match.outcome(0) == Outcome.WON ? Score.timed(match.elapsed(), Map.of()) : Score.NONE)
                .build();
    }

    private static Score score(MatchView<Minefield, MinesMove> match) {
        if (!match.state().won()) {
            return Score.NONE;
        }
        WinMetrics won = WinMetrics.of(match);
        return Score.timed(
                won.time(),
                Map.of(
                        RATE.key(),
                        won.rate().orElse(0),
                        EFFICIENCY.key(),
                        won.efficiency(),
                        THROUGHPUT.key(),
                        won.throughput()));
    }

    private static Map<String, byte[]> exports(MatchView<Minefield, MinesMove> match) {
        Layout layout = match.state().layout();
        if (layout == null) {
            return Map.of();
        }
        byte[] position = MineFile.write(match.state().position()).getBytes(StandardCharsets.US_ASCII);
        return Map.of("mbf", Mbf.write(layout), "mine", position, "rawvf", RawvfWriter.write(match));
    }

    private static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
