package parlor.mines.drill;

import java.util.Locale;
import parlor.base.BadInputException;
import parlor.game.grid.Size;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;
import parlor.mines.solver.proof.Clues;
import parlor.mines.solver.proof.Sighting;

/** A small position with one pattern in it. Its flags are all on mines, and the mine total plays no part. */
public record Exercise(Position position, Sighting answer) {
    public static final Size SIZE = new Size(7, 7);

    /** From the form that {@link Position#toString} writes. */
    static Exercise read(String word) {
        String rows = word.toUpperCase(Locale.ROOT);
        if (!rows.matches("([0-8HF]{7}/){6}[0-8HF]{7}")) {
            throw new BadInputException(BadInputException.quote(rows) + " is no " + SIZE + " position");
        }
        String signs = rows.replace("/", "");
        byte[] cells = new byte[SIZE.area()];
        for (int cell = 0; cell < cells.length; cell++) {
            char sign = signs.charAt(cell);
            cells[cell] = switch (sign) {
                case 'H' -> Position.HIDDEN;
                case 'F' -> Position.FLAG;
                default -> (byte) (sign - '0');
            };
        }
        Position position = position(cells);
        return new Exercise(
                position,
                clues(position).sightings().stream()
                        .findFirst()
                        .orElseThrow(() -> new BadInputException(BadInputException.quote(rows) + " has no pattern")));
    }

    static Position position(byte[] cells) {
        return new Position(new Setup(SIZE, 0), cells);
    }

    static Clues clues(Position position) {
        return Clues.of(position).less(cell -> position.at(cell) == Position.FLAG);
    }

    boolean isSafe(int cell) {
        return answer.safe().contains(cell) || clues(position).provesSafe(cell);
    }
}
