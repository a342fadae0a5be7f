package org.feedmill;

/** Thrown on going through all rows of a refused file, which would otherwise look like a short or empty one. */
public final class RefusedFileException extends RuntimeException {
    RefusedFileException(String file, String cause) {
        super(file + " was refused. " + cause);
    }
}
