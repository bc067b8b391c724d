package parlor.saves;

import com.grack.nanojson.JsonWriter;
import java.util.List;
import parlor.cli.Exit;
import parlor.cli.ForVisitors;
import parlor.cli.Invocation;
import parlor.cli.JsonOption;
import parlor.cli.MenuLink;
import parlor.cli.Subcommand;
import parlor.ui.Host;
import parlor.ui.KeyMap;
import parlor.ui.Keys;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@ForVisitors("--json")
@Command(
        name = "daily",
        description = "Play today's games, the same for everyone. Piped, it prints the result to share.",
        footer = {"", "Examples:", "  parlor daily", "  parlor daily | cat"})
public final class DailyCommand extends Subcommand implements MenuLink {
    @Mixin
    private final JsonOption json = new JsonOption();

    @Override
    protected int run(Invocation invocation) {
        Day day = new Day(invocation);
        if (!json.wanted() && invocation.interactive() && !invocation.plain()) {
            int exit = invocation.play(day::scene);
            if (exit != Exit.DONE) {
                return exit;
            }
        }
        int streak = day.streak();
        String lead = "Parlor " + day.date() + ", streak " + streak + ". ";
        for (List<String> words : day.games()) {
            String game = words.get(0);
            String result = day.result(game).orElse("not finished");
            invocation
                    .out()
                    .line(
                            json.wanted()
                                    ? JsonWriter.string()
                                            .object()
                                            .value("date", day.date().toString())
                                            .value("game", game)
                                            .value("result", result)
                                            .value("streak", streak)
                                            .end()
                                            .done()
                                    : lead + game + ": " + result);
            lead = "";
        }
        return Exit.DONE;
    }

    @Override
    public void link(KeyMap keys, Invocation invocation, Host host) {
        keys.on(
                        Keys.of("t"),
                        "today's games, the same for everyone",
                        () -> SavedGames.announcing(host, () -> host.open(new Day(invocation).scene(host))))
                .footer("daily");
    }
}
