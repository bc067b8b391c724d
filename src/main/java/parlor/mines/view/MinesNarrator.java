package parlor.mines.view;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.MatchView;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Position;
import parlor.mines.solver.odds.Odds;
import parlor.mines.solver.proof.Hint;
import parlor.mines.solver.proof.Proof;
import parlor.play.Narrator;
import parlor.play.TextBoard;

/** Minesweeper in words. The name, such as " no-guess", follows "Minesweeper" in the introduction. */
public record MinesNarrator(MinesRules rules, String name) implements Narrator<Minefield, MinesMove> {
    @Override
    public String introduce(Minefield field) {
        return "Minesweeper" + name + ", " + rules.setup().size() + " with "
                + Words.count(rules.setup().mines(), "mine") + ". Columns are letters, and rows are numbers.";
    }

    @Override
    public List<Usage> usage() {
        return List.of(
                new Usage("open " + Notation.name(start()), "opens a cell; so does its name alone"),
                new Usage("flag b2", "sets or clears a flag"),
                new Usage("chord b2", "opens around a number whose flags are complete"));
    }

    @Override
    public List<String> spellOut(List<String> words) {
        return Notation.withVerb("open", words);
    }

    @Override
    public TextBoard chart(Minefield field) {
        Function<Cell, Character> sign = cell -> sign(field, cell);
        return new TextBoard(
                rules.setup().size(),
                sign,
                sign.andThen(MinesNarrator::word),
                "# is hidden, F a flag, a dot no mine nearby" + (field.lost() ? ", * a mine." : "."));
    }

    @Override
    public String tell(Minefield before, MinesMove move, Minefield after) {
        Position position = after.position();
        if (move instanceof MinesMove.Flag flag) {
            return (position.at(flag.cell()) == Position.FLAG ? "Flagged " : "Cleared the flag on ")
                    + Notation.name(flag.cell()) + ".";
        } else if (after.lost()) {
            return "You hit a mine at " + TextBoard.names(after.hits()) + ".";
        }
        List<Cell> opened = position.size().cells().stream()
                .filter(cell -> position.at(cell) >= 0 && before.position().at(cell) < 0)
                .toList();
        Map<Integer, String> rows = opened.stream()
                .filter(cell -> position.at(cell) > 0)
                .collect(Collectors.groupingBy(
                        Cell::y,
                        TreeMap::new,
                        Collectors.mapping(
                                cell -> Notation.name(cell) + " is " + position.at(cell),
                                Collectors.joining(", ", "", "."))));
        if (opened.isEmpty()) {
            return Messages.noBoard(rules);
        }
        String count = "Opened " + Words.count(opened.size(), "cell");
        if (rows.isEmpty()) {
            return count + ", with no mine nearby.";
        }
        return opened.size() == 1
                ? count + ": " + String.join("", rows.values())
                : count + ". These have numbers:\n" + String.join("\n", rows.values());
    }

    @Override
    public String standing(MatchView<Minefield, MinesMove> match) {
        Minefield field = match.state();
        if (field.lost()) {
            return "Game over.";
        } else if (match.over()) {
            return "Victory! You cleared the field in " + Words.clock(match.elapsed())
                    + (match.assisted() ? ", with help." : ".");
        }
        return field.layout() == null && rules.fixedStart().isPresent()
                ? "Start at " + Notation.name(start()) + "."
                : Words.count(field.counter(), "mine") + " to flag, "
                        + Words.count(
                                rules.setup().safeCells() - field.position().opened(), "cell") + " to open.";
    }

    @Override
    public String hint(Minefield field, Rng rng, Stop stop) {
        Size size = rules.setup().size();
        if (field.layout() == null) {
            return "Try 'open " + Notation.name(start()) + "'.";
        }
        Hint hint = Hint.of(field.position(), size.centre(), stop);
        if (hint instanceof Proof proof) {

            boolean flagged = field.position().at(proof.cell()) == Position.FLAG;

            return Notation.name(size.cell(proof.cell())) + " is safe" + (flagged ? ", so its flag is wrong. " : ". ")
                    + proof.reasonInWords(field.position())
                    + proof.pattern()
                            .map(seen -> "\nThe numbers at "
                                    + TextBoard.names(seen.numbers().stream()
                                            .map(size::cell)
                                            .toList()) + " are " + seen.name() + ".")
                            .orElse("");
        }
        return hint instanceof Hint.Guess guess
                ? "No cell is safe. The best guess is " + Notation.name(size.cell(guess.cell())) + ", with a mine at "
                        + Odds.percent(guess.mine()) + "."
                : Messages.hint(hint, field.position(), true).plain();
    }

    private Cell start() {
        return rules.fixedStart().orElse(rules.setup().size().centre());
    }

    private static char sign(Minefield field, Cell cell) {
        int seen = field.position().at(cell);
        boolean mine = field.revealed()
                .filter(layout -> layout.isMine(layout.size().index(cell)))
                .isPresent();
        if (mine) {
            return field.won() ? 'F' : '*';
        }
        return switch (seen) {
            case Position.FLAG -> 'F';
            case Position.HIDDEN -> '#';
            case 0 -> '.';
            default -> (char) ('0' + seen);
        };
    }

    private static String word(char sign) {
        return switch (sign) {
            case '#' -> "hidden";
            case 'F' -> "flag";
            case '*' -> "mine";
            case '.' -> "clear";
            default -> String.valueOf(sign);
        };
    }
}
