package parlor.app.daily;

import java.util.function.Predicate;
import parlor.app.catalog.GameCatalog;
import parlor.app.launch.Frontend;
import parlor.base.BadInputException;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.PlayMode;
import parlor.option.Invocation;
import parlor.option.Options;

public record DailyCommand(DailyGames day, Frontend frontend, GameCatalog catalog) {

    private record Report(String date, String game, String result, int streak) {}

    public Command command() {
        return Command.running(
                        "Play today's games, the same for everyone. Piped, it prints the result to share.", this::run)
                .heeding(CommonOptions.ASCII, CommonOptions.PLAIN)
                .taking(GameCatalog.GAME.about("Go straight to this game."), CommonOptions.JSON)
                .forVisitors()
                .withExamples("parlor daily", "parlor daily mines --plain", "parlor daily | cat");
    }

    private int run(Options options, Console console) {
        Predicate<String> wanted = catalog.filter(options);
        boolean named = options.hasAny(GameCatalog.GAME);
        if (!options.get(CommonOptions.JSON)
                && (named || (frontend.hasTerminal() && frontend.mode() == PlayMode.SCREEN))) {
            Invocation first = day.games().stream()
                    .filter(daily -> wanted.test(daily.path().get(0)))
                    .findFirst()
                    .orElseThrow(() -> new BadInputException("that game has no part in the daily: see 'parlor daily'"));
            int exit;
            if (named) {
                exit = day.start(first)
                        .map(start -> frontend.play(start, console))
                        .orElse(Exit.DONE);
            } else {
                exit = frontend.show(day::list, console);
            }
            if (exit != Exit.DONE) {
                return exit;
            }
        }
        int streak = day.streak();
        if (!options.get(CommonOptions.JSON)) {
            console.out().line("Parlor " + day.date() + ", streak " + streak);
        }
        for (Invocation daily : day.games()) {
            String name = daily.path().get(0);
            String result = day.result(name).orElse("not finished");
            Report report = new Report(day.date().toString(), name, result, streak);
            console.out()
                    .line(CommonOptions.jsonOr(
                            options, report, name + ": " + (day.isBegun(name) ? result : "not played")));
        }
        return Exit.DONE;
    }
}
