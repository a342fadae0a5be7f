package org.feedmill.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.regex.Pattern;

/**
 * A fingerprint of the values in an NDJSON file. Names, types and the order of records and fields count. Spelling does
 * not: white space, escapes, a number's trailing zeros or exponent, and a space for the {@code T} of a datetime.
 */
public record NdjsonDigest(long records, String sha256) {
    private static final JsonFactory JSON = new JsonFactory();
    private static final Pattern SQL_DATETIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d");
    private static final int SQL_DATETIME_LENGTH = "2024-02-29 23:59:59".length();

    static NdjsonDigest of(Path file) throws IOException {
        MessageDigest digest = newSha256();
        long records = 0;
        try (JsonParser parser = JSON.createParser(file.toFile());
                DataOutputStream canonical = new DataOutputStream(
                        new BufferedOutputStream(new DigestOutputStream(OutputStream.nullOutputStream(), digest)))) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                writeCanonical(token, parser, canonical);
                if (parser.getParsingContext().inRoot()) {
                    records++;
                }
            }
        }
        return new NdjsonDigest(records, HexFormat.of().formatHex(digest.digest()));
    }

    private static void writeCanonical(JsonToken token, JsonParser parser, DataOutputStream out) throws IOException {
        switch (token) {
            case FIELD_NAME -> write('k', parser.getText(), out);
            case VALUE_STRING -> write('s', withIsoDatetime(parser.getText()), out);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
                write('n', parser.getDecimalValue().stripTrailingZeros().toString(), out);
            default -> write('t', token.asString(), out);
        }
    }

    /** The length keeps neighbouring values from running into each other. */
    private static void write(char kind, String value, DataOutputStream out) throws IOException {
        byte[] bytes = value.getBytes(UTF_8);
        out.writeLong((long) kind << Integer.SIZE | bytes.length);
        out.write(bytes);
    }

    private static String withIsoDatetime(String text) {
        boolean isSqlDatetime = text.length() == SQL_DATETIME_LENGTH
                && SQL_DATETIME.matcher(text).matches();
        return isSqlDatetime ? text.replace(' ', 'T') : text;
    }

    private static MessageDigest newSha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
