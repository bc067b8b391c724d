package parlor.mines.drill;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;
import parlor.mines.solver.proof.Inference;
import parlor.mines.solver.proof.Reasoning;

/**
 * An exercise as one word. A pattern on a board of its own is only its rows, as {@link Position#toString} writes them. Any other
 * goes on after colons: the mine total, the reasoning, its numbers, mines and safe cells, all safe cells, the area and the origin.
 */
final class ExerciseText {
    private static final int FIELDS = 9;
    private static final String REDUCED = "+";

    private ExerciseText() {}

    static String write(Exercise exercise) {
        Position position = exercise.position();
        Inference answer = exercise.answer();
        if (position.setup().mines() == 0) {
            return position.toString();
        }
        String cells = Stream.of(answer.numbers(), answer.mines(), answer.safe(), exercise.allowed(), exercise.area())
                .map(list -> list.stream().map(String::valueOf).collect(Collectors.joining(",")))
                .collect(Collectors.joining(":"));
        return position + ":" + position.setup().mines() + ":" + Words.of(answer.kind())
                + (answer.reduced() ? REDUCED : "") + ":" + cells + ":" + exercise.origin();
    }

    static Exercise read(String word) {
        String[] fields = word.split(":", -1);
        if (fields.length == 1) {
            Position position = position(word, 0);
            return Exercise.ofPattern(
                    position,
                    Exercise.clues(position).sightings().stream()
                            .findFirst()
                            .filter(any -> position.size().equals(Exercise.SMALL))
                            .orElseThrow(
                                    () -> new BadInputException(BadInputException.quote(word) + " has no pattern")));
        } else if (fields.length != FIELDS) {
            throw notOne(word);
        }
        Position position = position(fields[0], Notation.number(fields[1]));
        List<List<Integer>> lists = Stream.of(fields)
                .skip(3)
                .limit(5)
                .map(list -> Stream.of(list.split(",", -1))
                        .filter(cell -> !cell.isEmpty())
                        .map(Notation::number)
                        .toList())
                .toList();
        Reasoning kind =
                Words.parse(fields[2].replace(REDUCED, ""), Reasoning.class).orElseThrow(() -> notOne(word));
        if (position.setup().mines() == 0
                || lists.get(2).isEmpty()
                || lists.get(4).isEmpty()
                || lists.stream()
                        .flatMap(List::stream)
                        .anyMatch(cell -> cell >= position.size().area())) {
            throw notOne(word);
        }
        return new Exercise(
                position,
                new Inference(kind, fields[2].endsWith(REDUCED), lists.get(0), lists.get(1), lists.get(2)),
                lists.get(3),
                lists.get(4),
                fields[8]);
    }

    private static Position position(String word, int mines) {
        List<String> rows = List.of(word.toUpperCase(Locale.ROOT).split("/", -1));
        Size size = new Size(rows.get(0).length(), rows.size());
        if (!Exercise.LARGEST.holds(size)
                || mines >= size.area()
                || rows.stream().anyMatch(row -> row.length() != size.width() || !row.matches("[0-8HF]+"))) {
            throw notOne(word);
        }
        byte[] cells = new byte[size.area()];
        for (Cell cell : size.cells()) {
            char sign = rows.get(cell.y()).charAt(cell.x());
            cells[size.index(cell)] = switch (sign) {
                case 'H' -> Position.HIDDEN;
                case 'F' -> Position.FLAG;
                default -> (byte) (sign - '0');
            };
        }
        return new Position(new Setup(size, mines), cells);
    }

    private static BadInputException notOne(String word) {
        return new BadInputException(BadInputException.quote(word) + " is no position of a drill");
    }
}
