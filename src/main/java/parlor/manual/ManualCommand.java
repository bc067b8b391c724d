package parlor.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.cli.Command;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.option.Option;
import parlor.option.Options;
import parlor.ui.Help;

/**
 * Writes the man pages.
 *
 * @param helpScreens given a command's words, what its help screen says, if it has one
 */
public record ManualCommand(Supplier<CommandDoc> commands, Function<List<String>, Optional<Help>> helpScreens) {
    private static final Option<String> FOLDER =
            Option.operand("DIR").required().about("The folder, which is made if need be.");

    public Command command() {
        return Command.running("Write a man page for each command into a folder.", this::run)
                .taking(FOLDER)
                .withExamples("parlor manual ~/.local/share/man/man6");
    }

    private int run(Options options, Console console) {
        String folder = options.get(FOLDER);
        try {
            Path into = Path.of(folder);
            // Files.createDirectories refuses a link to a folder before Java 17.0.14.
            into.toFile().mkdirs();
            for (CommandDoc topic : commands.get().all().toList()) {
                Optional<Help> help = helpScreens.apply(
                        Words.split(topic.name()).stream().skip(1).toList());
                Files.writeString(into.resolve(ManPage.file(topic)), ManPage.roff(topic, help));
            }
        } catch (IOException | InvalidPathException failure) {
            throw new BadInputException(
                    BadInputException.quote(folder) + " cannot be written: name a folder of your own");
        }
        return Exit.DONE;
    }
}
