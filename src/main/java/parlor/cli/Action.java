package parlor.cli;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import parlor.option.Invocation;
import parlor.option.Options;
import parlor.play.Game;
import parlor.play.PastMatches;
import parlor.play.Score;
import parlor.play.offer.Book;
import parlor.play.offer.ImportedGame;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.draw.Text;

/** What a command does with the options that it was given. Making one checks nothing, and reads nothing. */
public sealed interface Action {
    /** Whether it is a part of play, and not a report or a job. */
    default boolean opensGame() {
        return !(this instanceof Run || this instanceof Import || this instanceof Report);
    }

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

    /** Does what follows from the player's earlier matches of its game. */
    record Recall(PastMatches.Reader<Action> action) implements Action {}

    /** Starts what a kept game offers under this label, at its last position. */
    record Practise(long id, String label) implements Action {}

    /** Prints something that needs the settings of its game that the player has won, each with its best score. */
    record PrintWins(BiConsumer<Output, Map<String, Score>> printer) implements Action {}

    /** Shows what the player's earlier matches of its game say, on a page or as printed lines. */
    record Report(Text title, PastMatches.Reader<List<Text>> lines) implements Action {}

    /**
     * Takes other programs' games into the player's history.
     *
     * @param files and folders
     * @param removesAll whether to take out every game that was imported, for which no file is named
     * @param removes whether to take the games out again
     * @param isNamedAsOne which of a folder's files to read
     * @param read a file's game, from its name and its bytes
     */
    record Import(
            List<String> files,
            boolean removes,
            boolean removesAll,
            boolean json,
            Predicate<String> isNamedAsOne,
            BiFunction<String, byte[], ImportedGame> read)
            implements Action {}

    /** Asks the player for more options, and runs the command again with them. Plain play takes the first answer. */
    record Ask(Text title, String prompt, List<Answer> answers) implements Action {}

    record Answer(String label, String detail, Options options) {}

    /** Runs another command in this one's place. */
    record Forward(Invocation other) implements Action {}
}
