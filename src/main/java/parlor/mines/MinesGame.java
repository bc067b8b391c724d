package parlor.mines;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.MatchView;
import parlor.game.Outcome;
import parlor.mines.drill.Drill;
import parlor.mines.drill.DrillMove;
import parlor.mines.drill.DrillRules;
import parlor.mines.drill.Exercise;
import parlor.mines.drill.OwnPositions;
import parlor.mines.drill.Topic;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Mbf;
import parlor.mines.engine.MineFile;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Setup;
import parlor.mines.solver.deal.BbbvDealer;
import parlor.mines.solver.review.MoveReviewer;
import parlor.mines.video.RawvfWriter;
import parlor.mines.view.DrillScene;
import parlor.mines.view.MinesNarrator;
import parlor.mines.view.MinesScene;
import parlor.option.Invocation;
import parlor.play.Game;
import parlor.play.Practice;
import parlor.play.Score;
import parlor.play.Seat;

/** The games of Minesweeper: one on a board, and its drills. */
public final class MinesGame {

    private MinesGame() {}

    /** The note follows the board's size in titles, as " no-guess" does. */
    public static Game<Minefield, MinesMove> of(MinesRules rules, String note) {
        Setup setup = rules.setup();
        String setting = setup.size() + ", " + Words.count(setup.mines(), "mine") + note
                + ((rules.dealer() instanceof BbbvDealer range ? range.dealer() : rules.dealer()) == FirstClick.SAFE
                        ? ", safe start"
                        : "");
        return Game.of(rules, setting, Seat.SOLO, (host, session) -> new MinesScene(host, session, note))
                .score(MinesMeasures::score)
                .falseStartMoves(3)
                .practice(new Practice.Offer<>(
                        "p",
                        "practise",
                        "drill the positions in which you were slow or wrong",
                        true,
                        (match, shown, stop) -> practice(match, stop)))
                .narrator(() -> new MinesNarrator(rules, note))
                .reviewer(() -> new MoveReviewer(setup))
                .exports(MinesGame::exports)
                .progress(field -> (double) field.position().opened() / setup.safeCells())
                .build();
    }

    /** Only a drill without a miss has a time that counts. Those of the player's own positions cannot be compared. */
    static Game<Drill, DrillMove> drill(DrillRules rules) {

        return Game.of(
                        rules,
                        Topic.setting(rules.only()),
                        Seat.SOLO,
                        (host, session) -> new DrillScene(host, session, rules))
                .score(match -> match.outcome(0) == Outcome.WON && !rules.trains(Topic.OWN)
                        ? Score.timed(match.elapsed(), Map.of())
                        : Score.NONE)
                .build();
    }

    private static Practice practice(MatchView<Minefield, MinesMove> match, Stop stop) {
        List<Exercise> exercises = OwnPositions.of(match, new Rng(match.seed()), stop);
        if (exercises.isEmpty()) {
            throw new BadInputException("this game has no slow or wrong move to drill");
        }
        return Practice.begun(
                Invocation.of("mines", "drill").with(MinesType.TOPIC.is(Topic.OWN)),
                drill(new DrillRules(Optional.of(Topic.OWN))),
                List.of(new DrillMove.Take(exercises)));
    }

    private static Map<String, byte[]> exports(MatchView<Minefield, MinesMove> match) {
        Layout layout = match.state().layout();
        if (layout == null) {
            return Map.of();
        }
        byte[] position = MineFile.write(match.state().position()).getBytes(StandardCharsets.US_ASCII);
        return Map.of("mbf", Mbf.write(layout), "mine", position, "rawvf", RawvfWriter.write(match));
    }
}
