package parlor.ui.draw;

/** The characters that a terminal can show. Scenes draw with all of Unicode, and the canvas steps down. */
public enum Glyphs {
    UNICODE,
    /** The Linux console, whose fonts hold little more than code page 437. */
    CONSOLE,
    ASCII;

    // One column a character: as drawn, on the console, and in ASCII.
    private static final String DRAWN = "─│┌┐└┘├┤┬┴┼╭╮╰╯━┃┏┓┗┛▀▄█░▲▼◀▶◆●•·‹›×⚑✱✗✓…←→↑↓▒▁▂▃▅▆▇½★▗▖╋";
    private static final String ON_CONSOLE = "─│┌┐└┘├┤┬┴┼┌┐└┘═║╔╗╚╝▀▄█░▲▼<>♦o•·<>xF*Xv.←→↑↓▒__▄▄██½*▄▄╬";
    private static final String IN_ASCII = "-|+++++++++++++=H####\"_#:^v<>*o*.<>xF*Xv.<>^v%___==#=*__*";

    int fit(int character) {
        if (this == UNICODE || character < 0x80) {
            return character;
        }
        int known = DRAWN.indexOf(character);
        if (known >= 0) {
            return (this == CONSOLE ? ON_CONSOLE : IN_ASCII).charAt(known);
        }
        return this == CONSOLE ? character : '?';
    }
}
