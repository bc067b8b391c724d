package parlor.ssh;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import parlor.cli.Console;
import parlor.cli.ConsoleCommand;
import parlor.cli.Exit;
import parlor.ui.Columns;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "unban",
        description = "Let a banned player in again.",
        footer = {"", "Examples:", "  parlor serve unban ada"})
final class UnbanCommand implements ConsoleCommand {
    @Parameters(paramLabel = "NAME", description = "Any of the player's names, or their key's fingerprint.")
    private String name = "";

    @picocli.CommandLine.ParentCommand
    private @Nullable ServeCommand parent;

    @Override
    public int run(Console console) {
        ServeCommand serve = requireNonNull(parent);
        String key = name.startsWith("SHA256:") ? name : serve.player(name).id();
        boolean wasBanned = serve.moderate(moderation -> moderation.unban(key));
        console.out().line(Columns.harmless(wasBanned ? "Unbanned " + name : name + " was not banned"));
        return Exit.DONE;
    }
}
