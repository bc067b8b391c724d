package parlor.terminal.output;

import java.util.ArrayList;
import java.util.List;
import parlor.ui.draw.Canvas;
import parlor.ui.draw.Style;

/** A canvas as ordinary lines of output, in colour where its look has any. */
public final class CanvasPrinter {
    private CanvasPrinter() {}

    public static List<String> lines(Canvas canvas) {
        if (!canvas.look().hasColor()) {
            return canvas.toString().lines().toList();
        }
        List<String> lines = new ArrayList<>();
        for (int y = 0; y < canvas.size().height(); y++) {
            lines.add(line(canvas, y));
        }
        return lines;
    }

    private static String line(Canvas canvas, int y) {
        int end = canvas.size().width();
        while (end > 0
                && canvas.textAt(end - 1, y).equals(" ")
                && canvas.styleAt(end - 1, y).paper() == null) {
            end--;
        }
        Palette palette = new Palette(canvas.look().depth(), canvas.look().light());
        SgrState sgr = new SgrState();
        StringBuilder line = new StringBuilder();
        Style current = Style.PLAIN;
        boolean afterComplex = false;
        for (int x = 0; x < end; x++) {
            if (canvas.characterAt(x, y) != Canvas.CONTINUATION) {
                if (afterComplex && !canvas.isComplexAt(x, y)) {
                    // The terminal may have given the last word another width, so this column is named.
                    line.append("\033[").append(x + 1).append('G');
                }
                afterComplex = canvas.isComplexAt(x, y);
                current = canvas.styleAt(x, y);
                Palette.Pen pen = palette.pen(canvas.characterAt(x, y), current);
                line.append(sgr.changeTo(pen.ink(), pen.paper(), pen.effects())).append(canvas.textAt(x, y));
            }
        }
        return current.equals(Style.PLAIN) ? line.toString() : line + SgrState.RESET;
    }
}
