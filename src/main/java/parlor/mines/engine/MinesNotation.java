package parlor.mines.engine;

import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlor.base.BadInputException;
import parlor.game.Notation;
import parlor.game.grid.Size;

/** "open c4", "chord c4", "flag c4", "spread c4"; and for chance "withdraw", or "lay" with a hex digit for every four cells. */
public record MinesNotation(Size size) implements Notation<MinesMove> {
    @Override
    public String write(MinesMove move) {
        if (move instanceof MinesMove.Open open) {
            return "open " + Notation.name(open.cell());
        } else if (move instanceof MinesMove.Chord chord) {
            return "chord " + Notation.name(chord.cell());
        } else if (move instanceof MinesMove.Flag flag) {
            return "flag " + Notation.name(flag.cell());
        } else if (move instanceof MinesMove.Spread spread) {
            return "spread " + Notation.name(spread.cell());
        }
        return move instanceof MinesMove.Lay lay ? "lay " + digits(lay.layout()) : "withdraw";
    }

    @Override
    public MinesMove read(List<String> words) {
        return switch (Notation.form(words)) {
            case "open/1" -> new MinesMove.Open(Notation.cell(words.get(1)));
            case "chord/1" -> new MinesMove.Chord(Notation.cell(words.get(1)));
            case "flag/1" -> new MinesMove.Flag(Notation.cell(words.get(1)));
            case "spread/1" -> new MinesMove.Spread(Notation.cell(words.get(1)));
            case "lay/1" -> new MinesMove.Lay(layout(words.get(1)));
            case "withdraw/0" -> new MinesMove.Withdraw();
            default -> throw Notation.unknown(words);
        };
    }

    String digits(Layout layout) {
        int[] digits = new int[(size.area() + 3) / 4];
        for (int cell = 0; cell < size.area(); cell++) {
            digits[cell / 4] |= layout.isMine(cell) ? 8 >> (cell % 4) : 0;
        }
        return IntStream.of(digits).mapToObj(Integer::toHexString).collect(Collectors.joining());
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
