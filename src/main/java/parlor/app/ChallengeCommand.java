package parlor.app;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import parlor.app.catalog.GameCatalog;
import parlor.app.launch.Frontend;
import parlor.app.launch.OpenGames;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.cli.Command;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.game.ChessClock;
import parlor.option.Invocation;
import parlor.option.Option;
import parlor.option.Options;
import parlor.play.offer.ClockOption;
import parlor.room.MatchRequest;
import parlor.room.Terms;
import parlor.room.Visitor;
import parlor.ui.Scene;
import parlor.ui.draw.Columns;

/** The commands that arrange a match. They work only for a visitor to a room. */
record ChallengeCommand(Frontend frontend, Function<OpenGames, Scene> menu, GameCatalog catalog) {
    private static final Option<String> GAME = GameCatalog.GAME.required().about("The name of a game's command.");

    /** The subcommand that plays the match may be named, as it is at one keyboard. */
    private static final Option<String> SUBCOMMAND =
            Option.operand("SUBCOMMAND").forVisitors();

    private static final Option<String> AGAINST = Option.text("--against", "NAME")
            .about("The rival, who need not be there (default: anyone).")
            .forVisitors();

    private static final Option<String> FROM =
            Option.operand("NAME").about("Only a challenge from this player.").forVisitors();

    Command challenge() {
        List<Option<?>> ofAnyGame = new ArrayList<>();
        List<String> lists = new ArrayList<>();
        catalog.matchTypes().forEach((game, type) -> {
            // Those that a match does not take are read too, so that the refusal can say which it does take.
            type.options().forEach(option -> ofAnyGame.add(option.about("").forVisitors()));
            if (!type.openOptions().isEmpty()) {
                lists.add(game + " takes "
                        + Words.list(
                                type.openOptions().stream().map(Option::name).toList(), "and"));
            }
        });
        return Command.running(
                        "In a room, challenge a player, or anyone, to a match. Give the game's own options after its name: "
                                + String.join("; ", lists) + ".",
                        (options, console) -> run(visitor -> challenge(visitor, options), console))
                .taking(ofAnyGame)
                .taking(GAME, SUBCOMMAND, AGAINST, Terms.CLOCK, ClockOption.DAYS, Terms.STARTS)
                .forVisitors()
                .withExamples(
                        "ssh -t -p 2222 ada@host challenge gomoku --rule exact --clock 5+3",
                        "ssh -p 2222 ada@host challenge katamino --against bob --days 3");
    }

    Command accept() {
        return Command.running(
                        "In a room, accept the oldest challenge to you, or else the oldest that is open to anyone.",
                        (options, console) -> run(visitor -> MatchRequest.accept(visitor, options.find(FROM)), console))
                .taking(FROM)
                .forVisitors()
                .withExamples("ssh -t -p 2222 bob@host accept", "ssh -t -p 2222 bob@host accept ada");
    }

    private static MatchRequest challenge(Visitor visitor, Options given) {
        List<String> own = List.of(GAME.name(), SUBCOMMAND.name(), AGAINST.name(), ClockOption.DAYS.name());
        Options options = given.only(name -> !own.contains(name));
        if (given.hasAny(ClockOption.DAYS)) {
            if (given.hasAny(Terms.CLOCK)) {
                throw new BadInputException(
                        "--clock is for a live match and --days for correspondence: give one of them");
            }
            options = options.and(Terms.CLOCK.is(ChessClock.ofDays(given.get(ClockOption.DAYS))));
        }
        List<String> path = Stream.concat(Stream.of(given.get(GAME)), given.find(SUBCOMMAND).stream())
                .toList();
        return MatchRequest.challenge(visitor, new Invocation(path, options), given.find(AGAINST));
    }

    /** Without a terminal, a correspondence match is arranged and a line says so. Otherwise the lobby opens. */
    private int run(Function<Visitor, MatchRequest> reader, Console console) {
        Visitor visitor = frontend.user()
                .visitor()
                .orElseThrow(() -> new BadInputException(
                        "this is for a room's players: give it to ssh, as in the examples of --help"));
        MatchRequest request = reader.apply(visitor);
        if (request.isCorrespondence() && !frontend.hasTerminal()) {
            console.out().line(Columns.harmless(request.carryOut(visitor)));
            return Exit.DONE;
        }
        return frontend.show(
                games -> {
                    request.carryOut(visitor);
                    return menu.apply(games);
                },
                console);
    }
}
