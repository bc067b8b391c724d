package parlor.mines.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.game.Rules;
import parlor.game.grid.Cell;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Position;
import parlor.mines.solver.deal.BbbvDealer;
import parlor.mines.solver.deal.Grade;
import parlor.mines.solver.odds.Odds;
import parlor.mines.solver.proof.Hint;
import parlor.mines.solver.proof.Proof;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** The sentences under the board. */
public final class Messages {
    static final List<String> RULES = List.of(
            "Open every cell that has no mine. A number counts the mines among its eight neighbours. Once a number has that many flags around it, opening it again opens the rest: a chord.",
            "Mouse: left opens or chords, right (or Ctrl or Alt with left) flags, middle or both together chord.",
            "Hints and odds go by the numbers, never by your flags. ! marks a number in a proof, ✓ a safe cell and ? the best guess. Odds are in percent, on small cells without the sign.",
            "After a loss: @ the mine you hit, ✱ a mine, ⚑ a mine you flagged, ✗ a wrong flag.",
            "Clicks are left + right + chords. 3BV is the fewest clicks that clear the board without chords, and ZiNi about the fewest with them. Efficiency is the 3BV that you cleared over all your clicks. The estimate is the whole board's time at your rate.");

    private Messages() {}

    static String noBoard(MinesRules rules) {
        if (rules.dealer() instanceof BbbvDealer range) {
            return "No board with a 3BV of " + range.bounds() + " was found. Try a wider range.";
        }
        return rules.dealer() instanceof Grade grade
                ? "No " + Words.of(grade) + " board was found from there. Try another cell, grade or mine count."
                : "No board without guesses was found from there. Try another cell, or fewer mines.";
    }

    static Text invitation(MinesRules rules) {
        if (rules.fixedStart().isPresent()) {
            return Text.of("Start at " + Notation.name(rules.fixedStart().get()) + ", which is marked ✓.", Theme.MUTED);
        } else if (rules.secrecy() == Rules.Secrecy.KNOWN) {
            return Text.of("A saved board: even the first cell may be a mine.", Theme.MUTED);
        }
        return Text.of("Move with the arrows. The first cell that you open is safe.", Theme.MUTED);
    }

    static Text hint(Hint hint, Position position, boolean showsCell) {
        if (hint instanceof Proof proof) {
            boolean flagged = position.at(proof.cell()) == Position.FLAG;
            if (showsCell) {
                String cell = name(position, proof.cell());
                return (flagged
                                ? Text.of("The flag on " + cell + " is wrong. ", Theme.BAD)
                                : Text.of(cell + " is safe. ", Theme.GOOD))
                        .and(proof.reason());
            }
            String why = switch (proof.kind()) {
                case ONE_NUMBER -> "The lit number proves it.";
                case TWO_NUMBERS, CHAIN -> "The lit numbers prove it.";
                case MINE_COUNT -> "The mine count proves it.";
            };
            return (flagged ? Text.of("A flag is wrong. ", Theme.BAD) : Text.of("There is a safe cell. ", Theme.GOOD))
                    .and(proof.pattern()
                            .map(seen -> "The lit numbers are " + seen.name() + ".")
                            .orElse(why))
                    .and(" Press i to see it.", Theme.MUTED);
        }
        return hint instanceof Hint.Guess guess
                ? Text.of("No cell is safe. ", Theme.NOTICE)
                        .and("The best guess is " + name(position, guess.cell()) + ", with a mine at "
                                + Odds.percent(guess.mine()) + ".")
                : Text.of("This position is too tangled to work out.", Theme.NOTICE);
    }

    /** A step of a chain before its last. */
    static Text step(Proof proof, int index) {
        return Text.of("Step " + (index + 1) + " of " + proof.steps().size() + ". ", Theme.NOTICE)
                .and(proof.steps().get(index).reason())
                .and(" Press i to go on.", Theme.MUTED);
    }

    static Text odds(Optional<OddsSummary> known, Position position, Cell cursor) {
        if (known.isEmpty()) {
            return Text.of("This position is too tangled for exact odds.", Theme.NOTICE);
        }
        OddsSummary summary = known.get();
        Odds odds = summary.odds();
        List<Text> parts = new ArrayList<>();
        int here = position.size().index(cursor);
        parts.add(
                position.isOpen(here)
                        ? Text.of("Odds of a mine", Theme.MUTED)
                        : Text.figure("A mine at " + Notation.name(cursor), Odds.percent(odds.mine(here))));
        parts.add(Text.figure("Safest " + name(position, summary.safest()), Odds.percent(odds.mine(summary.safest()))));
        summary.far().ifPresent(far -> parts.add(Text.figure("Away from the numbers", Odds.percent(odds.mine(far)))));
        return Text.join(parts, "   ");
    }

    static String name(Position position, int cell) {
        return Notation.name(position.size().cell(cell));
    }
}
