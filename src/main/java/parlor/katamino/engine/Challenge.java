package parlor.katamino.engine;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    /** The mixed set is the pentominoes, and after them every smaller piece. Saved games depend on it. */
    public static PieceSet setNamed(String name) {
        if (!name.equals(MIXED)) {
            return PieceSet.builtIn(name).orElseThrow();
        }
        PieceSet small = PieceSet.drawn(
                "O #", "D ##", "E ###", "C ##/#.", "H ####", "Q ##/##", "K ###/.#.", "J ###/#..", "S .##/##.");
        return new PieceSet(
                Stream.concat(PieceSet.pentominoes().kinds().stream(), small.kinds().stream())
                        .toList(),
                false);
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

    /** The letters of the pieces that are not laid from the start. */
    public String toLay() {
        return pieces.chars()
                .filter(letter -> drawing.indexOf(letter) < 0)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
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
