package parlor.katamino.engine;

import java.util.List;
import java.util.stream.LongStream;

/**
 * One puzzle of the book, as a line of it gives it.
 *
 * @param set one of the names that {@link #setNamed} knows
 * @param pieces their letters, with those of the laid ones
 * @param drawing as {@link Shape#drawn} takes it, with a laid piece's letter in its cells
 * @param distinct its solutions, of which turned and mirrored ones count once
 * @param tries how many pieces a search of every possibility lays for each tiling that it finds
 */
public record Challenge(
        int number, String chapter, String name, String set, String pieces, String drawing, long distinct, long tries) {
    public static final String PENTOMINOES = "pentominoes";
    public static final String MIXED = "mixed";
    public static final String SOMA = "soma";

    /** The book has its own name for the set with the small pieces. */
    public static PieceSet setNamed(String name) {
        return PieceSet.builtIn(name.equals(MIXED) ? "katamino" : name).orElseThrow();
    }

    public String title() {
        return "challenge " + number + ": " + name;
    }

    /** From one to five. Each further star takes five times as many tries. */
    public int stars() {
        return 1
                + (int) LongStream.of(12, 60, 300, 1500)
                        .filter(least -> tries >= least)
                        .count();
    }

    public static Challenge read(String line) {
        String[] fields = line.split("\t", -1);
        return new Challenge(
                Integer.parseInt(fields[0]),
                fields[1],
                fields[2],
                fields[3],
                fields[4],
                fields[5],
                Long.parseLong(fields[6]),
                Long.parseLong(fields[7]));
    }

    public String line() {
        return number + "\t" + String.join("\t", chapter, name, set, pieces, drawing) + "\t" + distinct + "\t" + tries;
    }

    public List<List<String>> layers() {
        return Sketch.ofLine(drawing).layers();
    }

    public Puzzle puzzle() {
        Sketch sketch = Sketch.ofLine(drawing);
        List<Piece> chosen = setNamed(set).pieces(sketch.isSolid() ? Freedom.SPACE : Freedom.FLIP).stream()
                .filter(piece -> pieces.indexOf(piece.letter()) >= 0)
                .toList();
        return new Puzzle(sketch.board(chosen), chosen);
    }
}
