package parlor.game.review;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.Entry;
import parlor.game.MatchView;

/** For a game whose rules are not known. It judges under each that fits, and gives the first's verdict unless another denies it. */
public record AgreedReviewer<S, M>(Map<String, Reviewer<S, M>> readings, String remedy) implements Reviewer<S, M> {
    @Override
    public void prepare(MatchView<S, M> end, Stop stop) {
        readings.values().forEach(reviewer -> reviewer.prepare(end, stop));
    }

    @Override
    public boolean hasLines() {
        return readings.values().iterator().next().hasLines();
    }

    @Override
    public Optional<Judgement<M>> judge(int number, S before, Entry.Moved<M> played, Stop stop) {
        Map<String, Judgement<M>> said = new LinkedHashMap<>();
        readings.forEach((name, reviewer) ->
                reviewer.judge(number, before, played, stop).ifPresent(found -> said.put(name, found)));
        Optional<Judgement<M>> first = said.values().stream().findFirst();
        List<Verdict> verdicts = said.values().stream().map(Judgement::verdict).toList();
        // Estimates differ a little from rule to rule, so an inaccuracy denies nothing.
        if (verdicts.stream().allMatch(Verdict::isError)
                || Collections.disjoint(verdicts, List.of(Verdict.MISTAKE, Verdict.BLUNDER))) {
            return first;
        }
        List<String> each = said.entrySet().stream()
                .map(one -> Words.of(one.getValue().verdict()) + " under " + one.getKey())
                .toList();
        return Optional.of(new Judgement<>(
                played,
                Verdict.UNKNOWN,
                Optional.empty(),
                "It depends on the rule: " + Words.list(each, "and") + ".",
                List.of(),
                first.orElseThrow().chance(),
                Optional.empty()));
    }

    @Override
    public List<Finding> findings(MatchView<S, M> end) {
        return List.of(Finding.of(
                "Rule",
                "not stated, so chances are for " + readings.keySet().iterator().next() + ". " + remedy));
    }
}
