package parlor.app.room;

import java.util.ArrayList;
import java.util.List;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.Json;
import parlor.game.RoundRobin;
import parlor.option.Option;
import parlor.option.Options;
import parlor.room.Identity;
import parlor.room.Visitor;
import parlor.room.rules.LobbyView;
import parlor.room.rules.RoomEvent;
import parlor.room.rules.Terms;
import parlor.room.rules.Tournaments;
import parlor.room.view.Crosstable;
import parlor.store.record.SavedTournament;
import parlor.store.write.Change;

/** The commands of a round robin. */
record TournamentCommand(RoomCommands room) {
    private static final Option<String> ANY_NAME =
            Option.operand("NAME").about("The tournament's name.").forVisitors();
    private static final Option<String> NAME = ANY_NAME.required();

    private record Report(String tournament, int place, String name, double points, int played, double tieBreak) {}

    Command command() {
        return Command.running("In a room, hold a tournament in which each player meets every other.", this::show)
                .taking(CommonOptions.JSON)
                .withExamples(
                        "ssh -p 2222 ada@host tournament new Friday gomoku --clock 5+3",
                        "ssh -p 2222 bob@host tournament join Friday")
                .withSubcommand(
                        "new",
                        () -> Command.running(
                                        "Make a tournament, and enter it. " + TermsOptions.help(room.catalog()),
                                        this::make)
                                .taking(NAME)
                                .taking(TermsOptions.all(room.catalog()))
                                .taking(Terms.DOUBLE)
                                .forVisitors()
                                .withExamples("ssh -p 2222 ada@host tournament new Autumn tictactoe --days 3 --double"))
                .withSubcommand(
                        "join",
                        () -> order(
                                RoomEvent.ChangeTournament.Verb.JOIN,
                                "Enter a tournament that has not started.",
                                "Joined"))
                .withSubcommand(
                        "leave",
                        () -> order(
                                RoomEvent.ChangeTournament.Verb.LEAVE,
                                "Leave a tournament. If it has started, you forfeit your other games.",
                                "Left"))
                .withSubcommand(
                        "start",
                        () -> order(
                                RoomEvent.ChangeTournament.Verb.START,
                                "Start a tournament that you organise.",
                                "Started"))
                .withSubcommand(
                        "cancel",
                        () -> order(
                                RoomEvent.ChangeTournament.Verb.CANCEL,
                                "Cancel a tournament that you organise.",
                                "Cancelled"))
                .withSubcommand(
                        "show",
                        () -> Command.running("Show one tournament's crosstable, or all of them.", this::show)
                                .taking(ANY_NAME, CommonOptions.JSON)
                                .forVisitors()
                                .withExamples("ssh -p 2222 ada@host tournament show Friday --json"));
    }

    private Command order(RoomEvent.ChangeTournament.Verb verb, String description, String done) {
        return Command.running(description, (options, console) -> {
                    Visitor visitor = room.visitor();
                    visitor.join();
                    String name = Identity.tournamentName(options.get(NAME));
                    RoomEvent.ChangeTournament event = new RoomEvent.ChangeTournament(visitor.visit(), name, verb);
                    if (verb == RoomEvent.ChangeTournament.Verb.JOIN) {
                        visitor.arrange(event);
                    } else {
                        visitor.room().send(event);
                    }
                    return receipt(
                            console,
                            done + " " + name + "."
                                    + (visitor.room().lobby().isInLiveTournament(visitor.member())
                                            ? " Come in with ssh -t, and your matches open by themselves."
                                            : ""));
                })
                .taking(NAME)
                .forVisitors()
                .withExamples("ssh -p 2222 ada@host tournament " + Words.of(verb) + " Friday");
    }

    private int make(Options options, Console console) {
        Visitor visitor = room.visitor();
        String name = Identity.tournamentName(options.get(NAME));
        Terms terms = visitor.room().checkedTerms(TermsOptions.read(options, NAME, Terms.DOUBLE));
        visitor.join();
        visitor.arrange(new RoomEvent.NewTournament(visitor.visit(), name, terms, options.get(Terms.DOUBLE)));
        return receipt(
                console,
                "Made " + name + ": " + terms.describe(List.of()) + ". Start it once "
                        + (Tournaments.FEWEST_PLAYERS - 1) + " or more have joined you.");
    }

    /** What the line says must outlast a crash that comes just after it. */
    private int receipt(Console console, String line) {
        room.visitor().room().storeThread().secure(Change.OfTournament.class::isInstance);
        return RoomCommands.say(console, line);
    }

    private int show(Options options, Console console) {
        Visitor visitor = room.visitor();
        LobbyView lobby = visitor.room().lobby();
        List<LobbyView.Tournament> shown = lobby.tournaments();
        if (options.hasAny(ANY_NAME)) {
            String name = Identity.tournamentName(options.get(ANY_NAME));
            shown = List.of(lobby.tournament(name)
                    .orElseThrow(() -> new BadInputException("no tournament is called " + BadInputException.quote(name)
                            + ": leave the name out to see all")));
        }
        List<String> lines = new ArrayList<>();
        for (LobbyView.Tournament tournament : shown) {
            SavedTournament state = tournament.state();
            if (options.get(CommonOptions.JSON)) {
                for (RoundRobin.Standing row : state.standings()) {
                    lines.add(Json.of(new Report(
                            state.name(),
                            row.place(),
                            state.players().get(row.player()).name(),
                            row.points(),
                            row.played(),
                            row.tieBreak())));
                }
            } else {
                lines.addAll(lines.isEmpty() ? List.of() : List.of(""));
                lines.add(state.name() + ": " + Crosstable.progress(state));
                lines.add(Crosstable.terms(tournament));
                Crosstable.lines(state, visitor.member()).forEach(line -> lines.add(line.plain()));
            }
        }
        if (shown.isEmpty() && !options.get(CommonOptions.JSON)) {
            lines.add("There is no tournament. Make one with 'tournament new NAME GAME'.");
        }
        lines.forEach(line -> RoomCommands.say(console, line));
        return Exit.DONE;
    }
}
