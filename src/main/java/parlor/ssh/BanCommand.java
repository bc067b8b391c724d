package parlor.ssh;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import parlor.cli.Console;
import parlor.cli.ConsoleCommand;
import parlor.cli.Exit;
import parlor.store.Member;
import parlor.ui.Columns;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "ban",
        description = "Keep a player's key out of the room, and end their connection.",
        footer = {"", "Examples:", "  parlor serve ban ada"})
final class BanCommand implements ConsoleCommand {
    @Parameters(paramLabel = "NAME", description = "Any of the player's names.")
    private String name = "";

    @picocli.CommandLine.ParentCommand
    private @Nullable ServeCommand parent;

    @Override
    public int run(Console console) {
        ServeCommand serve = requireNonNull(parent);
        Member player = serve.player(name);
        boolean fresh = serve.moderate(moderation -> moderation.ban(player));
        console.out()
                .line(Columns.harmless(
                        (fresh ? "Banned " + name : name + " was banned already") + " (" + player.id() + ")"));
        return Exit.DONE;
    }
}
