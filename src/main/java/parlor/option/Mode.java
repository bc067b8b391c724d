package parlor.option;

/** One way to play that a game's card offers. The rows under it are those of its command's options. */
public record Mode(String label, Invocation start) {}
