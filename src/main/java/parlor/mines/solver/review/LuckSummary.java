package parlor.mines.solver.review;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import parlor.base.Words;
import parlor.game.review.Reviewer;
import parlor.game.review.Verdict;
import parlor.mines.solver.odds.Odds;

/** The part of a review's summary that tells of the risks that were run. */
final class LuckSummary {
    private final Map<Verdict, Integer> risks = new EnumMap<>(Verdict.class);
    private int riskiestMove;
    private double greatestRisk;
    private OptionalDouble survival = OptionalDouble.of(1);

    /** The safety is the move's chance to hit no mine, unless that is past the work limit. */
    void risked(int number, Verdict verdict, OptionalDouble safety) {
        risks.merge(verdict, 1, Integer::sum);
        if (1 - safety.orElse(1) > greatestRisk) {
            greatestRisk = 1 - safety.orElse(1);
            riskiestMove = number;
        }
        survival = survival.isPresent() && safety.isPresent()
                ? OptionalDouble.of(survival.getAsDouble() * safety.getAsDouble())
                : OptionalDouble.empty();
    }

    List<Reviewer.Finding> findings(boolean won) {
        List<Reviewer.Finding> findings = new ArrayList<>();
        // No error decided a game that was won, so its moment is the greatest risk.
        if (won && greatestRisk > 0) {
            findings.add(
                    new Reviewer.Finding("Closest call", Odds.percent(greatestRisk), OptionalInt.of(riskiestMove)));
        }
        findings.add(Reviewer.Finding.of("Luck", luck()));
        return findings;
    }

    private String luck() {
        if (risks.isEmpty()) {
            return "no guesses";
        } else if (survival.isEmpty()) {
            return "unknown";
        }
        List<String> kinds = new ArrayList<>();
        risks.forEach((verdict, count) -> kinds.add(
                switch (verdict) {
                    case GUESS -> count == 1 ? "1 guess" : count + " guesses";
                    case MISTAKE -> Words.count(count, "needless risk");
                    default -> Words.count(count, "other risk");
                }));
        return Odds.percent(survival.getAsDouble()) + " to survive " + Words.list(kinds, "and");
    }
}
