package parlor.terminal.output;

import com.googlecode.lanterna.TextCharacter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Style;

/**
 * A character for Lanterna's screen that knows its own width. Lanterna's would look it up in the Unicode tables four
 * times a cell at every refresh, and gets some symbols wrong.
 */
final class ScreenCell extends TextCharacter {
    private final int character;
    private final transient Style style;
    private final transient Palette.Pen pen;
    private final String text;
    private final boolean wide;

    // Lanterna's factory methods cannot make a subclass.
    @SuppressWarnings("deprecation")
    ScreenCell(int character, Style style, Palette.Pen pen) {
        super(' ', pen.ink(), pen.paper(), pen.effects());
        this.character = character;
        this.style = style;
        this.pen = pen;
        this.text = Character.toString(character);
        this.wide = Columns.of(character) == 2;
    }

    Palette.Pen pen() {
        return pen;
    }

    private boolean shows(int otherCharacter, Style otherStyle) {
        return character == otherCharacter && Objects.equals(style, otherStyle);
    }

    @Override
    public String getCharacterString() {
        return text;
    }

    @Override
    public boolean isDoubleWidth() {
        return wide;
    }

    /** Lanterna asks for a space to pad a wide character with. Its own method would give back the wide one. */
    @Override
    public TextCharacter withCharacter(char other) {
        return new ScreenCell(other, style, pen);
    }

    /** A plain space also equals Lanterna's own, which a full refresh then leaves out. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof ScreenCell cell
                        ? shows(cell.character, cell.style)
                        : shows(' ', Style.PLAIN) && DEFAULT_CHARACTER.equals(other));
    }

    @Override
    public int hashCode() {
        return character;
    }
}
