package parlor.cli;

import com.grack.nanojson.JsonStringWriter;
import java.util.List;
import parlor.game.Cell;

/** Cells, as every command's JSON writes them. */
public final class Json {
    private Json() {}

    public static void cell(JsonStringWriter json, String name, Cell cell) {
        coordinates(json.object(name), cell).end();
    }

    public static void cells(JsonStringWriter json, String name, List<Cell> cells) {
        json.array(name);
        for (Cell cell : cells) {
            coordinates(json.object(), cell).end();
        }
        json.end();
    }

    public static JsonStringWriter coordinates(JsonStringWriter json, Cell cell) {
        return json.value("x", cell.x()).value("y", cell.y());
    }
}
