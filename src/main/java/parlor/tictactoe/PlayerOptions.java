package parlor.tictactoe;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import parlor.option.Option;
import parlor.option.Options;
import parlor.option.Preset;
import parlor.play.offer.Names;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Pieces;
import parlor.tictactoe.solver.Level;

/** The options that say who plays. */
final class PlayerOptions {
    static final Option<String> NAMES = Option.text(Names.OPTION, "A,B")
            .orElse(",")
            .about("Those players' names, up to 20 characters each.")
            .forVisitors()
            .typedInMenu("Names", "Type them, as in Ada,Ben");

    static final Option<Boolean> ALTERNATE = Option.flag("--alternate")
            .about("Swap sides after each game; the score follows the player.")
            .forVisitors()
            .inMenu("Sides", Preset.of("Swap after each game", true), Preset.unset("Keep the same sides"));

    static final Option<Integer> THINK = Option.whole("--think", "MS", 10, 60_000)
            .about("The computer's time for a move, {range} (in a room, to 1000). Level 8 uses all of it.")
            .forVisitorsUpTo(1000);

    private PlayerOptions() {}

    /** Who plays a seat. */
    static Option<Level> player(int seat, Pieces pieces) {
        String name = seat == 0 ? "--x" : "--o";
        return Option.<Level>of(name, "PLAYER", text -> Level.read(name, text), level -> level.word(pieces))
                .orElse(Level.HUMAN);
    }

    static List<Option<?>> players(Pieces pieces) {
        List<Preset<Level>> presets = new ArrayList<>();
        for (Level level : pieces == Pieces.STONES ? Level.NUMBERED : Level.NAMED) {
            presets.add(Preset.of("Computer, " + level.label(pieces), level));
        }
        List<Preset<Level>> orAPerson = new ArrayList<>(presets);
        orAPerson.add(0, Preset.unset("A person"));
        Predicate<Options> againstComputer = above -> above.hasAny(player(1, pieces));
        return List.of(
                player(0, pieces)
                        .about(
                                "Who moves first: human (default), or a level from 1 to 8. easy is 1, medium 3 and best 8.")
                        .suggesting(Level.WORDS)
                        .forVisitors()
                        .inMenu(pieces.side(Mark.X), orAPerson)
                        .shownIf(againstComputer),
                player(1, pieces)
                        .about("Who moves second, likewise.")
                        .suggesting(Level.WORDS)
                        .forVisitors()
                        .inMenu(pieces.side(Mark.O), presets)
                        .shownIf(againstComputer));
    }
}
