package parlor.ui.draw;

import parlor.ui.draw.Color.Basic;

/**
 * The colours that all screens share. Text on the terminal's own background uses middle tones, which read on both
 * dark and light; boards bring their own background.
 */
public final class Theme {
    public static final Color BLACK = new Color(0x121212, Basic.BLACK);
    public static final Color WHITE = new Color(0xffffff, Basic.WHITE);
    public static final Color GREY = new Color(0x808080, Basic.DEFAULT);
    public static final Color BLUE = new Color(0x0087d7, Basic.CYAN);
    public static final Color GREEN = new Color(0x00a050, Basic.GREEN);
    public static final Color RED = new Color(0xe5484d, Basic.RED);
    public static final Color AMBER = new Color(0xd07800, Basic.YELLOW);
    public static final Color YELLOW = new Color(0xffd75f, Basic.YELLOW);

    /** The background of a dark board. */
    public static final Color TABLE = new Color(0x262626, Basic.BLACK);

    public static final Style MUTED = Style.of(GREY);
    public static final Style STRONG = Style.PLAIN.bold();
    public static final Style ACCENT = Style.of(BLUE).bold();
    public static final Style GOOD = Style.of(GREEN).bold();
    public static final Style BAD = Style.of(RED).bold();
    public static final Style NOTICE = Style.of(AMBER).bold();
    public static final Style CURSOR = Style.of(YELLOW).on(BLACK).reversed();

    private Theme() {}
}
