package parlor.mines.engine;

import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import parlor.game.BadInputException;
import parlor.game.Notation;
import parlor.game.Size;

/** "open c4", "chord c4", "flag c4"; and for chance "withdraw", or "lay" with a hex digit for every four cells. */
record MinesNotation(Size size) implements Notation<MinesMove> {
    @Override
    public String write(MinesMove move) {
        if (move instanceof MinesMove.Lay lay) {
            StringBuilder digits = new StringBuilder("lay ");
            for (int first = 0; first < size.area(); first += 4) {
                digits.append(Character.forDigit(
                        IntStream.range(first, first + 4)
                                .reduce(
                                        0,
                                        (bits, cell) -> 2 * bits + (lay.layout().isMine(cell) ? 1 : 0)),
                        16));
            }
            return digits.toString();
        }
        return move instanceof MinesMove.Open open
                ? "open " + Notation.name(open.cell())
                : move instanceof MinesMove.Chord chord
                        ? "chord " + Notation.name(chord.cell())
                        : move instanceof MinesMove.Flag flag ? "flag " + Notation.name(flag.cell()) : "withdraw";
    }

    @Override
    public MinesMove read(List<String> words) {
        return switch (Notation.form(words)) {
            case "open/1" -> new MinesMove.Open(Notation.cell(words.get(1)));
            case "chord/1" -> new MinesMove.Chord(Notation.cell(words.get(1)));
            case "flag/1" -> new MinesMove.Flag(Notation.cell(words.get(1)));
            case "lay/1" -> new MinesMove.Lay(layout(words.get(1)));
            case "withdraw/0" -> new MinesMove.Withdraw();
            default -> throw Notation.unknown(words);
        };
    }

    private Layout layout(String digits) {
        if (digits.length() != (size.area() + 3) / 4 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
            throw new BadInputException("a " + size + " layout is " + (size.area() + 3) / 4 + " hex digits");
        }
        BitSet mines = new BitSet();
        IntStream.range(0, size.area())
                .filter(cell -> (Character.digit(digits.charAt(cell / 4), 16) >> (3 - cell % 4) & 1) == 1)
                .forEach(mines::set);
        return new Layout(size, mines);
    }
}
