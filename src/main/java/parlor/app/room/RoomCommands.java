package parlor.app.room;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import parlor.app.catalog.GameCatalog;
import parlor.app.launch.Frontend;
import parlor.app.launch.OpenGames;
import parlor.base.BadInputException;
import parlor.cli.Command;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.room.Visitor;
import parlor.ui.Scene;
import parlor.ui.draw.Columns;

/** The commands that only a room's visitors can give. */
public record RoomCommands(Frontend frontend, Function<OpenGames, Scene> menu, GameCatalog catalog) {
    /** The commands are made only when one is looked up, since their front end needs the command line to have been read. */
    public static Command addTo(Command root, Supplier<RoomCommands> commands) {
        Command with = root;
        for (String name :
                List.of("challenge", "accept", "tournament", "status", "keys", "link", "unlink", "rename", "rejoin")) {
            with = with.withSubcommand(name, () -> commands.get().command(name).forVisitors());
        }
        return with;
    }

    Visitor visitor() {
        return frontend.user()
                .visitor()
                .orElseThrow(() -> new BadInputException(
                        "this is for a room's players: give it to ssh, as in the examples of --help"));
    }

    static int say(Console console, String line) {
        console.out().line(Columns.harmless(line));
        return Exit.DONE;
    }

    private Command command(String name) {
        AccountCommands account = new AccountCommands(this);
        return switch (name) {
            case "challenge" -> new ChallengeCommand(this).challenge();
            case "accept" -> new ChallengeCommand(this).accept();
            case "rejoin" -> new ChallengeCommand(this).rejoin();
            case "tournament" -> new TournamentCommand(this).command();
            case "status" -> new StatusCommand(this).command();
            case "keys" -> account.keys();
            case "link" -> account.link();
            case "unlink" -> account.unlink();
            default -> account.rename();
        };
    }
}
