package org.feedmill.markup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.output.WriterOutputStream;

/** Turns XML in UTF-8 into another encoding, with a reference for each character that this lacks. */
public final class XmlEncoding extends FilterWriter {
    private final CharsetEncoder encoder;
    private final CharsetDecoder decoder;
    private final Map<Integer, Boolean> survives = new HashMap<>();

    private XmlEncoding(OutputStream out, Charset charset) {
        super(new OutputStreamWriter(out, charset));
        this.encoder = charset.newEncoder();
        this.decoder = charset.newDecoder();
    }

    public static OutputStream into(OutputStream out, Charset charset) throws IOException {
        return charset.equals(UTF_8)
                ? out
                : WriterOutputStream.builder()
                        .setWriter(new XmlEncoding(out, charset))
                        .setCharset(UTF_8)
                        .get();
    }

    /** A decoder never parts the two halves of a character. */
    @Override
    public void write(char[] text, int start, int length) throws IOException {
        int copied = start;
        int end = start + length;
        for (int at = start; at < end; ) {
            int character = Character.codePointAt(text, at, end);
            int next = at + Character.charCount(character);
            if (character > 'z' && !survives.computeIfAbsent(character, this::comesBack)) {
                out.write(text, copied, at - copied);
                out.write("&#" + character + ";");
                copied = next;
            }
            at = next;
        }
        out.write(text, copied, end - copied);
    }

    /** Some encoders put a look-alike, as Shift_JIS does a backslash for the yen sign. */
    private boolean comesBack(int character) {
        String text = Character.toString(character);
        try {
            return decoder.decode(encoder.encode(CharBuffer.wrap(text)))
                    .toString()
                    .equals(text);
        } catch (CharacterCodingException lacking) {
            return false;
        }
    }
}
