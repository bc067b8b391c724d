package parlor.cli;

import java.util.List;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.option.Option;
import parlor.option.Options;

/** Holds a visitor's command line to what the declarations open to visitors. */
final class VisitorFilter {
    private VisitorFilter() {}

    /** A word that names something closed gets a refusal of its own, which says more than "unknown". */
    static void refuseClosedWords(Command root, List<String> args) {
        Command command = root;
        for (String word : args) {
            String name = word.split("=", 2)[0];
            Optional<Command> below = command.subcommand(word);
            boolean closedOption = command.taking(CommonOptions.EVERYWHERE).options().stream()
                    .anyMatch(option -> !option.isOperand() && option.name().equals(name) && !option.isForVisitors());
            if (closedOption || (below.isPresent() && !below.get().isForVisitors())) {
                throw new BadInputException("'" + name + "' is closed to visitors: see --help for what is open");
            }
            if (below.isPresent()) {
                command = below.get();
            }
        }
    }

    static void requireOpen(Command command, Options given) {
        for (Option<?> option : command.options()) {
            String text = given.textOf(option).orElse("").strip();
            if (given.hasAny(option) && !option.isForVisitors()) {
                throw new BadInputException(option + " is closed to visitors: see --help for what is open");
            } else if (option.visitorsLimit().isPresent()
                    && isOver(text, option.visitorsLimit().getAsInt())) {
                throw new BadInputException(option + " is at most "
                        + option.visitorsLimit().getAsInt() + " in this room: give a smaller one");
            }
        }
    }

    private static boolean isOver(String text, int most) {
        try {
            return Long.parseLong(text) > most;
        } catch (NumberFormatException noNumber) {
            // The game refuses it, and names its range.
            return false;
        }
    }
}
