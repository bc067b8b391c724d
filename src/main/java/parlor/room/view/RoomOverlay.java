package parlor.room.view;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlor.play.local.LocalScene;
import parlor.room.rules.Challenge;
import parlor.room.rules.PersonView;
import parlor.room.rules.TableView;
import parlor.ui.Overlay;
import parlor.ui.Scene;
import parlor.ui.Stage;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** What the room adds to every screen of one visitor: its keys, a challenge that waits for an answer, and a quiet line. */
final class RoomOverlay implements Overlay {
    /** A key that was meant for the game must not answer a challenge that has only just appeared. */
    static final Duration DEAF_TIME = Duration.ofMillis(600);

    private static final Duration READING_A_CHARACTER = Duration.ofMillis(70);

    private final RoomContext context;
    private final RoomNews news;
    private final Set<Long> putOff = new HashSet<>();

    /** As last drawn, so that a key answers the challenge that was read, and not one that has just taken its place. */
    private @Nullable Challenge drawn;

    private Duration deafUntil = Duration.ZERO;
    private @Nullable Scene greeted;
    private List<Text> greeting = List.of();
    private Duration greetedUntil = Duration.ZERO;

    RoomOverlay(RoomContext context) {
        this.context = context;
        this.news = new RoomNews(context);
    }

    static boolean isGame(Scene scene) {
        return scene instanceof LocalScene || scene instanceof SeatScene || scene instanceof WatchScene;
    }

    /** Each gets a line, on the screen that shows now, for as long as it takes to read them. */
    void greet(List<String> lines) {
        greeted = context.stage().top();
        greeting = lines.stream()
                .filter(line -> !line.isEmpty())
                .map(line -> Text.of(line, Theme.NOTICE))
                .toList();
        greetedUntil = context.stage()
                .clock()
                .now()
                .plus(READING_A_CHARACTER.multipliedBy(String.join("", lines).length()));
    }

    @Override
    public List<Text> prompt() {
        Scene top = context.stage().top();
        Challenge waiting = waiting(top).orElse(null);
        if (waiting != null && (drawn == null || drawn.id() != waiting.id())) {
            deafUntil = context.stage().clock().now().plus(DEAF_TIME);
        }
        drawn = waiting;
        if (waiting != null) {
            return List.of(Text.of(
                    waiting.challenger().name() + " challenges you: "
                            + context.offers().sentence(waiting),
                    Theme.NOTICE));
        } else if (top instanceof SeatScene seat) {
            return seat.afterwards().isEmpty() ? List.of() : List.of(Text.of(seat.afterwards(), Theme.NOTICE));
        }
        boolean fresh = top.equals(greeted) && context.stage().clock().now().compareTo(greetedUntil) < 0;
        return fresh ? greeting : List.of();
    }

    @Override
    public Text quietLine() {
        Scene top = context.stage().top();
        if (top instanceof SeatScene seat) {
            return seat.terms();
        } else if (top instanceof WatchScene watch) {
            return watch.terms();
        } else if (top instanceof LobbyScene) {
            news.markRead();
        } else if (!isGame(top)) {
            return news.line();
        }
        return Text.EMPTY;
    }

    @Override
    public List<Text> status() {
        Scene top = context.stage().top();
        int watchers = 0;
        if (top instanceof SeatScene) {
            watchers = context.view().table().map(TableView::watchers).orElse(0);
        } else if (top instanceof LocalScene
                && !context.view().hidden()
                && context.visitor().broadcast().isPresent()) {
            watchers = context.view().watchers().size();
        }
        return watchers == 0 ? List.of() : List.of(Text.of(watchers + " watching", Theme.MUTED));
    }

    @Override
    public void bind(KeyMap keys, boolean asking) {
        if (keys.types('@')) {
            return;
        }
        boolean inLobby = context.stage().top() instanceof LobbyScene;
        boolean hidden = context.view().hidden();
        KeyMap.Binding privacy = keys.on(Keys.of("v"), "make your games private, or let others watch again", () -> {
                    context.visitor().setHidden(!hidden);
                    context.stage().announce(hidden ? "Others may watch your games." : "Your games are private.");
                })
                .when(!asking);
        if (inLobby) {
            privacy.footer(hidden ? "be seen" : "private");
        }
        Challenge challenge = drawn;
        boolean answeredInLobby = challenge != null && keys.takes('y');
        if (challenge != null && !asking && !inLobby) {
            bindAnswers(keys, challenge);
        }
        keys.on(Keys.of("@"), "the lobby: who is here, challenges, matches and chat", this::toLobby)
                .footer(answeredInLobby ? "answer" : "lobby")
                .always()
                .when(!inLobby);
    }

    /** A live match is not left for the lobby, but goes on under it. */
    LobbyScene toLobby() {
        Stage stage = context.stage();
        List<Scene> above = stage.scenes().stream()
                .takeWhile(scene -> !(scene instanceof LobbyScene))
                .toList();
        if (above.size() == stage.scenes().size()
                || (context.view().isPlaying() && above.stream().anyMatch(SeatScene.class::isInstance))) {
            stage.scenes().stream()
                    .filter(LobbyScene.class::isInstance)
                    .toList()
                    .forEach(stage::remove);
            stage.interrupt(new LobbyScene(context));
        }
        return context.backToLobby();
    }

    /** A key that the scene uses stays the scene's. */
    private void bindAnswers(KeyMap keys, Challenge challenge) {
        boolean playing = context.view().isPlaying();
        keys.on(Keys.of("n"), "", unlessJustShown(() -> context.decline(challenge)))
                .when(!keys.takes('n'));
        boolean mayAccept = !keys.takes('y');
        boolean mayDecline = !keys.takes('x');
        keys.on(Keys.of("y"), "accept the challenge", unlessJustShown(() -> context.accept(challenge)))
                .footer(playing ? "" : "accept")
                .always()
                .when(mayAccept);
        keys.on(Keys.of("x"), "decline it; so does n", unlessJustShown(() -> context.decline(challenge)))
                .footer("decline")
                .always()
                .when(mayDecline);
        boolean mayPutOff = !keys.takes(Key.ESCAPE);
        keys.on(Keys.of(Key.ESCAPE), "answer it later, in the lobby", unlessJustShown(() -> putOff.add(challenge.id())))
                .footer(playing ? "" : "later")
                .always()
                .when(mayPutOff);
    }

    private Runnable unlessJustShown(Runnable answer) {
        return () -> {
            if (context.stage().clock().now().compareTo(deafUntil) >= 0) {
                answer.run();
            }
        };
    }

    /** The lobby lists them all, a table shows its own rematch, and one that can wait does not disturb a live match. */
    private Optional<Challenge> waiting(Scene top) {
        PersonView view = context.view();
        if (top instanceof LobbyScene || view.challenges().isEmpty()) {
            return Optional.empty();
        }
        return view.invitations().stream()
                .filter(challenge -> !putOff.contains(challenge.id()) && (challenge.isLive() || !view.isPlaying()))
                .filter(challenge ->
                        !(top instanceof SeatScene seat && challenge.series().follows(seat.match())))
                .findFirst();
    }
}
