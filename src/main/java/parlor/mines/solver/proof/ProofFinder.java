package parlor.mines.solver.proof;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.grid.Cell;
import parlor.mines.engine.Position;
import parlor.mines.solver.odds.Clue;
import parlor.mines.solver.odds.Odds;

/** Finds the simplest proof that some cell is safe. A flag counts as a mine only if the numbers prove it one. */
public final class ProofFinder {
    /** How many of the nearest safe cells are tried for the shortest chain. */
    private static final int CHAINS_TRIED = 12;

    private final Position position;
    private final Optional<Odds> odds;
    private final Clues clues;
    private final Stop stop;

    /** Without odds it finds only the proofs with one or two numbers. */
    public ProofFinder(Position position, Optional<Odds> odds, Stop stop) {
        this.position = position;
        this.odds = odds;
        this.stop = stop;
        Clues bare = Clues.of(position);
        BitSet plainMines = bare.plainMines();
        this.clues = bare.less(cell -> position.at(cell) == Position.FLAG
                && odds.map(exact -> exact.isMine(cell)).orElse(plainMines.get(cell)));
    }

    /** The simplest proof for a wanted cell. Ties go to the cell closest to {@code near}. */
    public Optional<Proof> simplest(IntPredicate wanted, Cell near) {
        Comparator<Integer> nearest =
                Comparator.comparingInt(cell -> position.size().cell(cell).distance(near));
        Comparator<Proof> plainest = Comparator.comparing(Proof::kind)
                .thenComparing(proof -> proof.numbers().size())
                .thenComparing(Proof::cell, nearest);
        return clues.all()
                .flatMap(this::localProofs)
                .filter(proof -> wanted.test(proof.cell()))
                .min(plainest)
                .or(() -> IntStream.range(0, position.size().area())
                        .filter(cell -> !position.isOpen(cell)
                                && wanted.test(cell)
                                && odds.filter(exact -> exact.isSafe(cell)).isPresent())
                        .boxed()
                        .sorted(Comparator.comparing(
                                        (Integer cell) -> clues.touching(cell).isEmpty())
                                .thenComparing(nearest))
                        .limit(CHAINS_TRIED)
                        .takeWhile(cell -> !stop.requested())
                        .map(this::longProof)
                        .min(plainest))
                .map(proof -> proof.withSteps(clues));
    }

    private Stream<Proof> localProofs(Clue clue) {
        if (clue.mines() == 0) {
            int number = position.at(clue.source());
            String mines = number == 1 ? "its mine" : "all its mines";
            String reason = number == 0
                    ? "The lit blank touches no mine."
                    : "The " + number + " has " + mines + " flagged, so its other neighbours are safe.";
            return IntStream.of(clue.cells())
                    .mapToObj(cell -> proof(Proof.Kind.ONE_NUMBER, cell, List.of(clue), reason));
        }
        // Another number may need all of this one's mines in the cells that they share.
        return IntStream.of(clue.cells())
                .boxed()
                .flatMap(cell -> clues.touching(cell).stream())
                .distinct()
                .filter(other -> other.mines() - other.cellsOutside(clue).count() == clue.mines())
                .flatMap(other -> clue.cellsOutside(other)
                        .mapToObj(cell ->
                                proof(Proof.Kind.TWO_NUMBERS, cell, List.of(other, clue), overlap(other, clue))));
    }

    private String overlap(Clue forcing, Clue filled) {
        if (forcing.allMines()) {
            return "The " + name(forcing, filled) + " has no other place for ✱, so the " + name(filled, forcing)
                    + " has room for no more.";
        }
        return "The " + name(forcing, filled) + " puts " + Words.count(filled.mines(), "mine") + " beside the "
                + name(filled, forcing) + ", which " + (filled.mines() < position.at(filled.source()) ? "then " : "")
                + "has room for no more.";
    }

    private String name(Clue clue, Clue other) {
        Cell gap = position.size().cell(clue.source()).minus(position.size().cell(other.source()));
        String side;
        if (gap.x() != 0) {
            side = gap.x() < 0 ? "left " : "right ";
        } else {
            side = gap.y() < 0 ? "upper " : "lower ";
        }
        return (position.at(clue.source()) == position.at(other.source()) ? side : "") + position.at(clue.source());
    }

    private Proof longProof(int cell) {
        List<Clue> chain = ProofByContradiction.ofSafety(cell, clues::touching);
        if (chain.isEmpty()) {
            return new Proof(
                    Proof.Kind.MINE_COUNT,
                    cell,
                    clues.all().map(Clue::source).toList(),
                    List.of(),
                    "Count the mines: with one here, the rest could not both fit the numbers and make "
                            + position.setup().mines() + ".");
        }
        List<Clue> open = chain.stream().filter(clue -> !clue.allMines()).toList();
        String reason = open.size() == 1 && open.get(0).covers(cell)
                ? "A chain: the other lit numbers force all the mines of the "
                        + position.at(open.get(0).source()) + " beside it."
                : "A chain: with a mine here, the " + chain.size() + " lit numbers could not all be right.";
        return proof(Proof.Kind.CHAIN, cell, chain, reason);
    }

    private static Proof proof(Proof.Kind kind, int cell, List<Clue> used, String reason) {
        List<Integer> mines = used.stream()
                .filter(Clue::allMines)
                .flatMap(clue -> IntStream.of(clue.cells()).boxed())
                .toList();
        return new Proof(kind, cell, used.stream().map(Clue::source).toList(), mines, reason);
    }
}
