package org.feedmill.tokenize;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import org.feedmill.FeedmillException;

/** Text that a program gives in place of a file. */
public final class SavedText {
    private SavedText() {}

    /** The bytes that a file of it would have, so that positions in bytes mean the same. */
    public static InputStream of(String text, Charset encoding, String fileName) {
        try {
            ByteBuffer bytes = encoding.newEncoder().encode(CharBuffer.wrap(text));
            return new ByteArrayInputStream(bytes.array(), bytes.arrayOffset(), bytes.limit());
        } catch (CharacterCodingException e) {
            throw new FeedmillException(
                    FeedmillException.Kind.SOURCE,
                    "The text of " + fileName + " has a character that the template's encoding, " + encoding
                            + ", lacks. Give the file's bytes instead.");
        }
    }
}
