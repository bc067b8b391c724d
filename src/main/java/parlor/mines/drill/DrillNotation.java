package parlor.mines.drill;

import java.util.List;
import java.util.stream.Collectors;
import parlor.game.Notation;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesNotation;

/** "begin" with the weights, "take" with positions, a click such as "open c4", and "next"; and for chance "deal" with positions. */
record DrillNotation() implements Notation<DrillMove> {
    private static final Notation<MinesMove> CLICKS = new MinesNotation(Exercise.LARGEST);

    @Override
    public String write(DrillMove move) {
        if (move instanceof DrillMove.Begin begin) {
            return begin.weights().stream().map(String::valueOf).collect(Collectors.joining(" ", "begin ", ""));
        } else if (move instanceof DrillMove.Take take) {
            return "take " + words(take.exercises());
        } else if (move instanceof DrillMove.Deal deal) {
            return "deal " + words(deal.exercises());
        }
        return move instanceof DrillMove.Click made ? CLICKS.write(made.click()) : "next";
    }

    @Override
    public DrillMove read(List<String> words) {
        if (words.indexOf("take") == 0 && words.size() > 1 && words.size() <= 1 + DrillRules.LENGTH) {
            return new DrillMove.Take(exercises(words));
        }
        return switch (Notation.form(words)) {
            case "begin/4" ->
                new DrillMove.Begin(words.stream().skip(1).map(Notation::number).toList());
            case "deal/" + DrillRules.LENGTH -> new DrillMove.Deal(exercises(words));
            case "open/1", "flag/1", "chord/1" -> new DrillMove.Click((MinesMove.AtCell) CLICKS.read(words));
            case "next/0" -> new DrillMove.Next();
            default -> throw Notation.unknown(words);
        };
    }

    private static String words(List<Exercise> exercises) {
        return exercises.stream().map(ExerciseText::write).collect(Collectors.joining(" "));
    }

    private static List<Exercise> exercises(List<String> words) {
        return words.stream().skip(1).map(ExerciseText::read).toList();
    }
}
