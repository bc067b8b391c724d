package parlor.cli;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import parlor.option.Invocation;
import parlor.option.Options;
import parlor.play.Game;
import parlor.play.Score;
import parlor.play.offer.Book;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.draw.Text;

/** What a command does with the options that it was given. Making one checks nothing, and reads nothing. */
public sealed interface Action {
    /** Starts the game that the options choose. */
    record Play(Function<InputFiles, Game<?, ?>> game) implements Action {}

    /** Opens a screen with no match behind it, such as a solver to watch. The outer function checks the options. */
    record Show(Function<InputFiles, Function<Host, Scene>> scene) implements Action {}

    /** Runs to its end by itself, and returns the exit code. */
    record Run(Work work) implements Action {}

    @FunctionalInterface
    interface Work {
        int run(Console console);
    }

    /** Opens a book of challenges. */
    record OpenBook(Book book) implements Action {}

    /** Prints something that needs the settings of its game that the player has won, each with its best score. */
    record PrintWins(BiConsumer<Output, Map<String, Score>> printer) implements Action {}

    /** Asks the player for more options, and runs the command again with them. Plain play takes the first answer. */
    record Ask(Text title, String prompt, List<Answer> answers) implements Action {}

    record Answer(String label, String detail, Options options) {}

    /** Runs another command in this one's place. */
    record Forward(Invocation other) implements Action {}
}
