package parlor.mines.view;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import parlor.base.Words;
import parlor.game.MatchView;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.mines.drill.Attempt;
import parlor.mines.drill.Drill;
import parlor.mines.drill.DrillMove;
import parlor.mines.drill.DrillRules;
import parlor.mines.drill.Exercise;
import parlor.mines.drill.Patch;
import parlor.mines.drill.Topic;
import parlor.mines.engine.MinesNotation;
import parlor.mines.solver.proof.Inference;
import parlor.mines.solver.proof.Reasoning;
import parlor.ui.ResultPanel;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** What the drill's screen says. */
final class DrillText {
    private DrillText() {}

    static String introduction(DrillRules rules) {
        if (rules.trains(Topic.OWN)) {
            return "Positions in which you were slow or wrong. Each comes back until you are quick.";
        } else if (rules.trains(Topic.CLICKS)) {
            return "Ten patches. Clear each in the fewest clicks: flags and chords count too.";
        }
        return "Ten positions, each with one pattern. Open the cells that it proves safe.";
    }

    static String task(DrillRules rules, Drill drill) {
        if (rules.trains(Topic.CLICKS)) {
            int fewest = new Patch(drill.exercise()).fewest().size();
            return "Clear it in " + Words.count(fewest, "click")
                    + (drill.clicks().isEmpty()
                            ? "."
                            : ": " + (fewest - drill.clicks().size()) + " to go.");
        } else if (!drill.clicks().isEmpty()) {
            return "Safe. " + drill.toOpen() + " more to open.";
        }
        return rules.trains(Topic.OWN) || rules.trains(Topic.COUNTING)
                ? "Open the cells that are surely safe."
                : "Open the cells that the pattern proves safe.";
    }

    static Text praise(DrillRules rules, Attempt attempt) {
        String what = rules.trains(Topic.CLICKS)
                ? "Cleared"
                : "That was "
                        + attempt.kind().inWords(attempt.exercise().answer().reduced()) + ",";
        return Text.of(what + " in " + seconds(attempt.seconds()) + ". ", Theme.GOOD);
    }

    static Text lesson(DrillRules rules, Exercise exercise, Cell miss) {
        Inference answer = exercise.answer();
        if (rules.trains(Topic.CLICKS)) {
            List<String> way = new Patch(exercise)
                    .fewest().stream()
                            .map(new MinesNotation(exercise.size())::write)
                            .toList();
            return Text.of("The shortest way: ", Theme.BAD).and(String.join(", ", way) + ".");
        }
        return Text.of(
                        Notation.name(miss)
                                + (answer.mines().contains(exercise.size().index(miss))
                                        ? " is a mine. "
                                        : " could be a mine. "),
                        Theme.BAD)
                .and("This is " + answer.kind().inWords(answer.reduced()) + ". "
                        + answer.kind().lesson());
    }

    static ResultPanel result(DrillRules rules, MatchView<Drill, DrillMove> match, List<Attempt> attempts) {
        Drill drill = match.state();
        ResultPanel panel = ResultPanel.of(Text.of(
                        attempts.size() - drill.misses() + " of " + attempts.size() + " right",
                        drill.misses() == 0 ? Theme.GOOD : Theme.NOTICE))
                .figure("Time", seconds((double) match.elapsed().toMillis() / 1000));
        for (Reasoning kind : Reasoning.values()) {
            List<Attempt> tried =
                    attempts.stream().filter(attempt -> attempt.kind() == kind).toList();
            DoubleSummaryStatistics right = tried.stream()
                    .filter(Attempt::right)
                    .mapToDouble(Attempt::seconds)
                    .summaryStatistics();
            if (!tried.isEmpty()) {
                panel = panel.figure(
                        rules.trains(Topic.CLICKS) ? "A patch" : kind.label(),
                        (right.getCount() == 0 ? "" : seconds(right.getAverage()) + " ") + right.getCount() + "/"
                                + tried.size());
            }
        }
        return panel.note(drill.miss()
                .map(miss -> lesson(rules, drill.exercise(), miss))
                .orElse(Text.of("A pattern's time is the mean of its right answers.", Theme.MUTED)));
    }

    static List<String> about() {
        return Stream.concat(
                        Stream.of(
                                "Open all the cells that the position proves safe, by key or with a click. A cell that could be a mine is a miss. Every flag is right: subtract it from the numbers that touch it."),
                        Stream.of(Reasoning.values())
                                .filter(kind -> kind != Reasoning.GUESS && kind != Reasoning.CHAIN)
                                .map(kind -> kind.label() + ": " + kind.lesson()))
                .toList();
    }

    private static String seconds(double seconds) {
        return Words.decimal(seconds, 1) + " s";
    }
}
