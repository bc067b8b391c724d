package parlor.room.view;

import java.util.ArrayList;
import java.util.List;
import parlor.game.grid.Size;
import parlor.room.rules.LobbyView;
import parlor.room.rules.RoomEvent;
import parlor.room.rules.Terms;
import parlor.room.rules.Tournaments;
import parlor.store.record.SavedTournament;
import parlor.ui.PageScene;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** One tournament's crosstable, with the keys to join, leave, start and cancel it. */
final class TournamentPage extends PageScene {
    private final RoomContext context;
    private final Terms terms;
    private SavedTournament state;

    TournamentPage(RoomContext context, LobbyView.Tournament tournament) {
        super(Text.title("Parlor", "tournament " + tournament.state().name()), List.of());
        this.context = context;
        this.terms = tournament.terms();
        this.state = tournament.state();
    }

    @Override
    public Size layOut(Size room) {
        state = context.room().lobby().tournaments().stream()
                .map(LobbyView.Tournament::state)
                .filter(other -> other.id() == state.id())
                .findFirst()
                .orElseGet(() -> state.hasEnded() ? state : state.with(SavedTournament.Phase.CANCELLED));
        List<Text> lines =
                new ArrayList<>(Text.of(Crosstable.terms(new LobbyView.Tournament(state, terms)), Theme.MUTED)
                        .wrap(Math.max(1, room.width())));
        lines.add(Text.EMPTY);
        lines.addAll(Crosstable.lines(state, context.me()));
        setLines(lines);
        return super.layOut(room);
    }

    @Override
    public List<Text> status() {
        return List.of(Text.of(Crosstable.progress(state), Theme.STRONG));
    }

    @Override
    public Text message() {
        String words = "";
        if (state.phase() == SavedTournament.Phase.OPEN) {
            words = state.players().get(0).name() + " starts it, once it has " + Tournaments.FEWEST_PLAYERS + " to "
                    + Tournaments.MOST_PLAYERS + " players.";
        } else if (state.phase() == SavedTournament.Phase.RUNNING
                && context.me().isAmong(state.players())) {
            words = terms.isCorrespondence()
                    ? "Your matches are in the lobby."
                    : "Stay in the room. Your next match opens by itself.";
        }
        return words.isEmpty() ? super.message() : Text.of(words, Theme.MUTED);
    }

    @Override
    public List<String> about() {
        return List.of(
                "Each player meets every other. A win is worth 1 and a draw ½. A row has its player's results against those of the columns' numbers.",
                "S-B breaks ties, by the system of Sonneborn and Berger. It adds up the points of those whom a player beat, and half the points of those with whom they drew.");
    }

    @Override
    public void bind(KeyMap keys) {
        super.bind(keys);
        boolean open = state.phase() == SavedTournament.Phase.OPEN;
        boolean entered = context.me().isAmong(state.players());
        boolean organiser = state.players().get(0).is(context.me());
        keys.on(Keys.of(Key.ENTER), "join it", () -> send(RoomEvent.ChangeTournament.Verb.JOIN))
                .footer("join")
                .when(open && !entered);
        keys.on(Keys.of("g"), "start it", () -> send(RoomEvent.ChangeTournament.Verb.START))
                .footer("start")
                .when(open && organiser);
        keys.on(
                        Keys.of("x"),
                        "leave it; once it has started, you forfeit your other games",
                        () -> ask("Leave this tournament?", RoomEvent.ChangeTournament.Verb.LEAVE))
                .footer("leave")
                .when(entered && !state.hasEnded());
        keys.on(
                        Keys.of("!"),
                        "cancel it",
                        () -> ask("Cancel this tournament, for everyone?", RoomEvent.ChangeTournament.Verb.CANCEL))
                .footer("cancel")
                .when(organiser && !state.hasEnded());
    }

    private void ask(String question, RoomEvent.ChangeTournament.Verb verb) {
        context.stage().ask(question, () -> !state.hasEnded(), () -> send(verb));
    }

    private void send(RoomEvent.ChangeTournament.Verb verb) {
        context.arrange(new RoomEvent.ChangeTournament(context.visit(), state.name(), verb));
    }
}
