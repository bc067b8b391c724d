package parlor.app.history;

import java.util.OptionalLong;
import java.util.function.Function;
import parlor.app.launch.Frontend;
import parlor.app.launch.GameLibrary;
import parlor.app.launch.OpenGames;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.option.Option;
import parlor.option.Options;
import parlor.ui.Scene;

public record ResumeCommand(GameLibrary saved, Frontend frontend, Function<OpenGames, Scene> menu) {
    static final Option<Integer> ID = Option.whole("ID", "ID", 1, Integer.MAX_VALUE)
            .about("A game's id, from 'parlor history'.")
            .forVisitors();

    public Command command() {
        return Command.running("Go on with the last unfinished game, or the one named.", this::run)
                .heeding(CommonOptions.ASCII, CommonOptions.PLAIN)
                .taking(ID)
                .forVisitors()
                .withExamples("parlor resume", "parlor resume 12");
    }

    private int run(Options options, Console console) {
        OptionalLong wanted = options.hasAny(ID) ? OptionalLong.of(options.get(ID)) : OptionalLong.empty();
        // A seat in a room's match is resumed before any saved game, even if a dropped connection still holds it.
        if (frontend.resumeMatch(wanted)) {
            return frontend.show(menu, console);
        }
        return frontend.play(wanted.isEmpty() ? saved.claimLast() : saved.claim(wanted.getAsLong()), console);
    }
}
