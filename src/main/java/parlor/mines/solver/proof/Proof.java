package parlor.mines.solver.proof;

import java.util.List;
import java.util.Optional;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.game.grid.Size;
import parlor.mines.engine.Position;

/**
 * Why a cell is safe. If the player has flagged it, the flag is wrong. Cells are given by index.
 *
 * @param numbers the numbers that prove it
 * @param mines the cells that one of those numbers alone shows to be mines
 * @param reason a sentence about those numbers
 * @param steps the same proof a thought at a time; only a chain has several
 */
public record Proof(
        Kind kind, int cell, List<Integer> numbers, List<Integer> mines, String reason, List<ProofStep> steps)
        implements Hint {
    Proof(Kind kind, int cell, List<Integer> numbers, List<Integer> mines, String reason) {
        this(kind, cell, numbers, mines, reason, List.of());
    }

    /** The pattern that proves the cell by itself, if players have a name for it. */
    public Optional<Sighting> pattern() {
        return steps.size() == 1 ? steps.get(0).pattern() : Optional.empty();
    }

    /** The proof as one of its steps shows it. */
    public Proof atStep(int index) {
        ProofStep step = steps.get(index);
        return new Proof(kind, cell, step.numbers(), step.supposed() ? List.of() : step.mines(), step.reason(), steps);
    }

    Proof withSteps(Clues clues) {
        return new Proof(kind, cell, numbers, mines, reason, ProofSteps.of(this, clues));
    }
    /** The kinds of proof, simplest first. */
    public enum Kind {
        ONE_NUMBER,
        TWO_NUMBERS,
        CHAIN,
        MINE_COUNT
    }

    /** The reason with its cells named, for where they cannot be marked. */
    public String reasonInWords(Position position) {
        Size size = position.size();
        List<String> names = mines.stream().map(size::cell).map(Notation::name).toList();
        String words = reason.replace("✱", names.isEmpty() ? "its mines" : "its mines than " + Words.list(names, "and"))
                .replace("A chain: ", "")
                .replace("lit ", "")
                .replace(" here", " at " + Notation.name(size.cell(cell)));
        List<String> used = numbers.stream()
                .map(number -> "the " + position.at(number) + " at " + Notation.name(size.cell(number)))
                .toList();
        if (kind == Kind.MINE_COUNT || used.isEmpty()) {
            return words;
        } else if (kind == Kind.ONE_NUMBER) {
            return words.replaceFirst("^The \\S+", "$0 at " + Notation.name(size.cell(numbers.get(0))));
        }
        return "See " + Words.list(used, "and") + ": " + Character.toLowerCase(words.charAt(0)) + words.substring(1);
    }
}
