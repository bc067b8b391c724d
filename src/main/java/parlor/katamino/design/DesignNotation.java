package parlor.katamino.design;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlor.game.Notation;
import parlor.katamino.engine.Cube;

/** A cube is its x, y and z from 0, as in "paint 2 3 0". "place" has a name, a spin and a cube for each piece. */
record DesignNotation() implements Notation<DesignMove> {
    private static final int WORDS_A_PIECE = 5;

    @Override
    public String write(DesignMove move) {
        if (move instanceof DesignMove.Paint paint) {
            return "paint " + words(paint.cube());
        } else if (move instanceof DesignMove.Resize resize) {
            return "size " + words(resize.sides());
        } else if (move instanceof DesignMove.Cut cut) {
            return "cut " + words(cut.cube());
        } else if (move instanceof DesignMove.LeaveOut out) {
            return "drop " + out.piece();
        } else if (move instanceof DesignMove.Lift lift) {
            return "lift " + lift.piece();
        } else if (move instanceof DesignMove.Place place) {
            return "place"
                    + place.pieces().stream()
                            .map(laid -> " " + laid.piece() + " " + laid.spin() + " " + words(laid.corner()))
                            .collect(Collectors.joining());
        }
        return move instanceof DesignMove.Fill ? "fill" : "all";
    }

    @Override
    public DesignMove read(List<String> words) {
        if (words.indexOf("place") == 0 && words.size() % WORDS_A_PIECE == 1) {
            return new DesignMove.Place(IntStream.iterate(1, at -> at < words.size(), at -> at + WORDS_A_PIECE)
                    .mapToObj(at ->
                            new DesignMove.Laid(words.get(at), Notation.number(words.get(at + 1)), cube(words, at + 2)))
                    .toList());
        }
        return switch (Notation.form(words)) {
            case "paint/3" -> new DesignMove.Paint(cube(words, 1));
            case "size/3" -> new DesignMove.Resize(cube(words, 1));
            case "cut/3" -> new DesignMove.Cut(cube(words, 1));
            case "drop/1" -> new DesignMove.LeaveOut(words.get(1));
            case "lift/1" -> new DesignMove.Lift(words.get(1));
            case "fill/0" -> new DesignMove.Fill();
            case "all/0" -> new DesignMove.BringBack();
            default -> throw Notation.unknown(words);
        };
    }

    private static String words(Cube cube) {
        return cube.x() + " " + cube.y() + " " + cube.z();
    }

    private static Cube cube(List<String> words, int from) {
        return new Cube(
                Notation.number(words.get(from)),
                Notation.number(words.get(from + 1)),
                Notation.number(words.get(from + 2)));
    }
}
