package parlor.mines.solver.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.game.grid.Size;
import parlor.game.review.Reviewer;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.Openings;
import parlor.mines.engine.Position;

/** Finds the flags that no chord used, the chords that cost more clicks than they cleared, and those that would have saved some. */
final class ClickThrift {
    private static final int MOST_NAMED = 5;

    private final Size size;
    /** Each flag that was set, with the seconds that it took. */
    private final Map<Integer, Double> flags = new LinkedHashMap<>();

    private final Map<Integer, Integer> chordsOfFlag = new HashMap<>();
    private final List<Chord> made = new ArrayList<>();
    private final Set<Integer> openedSingly = new HashSet<>();
    /** For each single click, the chords that the player knew enough to make in its place. */
    private final List<List<Chord>> possible = new ArrayList<>();

    /** The mines are the flags that a chord used, or that a possible one still needed. */
    private record Chord(int number, List<Integer> mines, List<Integer> opens) {}

    ClickThrift(Size size) {
        this.size = size;
    }

    void add(Position before, MoveTimes.Step step, IntPredicate knownMine) {
        int cell = size.index(step.move().cell());
        if (step.move() instanceof MinesMove.Flag && before.at(cell) == Position.HIDDEN) {
            flags.merge(cell, step.seconds(), Double::sum);
        } else if (step.move() instanceof MinesMove.Chord) {
            Chord chord = new Chord(
                    cell,
                    listed(IntStream.of(before.around(cell, Position.FLAG))),
                    listed(IntStream.of(before.around(cell, Position.HIDDEN))));
            chord.mines().forEach(flag -> chordsOfFlag.merge(flag, 1, Integer::sum));
            made.add(chord);
        } else if (step.move() instanceof MinesMove.Open) {
            openedSingly.add(cell);
            List<Chord> chords = new ArrayList<>();
            for (int number : size.neighbours(cell)) {
                if (before.at(number) > 0
                        && IntStream.of(size.neighbours(number))
                                        .filter(knownMine)
                                        .count()
                                == before.at(number)) {
                    int[] hidden = before.around(number, Position.HIDDEN);
                    chords.add(new Chord(
                            number,
                            listed(IntStream.of(hidden).filter(knownMine)),
                            listed(IntStream.of(hidden).filter(knownMine.negate()))));
                }
            }
            possible.add(chords);
        }
    }

    List<Reviewer.Finding> findings(Openings openings) {
        List<Reviewer.Finding> findings = new ArrayList<>();
        if (!flags.isEmpty()) {
            List<Integer> unused = flags.keySet().stream()
                    .filter(flag -> !chordsOfFlag.containsKey(flag))
                    .toList();
            String time = Words.decimal(
                    unused.stream()
                            .mapToDouble(flag -> flags.getOrDefault(flag, 0.0))
                            .sum(),
                    1);
            findings.add(Reviewer.Finding.of(
                    "Unused flags",
                    unused.isEmpty()
                            ? "none of " + flags.size()
                            : unused.size() + " of " + flags.size() + ", which took " + time + " s, at "
                                    + names(unused)));
        }
        findings.add(Reviewer.Finding.of("Chords missed", describe(missedChords(), "would have saved")));
        if (!made.isEmpty()) {
            findings.add(Reviewer.Finding.of("Costly chords", describe(costlyChords(openings), "cost an extra")));
        }
        return findings;
    }

    /** By the cell of each, the clicks that it would have saved. A flag that one needs serves the later ones too. */
    private Map<Integer, Double> missedChords() {
        Set<Integer> single = new HashSet<>(openedSingly);
        Set<Integer> flagged = new HashSet<>();
        ToLongFunction<Chord> saving = chord -> chord.opens().stream()
                        .filter(single::contains)
                        .count()
                - 1
                - chord.mines().stream().filter(mine -> !flagged.contains(mine)).count();
        Map<Integer, Double> saved = new LinkedHashMap<>();
        for (List<Chord> chords : possible) {
            Chord best = chords.stream().max(Comparator.comparingLong(saving)).orElse(null);
            if (best != null && saving.applyAsLong(best) > 0) {
                saved.put(best.number(), (double) saving.applyAsLong(best));
                best.opens().forEach(single::remove);
                flagged.addAll(best.mines());
            }
        }
        return saved;
    }

    /** A flag's click is shared among the chords that used it. */
    private Map<Integer, Double> costlyChords(Openings openings) {
        Map<Integer, Double> lost = new LinkedHashMap<>();
        for (Chord chord : made) {
            double cost = 1
                    + chord.mines().stream()
                            .mapToDouble(flag -> 1.0 / chordsOfFlag.getOrDefault(flag, 1))
                            .sum();
            double loss = cost - openings.clicksToOpen(chord.opens());
            if (loss > 0.99) {
                lost.merge(chord.number(), loss, Double::sum);
            }
        }
        return lost;
    }

    private String describe(Map<Integer, Double> clicks, String verb) {
        if (clicks.isEmpty()) {
            return "none";
        }
        List<Integer> worstFirst = clicks.entrySet().stream()
                .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
        long total = Math.round(
                clicks.values().stream().mapToDouble(Double::doubleValue).sum());
        return clicks.size() + " " + verb + " " + Words.count(total, "click") + ", at " + names(worstFirst);
    }

    private String names(List<Integer> cells) {
        List<String> names = new ArrayList<>(cells.stream()
                .limit(MOST_NAMED)
                .map(size::cell)
                .map(Notation::name)
                .toList());
        if (cells.size() > MOST_NAMED) {
            names.add((cells.size() - MOST_NAMED) + " more");
        }
        return Words.list(names, "and");
    }

    private static List<Integer> listed(IntStream cells) {
        return cells.boxed().toList();
    }
}
