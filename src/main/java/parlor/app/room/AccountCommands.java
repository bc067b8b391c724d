package parlor.app.room;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.option.Option;
import parlor.option.Options;
import parlor.room.Accounts;
import parlor.room.Identity;
import parlor.room.Visitor;
import parlor.store.record.Member;
import parlor.store.tables.PlayerKeys;

/** The commands for a player's name and keys. */
record AccountCommands(RoomCommands room) {
    private static final Option<String> CODE = Option.operand("CODE")
            .about("A code that 'link' gave on another computer.")
            .forVisitors();
    private static final Option<String> FINGERPRINT = Option.operand("FINGERPRINT")
            .required()
            .about("As 'keys' lists it.")
            .forVisitors();
    private static final Option<String> NAME =
            Option.operand("NAME").required().about(Identity.NAME_RULE).forVisitors();

    private record KeyReport(
            String fingerprint,
            @Nullable String added,
            @Nullable String lastUsed) {}

    private record CodeReport(String code) {}

    private record LinkReport(String name, String fingerprint) {}

    Command keys() {
        return Command.running("In a room, list the keys that you come in by.", this::listKeys)
                .taking(CommonOptions.JSON)
                .withExamples("ssh -p 2222 ada@host keys");
    }

    Command link() {
        return Command.running(
                        "In a room, get a code for another computer, or give it there to add that computer's key.",
                        this::giveOrTakeCode)
                .taking(CODE, CommonOptions.JSON)
                .withExamples("ssh -p 2222 ada@host link", "ssh -p 2222 ada@host link K7MPQ-2XH9A");
    }

    Command unlink() {
        return Command.running(
                        "In a room, take away one of your keys, and end its connections.",
                        (options, console) -> RoomCommands.say(
                                console, "Unlinked " + room.visitor().unlink(options.get(FINGERPRINT))))
                .taking(FINGERPRINT)
                .withExamples("ssh -p 2222 ada@host unlink SHA256:uNiVztksCsDhcc0u9e8BujQXVUpKZIDTMczCvj3tD2s");
    }

    Command rename() {
        return Command.running(
                        "In a room, take another name. Your old one stays yours too.",
                        (options, console) -> RoomCommands.say(
                                console,
                                "You are now "
                                        + room.visitor()
                                                .rename(options.get(NAME))
                                                .name()))
                .taking(NAME)
                .withExamples("ssh -p 2222 ada@host rename lovelace");
    }

    private int listKeys(Options options, Console console) {
        Visitor visitor = room.visitor();
        for (PlayerKeys.Row key : visitor.keys()) {
            String text = key.fingerprint()
                    + key.added().map(time -> "  added " + day(time)).orElse("");
            if (visitor.identity().key().equals(Optional.of(key.fingerprint()))) {
                text += "  in use now";
            } else {
                text += key.used().map(time -> "  used " + day(time)).orElse("");
            }
            KeyReport report = new KeyReport(
                    key.fingerprint(),
                    key.added().map(Instant::toString).orElse(null),
                    key.used().map(Instant::toString).orElse(null));
            console.out().line(CommonOptions.jsonOr(options, report, text));
        }
        return Exit.DONE;
    }

    private int giveOrTakeCode(Options options, Console console) {
        Visitor visitor = room.visitor();
        if (options.hasAny(CODE)) {
            Member player = visitor.room().accounts().link(visitor.identity(), options.get(CODE));
            LinkReport report =
                    new LinkReport(player.name(), visitor.identity().key().orElseThrow());
            return RoomCommands.say(
                    console, CommonOptions.jsonOr(options, report, "This key is now " + player.name() + "'s."));
        }
        String code = visitor.newCode();
        console.out().line(CommonOptions.jsonOr(options, new CodeReport(code), code));
        if (!options.get(CommonOptions.JSON)) {
            console.out().flush();
            console.err()
                    .line("On the other computer, within " + Accounts.CODE_LIFETIME.toMinutes() + " minutes, run: ssh "
                            + visitor.member().name() + "@HOST link " + code);
            console.err().flush();
        }
        return Exit.DONE;
    }

    private static LocalDate day(Instant time) {
        return LocalDate.ofInstant(time, ZoneId.systemDefault());
    }
}
