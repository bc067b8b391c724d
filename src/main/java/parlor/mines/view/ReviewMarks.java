package parlor.mines.view;

import java.util.HashMap;
import java.util.Map;
import parlor.game.grid.Cell;
import parlor.game.review.Judgement;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.Position;
import parlor.ui.draw.Look;
import parlor.ui.draw.Style;
import parlor.ui.draw.Theme;
import parlor.ui.widget.VerdictStyle;

/** Marks a judgement on the board: the move that was played, a better one, and the numbers and mines of the proof. */
final class ReviewMarks {
    private ReviewMarks() {}

    /** The tiles that differ from the plain ones. The field is the one before the move, or the one that it lost. */
    static Map<Cell, Tile> of(Judgement<MinesMove> said, Minefield field, Look look) {
        Position position = field.position();
        Map<Cell, Tile> tiles = new HashMap<>();
        for (Cell cell : said.cells()) {
            if (position.at(cell) >= 0) {
                tiles.put(
                        cell,
                        field.lost()
                                ? LostTiles.lit(LostTiles.of(field, cell, look))
                                : Tile.of(position, cell).lit());
            } else if (position.at(cell) == Position.HIDDEN && !field.lost()) {
                tiles.put(cell, Tile.mine(cell));
            }
        }
        if (!field.lost() && said.played().move() instanceof MinesMove.AtCell played) {
            markPlayed(
                    tiles,
                    played,
                    position,
                    Style.of(Theme.BLACK).on(VerdictStyle.color(said.verdict())).bold());
        }
        if (said.better().orElse(null) instanceof MinesMove.Open better
                && !field.hits().contains(better.cell())) {
            Cell cell = better.cell();
            Tile tile = said.cells().contains(cell) ? Tile.safe(position.at(cell) == Position.FLAG) : Tile.guess();
            tiles.put(cell, field.lost() ? LostTiles.better(LostTiles.of(field, cell, look), tile.sign()) : tile);
        }
        return tiles;
    }

    private static void markPlayed(Map<Cell, Tile> tiles, MinesMove.AtCell played, Position position, Style style) {
        Cell cell = played.cell();
        boolean chord = played instanceof MinesMove.Chord;
        tiles.put(cell, new Tile('›', chord ? Tile.digit(position.at(cell)) : '•', '‹', style));
        if (chord) {
            for (int opened : position.around(position.size().index(cell), Position.HIDDEN)) {
                tiles.put(position.size().cell(opened), new Tile('•', style));
            }
        }
    }
}
