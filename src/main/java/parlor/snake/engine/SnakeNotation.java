package parlor.snake.engine;

import java.util.List;
import java.util.regex.Pattern;
import parlor.game.Notation;
import parlor.game.grid.Direction;

/** Each move has its tick: "turn 12 u" with a letter for each snake's heading, "on 40", and for chance "food 7 c4". */
final class SnakeNotation implements Notation<SnakeMove> {
    private static final String LETTERS = "urdl";
    private static final Pattern HEADINGS = Pattern.compile("[" + LETTERS + "]{1,9}");

    @Override
    public String write(SnakeMove move) {
        if (move instanceof SnakeMove.Turn turn) {
            StringBuilder letters = new StringBuilder();
            turn.headings().forEach(heading -> letters.append(LETTERS.charAt(Direction.CLOCKWISE.indexOf(heading))));
            return "turn " + move.tick() + " " + letters;
        }
        if (move instanceof SnakeMove.Food food) {
            return (food.golden() ? "gold " : "food ") + move.tick() + " " + Notation.name(food.cell());
        }
        return (move instanceof SnakeMove.End ? "stop " : "on ") + move.tick();
    }

    @Override
    public SnakeMove read(List<String> words) {
        String form = Notation.form(words);
        if (form.equals("turn/2") && HEADINGS.matcher(words.get(2)).matches()) {
            return new SnakeMove.Turn(
                    Notation.number(words.get(1)),
                    words.get(2)
                            .chars()
                            .mapToObj(letter -> Direction.CLOCKWISE.get(LETTERS.indexOf(letter)))
                            .toList());
        }
        return switch (form) {
            case "food/2", "gold/2" ->
                new SnakeMove.Food(Notation.number(words.get(1)), Notation.cell(words.get(2)), form.equals("gold/2"));
            case "stop/1" -> new SnakeMove.End(Notation.number(words.get(1)));
            case "on/1" -> new SnakeMove.Advance(Notation.number(words.get(1)));
            default -> throw Notation.unknown(words);
        };
    }
}
