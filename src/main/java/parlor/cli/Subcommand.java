package parlor.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command below the root. */
public abstract class Subcommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    /** Returns the exit code. */
    protected abstract int run(Invocation invocation);

    @Override
    public final Integer call() {
        return run(root().invocation());
    }

    final RootCommand root() {
        return (RootCommand) spec.root().userObject();
    }

    /** The command line that was given, from the game's name on, without the options of every command. */
    final List<String> words() {
        List<String> words = new ArrayList<>(List.of(spec.qualifiedName().split(" ", -1)));
        words.remove(0);
        for (CommandLine.Model.OptionSpec option :
                spec.commandLine().getParseResult().matchedOptionsSet()) {
            if (!option.inherited()) {
                words.add(option.longestName());
                if (option.getValue() instanceof String value) {
                    words.add(value);
                }
            }
        }
        return words;
    }
}
