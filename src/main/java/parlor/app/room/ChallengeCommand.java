package parlor.app.room;

import java.util.OptionalLong;
import parlor.cli.Command;
import parlor.cli.Console;
import parlor.option.Option;
import parlor.room.MatchRequest;
import parlor.room.Visitor;
import parlor.room.rules.Terms;

/** The commands that lead to one match. */
record ChallengeCommand(RoomCommands room) {
    private static final Option<String> AGAINST = Option.text("--against", "NAME")
            .about("The rival, who need not be there (default: anyone).")
            .forVisitors();
    private static final Option<String> FROM =
            Option.operand("NAME").about("Only a challenge from this player.").forVisitors();
    private static final Option<String> CODE = Option.operand("CODE")
            .required()
            .about("The code that the table showed.")
            .forVisitors();

    Command challenge() {
        return Command.running(
                        "In a room, challenge a player, or anyone, to a match. " + TermsOptions.help(room.catalog()),
                        (options, console) -> run(
                                MatchRequest.challenge(
                                        room.visitor(), TermsOptions.read(options, AGAINST), options.find(AGAINST)),
                                console))
                .taking(TermsOptions.all(room.catalog()))
                .taking(AGAINST, Terms.STARTS)
                .withExamples(
                        "ssh -t -p 2222 ada@host challenge gomoku --rule exact --clock 5+3",
                        "ssh -p 2222 ada@host challenge katamino --against bob --days 3");
    }

    Command accept() {
        return Command.running(
                        "In a room, accept the oldest challenge to you, or else the oldest that is open to anyone.",
                        (options, console) -> run(MatchRequest.accept(room.visitor(), options.find(FROM)), console))
                .taking(FROM)
                .withExamples("ssh -t -p 2222 bob@host accept", "ssh -t -p 2222 bob@host accept ada");
    }

    Command rejoin() {
        return Command.running("In a room, come back to your seat as a guest.", (options, console) -> {
                    room.visitor().rejoin(options.get(CODE));
                    room.frontend().resumeMatch(OptionalLong.empty());
                    return room.frontend().show(room.menu(), console);
                })
                .taking(CODE)
                .withExamples("ssh -t -p 2222 bob@host rejoin K7MPQ-2XH9A");
    }

    /** Without a terminal, a correspondence match is arranged and a line says so. Otherwise the lobby opens. */
    private int run(MatchRequest request, Console console) {
        Visitor visitor = room.visitor();
        if (request.isCorrespondence() && !room.frontend().hasTerminal()) {
            return RoomCommands.say(console, request.carryOut(visitor));
        }
        return room.frontend()
                .show(
                        games -> {
                            request.carryOut(visitor);
                            return room.menu().apply(games);
                        },
                        console);
    }
}
