package parlor.mines.solver.review;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.Entry;
import parlor.game.MatchView;
import parlor.game.grid.Size;
import parlor.game.review.Reviewer;
import parlor.mines.engine.ClickCounts;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.Openings;
import parlor.mines.solver.proof.Reasoning;

/** The part of a review's summary that says where the seconds went. */
final class SpeedSummary {
    private static final int SLOW_SHOWN = 3;
    private static final int QUARTERS = 4;
    private static final int LONG_JUMP = 5;

    private final MoveTimes times = new MoveTimes();
    private final ClickThrift thrift;

    SpeedSummary(Size size) {
        this.thrift = new ClickThrift(size);
    }

    void add(int number, Minefield before, Entry.Moved<MinesMove> moved, Stop stop) {
        int known = times.steps().size();
        times.add(number, before, moved, stop);
        if (times.steps().size() > known) {
            thrift.add(before.position(), times.steps().get(known), times::knowsMine);
        }
    }

    List<Reviewer.Finding> findings(MatchView<Minefield, MinesMove> end) {
        Layout layout = end.state().layout();
        List<Reviewer.Finding> findings = new ArrayList<>();
        if (layout == null) {
            return findings;
        }
        Openings openings = new Openings(layout);
        double pace = times.pace();
        if (pace > 0) {
            findings.add(Reviewer.Finding.of("Pace", seconds(pace, 2) + " a move, at the median"));
            for (MoveTimes.Step step : times.slow().stream().limit(SLOW_SHOWN).toList()) {
                String what = seconds(step.seconds(), 2) + ", " + Math.round(step.seconds() / pace)
                        + " times your pace: "
                        + end.rules().notation().write(step.move()) + " ("
                        + step.needed().kind().label()
                        + (step.travel() > LONG_JUMP ? ", " + Math.round(step.travel()) + " cells away" : "") + ")";
                findings.add(new Reviewer.Finding("Slow", what, OptionalInt.of(step.number())));
            }
            findings.add(Reviewer.Finding.of("Time by reasoning", byReasoning()));
            findings.add(Reviewer.Finding.of("Travel", travel()));
            findings.add(Reviewer.Finding.of("3BV/s by quarter", rateByQuarter(end, openings)));
        }
        findings.addAll(thrift.findings(openings));
        findings.add(Reviewer.Finding.of(
                "Wasted clicks", Words.number(ClickCounts.of(end).wasted())));
        return findings;
    }

    private String byReasoning() {
        Map<Reasoning, DoubleSummaryStatistics> kinds = new EnumMap<>(Reasoning.class);
        times.steps()
                .forEach(step -> kinds.computeIfAbsent(step.needed().kind(), any -> new DoubleSummaryStatistics())
                        .accept(step.seconds()));
        return kinds.entrySet().stream()
                .sorted(Comparator.comparingDouble(kind -> -kind.getValue().getSum()))
                .map(kind ->
                        kind.getKey().label() + " " + seconds(kind.getValue().getSum(), 1) + " in "
                                + kind.getValue().getCount())
                .collect(Collectors.joining(", "));
    }

    private String travel() {
        long cells = Math.round(
                times.steps().stream().mapToDouble(MoveTimes.Step::travel).sum());
        DoubleSummaryStatistics jumps = times.steps().stream()
                .filter(step -> step.travel() > LONG_JUMP)
                .mapToDouble(MoveTimes.Step::seconds)
                .summaryStatistics();
        return Words.count(cells, "cell")
                + (jumps.getCount() == 0
                        ? ""
                        : "; " + Words.count(jumps.getCount(), "jump") + " of over " + LONG_JUMP + " took "
                                + seconds(jumps.getSum(), 1));
    }

    /** The 3BV that was cleared in each quarter of the game's time, a second. */
    private static String rateByQuarter(MatchView<Minefield, MinesMove> end, Openings openings) {
        Deque<Entry.Moved<MinesMove>> moves = new ArrayDeque<>(end.moves().toList());
        Duration whole = moves.getLast().at();
        Minefield field = end.rules().start();
        int solved = 0;
        List<String> rates = new ArrayList<>();
        for (int quarter = 1; quarter <= QUARTERS; quarter++) {
            Duration until = whole.multipliedBy(quarter).dividedBy(QUARTERS);
            while (!moves.isEmpty() && moves.element().at().compareTo(until) <= 0) {
                Entry.Moved<MinesMove> move = moves.remove();
                field = end.rules().apply(field, move.seat(), move.move()).orThrow();
            }
            int before = solved;
            solved = openings.solved(field.position());
            rates.add(Words.decimal(1000.0 * QUARTERS * (solved - before) / (double) whole.toMillis(), 1));
        }
        return String.join(" ", rates);
    }

    private static String seconds(double seconds, int places) {
        return Words.decimal(seconds, places) + " s";
    }
}
