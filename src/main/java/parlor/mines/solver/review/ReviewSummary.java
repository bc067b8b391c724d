package parlor.mines.solver.review;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import parlor.base.Words;
import parlor.game.Entry;
import parlor.game.MatchView;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.review.Judgement;
import parlor.game.review.Reviewer;
import parlor.game.review.Verdict;
import parlor.mines.engine.Layout;
import parlor.mines.engine.LayoutMetrics;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.solver.odds.Odds;

/** Gathers Minesweeper's part of a review's summary: luck, pauses, wasted clicks and pace. */
final class ReviewSummary {
    private static final Duration SHORTEST_PAUSE = Duration.ofSeconds(1);
    private static final int PAUSES_SHOWN = 3;
    private static final int QUARTERS = 4;

    private final List<Pause> pauses = new ArrayList<>();
    private int lastMove;
    private Duration lastMoveAt = Duration.ZERO;
    /** Flags take no verdict, so a pause before one counts for the next opening, which has the same numbers. */
    private Duration longestWait = Duration.ZERO;

    private int guesses;
    private int riskiestMove;
    private double greatestRisk;
    private OptionalDouble survival = OptionalDouble.of(1);

    private record Pause(int move, Duration length, String toFind) {}

    void moved(int number, Duration at) {
        lastMove = number;
        longestWait = Collections.max(List.of(longestWait, at.minus(lastMoveAt)));
        lastMoveAt = at;
    }

    /** @param safety the move's chance to hit no mine, unless that is past the work limit */
    void risked(OptionalDouble safety) {
        guesses++;
        if (1 - safety.orElse(1) > greatestRisk) {
            greatestRisk = 1 - safety.orElse(1);
            riskiestMove = lastMove;
        }
        survival = survival.isPresent() && safety.isPresent()
                ? OptionalDouble.of(survival.getAsDouble() * safety.getAsDouble())
                : OptionalDouble.empty();
    }

    void judged(Cell played, Judgement<MinesMove> said) {
        if (longestWait.compareTo(SHORTEST_PAUSE) >= 0) {
            pauses.add(new Pause(lastMove, longestWait, toFind(played, said)));
        }
        longestWait = Duration.ZERO;
    }

    List<Reviewer.Finding> findings(MatchView<Minefield, MinesMove> end) {
        List<Reviewer.Finding> findings = new ArrayList<>();
        // No error decided a game that was won, so its moment is the greatest risk.
        if (end.state().won() && greatestRisk > 0) {
            findings.add(
                    new Reviewer.Finding("Closest call", Odds.percent(greatestRisk), OptionalInt.of(riskiestMove)));
        }
        findings.add(Reviewer.Finding.of("Luck", luck()));
        findings.add(Reviewer.Finding.of("Wasted clicks", Words.number(end.wasted())));
        Layout layout = end.state().layout();
        if (layout != null && lastMoveAt.toMillis() > 0) {
            findings.add(Reviewer.Finding.of("3BV/s by quarter", pace(end, layout)));
        }
        pauses.stream()
                .sorted(Comparator.comparing(Pause::length).reversed())
                .limit(PAUSES_SHOWN)
                .forEach(pause -> findings.add(new Reviewer.Finding(
                        "Pause",
                        Words.decimal(seconds(pause.length()), 1) + " s, " + pause.toFind(),
                        OptionalInt.of(pause.move()))));
        return findings;
    }

    private String luck() {
        if (guesses == 0) {
            return "no guesses";
        } else if (survival.isEmpty()) {
            return "unknown";
        }
        return Odds.percent(survival.getAsDouble()) + " to survive "
                + (guesses == 1 ? "1 guess" : guesses + " guesses");
    }

    private static String toFind(Cell played, Judgement<MinesMove> said) {
        if (said.verdict() == Verdict.GOOD) {
            return (said.played().move() instanceof MinesMove.Chord ? "chord " : "safe ") + Notation.name(played);
        } else if (said.better().orElse(null) instanceof MinesMove.Open better
                && said.cells().contains(better.cell())) {
            return "missed " + Notation.name(better.cell());
        }
        return said.verdict() == Verdict.UNKNOWN ? "unknown" : "none safe";
    }

    /** The 3BV that was cleared in each quarter of the game's time, a second. */
    private String pace(MatchView<Minefield, MinesMove> end, Layout layout) {
        Deque<Entry.Moved<MinesMove>> moves = new ArrayDeque<>(end.moves().toList());
        Minefield field = end.rules().start();
        int left = LayoutMetrics.of(layout).bbbv();
        List<String> rates = new ArrayList<>();
        for (int quarter = 1; quarter <= QUARTERS; quarter++) {
            Duration until = lastMoveAt.multipliedBy(quarter).dividedBy(QUARTERS);
            while (!moves.isEmpty() && moves.element().at().compareTo(until) <= 0) {
                Entry.Moved<MinesMove> move = moves.remove();
                field = end.rules().apply(field, move.seat(), move.move()).orThrow();
            }
            int before = left;
            left = LayoutMetrics.left(layout, field.position()).bbbv();
            rates.add(Words.decimal(QUARTERS * (before - left) / seconds(lastMoveAt), 1));
        }
        return String.join(" ", rates);
    }

    private static double seconds(Duration time) {
        return (double) time.toMillis() / 1000;
    }
}
