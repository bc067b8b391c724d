package parlor.option;

/**
 * One way to play that a game's card offers. The rows under it are those of its command's options.
 *
 * @param about what it is, in up to 40 columns
 */
public record Mode(String label, String about, Invocation start) {}
