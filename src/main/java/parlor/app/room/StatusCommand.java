package parlor.app.room;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlor.base.Clock;
import parlor.base.Words;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.game.MatchView;
import parlor.option.Options;
import parlor.room.Visitor;
import parlor.room.rules.LobbyView;
import parlor.room.rules.PersonView;
import parlor.room.rules.TableView;
import parlor.room.view.Attention;
import parlor.store.record.SavedMatch;

/** One line for a shell's prompt. */
record StatusCommand(RoomCommands room) {
    private record Report(
            long here,
            int yourTurn,
            long challenges,
            @Nullable String nextDeadline) {}

    Command command() {
        return Command.running("In a room, say in one line whether it is your move, and who else is there.", this::run)
                .taking(CommonOptions.JSON)
                .withExamples("ssh -p 2222 ada@host status", "ssh -p 2222 ada@host status --json");
    }

    private int run(Options options, Console console) {
        Visitor visitor = room.visitor();
        PersonView view = visitor.join();
        LobbyView lobby = visitor.room().lobby();
        List<SavedMatch> moves = Attention.of(view).moves();
        Optional<Duration> left =
                moves.stream().map(match -> timeLeft(visitor, match)).min(Duration::compareTo);
        long others =
                lobby.here().stream().filter(one -> !one.member().is(view.me())).count();
        long challenges = view.invitations().size()
                + lobby.challenges().stream().filter(view::isOffered).count();
        List<String> parts = new ArrayList<>();
        if (left.isPresent()) {
            parts.add("Your move" + (moves.size() > 1 ? " in " + moves.size() + " matches" : "") + ", "
                    + Words.roughly(left.get()) + " left");
        } else {
            parts.add("Not your move");
        }
        if (challenges > 0) {
            parts.add(Words.count(challenges, "challenge"));
        }
        parts.add(others + " here");
        String deadline = left.map(time ->
                        Instant.now().plus(time).truncatedTo(ChronoUnit.SECONDS).toString())
                .orElse(null);
        console.out()
                .line(CommonOptions.jsonOr(
                        options, new Report(others, moves.size(), challenges, deadline), String.join("; ", parts)));
        return Exit.DONE;
    }

    /** A live match's stored deadline is that of an adjournment, so while it runs its chess clock is read. */
    private static Duration timeLeft(Visitor visitor, SavedMatch match) {
        Clock uptime = visitor.room().uptime();
        TableView table = visitor.view()
                .table()
                .filter(at -> at.id() == match.id() && at.isRunning())
                .orElse(null);
        if (table == null) {
            return match.due().minus(uptime.now());
        }
        MatchView<?, ?> board = table.boardOf(0).on(uptime);
        return table.terms().clock().orElseThrow().left(board, board.turn());
    }
}
