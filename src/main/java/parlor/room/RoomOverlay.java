package parlor.room;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import parlor.ui.Overlay;
import parlor.ui.Scene;
import parlor.ui.Stage;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** The room's keys, and the challenge that waits for an answer, on every screen of one visitor. */
final class RoomOverlay implements Overlay {
    private final RoomContext context;
    private final Runnable toggleHidden;
    private final Set<Long> putOff = new HashSet<>();
    private List<Challenge> waiting = List.of();

    /** As last drawn, so that a key answers the challenge that was read, and not one that has just taken its place. */
    private Optional<Challenge> drawn = Optional.empty();

    RoomOverlay(RoomContext context, Runnable toggleHidden) {
        this.context = context;
        this.toggleHidden = toggleHidden;
    }

    /** Takes the challenges to this player. One that can wait does not disturb a live match. */
    void update(List<Challenge> challenges) {
        putOff.retainAll(challenges.stream().map(Challenge::id).toList());
        waiting = challenges.stream()
                .filter(challenge -> !putOff.contains(challenge.id())
                        && (challenge.isLive() || !context.me().isPlaying()))
                .toList();
    }

    boolean prompts(Challenge challenge) {
        return !waiting.isEmpty() && waiting.get(0).id() == challenge.id();
    }

    @Override
    public Text prompt() {
        // The table that a rematch follows shows that itself.
        long shownMatch =
                context.stage().top() instanceof SeatScene seat ? seat.table().id() : -1;
        drawn = waiting.isEmpty()
                ? Optional.empty()
                : waiting.stream()
                        .filter(challenge -> challenge.series().after() != shownMatch)
                        .findFirst();
        return drawn.map(challenge -> Text.of(
                        challenge.challenger().name() + " challenges you: " + challenge.offer(context.me()) + ".",
                        Theme.NOTICE))
                .orElse(Text.EMPTY);
    }

    @Override
    public void bind(KeyMap keys, boolean asking) {
        Person me = context.me();
        if (keys.types('@')) {
            return;
        }
        boolean inLobby = context.stage().top() instanceof LobbyScene;
        keys.on(Keys.of("v"), "make your games private, or let others watch again", toggleHidden)
                .footer(!inLobby ? "" : me.hidden ? "be seen" : "private")
                .when(!asking);
        Challenge challenge = drawn.orElse(null);
        if (challenge != null && !asking && !keys.types('y')) {
            Runnable decline = () -> context.room().challenges().decline(me.member(), challenge.id());
            keys.on(Keys.of("y"), "accept the challenge", () -> context.accept(challenge))
                    .footer(me.isPlaying() ? "" : "accept")
                    .overriding()
                    .always();
            keys.on(Keys.of("x"), "decline it; so does n, where that has no other use", decline)
                    .footer("decline")
                    .overriding()
                    .always();
            keys.on(Keys.of("n"), "", decline);
            keys.on(Keys.of(Key.ESCAPE), "answer it later, in the lobby", () -> {
                        putOff.add(challenge.id());
                        me.redraw();
                    })
                    .footer(me.isPlaying() ? "" : "later")
                    .overriding()
                    .always();
        }
        keys.on(Keys.of("@"), "the lobby: who is here, challenges, matches and chat", this::toLobby)
                .footer("lobby")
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
                || (context.me().isPlaying() && above.stream().anyMatch(SeatScene.class::isInstance))) {
            stage.scenes().stream()
                    .filter(LobbyScene.class::isInstance)
                    .toList()
                    .forEach(stage::remove);
            stage.interrupt(new LobbyScene(context, this::prompts));
        }
        return context.backToLobby();
    }
}
