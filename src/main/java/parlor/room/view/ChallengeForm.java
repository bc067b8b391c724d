package parlor.room.view;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import parlor.base.Words;
import parlor.game.ChessClock;
import parlor.option.Invocation;
import parlor.option.MenuRow;
import parlor.option.Options;
import parlor.option.Preset;
import parlor.play.offer.ClockOption;
import parlor.play.offer.MatchType;
import parlor.room.Identity;
import parlor.room.Room;
import parlor.room.rules.RoomEvent;
import parlor.room.rules.Terms;
import parlor.store.record.Member;
import parlor.ui.Stage;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.menu.FormScene;
import parlor.ui.widget.ListScene;
import parlor.ui.widget.PromptScene;

/** The terms of a challenge or a tournament. They are the options of its command, so both are checked by the same code. */
final class ChallengeForm {
    private static final List<ChessClock> LIVE_CLOCKS = List.of(
            ClockOption.of(10, 5),
            ClockOption.of(15, 10),
            ClockOption.of(30, 20),
            ClockOption.of(1, 0),
            ClockOption.of(3, 2),
            ClockOption.of(5, 3));
    private static final List<Integer> DAYS = List.of(1, 3, 7, 14);

    private static final int LONGEST_NAME = 20;

    private ChallengeForm() {}

    /** Asks for the game first. */
    static void openToAll(RoomContext context) {
        chooseGame(context, "a challenge to anyone", any -> true, game -> open(context, game, List.of()));
    }

    /** With no rival, anyone may accept. */
    static void open(RoomContext context, String game, List<Member> rivals) {
        Room room = context.room();
        MatchType type = requireNonNull(room.matchTypes().get(game));
        String rival = rivals.isEmpty() ? "anyone" : Member.names(rivals);
        boolean absent = !rivals.stream().allMatch(room.lobby()::has);
        boolean mayWait = !context.me().isGuest() && rivals.stream().noneMatch(Member::isGuest);
        List<MenuRow> rows = rows(type, mayWait);
        if (type.form() == MatchType.Form.TURNS) {
            rows.add(1, Terms.STARTS.menuRow().orElseThrow());
        }
        Consumer<Options> send = chosen -> context.opener().attempt(() -> {
            Terms terms = room.checkedTerms(Invocation.of(game).with(chosen));
            context.visitor().arrange(new RoomEvent.Propose(context.visit(), rivals, terms));
            context.backToLobby().select(terms);
        });
        Function<Options, Text> describe = chosen -> {
            String text = "A live match. It opens as soon as it is accepted.";
            if (chosen.get(Terms.CLOCK).perMove()) {
                text = "Each moves when they can. Nobody has to stay.";
            } else if (absent) {
                text = rival + " is away. A live challenge stands only for as long as you stay.";
            }
            return note(type, chosen, text);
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

    /** Asks for its name, its game and its terms. */
    static void openTournament(RoomContext context) {
        Stage stage = context.stage();
        Consumer<String> named = text -> context.opener().attempt(() -> {
            String name = Identity.tournamentName(text);
            chooseGame(
                    context,
                    "a tournament",
                    type -> type.form() != MatchType.Form.TICKED,
                    game -> openTournament(context, name, game));
        });
        stage.open(new PromptScene(
                Text.title("Parlor", "a tournament"),
                "What is it called?",
                "Each player meets every other.",
                LONGEST_NAME,
                named,
                stage::leave));
    }

    private static void openTournament(RoomContext context, String name, String game) {
        MatchType type = requireNonNull(context.room().matchTypes().get(game));
        List<MenuRow> rows = rows(type, true);
        rows.add(Terms.DOUBLE.menuRow().orElseThrow());
        Consumer<Options> send = chosen -> context.opener().attempt(() -> {
            Terms terms = context.room()
                    .checkedTerms(Invocation.of(game).with(chosen.only(option -> !option.equals(Terms.DOUBLE.name()))));
            context.visitor()
                    .arrange(new RoomEvent.NewTournament(context.visit(), name, terms, chosen.get(Terms.DOUBLE)));
            context.backToLobby();
            context.room()
                    .lobby()
                    .tournament(name)
                    .ifPresent(made -> context.stage().open(new TournamentPage(context, made)));
        });
        Function<Options, Text> describe = chosen -> note(
                type,
                chosen,
                chosen.get(Terms.CLOCK).perMove()
                        ? "A league. All of its matches begin at once."
                        : "Its matches follow one another while the players are here.");
        context.stage()
                .open(new FormScene(
                        Text.title("Parlor", "a tournament"),
                        Text.of(name, Theme.STRONG).and(": " + type.title(), Theme.ACCENT),
                        rows,
                        Options.NONE,
                        "make it",
                        describe,
                        send));
    }

    private static void chooseGame(
            RoomContext context, String purpose, Predicate<MatchType> offered, Consumer<String> taker) {
        List<ListScene.Item> items = new ArrayList<>();
        context.room().matchTypes().forEach((game, type) -> {
            if (offered.test(type)) {
                items.add(new ListScene.Item(type.title(), type.blurb(), () -> taker.accept(game)));
            }
        });
        context.stage().open(new ListScene(Text.title("Parlor", purpose), "Choose the game.", () -> items));
    }

    private static List<MenuRow> rows(MatchType type, boolean mayWait) {
        List<MenuRow> rows = new ArrayList<>();
        if (type.form() == MatchType.Form.TURNS) {
            rows.add(clocks(mayWait));
        }
        type.options().forEach(option -> option.matchRow().ifPresent(rows::add));
        rows.add(Terms.CASUAL.menuRow().orElseThrow());
        return rows;
    }

    private static Text note(MatchType type, Options chosen, String text) {
        return Text.of(type.board().apply(chosen).standard() ? "" : "This board is never rated. ", Theme.NOTICE)
                .and(text, Theme.MUTED);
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
