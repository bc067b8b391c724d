package parlor.mines.solver.odds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import parlor.base.Stop;

/** Splits a position's clues into components ("parts") and counts them. A what-if recounts only those it touches. */
public final class Frontier {
    /** The work limit. Memory is charged in steps too, at no more than four bytes each. */
    private static final long MAX_STEPS = 100_000_000;

    private final Deductions knowledge;
    private final Budget budget;
    private final int[] unknown;
    private final int[] scratch;
    private final double[] knownOdds;
    private final List<Component> parts = new ArrayList<>();
    private final @Nullable Component[] partOf;
    private final BoardCounts tally;
    private int outside;
    private int spareMines;
    private Optional<Integer> conflict = Optional.empty();

    /** One result of opening a cell: the chance that it is safe and shows a given number, and the odds after that. */
    public record Sequel(double chance, Odds odds) {}

    public Frontier(Deductions knowledge, Budget budget) {
        this.knowledge = knowledge;
        this.budget = budget;
        int area = knowledge.size().area();
        unknown = knowledge.unknownCells();
        scratch = new int[area];
        knownOdds = new double[area];
        partOf = new Component[area];
        outside = unknown.length;
        spareMines = knowledge.minesLeft();
        boolean[] seen = new boolean[area];
        for (int cell = 0; cell < area; cell++) {
            knownOdds[cell] = knowledge.isMine(cell) ? 1 : 0;
            if (!seen[cell] && knowledge.isClue(cell)) {
                Component.of(cluesLinkedTo(cell, seen), scratch, budget, source -> conflict = Optional.of(source))
                        .ifPresent(this::add);
            }
        }
        tally = new BoardCounts(ways(parts), outside, spareMines, budget);
    }

    public static Analysis analyse(Deductions knowledge, Stop stop) {
        if (knowledge.conflict().isPresent()) {
            return new Analysis.Impossible(knowledge.conflict());
        }
        try {
            Frontier frontier = new Frontier(knowledge, new Budget(MAX_STEPS, stop));
            if (frontier.conflict.isPresent() || frontier.tally.isEmpty()) {
                return new Analysis.Impossible(frontier.conflict.map(knowledge.size()::cell));
            }
            return new Analysis.Exact(frontier.odds(frontier.parts, frontier.tally));
        } catch (Budget.SpentException spent) {
            return new Analysis.TooHard();
        }
    }

    /** The chance that none of some unknown cells is a mine, unless it is past the work limit. */
    public static OptionalDouble allClear(Deductions knowledge, int[] cells, Stop stop) {
        try {
            return OptionalDouble.of(new Frontier(knowledge, new Budget(MAX_STEPS, stop)).chance(new int[0], cells));
        } catch (Budget.SpentException spent) {
            return OptionalDouble.empty();
        }
    }

    public List<Component> parts() {
        return parts;
    }

    public int[] unknownCells() {
        return unknown;
    }

    /** Whether an unknown cell touches no clue. */
    public boolean isOutside(int cell) {
        return partOf[cell] == null;
    }

    public double layouts() {
        return tally.layouts();
    }

    /** The chance that some unknown cells are all mines while others are all clear. */
    public double chance(int[] mined, int[] clear) {
        List<Component> touched = partsOf(mined, clear);
        List<Counts> ways = new ArrayList<>(parts.size());
        for (Component part : parts) {
            ways.add(touched.contains(part) ? part.waysWith(mined, clear, budget) : part.ways());
        }
        int laid = countOutside(mined);
        return new BoardCounts(ways, outside - laid - countOutside(clear), spareMines - laid, budget).shareOf(tally);
    }

    /** The result if an unknown cell is safe and has this many mines in its unknown neighbours, if that can be. */
    public Optional<Sequel> sequel(int cell, int mines) {
        int[] self = {cell};
        int[] around = knowledge.unknownAround(cell);
        List<Component> touched = partsOf(self, around);
        List<Clue> clues = new ArrayList<>();
        clues.add(new Clue(cell, self, 0));
        clues.add(new Clue(cell, around, mines));
        int spare = spareMines;
        for (Component part : touched) {
            clues.addAll(part.clues());
            spare += part.fewestMines();
        }
        Component joined = Component.of(clues, scratch, budget, source -> {}).orElse(null);
        if (joined == null) {
            return Optional.empty();
        }
        List<Component> after = new ArrayList<>(parts);
        after.removeAll(touched);
        after.add(joined);
        int stillOutside = outside - countOutside(self) - countOutside(around);
        BoardCounts fitting = new BoardCounts(ways(after), stillOutside, spare - joined.fewestMines(), budget);
        return fitting.isEmpty()
                ? Optional.empty()
                : Optional.of(new Sequel(fitting.shareOf(tally), odds(after, fitting)));
    }

    private void add(Component part) {
        parts.add(part);
        spareMines -= part.fewestMines();
        for (int cell : part.cells()) {
            partOf[cell] = part;
            outside--;
        }
    }

    /** The clues connected to one by shared cells, farthest first, so that counting starts at one end of a chain. */
    private List<Clue> cluesLinkedTo(int first, boolean[] seen) {
        List<Clue> clues = new ArrayList<>();
        seen[first] = true;
        clues.add(knowledge.clue(first));
        for (int next = 0; next < clues.size(); next++) {
            for (int cell : clues.get(next).cells()) {
                if (!seen[cell]) {
                    seen[cell] = true;
                    for (int neighbour : knowledge.neighbours(cell)) {
                        if (!seen[neighbour] && knowledge.isClue(neighbour)) {
                            seen[neighbour] = true;
                            clues.add(knowledge.clue(neighbour));
                        }
                    }
                }
            }
        }
        Collections.reverse(clues);
        return clues;
    }

    private Odds odds(List<Component> counted, BoardCounts fitting) {
        budget.spend(knownOdds.length);
        double[] odds = knownOdds.clone();
        double outsideOdds = fitting.outsideOdds();
        for (int cell : unknown) {
            odds[cell] = outsideOdds;
        }
        List<Counts> finishes = fitting.finishesOfParts();
        for (int part = 0; part < counted.size(); part++) {
            counted.get(part).writeOdds(finishes.get(part), odds, budget);
        }
        return new Odds(odds);
    }

    private List<Component> partsOf(int[]... groups) {
        List<Component> found = new ArrayList<>();
        for (int[] cells : groups) {
            for (int cell : cells) {
                Component part = partOf[cell];
                if (part != null && !found.contains(part)) {
                    found.add(part);
                }
            }
        }
        return found;
    }

    private int countOutside(int[] cells) {
        int count = 0;
        for (int cell : cells) {
            count += isOutside(cell) ? 1 : 0;
        }
        return count;
    }

    private static List<Counts> ways(List<Component> parts) {
        List<Counts> ways = new ArrayList<>(parts.size());
        for (Component part : parts) {
            ways.add(part.ways());
        }
        return ways;
    }
}
