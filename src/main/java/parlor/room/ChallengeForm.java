package parlor.room;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import parlor.base.Words;
import parlor.game.ChessClock;
import parlor.option.Invocation;
import parlor.option.MenuRow;
import parlor.option.Options;
import parlor.option.Preset;
import parlor.play.offer.ClockOption;
import parlor.play.offer.MatchType;
import parlor.store.record.Member;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.menu.FormScene;
import parlor.ui.widget.ListScene;

/** The options of a challenge. They are those of the challenge command, so both are checked by the same code. */
final class ChallengeForm {
    private static final List<ChessClock> LIVE_CLOCKS = List.of(
            ClockOption.of(10, 5),
            ClockOption.of(15, 10),
            ClockOption.of(30, 20),
            ClockOption.of(1, 0),
            ClockOption.of(3, 2),
            ClockOption.of(5, 3));
    private static final List<Integer> DAYS = List.of(1, 3, 7, 14);

    private ChallengeForm() {}

    /** Asks for the game first. */
    static void openToAll(RoomContext context) {
        List<ListScene.Item> items = new ArrayList<>();
        context.room()
                .matchTypes()
                .forEach((game, type) -> items.add(
                        new ListScene.Item(type.title(), type.blurb(), () -> open(context, game, List.of()))));
        context.stage()
                .open(new ListScene(Text.title("Parlor", "a challenge to anyone"), "Choose the game.", () -> items));
    }

    /** With no rival, anyone may accept. A game that has no options is challenged to at once. */
    static void open(RoomContext context, String game, List<Member> rivals) {
        Room room = context.room();
        MatchType type = requireNonNull(room.matchTypes().get(game));
        String rival = rivals.isEmpty() ? "anyone" : Member.names(rivals);
        boolean absent = rivals.stream().anyMatch(member -> !room.hasScreenOf(member));
        boolean mayWait = !context.me().member().isGuest() && rivals.stream().noneMatch(Member::isGuest);
        List<MenuRow> rows = new ArrayList<>();
        if (type.form() == MatchType.Form.TURNS) {
            rows.add(clocks(mayWait));
            rows.add(Terms.STARTS.menuRow().orElseThrow());
        }
        type.options().forEach(option -> option.matchRow().ifPresent(rows::add));
        Consumer<Options> send = chosen -> context.opener().attempt(() -> {
            Terms terms = room.checkedTerms(Invocation.of(game).with(chosen));
            Challenge made = room.challenges().make(context.me(), rivals, terms, Series.NONE);
            context.backToLobby().select(made);
        });
        if (rows.isEmpty()) {
            send.accept(Options.NONE);
            return;
        }
        Function<Options, Text> describe = chosen -> {
            String text = "A live match. It opens as soon as it is accepted.";
            if (chosen.get(Terms.CLOCK).perMove()) {
                text = "Each moves when they can. Nobody has to stay.";
            } else if (absent) {
                text = rival + " is away. A live challenge stands only for as long as you stay.";
            }
            return Text.of(text, Theme.MUTED);
        };
        context.stage()
                .open(new FormScene(
                        Text.title("Parlor", "a challenge"),
                        Text.of(type.title(), Theme.ACCENT)
                                .and(" against ", Theme.MUTED)
                                .and(rival, Theme.STRONG),
                        rows,
                        absent && mayWait ? Terms.CLOCK.is(ChessClock.ofDays(3)) : Options.NONE,
                        "challenge",
                        describe,
                        send));
    }

    private static MenuRow clocks(boolean mayWait) {
        List<Preset<ChessClock>> presets = new ArrayList<>();
        for (ChessClock clock : LIVE_CLOCKS) {
            String gain = clock.increment().isZero()
                    ? ""
                    : ", and " + clock.increment().toSeconds() + " s a move";
            presets.add(Preset.of(clock.base().toMinutes() + " min" + gain, clock));
        }
        if (mayWait) {
            DAYS.forEach(days -> presets.add(Preset.of(Words.count(days, "day") + " a move", ChessClock.ofDays(days))));
        }
        return Terms.CLOCK.inMenu("Clock", presets).menuRow().orElseThrow();
    }
}
