package parlor.room.view;

import java.util.ArrayList;
import java.util.List;
import parlor.base.Words;
import parlor.game.RoundRobin;
import parlor.room.rules.LobbyView;
import parlor.store.record.Member;
import parlor.store.record.SavedTournament;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Style;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;

/** A tournament as lines of text, for its page and for its command. */
public final class Crosstable {
    private static final int WIDEST_NAME = 13;
    private static final int CELL = 3;

    private Crosstable() {}

    /** Such as "4 of 6 games played". */
    public static String progress(SavedTournament state) {
        return switch (state.phase()) {
            case OPEN -> "open, " + state.players().size() + " joined";
            case RUNNING ->
                state.games().stream().filter(RoundRobin.Pairing::isPlayed).count() + " of "
                        + state.games().size() + " games played";
            case OVER -> "won by " + (state.winners().isEmpty() ? "nobody" : Member.names(state.winners()));
            case CANCELLED -> "cancelled";
        };
    }

    public static String terms(LobbyView.Tournament tournament) {
        return tournament.terms().describe(List.of()) + (tournament.state().twice() ? ", each pair twice" : "");
    }

    /** The best first. A cell has what its row's player scored against the player of its column's number. */
    public static List<Text> lines(SavedTournament state, Member reader) {
        List<RoundRobin.Standing> standings = state.standings();
        int nameWidth = Math.min(
                        WIDEST_NAME,
                        state.players().stream()
                                .mapToInt(player -> Columns.of(player.name()))
                                .max()
                                .orElse(0))
                + 1;
        StringBuilder heading = new StringBuilder(" ".repeat(CELL + nameWidth));
        for (int column = 1; column <= standings.size(); column++) {
            heading.append(Columns.padLeft(Integer.toString(column), CELL));
        }
        List<Text> lines = new ArrayList<>(List.of(Text.of(heading + "  Pts    S-B", Theme.MUTED)));
        for (RoundRobin.Standing row : standings) {
            Member player = state.players().get(row.player());
            Text line = Text.of(Columns.padLeft(lines.size() + " ", CELL), Theme.MUTED)
                    .and(
                            Columns.padRight(Columns.fit(player.name(), nameWidth - 1), nameWidth),
                            player.is(reader) ? Theme.ACCENT : Theme.STRONG);
            for (RoundRobin.Standing column : standings) {
                line = line.and(cell(state, row.player(), column.player()));
            }
            lines.add(line.and(Columns.padLeft(halves(row.points()), 5), Theme.STRONG)
                    .and(Columns.padLeft(Words.decimal(row.tieBreak(), 2), 7), Theme.MUTED));
        }
        return lines;
    }

    private static Text cell(SavedTournament state, int player, int rival) {
        if (player == rival) {
            return Text.of(Columns.padLeft("×", CELL), Theme.MUTED);
        }
        double points = 0;
        int played = 0;
        for (int index = 0; index < state.games().size(); index++) {
            RoundRobin.Pairing game = state.games().get(index);
            if (game.has(player) && game.has(rival) && game.isPlayed()) {
                points += game.pointsOf(player);
                played++;
            }
        }
        if (played == 0) {
            return Text.of(Columns.padLeft("·", CELL), Theme.MUTED);
        }
        return Text.of(Columns.padLeft(halves(points), CELL), 2 * points > played ? Theme.GOOD : Style.PLAIN);
    }

    /** Such as "2½". */
    private static String halves(double points) {
        int whole = (int) points;
        if (whole == points) {
            return Integer.toString(whole);
        }
        return (whole == 0 ? "" : Integer.toString(whole)) + "½";
    }
}
