package parlor.mines.solver.proof;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.game.grid.Size;
import parlor.mines.solver.odds.Clue;

/** Breaks a proof into steps that a player can follow, and names the patterns in it. */
final class ProofSteps {
    private final Proof proof;
    private final Clues start;
    private final List<ProofStep> steps = new ArrayList<>();
    private Clues clues;
    private boolean supposing;

    private ProofSteps(Proof proof, Clues all) {
        Size size = all.position().size();
        this.proof = proof;
        // The far end of a pattern is at most three cells from any of its numbers.
        this.start = all.only(source ->
                proof.numbers().stream().anyMatch(number -> size.cell(number).distance(size.cell(source)) <= 3));
        this.clues = start;
    }

    static List<ProofStep> of(Proof proof, Clues clues) {
        ProofStep whole = new ProofStep(
                proof.numbers(), proof.mines(), List.of(proof.cell()), proof.reason(), Optional.empty(), false);
        return switch (proof.kind()) {
            case ONE_NUMBER, MINE_COUNT -> List.of(whole);
            case TWO_NUMBERS ->
                List.of(new ProofSteps(proof, clues).finalPattern().orElse(whole));
            case CHAIN -> new ProofSteps(proof, clues).chain();
        };
    }

    /** Reasons forwards while it can, and then supposes a mine in the cell, until some number cannot be met. */
    private List<ProofStep> chain() {
        while (true) {
            Optional<ProofStep> clash = clash();
            Optional<ProofStep> next = clash.or(this::deduction);
            if (next.isPresent()) {
                add(next.get());
                if (clash.isPresent() || next.get().safe().contains(proof.cell())) {
                    return needed();
                }
            } else if (!supposing) {
                supposing = true;
                add(step(
                        List.of(),
                        IntStream.of(proof.cell()),
                        IntStream.empty(),
                        "Suppose that " + name(proof.cell()) + " were a mine."));
            } else {
                add(step(
                        own().toList(),
                        IntStream.empty(),
                        IntStream.empty(),
                        "With a mine there, no way of placing the rest fits all the lit numbers."));
                return needed();
            }
        }
    }

    private void add(ProofStep step) {
        steps.add(step);
        clues = clues.knowing(step.mines()::contains, step.safe()::contains);
    }

    /** The last step, and those that it rests on. */
    private List<ProofStep> needed() {
        Deque<ProofStep> kept = new ArrayDeque<>(List.of(steps.get(steps.size() - 1)));
        for (int index = steps.size() - 2; index >= 0; index--) {
            ProofStep earlier = steps.get(index);
            if (kept.stream()
                    .flatMap(later -> later.numbers().stream())
                    .flatMapToInt(number -> IntStream.of(start.position().size().neighbours(number)))
                    .anyMatch(earlier::decides)) {
                kept.addFirst(earlier);
            }
        }
        return List.copyOf(kept);
    }

    private Optional<ProofStep> clash() {
        for (int number : proof.numbers()) {
            Clue clue = requireNonNull(start.at(number));
            long mines = count(clue, ProofStep::mines);
            if (mines > clue.mines() || clue.cells().length - count(clue, ProofStep::safe) < clue.mines()) {
                return Optional.of(step(
                        List.of(clue),
                        IntStream.empty(),
                        IntStream.empty(),
                        "A mine there would leave " + name(clue) + " with too "
                                + (mines > clue.mines() ? "many." : "few.")));
            }
        }
        return Optional.empty();
    }

    private long count(Clue clue, Function<ProofStep, List<Integer>> cells) {
        return steps.stream()
                .flatMap(step -> cells.apply(step).stream())
                .filter(clue::covers)
                .count();
    }

    /** The simplest next step. One that ends the proof goes before the others. */
    private Optional<ProofStep> deduction() {
        List<ProofStep> single = own().filter(clue -> clue.mines() == 0 || clue.allMines())
                .map(this::single)
                .toList();
        return single.stream()
                .filter(step -> step.safe().contains(proof.cell()))
                .findFirst()
                .or(this::finalPattern)
                .or(() -> single.stream().findFirst())
                .or(() -> clues.only(proof.numbers()::contains).sightings().stream()
                        .findFirst()
                        .map(this::named))
                .or(() -> own().flatMap(filled -> own().flatMap(forcing -> pair(forcing, filled).stream()))
                        .findFirst());
    }

    private Optional<ProofStep> finalPattern() {
        return clues.sightings().stream()
                .filter(seen -> seen.safe().contains(proof.cell()))
                .findFirst()
                .map(this::named);
    }

    private ProofStep named(Sighting seen) {
        return new ProofStep(seen.numbers(), seen.mines(), seen.safe(), seen.reason(), Optional.of(seen), supposing);
    }

    private ProofStep single(Clue clue) {
        IntStream cells = IntStream.of(clue.cells());
        return clue.mines() == 0
                ? step(
                        List.of(clue),
                        IntStream.empty(),
                        cells,
                        lead(clue) + " needs no more mines, so its other cells are safe.")
                : step(
                        List.of(clue),
                        cells,
                        IntStream.empty(),
                        lead(clue) + " needs a mine in every cell that it has left.");
    }

    private Optional<ProofStep> pair(Clue forcing, Clue filled) {
        long apart = forcing.cellsOutside(filled).count();
        boolean decides = forcing.mines() - apart == filled.mines()
                && apart + filled.cellsOutside(forcing).count() > 0;
        return decides
                ? Optional.of(step(
                        List.of(forcing, filled),
                        forcing.cellsOutside(filled),
                        filled.cellsOutside(forcing),
                        lead(forcing) + " can share only " + Words.count(filled.mines(), "mine") + " with "
                                + name(filled) + ", and must, which settles their other cells."))
                : Optional.empty();
    }

    private ProofStep step(List<Clue> used, IntStream mines, IntStream safe, String reason) {
        return new ProofStep(
                used.stream().map(Clue::source).toList(),
                mines.boxed().toList(),
                safe.boxed().toList(),
                reason,
                Optional.empty(),
                supposing);
    }

    private Stream<Clue> own() {
        return clues.all().filter(clue -> proof.numbers().contains(clue.source()));
    }

    private String lead(Clue clue) {
        return supposing ? "Then " + name(clue) : "T" + name(clue).substring(1);
    }

    private String name(Clue clue) {
        return "the " + start.position().at(clue.source()) + " at " + name(clue.source());
    }

    private String name(int cell) {
        return Notation.name(start.position().size().cell(cell));
    }
}
